import { canvas, type Token } from "../foundry/canvas";
import { CONFIG } from "../foundry/config";
import { button, element, icon } from "../foundry/html";
import { localizeLabel } from "../foundry/i18n";
import { notifications } from "../foundry/notifications";
import { currentUser } from "../foundry/users";
import { watch } from "../foundry/world";
import { BARS, toggleTarget } from "./token-view";

/** A control, and how to bring it up to date without replacing it under the user's hands. */
interface Control {
  node: HTMLElement;
  refresh(): void;
}

function barControl(token: Token, name: (typeof BARS)[number]): Control {
  const input = element("input", { type: "text", name, autocomplete: "off" });
  const caption = element("span");
  const node = element("label", {}, caption, input);
  let typing = false;
  const refresh = (): void => {
    const bar = token.document.getBarAttribute(name);
    node.hidden = !bar;
    input.disabled = !bar?.editable;
    caption.textContent = bar?.attribute ?? "";
    if (!typing) input.value = String(bar?.value ?? "");
  };
  const apply = async (): Promise<void> => {
    const bar = token.document.getBarAttribute(name);
    const [, equals, number = ""] = /^(=?)([+-]?\d+(?:\.\d+)?)$/.exec(input.value.replaceAll(" ", "")) ?? [];
    typing = false;
    refresh();
    if (!bar || number === "") {
      notifications.warn("Type a number, or a change such as -12 or +5.");
      return;
    }
    const isDelta = !equals && /^[+-]/.test(number);
    await token.actor?.modifyTokenAttribute(bar.attribute, Number(number), isDelta, bar.type === "bar");
  };
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => (typing = true));
  input.addEventListener("change", () => void apply());
  input.addEventListener("blur", () => (typing = false));
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") input.blur();
  });
  return { node, refresh };
}

function toggle(content: Node, label: string, isOn: () => boolean, onClick: () => unknown, statusId?: string): Control {
  const node = button(content, onClick, {
    "aria-label": label,
    "data-tooltip-text": label,
    "data-status-id": statusId,
  });
  return { node, refresh: () => (node.ariaPressed = String(isOn())) };
}

function controlsFor(token: Token, panel: HTMLElement): Control[] {
  const bars = BARS.map((name) => barControl(token, name));
  const statuses = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) =>
      toggle(
        element("img", { src: img, alt: "" }),
        localizeLabel(name),
        () => token.actor?.statuses.has(id) === true,
        () => token.actor?.toggleStatusEffect(id),
        id,
      ),
    );
  const target = toggle(
    icon("crosshairs"),
    "Target",
    () => token.isTargeted,
    () => toggleTarget(token, { shiftKey: false }),
  );
  const remove =
    currentUser.isGM && button(icon("trash"), () => token.document.delete(), { "aria-label": "Delete token" });
  panel.replaceChildren(
    element("header", {}, element("strong", {}, token.name), target.node, remove),
    element("div", { class: "bars" }, ...bars.map(({ node }) => node)),
    element("div", { class: "statuses" }, ...statuses.map(({ node }) => node)),
  );
  return [...bars, ...statuses, target];
}

export function hud(): HTMLElement {
  const panel = element("section", { id: "token-hud", "aria-label": "Selected token", hidden: true });
  let shown: Token | undefined;
  let controls: Control[] = [];
  watch(["Scene", "Actor", "Setting", "selection"], () => {
    const token = canvas.tokens.controlled.at(-1);
    if (token !== shown) controls = token ? controlsFor(token, panel) : [];
    shown = token;
    panel.hidden = !token;
    for (const control of controls) control.refresh();
  });
  return panel;
}
