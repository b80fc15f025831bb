import { session } from "../foundry/connection";
import { Hooks } from "../foundry/hooks";
import { button, element, getDragData, isTyping, onDrop } from "../foundry/html";
import type { Macro } from "../foundry/macro";
import { currentUser } from "../foundry/users";
import { collections, watch } from "../foundry/world";
import { HOTBAR_SLOTS } from "../shared/protocol";
import { openContextMenu } from "./context-menu";

const macroIn = (slot: number): Macro | undefined => collections.Macro.get(currentUser.hotbar[slot]);
const keyOf = (slot: number): string => String(slot % 10);

/** Foundry does not promise a hotbar macro an event in its scope, so none is passed. */
const run = (slot: number): unknown => macroIn(slot)?.execute();

function slotView(slot: number): HTMLElement {
  const picture = element("img", { alt: "", draggable: "false" });
  const view = button(picture, () => run(slot), { "data-slot": String(slot), "data-key": keyOf(slot) });
  const draw = (): void => {
    const macro = macroIn(slot);
    view.ariaLabel = view.dataset.tooltipText = macro?.name ?? "Empty slot";
    picture.hidden = !macro?.img;
    if (macro?.img) picture.src = macro.img;
  };
  watch(["Macro", "Setting"], draw);
  draw();
  onDrop(view, (event) =>
    Hooks.call("hotbarDrop", {}, getDragData(event), session.generation >= 14 ? String(slot) : slot),
  );
  view.addEventListener("contextmenu", (event) => {
    const [name, callback] = ["Clear slot", (): unknown => currentUser.assignHotbarMacro(null, slot)];
    if (macroIn(slot)) openContextMenu(event, view, [{ name, callback, label: name, onClick: callback }]);
  });
  return view;
}

export function hotbar(): HTMLElement {
  document.addEventListener("keydown", (event) => {
    if (isTyping() || event.repeat || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    for (const slot of HOTBAR_SLOTS) if (event.code === `Digit${keyOf(slot)}`) void run(slot);
  });
  return element("nav", { id: "hotbar", "aria-label": "Hotbar" }, ...HOTBAR_SLOTS.map(slotView));
}
