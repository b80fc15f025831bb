import { button, element, icon, parseHTML, sanitize } from "./html";

/** Behaves in a form as Foundry's editor does, without any of its formatting tools. */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;
  readonly #content = element("div", { class: "editor-content" });
  readonly #edit = button(icon("pen-to-square"), () => this.#open(), { class: "icon toggle", "aria-label": "Edit" });
  readonly #save = button("Save", () => this.#commit(), { class: "save", hidden: true });
  #savedValue: string | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#savedValue ?? this.getAttribute("value") ?? "";
  }

  connectedCallback(): void {
    if (this.contains(this.#content)) return;
    this.#content.append(...this.childNodes);
    this.append(this.#content, this.#edit, this.#save);
    if (!this.hasAttribute("toggled") && !this.hasAttribute("disabled")) this.#setEditing(true);
  }

  formDisabledCallback(disabled: boolean): void {
    this.#edit.disabled = disabled;
    if (disabled) this.#setEditing(false);
  }

  #setEditing(editing: boolean): void {
    if (editing) this.#content.replaceChildren(parseHTML(sanitize(this.value)));
    this.#content.contentEditable = String(editing);
    this.#edit.hidden = editing;
    this.#save.hidden = !editing;
  }

  #open(): void {
    this.#setEditing(true);
    this.#content.focus();
  }

  #commit(): void {
    this.#savedValue = this.#content.innerHTML;
    if (this.hasAttribute("toggled")) this.#setEditing(false);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
