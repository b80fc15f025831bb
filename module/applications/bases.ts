// Extending HandlebarsApplicationMixin(ActorSheetV2) overflows the compiler, so the mixed classes are described here.
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { queueEdit } from "./edit-queue";
import { RenderGuard, type RenderedParts } from "./render-guard";
import api = foundry.applications.api;
import sheets = foundry.applications.sheets;

export type Parts = Record<string, api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type RenderOptions = DeepPartial<api.DocumentSheetV2.RenderOptions> & { parts?: string[] };
export type ContextOptions = RenderOptions & { isFirstRender: boolean };
export type FormConfiguration = api.ApplicationV2.FormConfiguration;
export type SubmittedForm = foundry.applications.ux.FormDataExtended;

export declare class ActorSheetShape extends sheets.ActorSheetV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
  protected _configureRenderParts(options: RenderOptions): Parts;
}
export declare class ItemSheetShape extends sheets.ItemSheetV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
}
export declare class WindowShape extends api.ApplicationV2<object> {
  static PARTS: Parts;
}

/** The members of a Handlebars application that the mixins below override. */
export declare class MixinBase {
  readonly document?: object;
  render(options: RenderOptions): Promise<unknown>;
  _replaceHTML(parts: RenderedParts, content: HTMLElement, options: RenderOptions): void;
  _processSubmitData(...submission: unknown[]): Promise<unknown>;
}

/** Adds Handlebars rendering that leaves typing and clicks undisturbed. */
function createWindowClass(base: api.HandlebarsApplicationMixin.BaseClass): typeof MixinBase {
  return class GuardedApplication extends (api.HandlebarsApplicationMixin(base) as unknown as typeof MixinBase) {
    /** By content element, since a window that is closed and opened again has a new one. */
    readonly #guards = new WeakMap<HTMLElement, RenderGuard>();

    override _replaceHTML(parts: RenderedParts, content: HTMLElement, options: RenderOptions): void {
      const guard = this.#guards.get(content);
      if (guard) return guard.applyParts(parts, (unpatched) => super._replaceHTML(unpatched, content, options));
      this.#guards.set(content, new RenderGuard(content, (ids) => void this.render({ parts: ids }), this.document));
      super._replaceHTML(parts, content, options);
    }
  };
}

/** Also puts form submissions in the document's edit queue. */
function createSheetClass(base: api.HandlebarsApplicationMixin.BaseClass): unknown {
  return class QueuedSheet extends createWindowClass(base) {
    declare readonly document: object;

    override _processSubmitData(...submission: unknown[]): Promise<unknown> {
      return queueEdit(this.document, () => super._processSubmitData(...submission));
    }
  };
}

export const ActorSheetBase = createSheetClass(sheets.ActorSheetV2) as typeof ActorSheetShape;
export const ItemSheetBase = createSheetClass(sheets.ItemSheetV2) as typeof ItemSheetShape;
export const WindowBase = createWindowClass(api.ApplicationV2) as unknown as typeof WindowShape;

export const template = (name: string): string => `systems/hardtack/templates/${name}.hbs`;
