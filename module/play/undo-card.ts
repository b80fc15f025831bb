import { participants } from "../engine/command";
import { withFaces, type Answers, type Decision, type OpenQuestion } from "../engine/questions";
import type { Order, Privacy, Receipt } from "../engine/receipt";
import { undo, type Present } from "../engine/undo";
import { rulesetOf } from "../rules/catalogue";
import { applyRollMode } from "./audience";
import {
  CARD_VERSION,
  findCard,
  getStandingReceipt,
  isCardMessage,
  receiptsSince,
  type CorrectionRequest,
  type PendingCorrection,
} from "./cards";
import { previewCorrection } from "./correction-preview";
import { DiceRoller, standingAnswer } from "./dice";
import { fightOf } from "./fight";
import { recordHiddenFlags } from "./privacy";
import type { Reply } from "./requests";
import { unfinishedOn } from "./rivals";
import { activeRules } from "./settings";
import { findActor, storedCreature } from "./snapshot";
import { storeCard } from "./store-card";
import { newerDataIn } from "./stored-data";
import { titleOf } from "./titles";
import { explain, notify, say } from "./words";
import { finishCard } from "./writes";

const CONSENT: Decision = { kind: "decision", key: "consent", question: "replay-older", subject: "", fallback: false };

const listCreatureIds = ({ creatures }: Receipt): string[] => creatures.map(({ before }) => before.id);

function loadPresent(undone: Receipt): Present {
  return {
    ruleset: activeRules(),
    time: game.time.worldTime,
    moment: fightOf(listCreatureIds(undone)).moment,
    find(uuid) {
      const actor = findActor(uuid);
      return actor && { ...storedCreature(actor, () => true), name: actor.tableName };
    },
  };
}

const withNames = (privacy: Privacy | undefined, { creatures }: Receipt): Privacy => ({
  ...privacy,
  names: Object.fromEntries(creatures.map(({ before }) => [before.id, before.name])),
});

/** Posts a question that a correction depends on. Nothing is changed until it is answered. */
async function postQuestion(
  { command, privacy }: Order,
  question: OpenQuestion,
  correction: PendingCorrection,
): Promise<Reply> {
  const id = foundry.utils.randomID();
  await storeCard(id, { status: "asking", order: { id, command, answers: {}, privacy }, ...question, correction });
  return { card: id };
}

function isFromOlderRelease({ id }: Receipt): boolean {
  const message = game.messages.get(id);
  return isCardMessage(message) && message.system.version < CARD_VERSION;
}

/** Undoes a card, or with `instead` amends it. */
export async function undoCard(request: CorrectionRequest): Promise<Reply> {
  const { card: id, newAnswers = {}, confirmed } = request;
  const card = findCard(id);
  if (!card) return { reason: { key: "cardGone" } };
  const undone = getStandingReceipt(card);
  if (!undone || (request.instead && undone.pauseKeys)) return { reason: { key: "nothingToUndo" } };

  const instead =
    request.instead &&
    recordHiddenFlags(
      { ...request.instead, privacy: undone.privacy },
      participants(request.instead.command),
      listCreatureIds(undone),
    );
  const present = loadPresent(undone);
  const history = {
    undone,
    instead,
    later: receiptsSince(id),
    newAnswers,
    rulesetOf,
    getStandingAnswer: standingAnswer,
  };
  const outcome = undo(history, present);
  if (outcome.result === "needs") {
    const { order, log } = outcome;
    const addAnswers = (answers: Answers): CorrectionRequest => ({
      ...request,
      newAnswers: { ...newAnswers, [order.id]: answers },
    });
    if (outcome.receipt)
      return postQuestion(
        { ...order, privacy: withNames(order.privacy, outcome.receipt) },
        { decision: outcome.need, log },
        { ...addAnswers(order.answers), replayedId: order.id },
      );
    const { need } = outcome;
    const faces = await new DiceRoller(false).roll(need.count, need.size);
    return undoCard(addAnswers(withFaces(order.answers, need, faces)));
  }
  if (outcome.result === "refused") {
    const { reason, blocker } = outcome;
    if (!blocker) return { reason };
    const values = { action: titleOf(blocker), why: explain(reason) };
    return { reason: { key: reason.key === "cannotReplay" ? reason.key : "undoBlocked", values } };
  }
  const { writes, replayed, questions, notes } = outcome;
  const blocked = newerDataIn([undone, ...replayed].flatMap(listCreatureIds)) ?? unfinishedOn(writes);
  if (blocked) return { reason: blocked };
  if (!confirmed && replayed.some(isFromOlderRelease)) {
    const { preview, log } = previewCorrection(undone, outcome, present);
    return postQuestion(
      applyRollMode({ ...undone, privacy: withNames(undone.privacy, undone) }, game.user, "gm"),
      { decision: CONSENT, log },
      { ...request, preview },
    );
  }

  const plan = { writes, replayed, questions, notes, time: { before: present.time, after: outcome.time } };
  await storeCard(id, { status: "undoing", order: undone, plan }, { keepRecipients: card.status !== "asking" });
  await finishCard(id);
  for (const { key, values } of notes) notify("warn", say(`Log.${key}`, values));
  return { card: id };
}

/** Goes on with a correction whose question `key` has been answered. */
export async function resumeCorrection(pending: PendingCorrection, key: string, yes: boolean): Promise<Reply> {
  const { card, instead, confirmed, newAnswers = {}, replayedId } = pending;
  if (replayedId === undefined) return yes ? undoCard({ card, instead, newAnswers, confirmed: true }) : { card };
  const answers = { ...newAnswers[replayedId], [key]: yes };
  return undoCard({ card, instead, confirmed, newAnswers: { ...newAnswers, [replayedId]: answers } });
}
