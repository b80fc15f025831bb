import DOMPurify from "dompurify";

export function sanitize(html: string): string {
  return DOMPurify.sanitize(html);
}

type Attributes = Record<string, string | boolean | null | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string | false | null)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") created.setAttribute(name, value);
    else if (value) created.setAttribute(name, "");
  }
  created.append(...children.filter((child) => child !== false && child !== null));
  return created;
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function icon(name: string): HTMLElement {
  return element("i", { class: `fa-solid fa-${name}`, inert: true });
}

export function button(content: Node | string, onClick: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  const created = element("button", { type: "button", ...attributes }, content);
  created.addEventListener("click", () => void onClick());
  return created;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragData(event: DragEvent): { type?: string; uuid?: string } {
  try {
    return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as object) };
  } catch {
    return {};
  }
}

export function onDrop(target: HTMLElement, receive: (event: DragEvent) => unknown): void {
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => {
    event.preventDefault();
    void receive(event);
  });
}

export function isTyping(): boolean {
  return document.activeElement?.matches("input, textarea, select, [contenteditable=true]") ?? false;
}

export function saveDataToFile(data: string, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
}
