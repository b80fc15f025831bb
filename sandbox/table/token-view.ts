import type { Token } from "../foundry/canvas";
import { CONST } from "../foundry/config";
import { element } from "../foundry/html";
import type { Scene } from "../foundry/scene";
import type { TokenPosition } from "../foundry/token-geometry";

/** Screen pixels to a square. */
export const SQUARE = 80;
export const BARS = ["bar1", "bar2"] as const;
const DRAG_THRESHOLD = 6;

/** The stored position, which is never animated. */
function getPosition(token: Token): TokenPosition {
  return token.document._source as unknown as TokenPosition;
}

export function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

function barVisibility(token: Token): "always" | "hover" | "never" {
  const modes = CONST.TOKEN_DISPLAY_MODES;
  const mode = token.document.displayBars;
  if (mode === modes.ALWAYS || (mode === modes.OWNER && token.isOwner)) return "always";
  if (mode === modes.CONTROL && token.controlled) return "always";
  return mode === modes.HOVER || (mode === modes.OWNER_HOVER && token.isOwner) ? "hover" : "never";
}

function bars(token: Token): HTMLElement[] {
  const visibility = barVisibility(token);
  return BARS.flatMap((name) => {
    const bar = token.document.getBarAttribute(name);
    if (!bar?.max || visibility === "never") return [];
    return element("div", {
      class: `bar ${name} ${visibility}`,
      role: "meter",
      "aria-label": bar.attribute,
      "aria-valuenow": String(bar.value),
      "aria-valuemax": String(bar.max),
      style: `--filled: ${Math.max(0, Math.min(1, bar.value / bar.max)) * 100}%`,
    });
  });
}

export function drawToken(token: Token, view: HTMLElement): void {
  const { width, height, texture, disposition, hidden, isSecret } = token.document;
  const { x, y } = getPosition(token);
  const { size } = (token.document.parent as Scene).grid;
  view.ariaLabel = token.name;
  view.dataset.disposition = String(disposition);
  view.style.left = `${(x / size) * SQUARE}px`;
  view.style.top = `${(y / size) * SQUARE}px`;
  view.style.scale = `${width} ${height}`;
  view.classList.toggle("controlled", token.controlled);
  view.classList.toggle("targeted", token.isTargeted);
  view.classList.toggle("concealed", hidden);
  const statuses = (token.actor?.effects.filter((effect) => effect.active && effect.statuses.size > 0) ?? []).map(
    ({ img, name, statuses }) => element("img", { src: img, alt: name, "data-status-id": [...statuses].join(" ") }),
  );
  view.replaceChildren(
    element("img", { class: "portrait", src: texture.src ?? token.actor?.img ?? "icons/svg/mystery-man.svg", alt: "" }),
    element("div", { class: "statuses" }, ...statuses),
    ...bars(token),
    element("span", { class: "name", hidden: isSecret }, token.name),
  );
}

function drag(token: Token, view: HTMLElement, down: PointerEvent): void {
  let [across, along] = [0, 0];
  view.setPointerCapture(down.pointerId);
  view.onpointermove = ({ clientX, clientY }) => {
    [across, along] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(across, along) > DRAG_THRESHOLD) view.style.translate = `${across}px ${along}px`;
  };
  view.onlostpointercapture = () => {
    view.onpointermove = view.onlostpointercapture = null;
    view.style.translate = "";
    if (Math.hypot(across, along) <= DRAG_THRESHOLD) return;
    const { grid } = token.document.parent as Scene;
    const origin = getPosition(token);
    const from = grid.getCenterPoint({ x: origin.x + grid.sizeX / 2, y: origin.y + grid.sizeY / 2 });
    const to = grid.getCenterPoint({
      x: from.x + (across / SQUARE) * grid.size,
      y: from.y + (along / SQUARE) * grid.size,
    });
    const [x, y] = [Math.max(0, origin.x + to.x - from.x), Math.max(0, origin.y + to.y - from.y)];
    void token.document.move({ x, y }, { method: "dragging" });
  };
}

export function tokenView(token: Token): HTMLElement {
  const view = element("div", { class: "token", "data-token-id": token.id, role: "group", tabindex: "0" });
  const choose = ({ shiftKey }: { shiftKey: boolean }): void => {
    if (!token.isOwner) token.setTarget(true, { releaseOthers: !shiftKey });
    else if (shiftKey && token.controlled) token.release();
    else token.control({ releaseOthers: !shiftKey });
  };
  view.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    choose(event);
    if (token.isOwner) drag(token, view, event);
  });
  view.addEventListener("keydown", (event) => {
    if (event.key === "Enter") choose(event);
  });
  view.addEventListener("dblclick", () => {
    if (token.actor?.visible) void token.actor.sheet.render(true);
  });
  view.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    toggleTarget(token, event);
  });
  return view;
}
