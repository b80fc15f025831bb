// What the committing GM puts right before anything new is played.
import {
  CARD_VERSION,
  cardMessages,
  creaturesOn,
  halfWrittenCards,
  listAskingCards,
  readCard,
  type CardMessage,
} from "./cards";
import { commitOrder } from "./commit-order";
import type { Request } from "./requests";
import { isPlayers } from "./trust";
import { finishCard } from "./writes";

/** A card that cannot be finished must not slow every later action, only those on its own creatures. */
const tried = new Set<string>();

function bearsOn(message: CardMessage, request: Request | undefined): boolean {
  const asked = JSON.stringify([request, request && "card" in request && creaturesOn(game.messages.get(request.card))]);
  return creaturesOn(message).some((id) => asked.includes(id));
}

/** An action played on top of a half-written one would lose the rest of it. */
export async function finishHalfWritten(next?: Request): Promise<void> {
  for (const { id } of halfWrittenCards().filter((card) => !tried.has(card.id) || bearsOn(card, next))) {
    await finishCard(id).catch((error: unknown) => {
      tried.add(id);
      console.error(error);
    });
  }
}

export const needsAdopting = (message: CardMessage): boolean =>
  isPlayers(message) && message.system.status === "done" && !!readCard(message);

/** A message's author can edit or delete it, so the GM takes over the receipts that players wrote in their absence. */
export async function adoptReceipts(): Promise<void> {
  const changes = cardMessages()
    .filter(needsAdopting)
    .map(({ id }) => ({ _id: id, author: game.user.id }));
  if (changes.length) await ChatMessage.updateDocuments(changes);
}

/** A format 1 card that waits on a question has committed nothing. This commits its declaration. */
export async function declareOlderActions(): Promise<void> {
  for (const message of listAskingCards().filter(({ system }) => system.version < CARD_VERSION)) {
    const card = readCard(message);
    if (card) await commitOrder({ ...card.order, id: message.id }, {}, { keepsQuestion: true }).catch(console.error);
  }
}
