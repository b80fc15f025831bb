/** The requesting page's half of a write: pre-write methods and hooks, cleaning, diffing, then the server. */
import { deepClone, escapeHTML, expandObject, getProperty, messageOf, setProperty, type Data } from "../shared/objects";
import type { DocumentName, Operation, Stored } from "../shared/world";
import { documentClass } from "./config";
import { requestWrite, session } from "./connection";
import type { ClientDocument } from "./document";
import { Hooks } from "./hooks";
import { sanitize } from "./html";
import { diffAgainstSource } from "./internals";
import { notifications } from "./notifications";
import { currentUser } from "./users";
import { findDocument } from "./world";

export type WriteOptions = Data & { parent?: ClientDocument | null; pack?: string | null };

/** Invalid data is shown as a notice and skipped. The request does not reject. */
function unlessInvalid<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)));
    console.error(error);
    return undefined;
  }
}

function withSafeHTML({ documentName, type }: ClientDocument, entry: Data): Stored {
  const declared = session.manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  const core = documentName === "ChatMessage" ? ["content", "flavor"] : [];
  for (const path of [...core, ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(entry, path);
    if (typeof html === "string") setProperty(entry, path, sanitize(html));
  }
  return entry as Stored;
}

function existing(name: DocumentName, id: unknown, { parent = null, pack }: WriteOptions): ClientDocument {
  if (pack) throw new Error(`The compendium ${pack} is locked.`);
  const found = findDocument(parent, name, String(id));
  if (!found) throw new Error(`${name} [${String(id)}] does not exist.`);
  return found;
}

export async function write(operation: Operation): Promise<Operation> {
  try {
    return await requestWrite(operation);
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)));
    throw error;
  }
}

async function send(
  action: Operation["action"],
  documentName: DocumentName,
  entries: Stored[],
  { parent = null, pack, ...options }: WriteOptions,
): Promise<ClientDocument[]> {
  if (pack ?? parent?.pack) throw new Error("Compendiums are locked.");
  if (entries.length === 0) return [];
  const written = await write({ action, documentName, parentUuid: parent?.uuid ?? null, entries, options });
  return written.entries.flatMap(({ _id }) => findDocument(parent, documentName, _id) ?? []);
}

export async function requestCreate(name: DocumentName, list: Data[], given: WriteOptions): Promise<ClientDocument[]> {
  const options = { render: true, ...given };
  const entries: Stored[] = [];
  for (const entry of list) {
    const data = expandObject("toObject" in entry ? (entry as unknown as ClientDocument).toObject() : entry);
    if (!given.keepId) delete data._id;
    const draft = unlessInvalid(() => new (documentClass(name))(deepClone(data), { parent: options.parent }));
    if (!draft || (await draft._preCreate(data, options, currentUser)) === false) continue;
    if (!Hooks.call(`preCreate${name}`, draft, data, options, currentUser.id)) continue;
    entries.push(withSafeHTML(draft, draft.toObject()));
  }
  const created = await send("create", name, entries, options);
  if (given.renderSheet) for (const document of created) void document.sheet.render(true);
  return created;
}

export async function requestUpdate(name: DocumentName, list: Data[], given: WriteOptions): Promise<ClientDocument[]> {
  const options: WriteOptions = { diff: true, render: true, ...given };
  if (options.recursive === false || options.diff === false) {
    throw new Error("The practice table's updates are always diffed and recursive.");
  }
  const entries: Stored[] = [];
  for (const update of list) {
    const document = existing(name, update._id, options);
    const changes = expandObject(update);
    if (name === "Actor" && document.parent && ("items" in changes || "effects" in changes))
      throw new Error("Foundry can lose embedded documents that are passed inline to an unlinked token's actor.");
    if ((await document._preUpdate(changes, options, currentUser)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, currentUser.id)) continue;
    const diff = unlessInvalid(() => document[diffAgainstSource](changes)) ?? {};
    if (Object.keys(diff).length > 0) entries.push(withSafeHTML(document, { ...diff, _id: document.id }));
  }
  return send("update", name, entries, options);
}

export async function requestDelete(name: DocumentName, ids: string[], given: WriteOptions): Promise<ClientDocument[]> {
  const options = { render: true, ...given };
  const doomed: ClientDocument[] = [];
  for (const id of ids) {
    const document = existing(name, id, options);
    if ((await document._preDelete(options, currentUser)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, currentUser.id)) doomed.push(document);
  }
  const entries = doomed.map(({ id }) => ({ _id: id ?? "" }));
  if ((await documentClass(name)._preDeleteOperation(doomed, options, currentUser)) === false) return [];
  await send("delete", name, entries, options);
  return doomed;
}
