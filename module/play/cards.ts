import { participants } from "../engine/command";
import type { Entry, Reason } from "../engine/log";
import type { Answers, OpenQuestion } from "../engine/questions";
import { isReceipt, parseStampedCardId, splitSteps, type Order, type Receipt } from "../engine/receipt";
import type { Correction, Write } from "../engine/undo";
import { readRecord } from "./receipt-format";
import { believed, sequenceOf } from "./trust";

export const CARD_STATUSES = ["waiting", "asking", "writing", "done", "undoing", "undone"] as const;

/** The format of a card's record. From 2, it has the steps of an action that waited, and who may see it. */
export const CARD_VERSION = 2;

/** Stored before an undo starts writing, so that a client that takes over can finish it. */
export interface UndoPlan extends Partial<Pick<Correction, "questions" | "notes">> {
  writes: Write[];
  time: Receipt["time"];
  /** An amended card's own new receipt is among these. */
  replayed: Receipt[];
}

/** An undo of `card`, or with `instead` an amendment. */
export interface CorrectionRequest {
  card: string;
  instead?: Order;
  /** What its replays have rolled and been told so far, by card id. */
  newAnswers?: Record<string, Answers>;
  /** The GM has agreed to replay cards of an older release. */
  confirmed?: boolean;
}

/** A correction that waits on a question of the card `replayedId`, or on the GM's consent to `preview`. */
export type PendingCorrection = CorrectionRequest & { replayedId?: string; preview?: Receipt };

/** What the GM's corrections have left on a card. */
interface Revision {
  amended?: true;
  notes?: Entry[];
}

export type Card =
  | { status: "waiting"; order: Order; why: Reason }
  /** Its order is a receipt if the action has been declared, and so has committed a step. */
  | ({ status: "asking"; order: Order; correction?: PendingCorrection } & OpenQuestion)
  /** One that is being written has a question if its step ends at one. */
  | ({ status: "writing" | "done" | "undone"; order: Receipt } & Revision & Partial<OpenQuestion>)
  | { status: "undoing"; order: Receipt; plan: UndoPlan };

export type CardMessage = ChatMessage.OfType<"card"> & { id: string };

export const isCardMessage = (message: ChatMessage.Implementation | undefined): message is CardMessage =>
  message?.type === "card";

/** A card is read several times on its way to being done. Readers share the result, and must not change it. */
const parsed = new WeakMap<CardMessage, { text: string; record: object }>();

function recordOf(message: CardMessage): object {
  const { record: text } = message.system;
  const known = parsed.get(message);
  const record = known?.text === text ? known.record : readRecord(text);
  const { order } = record as Card;
  if (isReceipt(order)) order.sequence = message.system.sequence;
  parsed.set(message, { text, record });
  return record;
}

/** Gives nothing for a card from a newer release, a damaged one, or one that claims more than its author may do. */
export function readCard(message: ChatMessage.Implementation | undefined): Card | undefined {
  if (!isCardMessage(message) || message.system.version > CARD_VERSION) return undefined;
  try {
    const card = { ...recordOf(message), status: message.system.status } as Card;
    return believed(message, card);
  } catch (error) {
    console.warn(`Hardtack cannot read chat message ${message.id}`, error);
    return undefined;
  }
}

export const findCard = (id: string): Card | undefined => readCard(game.messages.get(id));

export const cardMessages = (): CardMessage[] => game.messages.contents.filter((message) => isCardMessage(message));

/** The ids of the creatures that a card is about. */
export function creaturesOn(message: ChatMessage.Implementation | undefined): string[] {
  const order = readCard(message)?.order;
  if (!order) return [];
  return isReceipt(order) ? order.creatures.map(({ before }) => before.id) : participants(order.command);
}

/** The receipt of a card whose steps so far have all been applied. */
export function getStandingReceipt(card: Card | undefined): Receipt | undefined {
  return (card?.status === "done" || card?.status === "asking") && isReceipt(card.order) ? card.order : undefined;
}

const getFirstSequence = (id: string): number => {
  const order = findCard(id)?.order;
  return (order && isReceipt(order) ? (order.earlier?.[0] ?? order).sequence : undefined) ?? Infinity;
};

/** The receipts that still stand and have a step after `sequence`, oldest first. */
function listReceiptsAfter(sequence: number): Receipt[] {
  return cardMessages()
    .filter(({ system }) => system.sequence > sequence)
    .sort((a, b) => a.system.sequence - b.system.sequence)
    .flatMap((message) => getStandingReceipt(readCard(message)) ?? []);
}

/** The other receipts that still stand and have a step after the first of the card `id`, oldest first. */
export const receiptsSince = (id: string): Receipt[] =>
  listReceiptsAfter(getFirstSequence(id)).filter((receipt) => receipt.id !== id);

/** The standing steps after `sequence`, oldest first. */
export function listStepsAfter(sequence: number): Receipt[] {
  const steps = listReceiptsAfter(sequence).flatMap(splitSteps);
  return steps.filter((step) => (step.sequence ?? 0) > sequence).sort((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0));
}

/** The standing steps from the first of the card that wrote `stamp` on. */
export const listStepsSince = (stamp: string): Receipt[] =>
  listStepsAfter(getFirstSequence(parseStampedCardId(stamp)) - 1);

const isHalfWritten = ({ system: { status } }: CardMessage): boolean => status === "writing" || status === "undoing";

/** These are kept up as cards arrive, so that an action does not search a long chat log. */
let latestSequence = 0;
const halfWritten = new Set<string>();
const asking = new Set<string>();

export function noteCard(message: CardMessage): void {
  latestSequence = Math.max(latestSequence, sequenceOf(message));
  if (isHalfWritten(message) && readCard(message)) halfWritten.add(message.id);
  else halfWritten.delete(message.id);
  if (message.system.status === "asking") asking.add(message.id);
  else asking.delete(message.id);
}

export const listAskingCards = (): CardMessage[] =>
  [...asking].map((id) => game.messages.get(id)).filter((each) => isCardMessage(each));

export const getLatestSequence = (): number => latestSequence;

export const takeSequence = (): number => ++latestSequence;

/** In the order of play. */
export function halfWrittenCards(): CardMessage[] {
  const messages = [...halfWritten].map((id) => game.messages.get(id)).filter((each) => isCardMessage(each));
  return messages.filter(isHalfWritten).sort((a, b) => a.system.sequence - b.system.sequence);
}
