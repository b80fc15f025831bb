/** The stored world and how a write changes it. The server and every page apply the same writes to their own copy. */
import { asData, deepClone, mergeInto, type Data } from "./objects";

export const WORLD_DOCUMENTS = ["Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro"] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type DocumentName = WorldDocumentName | "ActiveEffect" | "Token" | "Combatant";

export type Stored = Data & { _id: string };
export type World = Record<WorldDocumentName | "Setting", Stored[]>;

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: DocumentName | "Setting";
  parentUuid: string | null;
  entries: Stored[];
  options: Data;
}

/** Token positions are stored in pixels, this many to a square unless the scene sets `grid.size`. */
export const GRID_SIZE = 100;

const EMBEDDED: Record<string, [key: string, child: DocumentName][]> = {
  Actor: [
    ["items", "Item"],
    ["effects", "ActiveEffect"],
  ],
  Scene: [["tokens", "Token"]],
  Combat: [["combatants", "Combatant"]],
};

export function embeddedIn(documentName: string): [key: string, child: DocumentName][] {
  return EMBEDDED[documentName] ?? [];
}

export function embeddedKey(parentName: string, childName: string): string {
  const key = embeddedIn(parentName).find(([, child]) => child === childName)?.[0];
  if (!key) throw new Error(`The practice table does not embed ${childName} in ${parentName}.`);
  return key;
}

export function listAt(data: Data, key: string): Stored[] {
  return (data[key] ??= []) as Stored[];
}

export function byId(list: Stored[], id: unknown): Stored | undefined {
  return list.findLast(({ _id }) => _id === id);
}

function put(list: Stored[], entry: Stored): void {
  const index = list.findIndex(({ _id }) => _id === entry._id);
  list[index < 0 ? list.length : index] = deepClone(entry);
}

/** An unlinked token's actor: the base actor, except where the token's delta overrides it. */
export function applyDelta(base: Stored, delta: Data): Stored {
  const actor = mergeInto(deepClone(base), { ...delta, items: undefined, effects: undefined });
  for (const [key] of embeddedIn("Actor")) {
    for (const entry of (delta[key] ?? []) as Stored[]) put(listAt(actor, key), entry);
    actor[key] = listAt(actor, key).filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** The documents of one kind under a parent. For an unlinked token's actor, the result is a copy. */
export function siblings(world: World, parentUuid: string | null, documentName: string): Stored[] {
  if (parentUuid === null) {
    if (!Object.hasOwn(world, documentName)) throw new Error(`${documentName} documents need a parent.`);
    return listAt(world, documentName);
  }
  const parent = locate(world, parentUuid);
  const parentName = parentUuid.split(".").at(-2) ?? "";
  if (parentName !== "Token" || documentName !== "Actor") return listAt(parent, embeddedKey(parentName, documentName));
  const base = byId(world.Actor, parent.actorId);
  return base ? [applyDelta(base, asData(parent.delta))] : [];
}

export function locate(world: World, uuid: string): Stored {
  const parts = uuid.split(".");
  const [documentName = "", id] = parts.splice(-2);
  const found = byId(siblings(world, parts.join(".") || null, documentName), id);
  if (!found) throw new Error(`${uuid} does not exist.`);
  return found;
}

/** Embedded documents in an update are matched by id, unlike other arrays. */
export function applyChanges(documentName: string, target: Data, changes: Data): void {
  const own = { ...changes };
  for (const [key, childName] of embeddedIn(documentName)) {
    for (const entry of (own[key] ?? []) as Stored[]) upsert(listAt(target, key), childName, entry);
    own[key] = undefined;
  }
  mergeInto(target, own);
}

function upsert(list: Stored[], documentName: string, entry: Stored): void {
  const existing = byId(list, entry._id);
  if (existing) applyChanges(documentName, existing, entry);
  else put(list, entry);
}

function applyToList(list: Stored[], { action, documentName, entries }: Operation): void {
  for (const entry of entries) {
    const existing = byId(list, entry._id);
    if (action === "create") put(list, entry);
    else if (action === "update") upsert(list, documentName, entry);
    else if (existing) list.splice(list.indexOf(existing), 1);
  }
}

function applyToDelta(world: World, tokenUuid: string, operation: Operation): void {
  const token = locate(world, tokenUuid);
  const actor = locate(world, `${tokenUuid}.Actor.${String(token.actorId)}`);
  const delta = (token.delta = asData(token.delta));
  // A changed item stops following the base actor's: the delta keeps all of it, or a marker that it is gone.
  const keep = (key: string, entries: Stored[]): void => {
    for (const { _id } of entries) put(listAt(delta, key), byId(listAt(actor, key), _id) ?? { _id, _tombstone: true });
  };
  if (operation.documentName !== "Actor") {
    const key = embeddedKey("Actor", operation.documentName);
    applyToList(listAt(actor, key), operation);
    keep(key, operation.entries);
    return;
  }
  for (const changes of operation.entries) {
    applyChanges("Actor", actor, changes);
    mergeInto(delta, { ...changes, _id: undefined, items: undefined, effects: undefined });
    for (const [key] of embeddedIn("Actor")) keep(key, (changes[key] ?? []) as Stored[]);
  }
}

export function applyOperation(world: World, operation: Operation): void {
  const tokenUuid = /^Scene\.\w+\.Token\.\w+/.exec(operation.parentUuid ?? "")?.[0];
  if (tokenUuid) applyToDelta(world, tokenUuid, operation);
  else applyToList(siblings(world, operation.parentUuid, operation.documentName), operation);
  const { documentName, parentUuid, options } = operation;
  if (documentName === "Combatant" && parentUuid && typeof options.combatTurn === "number")
    locate(world, parentUuid).turn = options.combatTurn;
}
