import type { Data } from "./objects";
import type { Operation, World } from "./world";

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: string;
  /** "world" for a world's own pack. */
  packageName?: string;
  /** Level names by role. */
  ownership?: Partial<Record<"PLAYER" | "ASSISTANT", "NONE" | "LIMITED" | "OBSERVER" | "OWNER">>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackMetadata[];
  socket?: boolean;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface IndexEntry {
  _id: string;
  name: string;
  type: string;
  img: string;
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  activeUserIds: string[];
  /** Actor ids by user id. */
  characters: Record<string, string>;
  generation: 13 | 14;
  /** Whether the server saves the world to a file. */
  isPersistent?: boolean;
  manifest: Manifest;
  packIndexes: Record<string, IndexEntry[]>;
  world: World;
}

export type ClientMessage =
  { kind: "write"; requestId: number; operation: Operation } | { kind: "emit"; channel: string; args: unknown[] };

export type ServerMessage =
  | Welcome
  | { kind: "written"; requestId?: number; operation: Operation; userId: string }
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "emitted"; args: unknown[]; userId: string }
  | { kind: "presence"; userId: string; active: boolean };

export function settingOperation(key: string, value: unknown, options: Data = {}): Operation {
  const entries = [{ _id: key, value: JSON.stringify(value) }];
  return { action: "update", documentName: "Setting", parentUuid: null, entries, options };
}

export const HOTBAR_SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Users are not documents here, so each slot of a hotbar is stored as a setting that its user may write. */
export function hotbarKey(userId: string, slot: number): string {
  return `hotbar.${userId}.${slot}`;
}

/** The subtypes that may be created. Actors and items have no plain `base` type. */
export function declaredTypes(manifest: Manifest, documentName: string): string[] {
  if (documentName === "Macro") return ["script"];
  const declared = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  return documentName === "Actor" || documentName === "Item" ? declared : ["base", ...declared];
}
