import * as v from "valibot";
import { participants, readCommand, type Command } from "../engine/command";
import type { RefusalKey } from "../engine/log";
import { everyoneAsked } from "../engine/questions";
import type { RollMode } from "../engine/receipt";
import { applyRollMode } from "./audience";
import { findCard, isCardMessage, readCard } from "./cards";
import { commitOrder } from "./commit-order";
import { diceIn, diceOnTable, type Dice } from "./dice";
import { idFor } from "./ids";
import { createAnsweredOrder } from "./open-questions";
import { isPlayerEntry, objection } from "./permissions";
import { owns } from "./privacy";
import { diceSchema, type Reply, type Request } from "./requests";
import { findActor } from "./snapshot";
import { deleteCard, storeCard } from "./store-card";
import { storeEntry } from "./store-state";
import { playerBehind } from "./trust";
import { resumeCorrection, undoCard } from "./undo-card";
import { explain, notify } from "./words";
import { finishCard } from "./writes";

const refusal = (key: RefusalKey): Reply => ({ reason: { key } });

function isCardOf(id: string, command: Command): boolean {
  const card = findCard(id);
  const given = card?.status === "waiting" ? undefined : card?.order.command;
  const whose = (each: Command): string => ("who" in each ? each.who : "");
  return given?.do === command.do && whose(given) === whose(command);
}

/** Of the dice, only those of creatures that their `roller` owns are believed. */
async function takeOrder(
  request: { id: string; command: unknown; dice: Dice; rollMode?: RollMode },
  sender: User.Implementation,
  roller = sender,
): Promise<Reply | undefined> {
  const { id, dice, rollMode } = request;
  const read = readCommand(request.command);
  if ("reason" in read) return read;
  const { command } = read;
  // The ids of turns can be foreseen, and a message that has taken one must not stand in for the turn.
  if (sender.isGM && game.messages.has(id) && !isCardOf(id, command))
    return takeOrder({ ...request, id: idFor(id) }, sender, roller);
  if (game.messages.has(id)) return { card: id };
  const reason = objection(sender, command);
  if (reason) return { reason };
  const order = applyRollMode({ id, command, answers: diceOnTable(command) }, roller, rollMode);
  // A GM's are taken whole, which saves playing a large action again for each die.
  if (roller.isGM) return commitOrder({ ...order, answers: { ...order.answers, ...dice } }, {});
  const own = diceIn(dice, (subject) => participants(command).includes(subject) && owns(roller, subject));
  return commitOrder(order, own);
}

async function answer(
  { card: id, key, yes, dice = {}, rollMode }: Request & { kind: "answer" },
  sender: User.Implementation,
): Promise<Reply | undefined> {
  const card = findCard(id);
  const asked = card?.status === "asking" && everyoneAsked(card.decision).find((each) => each.key === key);
  if (!asked) return refusal("alreadyAnswered");
  if (!owns(sender, asked.subject)) return refusal("notYourQuestion");
  if (card.correction) {
    await deleteCard(id);
    const reply = await resumeCorrection(card.correction, key, yes);
    // The GM who asked for the correction may not be the one who answered.
    if ("reason" in reply && sender !== game.user) notify("warn", explain(reply.reason));
    return reply;
  }
  const own = diceIn(dice, (subject) => subject === asked.subject);
  const order = createAnsweredOrder({ ...card, order: { ...card.order, id } }, key, yes, sender, rollMode);
  if (game.user.isGM) return commitOrder(order, own);
  // Two tabs may answer at once while no GM is connected, but only one can delete the question.
  if (!(await deleteCard(id).catch(() => false))) return refusal("alreadyAnswered");
  const reply = await commitOrder({ ...order, id: foundry.utils.randomID() }, own);
  if (!reply || ("reason" in reply && (reply.reason.key === "badDie" || order.earlier))) await storeCard(id, card);
  return reply;
}

/** The GM adopts a player's waiting command. The receipt is a new card, so that the player cannot edit it. */
async function resume(id: string, options: object, gm: User.Implementation): Promise<Reply | undefined> {
  const message = game.messages.get(id);
  const card = readCard(message);
  if (card?.status !== "waiting" || !isCardMessage(message)) return refusal("cardGone");
  const { order, why } = card;
  // What waited only for a GM to connect must still keep to the rules' limits.
  const command = { ...order.command, ...options, granted: why.grantable };
  const dice = v.safeParse(diceSchema, order.answers);
  const author = playerBehind(message) ?? gm;
  const rollMode = order.privacy?.roller?.mode;
  const reply = await takeOrder({ id: order.id, command, dice: dice.success ? dice.output : {}, rollMode }, gm, author);
  if (reply && "card" in reply) await deleteCard(id);
  // Everyone has the card as it was drawn before the deletion.
  else if (reply?.reason.key === "creatureGone")
    await storeCard(id, { status: "waiting", order: { ...order, answers: {} }, why: reply.reason });
  return reply;
}

async function setEntry({ id, who, entry }: Request & { kind: "entry" }, sender: User.Implementation): Promise<Reply> {
  const actor = findActor(who);
  if (!actor) return refusal("creatureGone");
  if (!owns(sender, who)) return { reason: { key: "notYours", values: { name: actor.tableName } } };
  if (!sender.isGM && !isPlayerEntry(entry)) return refusal("gmOnly");
  await storeEntry(actor, entry);
  // The rules may have refused an icon that was toggled, and then nothing was written.
  actor.changedHere();
  return { card: id };
}

/** Runs in the committing client's queue, one request at a time. */
export async function carryOut(request: Request, sender: User.Implementation): Promise<Reply | undefined> {
  if (request.kind === "order") return takeOrder(request, sender);
  if (request.kind === "answer") return answer(request, sender);
  if (request.kind === "entry") return setEntry(request, sender);
  if (!sender.isGM) return refusal("gmOnly");
  if (request.kind === "undo") return undoCard({ card: request.card });
  if (request.kind === "resume") return resume(request.card, request.options, sender);
  if (request.kind === "amend") {
    const read = readCommand(request.command);
    return "reason" in read
      ? read
      : undoCard({
          card: request.card,
          instead: { id: request.card, command: read.command, answers: request.answers },
        });
  }
  await finishCard(request.card);
  return { card: request.card };
}
