// What a card stores for Foundry and for modules. Each user's copy is drawn from the record, and not from this.
import type { LogKey } from "../engine/log";
import { isReceipt, mergeSteps, type Order } from "../engine/receipt";
import { findActor } from "./snapshot";
import { computeCardTitle } from "./titles";
import { computeVisibleCard } from "./visible-log";
import { say } from "./words";

export const SUMMARY_CLASS = "ht-summary";
const SUMMARY_PATTERN = new RegExp(`<div class="${SUMMARY_CLASS}">.*?</div>`, "s");
const MAX_SUMMARY_LINES = 12;
const SUMMARY_KEYS: readonly LogKey[] = [
  "roll",
  "hit",
  "miss",
  "criticalHit",
  "passed",
  "failed",
  "damageRoll",
  "damageGiven",
  "healingGiven",
  "totalGiven",
  "conditionStarts",
  "conditionEnds",
  "woundRoll",
  "goesDown",
  "dies",
  "story",
];

/**
 * `content` with the summary of `order` in it, as every one of `whisper` may see it. What a module has added to
 * `content` is kept.
 */
export function writeSummary(content: string, given: Order, whisper: readonly string[], isUndone: boolean): string {
  const order = isReceipt(given) ? mergeSteps(given) : given;
  const recipients = whisper.flatMap((id) => game.users.get(id) ?? []);
  const players = recipients.filter(({ isGM }) => !isGM);
  const viewer = players.length > 1 ? null : (players[0] ?? recipients[0] ?? null);
  // A card that waits on a question may be sent to a player who is not to see its rolls.
  const visible = computeVisibleCard(order, isReceipt(order) && !order.pauseKeys ? order.log : [], viewer);
  const entries = visible.log.filter(({ key }) => SUMMARY_KEYS.includes(key)).slice(0, MAX_SUMMARY_LINES);
  const lines = entries.map(({ key, subject = "", values }) => {
    const name = visible.cast.length > 2 && visible.names.get(subject);
    return (name ? `${name}: ` : "") + say(`Log.${key}`, values);
  });
  const text = [computeCardTitle(order, visible, viewer), ...lines, ...(isUndone ? [say("Card.undone")] : [])].join(
    ". ",
  );
  const summary = `<div class="${SUMMARY_CLASS}">${foundry.utils.escapeHTML(text)}</div>`;
  return SUMMARY_PATTERN.test(content) ? content.replace(SUMMARY_PATTERN, () => summary) : summary + content;
}

/** The UUID of the item that `order` uses, which animation modules read from the message's flags. */
export function findItemUuid({ command }: Order): string | undefined {
  const itemId = "weapon" in command ? command.weapon : "item" in command ? command.item : undefined;
  const ownerId = "by" in command ? command.by : "who" in command ? command.who : undefined;
  return findActor(String(ownerId))?.items.get(itemId ?? "")?.uuid;
}
