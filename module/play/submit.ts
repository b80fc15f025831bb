import { readCommand, type Command } from "../engine/command";
import type { Reason } from "../engine/log";
import { subjectOf } from "../engine/questions";
import type { Order } from "../engine/receipt";
import { isQuiet, resolve, type Outcome } from "../engine/resolve";
import { applyRollMode, isAutomatic } from "./audience";
import { findCard, type Card } from "./cards";
import { deliver } from "./committer";
import { diceIn, diceOnTable, rollOwn } from "./dice";
import { withSweepTargets } from "./facts";
import { getRollMode } from "./foundry";
import { createAnsweredOrder } from "./open-questions";
import { objection } from "./permissions";
import { owns } from "./privacy";
import { failure, type Entry, type Reply, type Request } from "./requests";
import { waitForRivals } from "./rivals";
import { tableFor } from "./snapshot";
import { storeCard } from "./store-card";
import { explain, notify, say } from "./words";
import { writesOf } from "./writes";

const RESEND_MS = 1000;
const TRIES = 30;

/** `card` is the id of the chat message. `reason` has already been shown to the user. */
export type Result = { status: Card["status"]; card: string } | { status: "refused"; reason: string };

export function refuse(reason: Reason): Result {
  const text = explain(reason);
  notify("warn", text);
  return { status: "refused", reason: text };
}

function resultOf(reply: Reply): Result {
  return "reason" in reply
    ? refuse(reply.reason)
    : { status: findCard(reply.card)?.status ?? "done", card: reply.card };
}

/** Resends until there is a reply. `withoutGm` may settle the request another way while no GM is connected. */
async function persist(request: Request, withoutGm?: () => Promise<Reply | undefined>): Promise<Result> {
  for (let tries = 0; tries < TRIES; tries++) {
    const reply = (game.users.activeGM ? undefined : await withoutGm?.()) ?? (await deliver(request, RESEND_MS));
    if (reply) return resultOf(reply);
  }
  return refuse({ key: "noReply" });
}

/** Posts a command for the GM to allow or discard. */
export async function askGm(order: Order, why: Reason): Promise<Reply> {
  const card = foundry.utils.randomID();
  await storeCard(card, { status: "waiting", order, why });
  return { card };
}

/** With no GM, a user commits what touches only their own actors, unless one is half written or another owner could write it too. */
async function mayCommitAlone(command: Command): Promise<boolean> {
  const ids = tableFor(command).creatures.map(({ id }) => id);
  const isShared = (id: string): boolean =>
    game.users.some((user) => user.active && user.id !== game.user.id && owns(user, id));
  return ids.every((id) => owns(game.user, id) && !isShared(id)) && waitForRivals(ids);
}

/** An order with the Hit Dice that are already on the table, in this user's roll mode if the user gave it. */
export function orderFor(command: Command, id = foundry.utils.randomID()): Order {
  const isOwn = !isAutomatic(command) && !("offered" in command && command.offered);
  return applyRollMode({ id, command, answers: diceOnTable(command) }, game.user, isOwn ? getRollMode() : undefined);
}

/** What a command would do now. Nothing is rolled or written. */
export const preview = (command: Command): Outcome => resolve(tableFor(command), orderFor(command));

export interface Submission {
  /** For a command that several clients may send, of which one should count. */
  id?: string;
  /** Asks whether to go past a limit: by the GM's word, or by asking the GM. Without it, a limit refuses. */
  onLimit?: (reason: Reason) => Promise<boolean>;
}

/** A rule that throws is a fault of ours or of a module's, but the user who clicked must still hear of it. */
function refuseForFault(error: unknown): Result {
  console.error(error);
  return refuse(failure(error));
}

/** Rolls this user's dice and sends the command to be committed. Every way of acting comes through here. */
export function submit(input: unknown, submission: Submission = {}): Promise<Result> {
  return rollAndSend(input, submission).catch(refuseForFault);
}

async function rollAndSend(input: unknown, { id, onLimit }: Submission): Promise<Result> {
  const read = readCommand(input);
  if ("reason" in read) return refuse(read.reason);
  const command = read.command.do === "cast" ? withSweepTargets(read.command) : read.command;
  const objected = objection(game.user, command);
  if (objected && !objected.grantable) return refuse(objected);

  const { order, outcome } = await rollOwn(orderFor(command, id), (subject) => owns(game.user, subject));
  const dice = diceIn(order.answers);
  const wait = (why: Reason): Promise<Reply> => askGm({ ...order, answers: dice }, why);
  if (outcome.result === "refused") {
    const { reason } = outcome;
    if (!reason.grantable || !onLimit) return refuse(reason);
    if (!(await onLimit(reason))) return { status: "refused", reason: explain(reason) };
    return game.user.isGM ? submit({ ...command, granted: true }, { id }) : resultOf(await wait(reason));
  }
  if (outcome.result === "done" && isQuiet(outcome.receipt) && !writesOf(outcome.receipt).length)
    return { status: "done", card: order.id };
  if (objected) return resultOf(await wait(objected));

  const rollMode = order.privacy?.roller?.mode;
  if (rollMode === "blind" && !game.user.isGM) notify("info", say("Card.rolledBlind"));
  return persist({ kind: "order", id: order.id, command, dice, rollMode }, async () => {
    if (game.messages.has(order.id)) return { card: order.id };
    return (await mayCommitAlone(command)) ? undefined : wait({ key: "noGm" });
  });
}

/** Whoever answers also rolls the dice that their own creature then needs. */
export function answerQuestion(card: string, key: string, yes: boolean): Promise<Result> {
  return rollAndAnswer(card, key, yes).catch(refuseForFault);
}

async function rollAndAnswer(card: string, key: string, yes: boolean): Promise<Result> {
  const asking = findCard(card);
  const rollMode = getRollMode();
  const isAction = asking?.status === "asking" && !asking.correction;
  const given = isAction && createAnsweredOrder(asking, key, yes, game.user, rollMode);
  const dice = given ? diceIn((await rollOwn(given, (subject) => subject === subjectOf(key))).order.answers) : {};
  const request: Request = { kind: "answer", id: foundry.utils.randomID(), card, key, yes, dice, rollMode };
  return persist(request, async () => {
    const alone = game.messages.get(card)?.isOwner && (!asking || (await mayCommitAlone(asking.order.command)));
    return alone ? undefined : { reason: { key: "noGm" } };
  });
}

export function sendEntry(who: string, entry: Entry): Promise<Result> {
  return persist({ kind: "entry", id: foundry.utils.randomID(), who, entry });
}

type CardRequest<Each = Request> = Each extends { kind: "order" | "answer" | "entry" } ? never : Omit<Each, "id">;

/** What the GM can do to a card: undo, amend, resume or finish it. */
export async function actOnCard(request: CardRequest): Promise<Result> {
  if (!game.user.isGM) return refuse({ key: "gmOnly" });
  if (!findCard(request.card)) return refuse({ key: "cardGone" });
  return persist({ ...request, id: foundry.utils.randomID() });
}
