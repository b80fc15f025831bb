/** Every page's half of a write: change the local documents, then tell them, the hooks and the screen. */
import { applyOperation, byId, embeddedKey, WORLD_DOCUMENTS } from "../shared/world";
import type { Operation, WorldDocumentName } from "../shared/world";
import type { Collection } from "./collection";
import { documentClass } from "./config";
import { session } from "./connection";
import type { ClientDocument } from "./document";
import { Hooks } from "./hooks";
import { adopt, refreshActor } from "./internals";
import { receiveSetting } from "./settings";
import { guarded } from "./strict";
import { users } from "./users";
import { announce, collections, findByUuid, findDocument } from "./world";

function load(name: WorldDocumentName, id: string, replace: boolean): void {
  const collection: Collection<ClientDocument> = collections[name];
  const stored = byId(session.world[name], id);
  const current = collection.get(id);
  if (!stored) collection.delete(id);
  else if (current && !replace) current[adopt](stored);
  else collection.set(id, new (documentClass(name))(stored));
}

export function loadWorld(): void {
  for (const name of WORLD_DOCUMENTS) {
    for (const { _id } of session.world[name]) {
      guarded(() => load(name, _id, true));
      if (!collections[name].has(_id)) collections[name].invalidDocumentIds.add(_id);
    }
  }
}

function refreshTokenActors(rootName: WorldDocumentName, touchedIds: string[]): void {
  for (const token of collections.Scene.contents.flatMap((scene) => scene.tokens.contents)) {
    if (rootName === "Scene" && touchedIds.includes(token.id ?? "")) token[refreshActor]();
    if (rootName === "Actor" && touchedIds.includes(token.actorId ?? "")) token[refreshActor]()?.render();
  }
}

export function receiveWrite(operation: Operation, userId: string): void {
  const { action, documentName, parentUuid, entries } = operation;
  if (documentName === "Setting") {
    receiveSetting(operation, userId);
    return;
  }
  const parent = parentUuid === null ? null : findByUuid(parentUuid);
  const ids = entries.map(({ _id }) => _id);
  const before = ids.map((id) => findDocument(parent, documentName, id));

  applyOperation(session.world, operation);
  const path = parentUuid?.split(".") ?? [];
  const rootName = (path[0] ?? documentName) as WorldDocumentName;
  const rootIds = parentUuid === null ? ids : path.slice(1, 2);
  for (const id of rootIds) load(rootName, id, action === "create" && parentUuid === null);
  refreshTokenActors(rootName, [...path, ...ids]);

  const options = { ...operation.options, parent };
  for (const [index, entry] of entries.entries()) {
    const document = action === "delete" ? before[index] : findDocument(parent, documentName, entry._id);
    if (!document) continue;
    guarded(() => {
      if (action === "create") document._onCreate(entry, options, userId);
      else if (action === "update") document._onUpdate(entry, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  if (parent && documentName !== "Actor" && operation.options.render !== false) {
    const renderContext = `${action}${embeddedKey(parent.documentName, documentName)}`;
    parent.render(false, { renderContext, renderData: action === "delete" ? ids : entries });
  }
  announce(rootName, rootIds, operation);
}

export function receivePresence(userId: string, active: boolean): void {
  const user = users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}
