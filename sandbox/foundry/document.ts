/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import { deepClone, diffObject, expandObject, isPlainObject, mergeInto, overwrite, type Data } from "../shared/objects";
import { applyChanges, embeddedIn, embeddedKey, listAt, type DocumentName } from "../shared/world";
import type { ApplicationV2, RenderRequest } from "./application";
import { Collection } from "./collection";
import { CONST, documentClass } from "./config";
import { session } from "./connection";
import { schemaOf, TypeDataModel } from "./data";
import type { Fields } from "./fields";
import { adopt, diffAgainstSource } from "./internals";
import { packs } from "./packs";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./requests";
import { createSheet } from "./sheet-registry";
import { baseFields, cleanSource, modelFor } from "./sources";
import { guarded } from "./strict";
import { currentUser, type User } from "./users";

interface Context {
  parent?: ClientDocument | null;
  pack?: string | null;
  /** An embedded document is prepared by its parent, in the embedded step. */
  preparedByParent?: boolean;
}

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Subclasses `declare` their fields: as in Foundry, data is assigned and prepared before class fields would run. */
export class ClientDocument {
  declare static readonly documentName: DocumentName;
  declare readonly _id: string | null;
  declare readonly type: string;
  declare readonly system: TypeDataModel | Data | undefined;
  declare readonly ownership: Record<string, number> | undefined;
  declare readonly _source: Data;
  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  readonly #embedded = new Map<string, Collection<ClientDocument>>();
  #sheet: ApplicationV2 | undefined;

  constructor(data: Data = {}, { parent = null, pack = null, preparedByParent = false }: Context = {}) {
    Object.defineProperties(this, {
      _source: { value: {} },
      parent: { value: parent },
      pack: { value: pack ?? parent?.pack ?? null },
      apps: { value: {} },
    });
    for (const [key] of embeddedIn(this.documentName)) this.#embedded.set(key, new Collection());
    this[adopt](data, !preparedByParent);
  }

  static defineSchema(): Fields {
    return baseFields(this.documentName);
  }

  static get implementation(): typeof ClientDocument {
    return documentClass(this.documentName);
  }

  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return requestCreate(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return requestDelete(this.documentName, ids, options);
  }

  get #class(): typeof ClientDocument {
    return this.constructor as typeof ClientDocument;
  }

  get #model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get documentName(): DocumentName {
    return this.#class.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    // Generation 14 gives null until the document has an id. The stand-in itself never asks so early.
    if (!this.id && session.generation >= 14) return null as unknown as string;
    const container = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [container, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser, "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser, "LIMITED");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser, "LIMITED", { exact: true });
  }

  get sheet(): ApplicationV2 {
    return (this.#sheet ??= createSheet(this));
  }

  getUserLevel(user: User): number {
    if (this.pack) return packs.get(this.pack)?.getUserLevel(user) ?? 0;
    return this.parent?.getUserLevel(user) ?? this.ownership?.[user.id] ?? this.ownership?.default ?? 0;
  }

  testUserPermission(user: User, permission: Level | number, { exact = false } = {}): boolean {
    const levels = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const wanted = typeof permission === "number" ? permission : levels[permission];
    const level = user.isGM ? levels.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  /** Takes on new source data. Embedded documents that remain keep their identity, and so their open sheets. */
  [adopt](data: Data, prepare = true): void {
    const model = modelFor(this.documentName, data.type ?? "base");
    const system = model && isPlainObject(data.system) ? model.migrateData(deepClone(data.system)) : data.system;
    const source = cleanSource(this.#class, { ...data, system });
    for (const [key, childName] of embeddedIn(this.documentName)) {
      const collection = this.#collection(key);
      const children = listAt(source, key).map((childData) => {
        const child = collection.get(childData._id);
        child?.[adopt](childData, false);
        return child ?? new (documentClass(childName))(childData, { parent: this, preparedByParent: true });
      });
      collection.clear();
      for (const child of children) collection.set(child.id ?? "", child);
      source[key] = children.map((child) => child._source);
    }
    overwrite(this._source, source);
    Object.assign(this, schemaOf(this.#class).initialize(source), Object.fromEntries(this.#embedded));
    if (model) {
      const instance = new model(source.system as Data, { parent: this });
      Object.assign(this, { system: Object.defineProperty(instance, "_source", { value: this._source.system }) });
    }
    if (prepare) guarded(() => this.prepareData());
  }

  /** What an update would change once cleaned. Throws if the result would be invalid. */
  [diffAgainstSource](update: Data): Data {
    const changes = expandObject(update);
    const model = modelFor(this.documentName, this.type);
    if (model && isPlainObject(changes.system)) changes.system = model.migrateData(changes.system);
    if ("type" in changes && changes.type !== this.type) throw new Error("An update cannot change a document's type.");
    const embeddedDiff: Data = {};
    for (const [key, childName] of embeddedIn(this.documentName)) {
      const entries = listAt(changes, key).flatMap(({ _id, ...entry }) => {
        const child = this.#collection(key).get(_id);
        if (!child) return [cleanSource(documentClass(childName), { ...entry, _id })];
        const diff = child[diffAgainstSource](entry);
        return Object.keys(diff).length > 0 ? [{ ...diff, _id }] : [];
      });
      if (entries.length > 0) embeddedDiff[key] = entries;
      changes[key] = undefined;
    }
    const next = cleanSource(this.#class, mergeInto(this.toObject(), changes));
    return { ...diffObject(this._source, next), ...embeddedDiff };
  }

  #collection(key: string): Collection<ClientDocument> {
    return this.#embedded.get(key) as Collection<ClientDocument>;
  }

  reset(): void {
    this[adopt](this.toObject());
  }

  prepareData(): void {
    this.#model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.#model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of this.#embedded.values())
      for (const child of collection) guarded(() => child.prepareData());
  }

  toObject(source = true): Data {
    if (!source) throw new Error("The practice table's toObject gives source data only.");
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  toDragData(): { type: string; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  updateSource(changes: Data = {}): Data {
    const diff = this[diffAgainstSource](changes);
    const source = this.toObject();
    applyChanges(this.documentName, source, diff);
    this[adopt](source);
    return diff;
  }

  render(force = false, options: RenderRequest = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...deepClone(options), force });
  }

  async update(changes: Data = {}, options: Data = {}): Promise<ClientDocument | undefined> {
    const { parent, pack } = this;
    return (await this.#class.updateDocuments([{ ...changes, _id: this.id }], { ...options, parent, pack }))[0];
  }

  async delete(options: Data = {}): Promise<ClientDocument | undefined> {
    const { parent, pack } = this;
    return (await this.#class.deleteDocuments([this.id ?? ""], { ...options, parent, pack }))[0];
  }

  getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return this.#collection(embeddedKey(this.documentName, name)).get(id);
  }

  createEmbeddedDocuments(name: DocumentName, data: Data[], options: Data = {}): Promise<ClientDocument[]> {
    return documentClass(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: Data[], options: Data = {}): Promise<ClientDocument[]> {
    return documentClass(name).updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: Data = {}): Promise<ClientDocument[]> {
    return documentClass(name).deleteDocuments(ids, { ...options, parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.#model?._preDelete(options, user);
  }

  static _preDeleteOperation(_documents: ClientDocument[], _operation: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.#model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    const renderContext = `update${this.documentName}`;
    if (options.render !== false) this.render(false, { renderContext, renderData: changed });
    this.#model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.#model?._onDelete(options, userId);
  }
}
