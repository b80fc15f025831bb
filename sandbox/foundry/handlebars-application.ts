/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import type { Data } from "../shared/objects";
import type { ApplicationV2, RenderRequest } from "./application";
import { parseHTML } from "./html";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

/** The id is not escaped, as in Foundry: one with a dot matches nothing, and one that starts with a digit throws. */
function getFocusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${focused.id}`;
  const name = focused && "name" in focused ? String(focused.name) : "";
  return focused && name ? `${focused.tagName}[name="${name}"]` : undefined;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, scrollTop: number, scrollLeft: number][];
}

function findScrollable(part: HTMLElement, selector: string): Element | null {
  return selector ? part.querySelector(selector) : part;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    readonly #elements: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#elements;
    }

    _configureRenderParts(options: RenderRequest): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderRequest): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _preparePartContext(partId: string, context: Data, options: RenderRequest): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderRequest): Promise<Record<string, HTMLElement>> {
      const parts = (options.parts ?? []).map((id) => {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        return { ...part, id };
      });
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
      const rendered: Record<string, HTMLElement> = {};
      for (const { id, template, classes = [] } of parts) {
        const html = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const [root, ...others] = parseHTML(html).children;
        if (!(root instanceof HTMLElement) || others.length > 0) {
          throw new Error(`The part "${id}" must render exactly one root element.`);
        }
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderRequest): void {
      for (const [id, next] of Object.entries(result as Record<string, HTMLElement>)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, next, prior, state);
          prior.replaceWith(next);
          this._syncPartState(id, next, prior, state);
        } else content.append(next);
        this.#elements[id] = next;
        this._attachPartListeners(id, next, options);
      }
    }

    /** Only focus and scroll positions survive a render. Unsaved text and open `<details>` do not. */
    _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = getFocusSelector(prior);
      state.scrollPositions = (this.#descriptors[partId]?.scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = findScrollable(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions ?? [])
        findScrollable(next, selector)?.scrollTo(scrollLeft, scrollTop);
    }

    _attachPartListeners(partId: string, element: HTMLElement, options: RenderRequest): void {}
  };
}
