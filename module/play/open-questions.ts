// Cards that wait on an answer: continuing them, timing them out, and keeping them when the chat log is cleared.
import { everyoneAsked, subjectOf, type Decision } from "../engine/questions";
import { createContinuation, isReceipt, type Order, type RollMode } from "../engine/receipt";
import { isQuiet, resolve } from "../engine/resolve";
import { applyRollMode } from "./audience";
import { listAskingCards, readCard, type Card, type CardMessage } from "./cards";
import { speakerFor } from "./foundry";
import { loadTable } from "./snapshot";
import { storeCard } from "./store-card";
import { titleOf } from "./titles";
import { playerBehind } from "./trust";
import { say } from "./words";

/** The order for the step that the answer `yes` starts. What `user` rolls with it is rolled in `rollMode`. */
export function createAnsweredOrder(
  { order, decision }: { order: Order; decision: Decision },
  key: string,
  yes: boolean,
  user: User.Implementation,
  rollMode: RollMode | undefined,
): Order {
  const next = isReceipt(order) ? createContinuation(order) : applyRollMode(order, user, rollMode);
  const answers = { ...next.answers, [key]: yes };
  if (!rollMode || decision.question !== "save") return { ...next, answers };
  const saveRollers = {
    ...next.privacy?.saveRollers,
    [subjectOf(key) ?? ""]: { mode: rollMode, userId: user.id ?? "" },
  };
  return { ...next, answers, privacy: { ...next.privacy, saveRollers } };
}

/** Such as the offer of a death save to one who has since rolled it from the sheet, or been healed. */
function isMoot({ order, correction }: Card & { status: "asking" }): boolean {
  const outcome = !correction && !isReceipt(order) && resolve(loadTable(order), order);
  return outcome && outcome.result === "done" && isQuiet(outcome.receipt);
}

/** The card id and answer key of each question whose timeout is running in this tab. */
const runningTimeouts = new Set<string>();

/** Has `giveDefault` called for each open question: at once if it is moot, or else when its time has run out. */
export function scheduleDefaultAnswers(giveDefault: (cardId: string, decision: Decision) => void): void {
  const timeoutMs = 1000 * Math.max(1, game.settings.get("hardtack", "questionSeconds"));
  for (const message of listAskingCards().filter(({ isOwner }) => isOwner)) {
    const card = readCard(message);
    if (card?.status !== "asking") continue;
    for (const decision of everyoneAsked(card.decision)) {
      const timeoutKey = `${message.id} ${decision.key}`;
      if (runningTimeouts.has(timeoutKey)) continue;
      runningTimeouts.add(timeoutKey);
      setTimeout(() => runningTimeouts.delete(timeoutKey) && giveDefault(message.id, decision), timeoutMs);
    }
    if (isMoot(card)) giveDefault(message.id, card.decision);
  }
}

/** Posts a question again if an action or a death save depends on it, and tells a player whose request was declined. */
export async function handleDeletedCard(message: CardMessage, deleterId: string): Promise<void> {
  const card = readCard(message);
  if (card?.status === "asking" && (isReceipt(card.order) || card.order.command.do === "deathSave"))
    return storeCard(message.id, card);
  const player = playerBehind(message);
  if (card?.status !== "waiting" || !player?.id || player.id === deleterId) return;
  const text = say("Card.declined", { action: titleOf(card.order, undefined, player) });
  const content = `<p>${foundry.utils.escapeHTML(text)}</p>`;
  await ChatMessage.create({ speaker: speakerFor(undefined), content, whisper: [player.id] });
}
