import { getPendingEdits } from "./edit-queue";
import { patchPart } from "./patch-part";

/** A press may never report its release, as when it opens a native menu. */
const PRESS_TIMEOUT_MS = 2000;
/** A touch dispatches its click in a later task than its `pointerup`. */
const CLICK_TIMEOUT_MS = 100;

export type RenderedParts = Record<string, HTMLElement>;

/** Keeps the renders of one window from interrupting its user's typing and clicks. */
export class RenderGuard {
  /** The control with text that no `change` event has committed. */
  #dirtyControl: EventTarget | null = null;
  #isPressed = false;
  #isFocusMoving = false;
  #pressTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #deferredParts = new Set<string>();

  /** `editedDocument` is the document whose queued edits defer a render, if the window has one. */
  constructor(
    private readonly content: HTMLElement,
    private readonly renderParts: (parts: string[]) => void,
    private readonly editedDocument?: object,
  ) {
    const listen = (type: string, listener: (event: Event) => void): void =>
      content.addEventListener(type, listener, { capture: true });
    listen("input", ({ target }) => (this.#dirtyControl = target));
    listen("focusout", () => (this.#dirtyControl = null));
    listen("change", (event) => this.#onChange(event));
    listen("pointerdown", (event) => this.#onPointerDown(event as PointerEvent));
    listen("click", () => this.#releasePress());
  }

  /**
   * Applies `parts`, calling `replaceParts` with those that have no element in use. During a click, a move of the focus
   * or a write it discards them, since they may be stale by the end of it, and renders them again afterwards.
   */
  applyParts(parts: RenderedParts, replaceParts: (parts: RenderedParts) => void): void {
    if (this.#isBusy) {
      for (const id of Object.keys(parts)) this.#deferredParts.add(id);
      return this.#renderDeferredParts();
    }
    const { ownerDocument } = this.content;
    const input = this.content.querySelector("input:focus");
    const inputPartId = input?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
    const unpatched = Object.entries(parts).filter(([id, next]) => {
      this.#deferredParts.delete(id);
      const prior = this.#findPart(id);
      return !prior || !patchPart(prior, next, this.#dirtyControl);
    });
    replaceParts(Object.fromEntries(unpatched));
    // The render removed the focused input. Outside the window, Foundry would take further digits for hotbar keys.
    const part = inputPartId && ownerDocument.activeElement === ownerDocument.body && this.#findPart(inputPartId);
    if (!part) return;
    part.tabIndex = -1;
    part.dataset.keyboardFocus = "true";
    part.focus({ preventScroll: true });
  }

  get #pendingEdits(): Promise<void> | undefined {
    return this.editedDocument && getPendingEdits(this.editedDocument);
  }

  get #isBusy(): boolean {
    return this.#isPressed || this.#isFocusMoving || !!this.#pendingEdits;
  }

  #findPart(id: string): HTMLElement | null {
    return this.content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
  }

  #renderDeferredParts(): void {
    if (!this.#deferredParts.size) return;
    if (this.#isBusy) return void this.#pendingEdits?.then(() => this.#renderDeferredParts());
    const parts = [...this.#deferredParts];
    this.#deferredParts.clear();
    this.renderParts(parts);
  }

  /** Tab fires `change` after the browser has chosen the next control, and before that control has the focus. */
  #onChange({ target }: Event): void {
    this.#dirtyControl = null;
    if (!(target as Element).matches("input:not([type=checkbox], [type=radio], [type=file]), textarea")) return;
    this.#isFocusMoving = true;
    setTimeout(() => {
      this.#isFocusMoving = false;
      this.#renderDeferredParts();
    });
  }

  /** A click is lost if its element is replaced or moved between the press and the release. */
  #onPointerDown({ button, target }: PointerEvent): void {
    if (button !== 0 || (target as Element).closest("select")) return;
    this.#isPressed = true;
    this.#releasePressAfter(PRESS_TIMEOUT_MS);
    const listeners = new AbortController();
    const onRelease = (): void => {
      listeners.abort();
      this.#releasePressAfter(CLICK_TIMEOUT_MS);
    };
    for (const type of ["pointerup", "pointercancel"])
      this.content.ownerDocument.addEventListener(type, onRelease, { capture: true, signal: listeners.signal });
  }

  #releasePressAfter(timeoutMs: number): void {
    clearTimeout(this.#pressTimer);
    this.#pressTimer = setTimeout(() => this.#releasePress(), timeoutMs);
  }

  #releasePress(): void {
    clearTimeout(this.#pressTimer);
    this.#isPressed = false;
    // The click's own handlers run first.
    setTimeout(() => this.#renderDeferredParts());
  }
}
