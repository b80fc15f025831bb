/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import { expandObject, getProperty, type Data } from "../shared/objects";
import { ActiveEffect } from "./active-effect";
import { Item, type Actor } from "./actor";
import { ApplicationV2, type ApplicationOptions, type RenderRequest } from "./application";
import type { ClientDocument } from "./document";
import type { FormDataExtended } from "./form-data";
import { Hooks } from "./hooks";
import { closest, getDragData, setDragData } from "./html";
import { i18n } from "./i18n";
import { diffAgainstSource } from "./internals";
import { notifications } from "./notifications";
import { fromUuid } from "./packs";
import { performIntegerSort } from "./sorting";
import type { TokenDocument } from "./token";
import { currentUser } from "./users";

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types `document` for subclasses
export class DocumentSheetV2<Shown extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    actions: { editImage: () => notifications.info("The file picker is Foundry's, so images cannot be changed here.") },
    form: {
      async handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, formData: FormDataExtended) {
        if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
      },
    },
  };

  override _initializeApplicationOptions(options: Data): ApplicationOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as ClientDocument).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Shown {
    return this.options.document as Shown;
  }

  override get title(): string {
    const { documentName, type, _source } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${String(_source.name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(currentUser, "LIMITED");
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderRequest): void {
    super._configureRenderOptions(options);
    if (getProperty(options.renderData, "name")) options.window = { title: this.title };
  }

  override async _prepareContext(options: RenderRequest): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return { ...context, document, source: document._source, editable, user: currentUser, rootId };
  }

  override async _onFirstRender(context: Data, options: RenderRequest): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderRequest): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of [...(this.form?.elements ?? [])]) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    // Run for its validation: the form shows what it throws.
    this.document[diffAgainstSource](changes);
    return changes;
  }

  async _processSubmitData(event: Event, form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderRequest): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element || !this.isEditable) return;
    for (const source of element.querySelectorAll<HTMLElement>(".draggable")) {
      source.draggable = true;
      source.ondragstart = (event) => this._onDragStart(event);
    }
    element.ondragover = (event) => event.preventDefault();
    element.ondrop = (event) => {
      event.preventDefault();
      void this._onDrop(event);
    };
  }

  _onDragStart(event: DragEvent): void {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<unknown> {
    if (dropped instanceof ActiveEffect) return this._onDropActiveEffect(event, dropped);
    return dropped instanceof Item ? this._onDropItem(event, dropped) : null;
  }

  async _onDropActiveEffect(event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const keepId = !this.actor.effects.has(effect.id ?? "");
    return (await ActiveEffect.create(effect.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  /** Copies the source data as it is: `_stats.compendiumSource` is kept if present, and is never set. */
  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id ?? "");
    return (await Item.create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  /** Throws if the `data-item-id` of the target row, or of any sibling row, is not an item of the actor. */
  _onSortItem(event: DragEvent, item: Item): Promise<ClientDocument[]> | undefined {
    const getItem = (id: string | undefined): Item => {
      const found = this.actor.items.get(id);
      if (!found) throw new TypeError(`Cannot sort: data-item-id="${String(id)}" is not an item of this actor.`);
      return found;
    };
    const row = closest(event, "[data-item-id]");
    const target = row && getItem(row.dataset.itemId);
    if (!target || target === item) return undefined;
    const rows = [...(row.parentElement?.children ?? [])] as HTMLElement[];
    const siblings = rows.flatMap(({ dataset: { itemId } }) => (itemId && itemId !== item.id ? getItem(itemId) : []));
    const updates = performIntegerSort(item, { target, siblings }).map(({ target: { id }, update }) => ({
      ...update,
      _id: id,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
