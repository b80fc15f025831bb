import { isOneOf } from "../../engine/vocabulary";
import { renderInFocusedWindow } from "../../play/detached-windows";
import { importActor, loadDocument, openSheet } from "../../play/foundry";
import { activeRules } from "../../play/settings";
import { notify, say } from "../../play/words";
import { template, WindowBase, type FormConfiguration } from "../bases";
import { entriesOf, FILTERS, filtersOf, KINDS, packsOf, type Entry, type Kind } from "./browser-view";
import { takeDropped } from "../creature/item-drop";
import { addDirectoryButton } from "../directory-button";
import { isRepeatClick, optionsOf } from "../forms";

const uuidAt = (target: EventTarget | null): string =>
  (target as HTMLElement).closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";

const folded = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[^\p{L}\d ]/gu, "")
    .toLowerCase();

/** Searches the packs of the rules in force. */
export class Browser extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "hardtack-browser",
    classes: ["hardtack", "browser"],
    tag: "form",
    position: { width: 460, height: 640, left: 20 },
    window: { title: "HARDTACK.Browser.title", resizable: true },
    actions: { open: Browser.#open, add: Browser.#add },
  };

  static override PARTS = { list: { template: template("browser") } };

  #kind: Kind = "weapon";
  /** The creature whose sheet opened it, which items are then added to. */
  #actor: Actor.Implementation | undefined;
  #entries: Entry[] = [];
  /** The search text and the filters by field name, which a render must not clear. */
  #query: Record<string, string> = {};

  static async open(kind: Kind, actor?: Actor.Implementation): Promise<void> {
    const browser = [...foundry.applications.instances.values()].find((app) => app instanceof Browser) ?? new Browser();
    [browser.#kind, browser.#actor, browser.#query] = [kind, actor, {}];
    await renderInFocusedWindow(browser);
  }

  get #holdsActors(): boolean {
    return this.#kind === "npc" || this.#kind === "character";
  }

  protected override async _prepareContext(): Promise<object> {
    this.#entries = await entriesOf(this.#kind);
    const kinds = KINDS.filter((kind) => packsOf(activeRules(), kind).length);
    const actor = this.#actor && say("Browser.addTo", { name: this.#actor.tableName });
    return {
      ...{ kind: this.#kind, kinds: optionsOf(kinds, "Browser.kinds"), entries: this.#entries },
      filters: filtersOf(this.#entries),
      add: this.#holdsActors ? game.user.isGM && say("Browser.import") : actor,
    };
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name !== "kind") this.#query[name] = value;
      this.#sift();
    });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const type = this.#holdsActors ? "Actor" : "Item";
      dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid: uuidAt(target) }));
    });
    return Promise.resolve();
  }

  protected override _onRender(): Promise<void> {
    for (const [name, value] of Object.entries(this.#query)) {
      const field = this.element.querySelector<HTMLInputElement>(`[name=${name}]`);
      if (field && field.value !== value) field.value = value;
    }
    this.#sift();
    return Promise.resolve();
  }

  protected override _onChangeForm(_config: FormConfiguration, event: Event): void {
    const { name, value } = event.target as HTMLSelectElement;
    if (name === "kind" && isOneOf(KINDS, value)) void Browser.open(value, this.#actor);
  }

  /** Rows are hidden and not redrawn, so that typing is never interrupted. */
  #sift(): void {
    const valueOf = (name: string): string =>
      this.element.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
    const words = folded(valueOf("search")).split(" ");
    const wanted = FILTERS.map((id) => [id, valueOf(id)] as const).filter(([, value]) => value);
    const hidden = this.#entries.filter(({ name, facets }) => {
      const text = folded(name);
      return !words.every((word) => text.includes(word)) || !wanted.every(([id, value]) => facets[id]?.[value]);
    });
    const hiddenUuids = new Set(hidden.map(({ uuid }) => uuid));
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-uuid]"))
      row.hidden = hiddenUuids.has(uuidAt(row));
    const status = this.element.querySelector("[role=status]");
    const total = this.#entries.length;
    if (status) status.textContent = say("Browser.found", { count: total - hidden.length, total });
  }

  static async #open(_event: PointerEvent, target: HTMLElement): Promise<void> {
    await openSheet(await loadDocument(uuidAt(target)));
  }

  static async #add(this: Browser, event: PointerEvent, target: HTMLElement): Promise<void> {
    const document = isRepeatClick(event) ? undefined : await loadDocument(uuidAt(target));
    if (document instanceof Actor) {
      await importActor(document);
      notify("info", say("Browser.imported", { name: document.name }));
    } else if (document?.gear && this.#actor) await takeDropped(this.#actor, document, document.gear);
  }
}

export function addBrowseButton(directory: HTMLElement): void {
  addDirectoryButton(directory, "browse", "Browser.title", () => void Browser.open(game.user.isGM ? "npc" : "spell"));
}
