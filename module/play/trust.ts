// A player writes a card to ask the GM for something, or to act while no GM is connected, and could put anything in it.
// Whatever reads cards gets them through here, so none carries more authority than its author has.
import { participants, readCommand } from "../engine/command";
import { everyoneAsked } from "../engine/questions";
import { isReceipt } from "../engine/receipt";
import type { Card, CardMessage } from "./cards";
import { objection } from "./permissions";
import { findActor } from "./snapshot";

/** Far more cards than a world will hold, and far enough below the field's limit to leave room for the GM's. */
const LAST_PLAYER_SEQUENCE = 1e12;

/** The player who wrote it, if one did. The server notes who wrote last, whatever author the message names. */
export function playerBehind({ author, _stats }: CardMessage): User.Implementation | undefined {
  return [author, game.users.get(_stats.lastModifiedBy ?? "")].find((user) => user && !user.isGM) ?? undefined;
}

export const isPlayers = (message: CardMessage): boolean => !!playerBehind(message);

/** The card's place in the order of play, or 0. */
export function sequenceOf(message: CardMessage): number {
  const { sequence } = message.system;
  return isPlayers(message) && sequence > LAST_PLAYER_SEQUENCE ? 0 : sequence;
}

/** The card as far as it can be believed, or nothing if it claims more than its author may do. */
export function believed(message: CardMessage, card: Card): Card | undefined {
  const { id, system } = message;
  const author = playerBehind(message);
  if (!author) return card;
  const read = readCommand(card.order.command);
  if ("reason" in read || sequenceOf(message) !== system.sequence) return undefined;
  const found = objection(author, read.command);
  // The engine says so itself when a creature has been deleted since.
  const objected = found?.key === "creatureGone" ? undefined : found;
  if (card.status === "waiting") {
    // The GM is shown what really stands in the way, whatever reason the card gives.
    return objected && !objected.grantable ? undefined : { ...card, why: objected ?? card.why };
  }
  // A GM who undoes a card becomes its author.
  if (objected || card.order.id !== id || card.status === "undoing" || card.status === "undone") return undefined;
  const ids = participants(read.command);
  if (card.status === "asking" && card.correction) return undefined;
  if (card.decision) ids.push(...everyoneAsked(card.decision).map(({ subject }) => subject));
  const steps = [...(card.order.earlier ?? []), ...(isReceipt(card.order) ? [card.order] : [])];
  if (!(card.status === "asking" ? "decision" in card : isReceipt(card.order))) return undefined;
  for (const { time, creatures, happenings } of steps) {
    if (time.before !== time.after) return undefined;
    ids.push(...creatures.map(({ before }) => before.id), ...happenings.map(({ subject }) => subject));
  }
  return ids.every((each) => findActor(each)?.testUserPermission(author, "OWNER") ?? true) ? card : undefined;
}
