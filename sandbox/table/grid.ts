import { Actor } from "../foundry/actor";
import { canvas, type Token } from "../foundry/canvas";
import { element, getDragData, isTyping, onDrop } from "../foundry/html";
import { notifications } from "../foundry/notifications";
import { fromUuid } from "../foundry/packs";
import { currentUser } from "../foundry/users";
import { watch } from "../foundry/world";
import { importDocument } from "./directory";
import { hotbar } from "./hotbar";
import { hud } from "./hud";
import { drawToken, SQUARE, tokenView, toggleTarget } from "./token-view";

const HELP =
  "Click a token to select it, drag to move it, double-click for its sheet. " +
  "Right-click or T targets it, as does clicking one you do not own. Shift adds.";

async function placeActor(event: DragEvent, board: HTMLElement): Promise<void> {
  const { type, uuid } = getDragData(event);
  if (type !== "Actor") return;
  if (!currentUser.isGM) {
    notifications.warn("Only the Gamemaster can place tokens.");
    return;
  }
  const { left, top } = board.getBoundingClientRect();
  const [across, along] = [event.clientX - left + board.scrollLeft, event.clientY - top + board.scrollTop];
  const dropped = await fromUuid(uuid);
  const actor = dropped?.pack ? await importDocument("Actor", dropped) : dropped;
  const { scene } = canvas;
  if (!(actor instanceof Actor) || !scene) return;
  // The token is centred on the pointer, then its top-left space is snapped to the grid.
  const computeCenter = (pixels: number, spaces: number): number =>
    Math.max(0.5, pixels / SQUARE - (Math.max(1, spaces) - 1) / 2) * scene.grid.size;
  const { width, height } = actor.prototypeToken;
  const { x, y } = scene.grid.getTopLeftPoint({ x: computeCenter(across, width), y: computeCenter(along, height) });
  await scene.createEmbeddedDocuments("Token", [{ ...actor.prototypeToken, actorId: actor.id, x, y }]);
}

export function grid(): HTMLElement {
  const board = element("div", { id: "board", style: `--square: ${SQUARE}px` });
  // Elements outlive a redraw, so that a drag or a double-click survives someone else's update.
  const views = new Map<Token, HTMLElement>();
  const draw = (): void => {
    board.classList.toggle("no-lines", canvas.grid?.isSquare !== true);
    const tokens = canvas.tokens.placeables.filter((token) => token.visible);
    for (const [token, view] of views) {
      if (tokens.includes(token)) continue;
      view.remove();
      views.delete(token);
    }
    for (const token of tokens) {
      const view = views.get(token) ?? board.appendChild(tokenView(token));
      views.set(token, view);
      drawToken(token, view);
    }
  };
  watch(["Scene", "Actor", "Setting", "selection"], draw);
  draw();

  board.addEventListener("click", ({ target }) => {
    if (target === board) canvas.tokens.releaseAll();
  });
  onDrop(board, (event) => placeActor(event, board));
  document.addEventListener("keydown", (event) => {
    if (isTyping() || event.key.toLowerCase() !== "t" || event.ctrlKey || event.metaKey) return;
    for (const [token, view] of views) if (view.matches(":hover")) toggleTarget(token, event);
  });
  return element("main", { id: "scene" }, board, hud(), hotbar(), element("p", { id: "help" }, HELP));
}
