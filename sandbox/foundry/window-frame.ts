import { element, icon } from "./html";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface WindowOptions {
  title: string;
  icon: string;
  resizable: boolean;
  contentClasses: string[];
}

const frames = new Set<WindowFrame>();
let topLayer = 100;

window.addEventListener("resize", () => {
  for (const frame of frames) frame.place();
});

/** The chrome around an application: header, content, dragging and resizing. */
export class WindowFrame {
  readonly content: HTMLElement;
  readonly title = element("h1", { class: "window-title" });
  readonly #resizeObserver = new ResizeObserver(() => this.place());

  constructor(
    readonly root: HTMLElement,
    readonly position: Position,
    options: WindowOptions,
  ) {
    const closeAttributes = { type: "button", class: "header-control", "data-action": "close", "aria-label": "Close" };
    const header = element(
      "header",
      { class: "window-header" },
      options.icon !== "" && element("i", { class: `window-icon ${options.icon}`, inert: true }),
      this.title,
      element("button", closeAttributes, icon("xmark")),
    );
    this.content = element("section", { class: ["window-content", ...options.contentClasses].join(" ") });
    root.append(header, this.content);
    root.addEventListener("pointerdown", () => this.raise(), { capture: true });
    this.#onDrag(header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
    if (!options.resizable) return;
    const handle = root.appendChild(element("div", { class: "window-resize-handle" }));
    this.#onDrag(handle, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
  }

  show(): void {
    document.body.append(this.root);
    frames.add(this);
    this.#resizeObserver.observe(this.root);
    this.raise();
  }

  remove(): void {
    this.#resizeObserver.disconnect();
    frames.delete(this);
    this.root.remove();
  }

  raise(): void {
    this.root.style.zIndex = String(++topLayer);
  }

  /** Centres a new window, and keeps any window within the viewport. */
  place(changes: Position = {}): void {
    const { position, root } = this;
    Object.assign(position, changes);
    root.style.width = typeof position.width === "number" ? `${position.width}px` : "";
    root.style.height = typeof position.height === "number" ? `${position.height}px` : "";
    const within = (wanted: number | undefined, room: number): number =>
      Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
    position.left = within(position.left, innerWidth - root.offsetWidth);
    position.top = within(position.top, innerHeight - root.offsetHeight);
    root.style.left = `${position.left}px`;
    root.style.top = `${position.top}px`;
  }

  #onDrag(handle: HTMLElement, move: (start: DOMRect, x: number, y: number) => Position): void {
    handle.addEventListener("pointerdown", (down) => {
      if (down.button !== 0 || down.target instanceof HTMLButtonElement) return;
      const start = this.root.getBoundingClientRect();
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = (now) => this.place(move(start, now.clientX - down.clientX, now.clientY - down.clientY));
      handle.onlostpointercapture = () => (handle.onpointermove = null);
    });
  }
}
