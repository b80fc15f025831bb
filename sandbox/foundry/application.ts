/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import { deepClone, escapeHTML, isPlainObject, messageOf, type Data } from "../shared/objects";
import { session } from "./connection";
import { FormDataExtended } from "./form-data";
import { closest } from "./html";
import { localizeLabel } from "./i18n";
import { notifications } from "./notifications";
import { WindowFrame, type Position, type WindowOptions } from "./window-frame";

export interface FormConfig {
  handler?: (this: ApplicationV2, event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  position: Position;
  actions: Record<string, (this: ApplicationV2, event: Event, target: HTMLElement) => unknown>;
  form: FormConfig;
}

export interface RenderRequest {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  renderContext?: string;
  renderData?: unknown;
}

interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastAppId = 0;
const parentByChild = new Map<ApplicationV2, ApplicationV2>();

/** Unlike a document's data, lists of options add up along the class chain. */
function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) target[key] = current.concat(value);
    else if (isPlainObject(current) && isPlainObject(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}

function defaultsOf(applicationClass: object): Data {
  const inherited =
    applicationClass === ApplicationV2 ? {} : defaultsOf(Object.getPrototypeOf(applicationClass) as object);
  const own = Object.hasOwn(applicationClass, "DEFAULT_OPTIONS");
  return own ? mergeOptions(inherited, (applicationClass as typeof ApplicationV2).DEFAULT_OPTIONS) : inherited;
}

function getChildren(app: ApplicationV2): Map<string, ApplicationV2> {
  return new Map([...parentByChild].filter(([, parent]) => parent === app).map(([child]) => [child.id, child]));
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: ["application"],
    tag: "div",
    window: { title: "", icon: "", resizable: false, contentClasses: [] },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  static TABS: Record<string, TabGroup> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null>;
  readonly #id: string;
  #frame: WindowFrame | undefined;
  #drawing = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([id, { initial }]) => [id, initial ?? null]),
    );
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    return {
      ...mergeOptions(defaultsOf(this.constructor), options),
      uniqueId: String(++lastAppId),
    } as ApplicationOptions;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return localizeLabel(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#frame?.root;
  }

  get form(): HTMLFormElement | null {
    return this.element instanceof HTMLFormElement ? this.element : null;
  }

  get rendered(): boolean {
    return this.#frame !== undefined && !this.#drawing;
  }

  render(options: boolean | RenderRequest = {}, more: RenderRequest = {}): Promise<this> {
    const request = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#enqueue(() => this.#render(request));
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(() => {
      if (!this.#frame) return;
      this.#frame.remove();
      this.#frame = undefined;
      instances.delete(this.id);
      parentByChild.delete(this);
      for (const child of getChildren(this).values()) void child.close();
      this._onClose(options);
    });
  }

  #enqueue(work: () => unknown): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderRequest): Promise<void> {
    options.isFirstRender = !this.#frame;
    if ((options.isFirstRender && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    this.#drawing = true;
    const result = await this._renderHTML(context, options).finally(() => (this.#drawing = false));
    const frame = (this.#frame ??= this.#buildFrame());
    this._replaceHTML(result, frame.content, options);
    if (options.window?.title !== undefined) frame.title.textContent = options.window.title;
    if (options.isFirstRender) {
      // Foundry replaces the element of another application with the same id, and leaves that application running.
      document.getElementById(this.id)?.remove();
      instances.set(this.id, this);
      frame.show();
    }
    frame.place(options.position);
    if (options.force) frame.raise();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
  }

  #mayRender(options: RenderRequest): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn(escapeHTML(messageOf(error)));
      return false;
    }
  }

  #buildFrame(): WindowFrame {
    const { tag, classes, form, window } = this.options;
    const root = Object.assign(document.createElement(tag), {
      id: this.id,
      className: [...new Set(classes)].join(" "),
    });
    root.addEventListener("click", (event) => this.#onClick(event));
    if (root instanceof HTMLFormElement) {
      root.autocomplete = "off";
      root.addEventListener("submit", (event) => void this._onSubmitForm(form, event));
      root.addEventListener("change", (event) => this._onChangeForm(form, event));
    }
    return new WindowFrame(root, this.position, window);
  }

  #onClick(event: Event): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else this.options.actions[action]?.call(this, event, target);
  }

  bringToFront(): void {
    if (!this.#frame) throw new Error(`${this.constructor.name} is not rendered.`);
    this.#frame.raise();
  }

  changeTab(tab: string, group: string): void {
    const links = [...(this.element?.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`) ?? [])];
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No element inside ".tabs" has data-group="${group}" and data-tab="${tab}".`);
    }
    const panes = this.element?.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`) ?? [];
    for (const part of [...links, ...panes]) {
      part.classList.toggle("active", part.dataset.tab === tab);
      if (part instanceof HTMLButtonElement) part.ariaPressed = String(part.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs, initial, labelPrefix }: TabGroup = this._getTabsConfig(group) ?? { tabs: [] };
    const current = (this.tabGroups[group] ??= initial ?? null);
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = tab.id === current;
        const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
        const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
        return [tab.id, { ...tab, group, active, cssClass, label }];
      }),
    );
  }

  _canRender(options: RenderRequest): boolean | undefined {
    return undefined;
  }

  /** The title is set once. A later render changes it only when asked to. */
  _configureRenderOptions(options: RenderRequest): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _prepareContext(options: RenderRequest): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderHTML(context: Data, options: RenderRequest): Promise<unknown> {
    throw new Error(`${this.constructor.name} needs _renderHTML, or HandlebarsApplicationMixin.`);
  }

  _replaceHTML(result: unknown, content: HTMLElement, options: RenderRequest): void {
    throw new Error(`${this.constructor.name} needs _replaceHTML, or HandlebarsApplicationMixin.`);
  }

  async _onFirstRender(context: Data, options: RenderRequest): Promise<void> {}
  async _onRender(context: Data, options: RenderRequest): Promise<void> {}
  _onClose(options: Data): void {}

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(escapeHTML(messageOf(error)));
      console.error(error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }
}

// Generation 13 has none of these members. No window can be detached here, so only the relation is kept.
if (session.generation >= 14) {
  Object.defineProperties(ApplicationV2.prototype, {
    parent: {
      get(this: ApplicationV2): ApplicationV2 | null {
        return parentByChild.get(this) ?? null;
      },
    },
    children: {
      get(this: ApplicationV2): Map<string, ApplicationV2> {
        return getChildren(this);
      },
    },
    renderChild: {
      writable: true,
      value(this: ApplicationV2, child: ApplicationV2, options: RenderRequest = {}): Promise<ApplicationV2> {
        parentByChild.set(child, this);
        return child.render({ force: true, ...options });
      },
    },
  });
}
