import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";
import type { DraftType, ItemDraft } from "../module/engine/drafts";
import { spellOf } from "../module/engine/powers";
import { itemFrom, type Row } from "./pack-rows";

const PACKS = new URL("../packs/", import.meta.url);

/** A pack's name ends in what it holds. Any other holds supplies. */
const TYPES: Record<string, DraftType> = {
  ...{ weapons: "weapon", armour: "armour", features: "feature", traits: "feature" },
  ...{ spells: "spell", classes: "class", origins: "origin" },
};

export type PackItem = ItemDraft & { id: string };

/** Ids come from names, so links to a pack's documents survive every rebuild. */
export const idOf = (...names: string[]): string =>
  createHash("sha1").update(names.join("/")).digest("hex").slice(0, 16);

interface SourceFile {
  /** The file's name without its directory and extension. */
  stem: string;
  rows: Row[];
}

const read = new Map<string, SourceFile[]>();

/** A pack is one YAML file, or a folder of them. */
export function readSourceFiles(pack: string): SourceFile[] {
  const folder = new URL(`${pack}/`, PACKS);
  const paths = existsSync(folder) ? readdirSync(folder).map((file) => `${pack}/${file}`) : [`${pack}.yaml`];
  const files =
    read.get(pack) ??
    paths.map((path) => ({
      stem: basename(path, ".yaml"),
      rows: parse(readFileSync(new URL(path, PACKS), "utf8"), { merge: true }) as Row[],
    }));
  read.set(pack, files);
  return files;
}

export const rowsOf = (pack: string): Row[] => readSourceFiles(pack).flatMap(({ rows }) => rows);

export const rowNamed = (name: string, ...packs: string[]): Row | undefined =>
  packs.flatMap(rowsOf).find((row) => row.name === name);

/** A potion, an oil or a wand names the spell that it holds. */
function holding(pack: string, { spell: name, ...row }: Row): ItemDraft {
  const source = rowNamed(String(name), pack.startsWith("pathfinder") ? "pathfinder-spells" : "fifth-spells");
  const spell = source && itemFrom("spell", source);
  if (spell?.type !== "spell") throw new Error(`${row.name} holds an unknown spell`);
  return itemFrom("supply", { ...row, magical: true, spell: spellOf(spell.name, spell.system) });
}

export function readPackSource(pack: string): PackItem[] {
  const type = TYPES[pack.split("-").at(-1) ?? ""] ?? "supply";
  return rowsOf(pack).map((row) => ({
    ...(type === "supply" && "spell" in row ? holding(pack, row) : itemFrom(type, row)),
    id: idOf(pack, row.name),
  }));
}
