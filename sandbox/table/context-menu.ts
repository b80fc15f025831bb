import { session } from "../foundry/connection";
import { element, parseHTML } from "../foundry/html";
import { localizeLabel } from "../foundry/i18n";

type Condition = boolean | ((target: HTMLElement) => unknown);

export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

/** Each generation reads only its own names, so an entry written for the other one fails. */
function read(entry: MenuEntry, target: HTMLElement): { label: string; shown: boolean; run(event: Event): unknown } {
  const modern = session.generation >= 14;
  const label = modern ? entry.label : entry.name;
  if (label === undefined || !(modern ? entry.onClick : entry.callback)) {
    throw new Error(`A menu entry needs ${modern ? "label and onClick" : "name and callback"} in this generation.`);
  }
  const condition = (modern ? entry.visible : entry.condition) ?? true;
  return {
    label: localizeLabel(label),
    shown: Boolean(typeof condition === "function" ? condition(target) : condition),
    run: (event) => (modern ? entry.onClick?.(event, target) : entry.callback?.(target)),
  };
}

function closeMenu(): void {
  document.getElementById("context-menu")?.remove();
}

document.addEventListener("click", closeMenu);
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeMenu();
});

export function openContextMenu(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  closeMenu();
  const items = entries.flatMap((entry) => {
    const action = read(entry, target);
    if (!action.shown) return [];
    const { icon = "" } = entry;
    const glyph = icon.startsWith("<") ? parseHTML(icon) : element("i", { class: icon });
    const item = element("li", { class: "context-item", role: "menuitem" }, glyph, element("span", {}, action.label));
    item.addEventListener("click", (click) => void action.run(click));
    return [item];
  });
  if (items.length === 0) return;
  event.preventDefault();
  const menu = document.body.appendChild(element("menu", { id: "context-menu", role: "menu" }, ...items));
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
}
