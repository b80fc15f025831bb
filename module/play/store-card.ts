import { principals } from "../engine/command";
import { isReceipt, type Order } from "../engine/receipt";
import { computeRecipients, isAutomatic, listUserIds } from "./audience";
import { findItemUuid, writeSummary } from "./card-content";
import { CARD_VERSION, findCard, isCardMessage, takeSequence, type Card } from "./cards";
import { hasDiceSoNice, speakerFor } from "./foundry";
import { BY_COMMITTER } from "./origin";
import { isHiddenIn } from "./privacy";
import { writeRecord } from "./receipt-format";
import { findActor } from "./snapshot";
import { isPlayers } from "./trust";

function computeWhisper(card: Card): string[] {
  const { roller } = card.order.privacy ?? {};
  if (card.status === "waiting") return roller ? listUserIds(({ id, isGM }) => isGM || id === roller.userId) : [];
  return computeRecipients(card.order, "decision" in card ? card.decision : undefined);
}

/** A card has a speaker only if one creature acts on it, and players may know its name. */
function computeSpeaker(order: Order): Partial<ChatMessage.SpeakerData> {
  const [first = "", ...others] = principals(order.command);
  const isAnonymous = others.length || isAutomatic(order.command) || isHiddenIn(order, first);
  return speakerFor(isAnonymous ? undefined : findActor(first), order.privacy?.names?.[first]);
}

/** What Foundry and modules read from a new message. Dice So Nice plays its own sound. */
function computeMessageData({ order, status }: Card): object {
  const hasRolled = status !== "waiting" && Object.values(order.answers).some((answer) => Array.isArray(answer));
  const itemUuid =
    status !== "waiting" && !isHiddenIn(order, principals(order.command)[0] ?? "") && findItemUuid(order);
  return {
    speaker: computeSpeaker(order),
    ...(hasRolled && !hasDiceSoNice() && { sound: CONFIG.sounds.dice }),
    ...(itemUuid && { flags: { hardtack: { itemUuid } } }),
  };
}

/**
 * Creates the card, or rewrites it. A receipt with no sequence number gets the next. With `keepRecipients`, the card is
 * shown to the same users as before.
 */
export async function storeCard(id: string, card: Card, { keepRecipients = false } = {}): Promise<void> {
  const message = game.messages.get(id);
  const { status, order, ...rest } = card;
  const sequence = isReceipt(order) ? (order.sequence ?? takeSequence()) : 0;
  const record = writeRecord({ order: { ...order, sequence: undefined }, ...rest });
  const whisper = message && keepRecipients ? message.whisper.flatMap((userId) => userId ?? []) : computeWhisper(card);
  const data = {
    system: { version: CARD_VERSION, status, sequence, record },
    whisper,
    blind: status !== "waiting" && order.privacy?.roller?.mode === "blind",
    content: writeSummary(message?.content ?? "", order, whisper, status === "undone"),
  };
  // What the GM writes on a player's card, the player must not be able to edit.
  const adopted = game.user.isGM && isCardMessage(message) && isPlayers(message) && { author: game.user.id };
  if (message) await message.update({ ...data, ...adopted });
  else await ChatMessage.create({ _id: id, type: "card", ...computeMessageData(card), ...data }, { keepId: true });
  if (findCard(id)?.status !== status) throw new Error(`Another module stopped chat message ${id} from being saved`);
}

/** Marks a card whose step has been written as done, or as waiting on its question. */
export async function markWritten(id: string): Promise<void> {
  const card = findCard(id);
  // Another tab may have finished it meanwhile, and even undone it.
  if (card?.status === "writing")
    await game.messages.get(id)?.update({ system: { status: card.decision ? "asking" : "done" } });
}

/** Deletes a card that has been dealt with. Resolves to whether this call deleted it. */
export async function deleteCard(id: string): Promise<boolean> {
  return !!(await game.messages.get(id)?.delete({ ...BY_COMMITTER } as object));
}
