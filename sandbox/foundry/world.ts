import { expandObject, mergeInto, type Data } from "../shared/objects";
import { WORLD_DOCUMENTS, type Operation, type WorldDocumentName } from "../shared/world";
import type { Actor, Item } from "./actor";
import type { ChatMessage } from "./chat-message";
import { Collection } from "./collection";
import type { Combat } from "./combat";
import { CONST, documentClass } from "./config";
import { session } from "./connection";
import type { ClientDocument } from "./document";
import type { Macro } from "./macro";
import type { Pack } from "./packs";
import type { Scene } from "./scene";

/** The documents of a sidebar directory, which can be copied from a pack. */
class Directory<T extends ClientDocument> extends Collection<T> {
  constructor(readonly documentName: WorldDocumentName) {
    super();
  }

  fromCompendium(document: T, { keepId = false } = {}): Data {
    const data = document.toObject();
    if (document.pack) mergeInto(data, { _stats: { compendiumSource: document.uuid } });
    if (!keepId) delete data._id;
    delete data.sort;
    return { ...data, ownership: { default: 0, [session.userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  }

  async importFromCompendium(pack: Pack, id: string, updateData: Data = {}, options: Data = {}): Promise<unknown> {
    const document = pack.documentName === this.documentName && (await pack.getDocument(id));
    if (!document) throw new Error(`${pack.collection} has no ${this.documentName} [${id}].`);
    const data = mergeInto(this.fromCompendium(document as T, options), expandObject(updateData));
    return documentClass(this.documentName).create(data, options);
  }
}

class Scenes extends Collection<Scene> {
  /** The scene on this page's canvas. */
  viewed: Scene | undefined;

  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class CombatEncounters extends Collection<Combat> {
  /** The combats of the scene that this page views, and those of no scene. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene?.isView ?? true);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  /** The combat in this page's tracker, which need not be active. */
  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

export const collections = {
  Actor: new Directory<Actor>("Actor"),
  Item: new Directory<Item>("Item"),
  Scene: new Scenes(),
  Combat: new CombatEncounters(),
  ChatMessage: new Collection<ChatMessage>(),
  Macro: new Collection<Macro>(),
};

function isWorldDocument(name: string): name is WorldDocumentName {
  return WORLD_DOCUMENTS.some((known) => known === name);
}

export function findDocument(parent: ClientDocument | null, name: string, id: string): ClientDocument | undefined {
  if (parent) return parent.getEmbeddedDocument(name, id);
  return isWorldDocument(name) ? collections[name].get(id) : undefined;
}

export function findByUuid(uuid: string, within: ClientDocument | null = null): ClientDocument | null {
  const parts = uuid.split(".");
  let found = within;
  do {
    const [name = "", id = ""] = parts.splice(0, 2);
    found = findDocument(found, name, id) ?? null;
  } while (found && parts.length > 0);
  return found;
}

/** What changed: a kind of world document, a setting, this user's selection and targets, or the sidebar. */
export type Topic = WorldDocumentName | "Setting" | "selection" | "sidebar";

type Watcher = (ids: string[], operation?: Operation) => void;

const watchers: { topics: Topic[]; redraw: Watcher }[] = [];

/** The screen listens here rather than to hooks, which are left to the system. */
export function watch(topics: Topic[], redraw: Watcher): void {
  watchers.push({ topics, redraw });
}

export function announce(topic: Topic, ids: string[] = [], operation?: Operation): void {
  for (const { topics, redraw } of watchers) if (topics.includes(topic)) redraw(ids, operation);
}
