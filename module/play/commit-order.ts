import { collectLateMarks } from "../engine/late-marks";
import type { Reason } from "../engine/log";
import type { OpenQuestion } from "../engine/questions";
import { listCommittedIds, type Order, type Receipt } from "../engine/receipt";
import { isQuiet, type Table } from "../engine/resolve";
import { announceBefore } from "./announce";
import { findCard, getStandingReceipt, listStepsSince } from "./cards";
import { getEditCount, hasStaleInput } from "./concurrent-edits";
import { rollTheRest, type Dice } from "./dice";
import { keepsItsPlace } from "./handover";
import { recordHiddenFlags } from "./privacy";
import type { Reply } from "./requests";
import { hasRival, unfinishedOn } from "./rivals";
import { loadTable } from "./snapshot";
import { deleteCard, storeCard } from "./store-card";
import { titleOf } from "./titles";
import { undoCard } from "./undo-card";
import { explain, notify, say } from "./words";
import { finishCard, isClockMovePending, writeQuietly, writesOf } from "./writes";

/** After this many, a step is written on top of the edits that keep arriving, with a warning. */
const MAX_ATTEMPTS = 3;

/** What carries over when a step is worked out again. */
interface Retry {
  attemptCount: number;
  /** The happenings that the before-hooks have allowed. */
  allowed: Set<string>;
  /** The order's question is already open, and stays so although its player is not connected. */
  keepsQuestion: boolean;
}

/** Takes back the steps that a card has committed. If later cards prevent that, the action ends where it stands. */
async function refundCard(id: string): Promise<void> {
  await undoCard({ card: id, confirmed: true });
  const order = getStandingReceipt(findCard(id));
  if (order) await storeCard(id, { status: "done", order: { ...order, pauseKeys: undefined } });
}

/** Ends an order that cannot go on. */
async function callOff(order: Order, reason: Reason): Promise<Reply> {
  const { id, earlier } = order;
  // A bad die must not be a way to call an action off.
  if (reason.key === "badDie" || !game.messages.has(id)) return { reason };
  if (reason.key !== "cancelled")
    notify("warn", say("Card.calledOff", { action: titleOf(order), why: explain(reason) }));
  await (earlier?.length && game.user.isGM ? refundCard(id) : deleteCard(id));
  return { reason };
}

/** Stores a question that comes before its action is declared, such as the offer of an opportunity attack. */
async function storeOffer(order: Order, { creatures, moment }: Table, question: OpenQuestion): Promise<Reply> {
  const asked = order.asked ?? { moment, turns: Object.fromEntries(creatures.map((each) => [each.id, each.turn])) };
  await storeCard(order.id, { status: "asking", order: { ...order, asked }, ...question });
  return { card: order.id };
}

/** Writes each changed actor of a stored card, and marks the card. Gives nothing if it gave way to another tab. */
async function applyStep(receipt: Receipt, hasChanges: boolean): Promise<Reply | undefined> {
  const { id } = receipt;
  if (hasChanges && !game.user.isGM && hasRival(receipt)) return deleteCard(id).then(() => undefined);
  try {
    await finishCard(id);
  } catch (error) {
    // The card stands and will be finished, so its sender must not be told to try again.
    console.error(error);
    return { reason: { key: "unfinished" } };
  }
  return { card: id };
}

/** Resolves the next step of an order on fresh state, and stores what comes of it. Gives nothing if it must be resent. */
export async function commitOrder(
  given: Order,
  offered: Dice,
  { attemptCount = 1, allowed = new Set(), keepsQuestion = false }: Partial<Retry> = {},
): Promise<Reply | undefined> {
  const retry = { attemptCount, allowed, keepsQuestion };
  const { id } = given;
  const [editCount, table] = [getEditCount(), loadTable(given)];
  const recordedIds = listCommittedIds(given);
  const flagged = recordHiddenFlags(
    given,
    table.creatures.map((each) => each.id),
    recordedIds,
  );
  const lateMarks = given.earlier && collectLateMarks(given, listStepsSince(id), table.moment);
  const { order, outcome } = await rollTheRest({ ...flagged, lateMarks }, offered, table, keepsQuestion);
  if (!(await keepsItsPlace())) return undefined;
  if (outcome.result === "refused") return callOff(order, outcome.reason);
  if (!outcome.receipt) throw new Error(`Order ${id} still lacks dice`);

  const { receipt } = outcome;
  const question = outcome.result === "needs" ? { decision: outcome.need, log: outcome.log } : undefined;
  const writes = writesOf(receipt);
  const movesClock = receipt.time.after !== receipt.time.before;
  const hasChanges = writes.length > 0 || movesClock;
  const isDeclared = hasChanges || receipt.earlier || receipt.log.some(({ quiet }) => !quiet);
  if (question && !isDeclared) return storeOffer(order, table, question);
  const blocked = game.user.isGM && unfinishedOn(writes, id);
  if (blocked) return { reason: blocked };
  if (isQuiet(receipt)) {
    await writeQuietly(receipt);
    await deleteCard(id);
    return { card: id };
  }

  const vetoed = announceBefore(receipt, allowed);
  if (vetoed?.application !== undefined && (order.command.do === "turn" || order.command.do === "tick")) {
    const cancelled = [...(order.command.cancelled ?? []), vetoed.application];
    return commitOrder({ ...order, command: { ...order.command, cancelled } }, offered, retry);
  }
  if (vetoed) return callOff(order, { key: "cancelled" });

  if (question && !hasChanges) await storeCard(id, { status: "asking", order: receipt, ...question });
  else await storeCard(id, { status: hasChanges ? "writing" : "done", order: receipt, ...question });
  if (game.user.isGM && !(await keepsItsPlace())) return undefined;
  const isStale =
    (hasChanges && getEditCount() !== editCount && hasStaleInput(receipt)) ||
    (movesClock && !isClockMovePending(receipt.time));
  if (isStale && attemptCount < MAX_ATTEMPTS)
    return commitOrder(order, offered, { ...retry, attemptCount: attemptCount + 1 });
  return applyStep(receipt, hasChanges);
}
