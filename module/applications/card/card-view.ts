import { amountsOf, type Command } from "../../engine/command";
import type { Entry } from "../../engine/log";
import { derive } from "../../engine/derive";
import { everyoneAsked, type Decision } from "../../engine/questions";
import { isReceipt, mergeSteps, type Order } from "../../engine/receipt";
import { isQuiet } from "../../engine/resolve";
import { isOneOf } from "../../engine/vocabulary";
import { computeAudience } from "../../play/audience";
import { getStandingReceipt, type Card } from "../../play/cards";
import { owns } from "../../play/privacy";
import { activeRules } from "../../play/settings";
import { computeCardTitle, titleOf } from "../../play/titles";
import { computeVisibleCard, type VisibleCard } from "../../play/visible-log";
import { explain, say } from "../../play/words";
import { changesOf, type Chip } from "../changes-view";
import { headlineOf } from "./headline-view";
import { linesOf } from "../log-view";

const isVerdict = (entry: Entry | undefined): boolean => entry?.key === "passed" || entry?.key === "failed";
const isSaveLine = (entry: Entry, next: Entry | undefined): boolean =>
  isVerdict(entry) || (entry.key === "roll" && isVerdict(next));

/** How each creature's first save came out. */
function verdictsIn(log: readonly Entry[]): Map<string | undefined, Chip> {
  const verdicts = new Map<string | undefined, Chip>();
  for (const entry of log) {
    const { subject, key, values } = entry;
    if (key === "autoSaves" || (isVerdict(entry) && !verdicts.has(subject)))
      verdicts.set(subject, { text: say(`Log.${key}`, values), tone: key === "failed" ? "loss" : "gain" });
  }
  return verdicts;
}

function questionView(decision: Decision, { cast, unseenIds, names, maskNames }: VisibleCard): object {
  const { key, subject, question, values } = decision;
  const creature = cast.find(({ id }) => id === subject);
  const mine = owns(game.user, subject);
  const isSave = question === "save";
  const inspired = creature && creature.state.inspiration > 0 && derive(activeRules(), creature).max.inspiration;
  const answers = isSave
    ? [{ action: "no", label: say("Prompt.roll") }, inspired && { action: "yes", label: say("Card.rollInspired") }]
    : (["yes", "no"] as const).map((action) => ({ action, label: say(`Card.${action}`) }));
  return {
    key,
    text: say(mine || isSave ? `Question.${question}.ask` : "Card.deciding", {
      ...maskNames(values),
      name: names.get(subject) ?? say(unseenIds.has(subject) ? "Card.unseen" : "Card.deleted"),
    }),
    answers: mine && answers.filter(Boolean),
  };
}

/** What its sender has simply stated, which granting it would allow too. */
function claimsIn(command: Command): string[] {
  return Object.entries(command).flatMap(([key, value]) =>
    value && isOneOf(["bonus", "precision", "distance"] as const, key)
      ? `${say(`Attack.${key}`)}: ${JSON.stringify(value).replaceAll('"', "")}`
      : [],
  );
}

function waitingView({ order: { command }, why }: Card & { status: "waiting" }, isAuthor: boolean): object {
  const special = { campFirst: "Camp.start", gmSetsRoll: "Card.setRoll" } as const;
  const label =
    why.key === "campFirst" || why.key === "gmSetsRoll"
      ? special[why.key]
      : why.grantable
        ? "Card.grant"
        : "Card.resume";
  return {
    headline: amountsOf(command).map(({ amount }) => ({ value: amount, label: say("Card.asked") })),
    highlights: [...("text" in command ? [say("Log.story", { text: command.text })] : []), ...claimsIn(command)].map(
      (text) => ({ text }),
    ),
    notice: explain(why),
    resumeLabel: game.user.isGM && say(label),
    discardLabel: (game.user.isGM || isAuthor) && say(why.grantable && !isAuthor ? "Card.decline" : "Card.discard"),
  };
}

type Story = { hasCritical?: boolean } & Record<string, unknown>;

/** The whole of a card's action, with the entries of a step that has stopped at a question. */
function readAction(card: Exclude<Card, { status: "waiting" }>): { order: Order; log: readonly Entry[] } {
  const { order } = card;
  const ownLog = ("log" in card && card.log) || (isReceipt(order) ? order.log : []);
  const log = [...(order.earlier ?? []).flatMap((step) => step.log), ...ownLog];
  return { order: isReceipt(order) ? mergeSteps(order) : order, log };
}

/** One who is asked about a private roll sees the question and nothing else. */
function isOutsideAudience(card: Card): boolean {
  const audience = "decision" in card ? computeAudience(card.order) : [];
  return audience.length > 0 && !audience.includes(game.user.id);
}

/** What happened, as far as this user may know. */
function storyOf(card: Exclude<Card, { status: "waiting" }>): Story {
  const { order, log: fullLog } = readAction(card);
  const isOutsider = isOutsideAudience(card);
  const visible = computeVisibleCard(order, isOutsider ? [] : fullLog);
  const { cast, unseenIds, names, log } = visible;
  // Everyone eats at a camp, so that goes in the fold.
  const routine = order.command.do === "camp" ? "usedUp" : undefined;
  const lines = linesOf(log, cast.length > 1 ? (id) => names.get(id) ?? say("Card.unseen") : undefined, routine);
  // Many saves are shown beside the creatures that made them.
  const manySaves = order.command.do === "cast" && cast.length > 2;
  const verdicts = verdictsIn(manySaves ? log : []);
  const correction = card.status === "asking" ? card.correction : undefined;
  const receipt = correction?.preview ?? (isReceipt(order) && !isOutsider ? order : undefined);
  const results = (receipt?.creatures ?? []).flatMap((pair) => {
    const { id, name } = pair.before;
    const changes = [verdicts.get(id) ?? [], receipt ? changesOf(receipt, pair) : []].flat();
    return changes.length && !unseenIds.has(id) ? { name: names.get(id) ?? name, changes } : [];
  });
  const highlights = lines.filter(({ highlight }) => highlight || correction?.preview);
  const isSecretSave = order.command.do === "deathSave" && isReceipt(order) && !lines.length;
  return {
    title: computeCardTitle(order, visible),
    ...headlineOf(
      log.filter((entry, index) => !(manySaves && isSaveLine(entry, log[index + 1]))),
      names,
      unseenIds.size > 0,
    ),
    highlights: [...new Map(highlights.map((line) => [line.who + line.text, line])).values()],
    lines: correction?.preview ? [] : lines,
    rules: [...new Set(lines.flatMap(({ rules }) => rules))].join(", "),
    results,
    questions: card.status === "asking" && everyoneAsked(card.decision).map((each) => questionView(each, visible)),
    notice: correction
      ? say("Card.correctionWaits")
      : isReceipt(card.order) && isQuiet(card.order)
        ? say("Card.moot")
        : isSecretSave && say("Card.gmKnows"),
    hasCritical: log.some(({ key }) => key === "criticalHit"),
  };
}

/** A player sees a note about their own creature, unless it could tell how a downed one is faring. */
const isNoteVisible = ({ key, subject = "" }: Entry): boolean =>
  game.user.isGM || (owns(game.user, subject) && !["statusKept", "missedTurns", "missedTurnsUncounted"].includes(key));

/** A card that is being written is drawn again a moment later, and only its buttons have changed. */
const beingWritten = new WeakMap<Card["order"], Story>();

export function cardView(card: Card, isAuthor: boolean): object {
  const { status, order } = card;
  if (status === "waiting") return { status, title: titleOf(order), ...waitingView(card, isAuthor) };
  const story = beingWritten.get(order) ?? storyOf(card);
  if (status === "writing" && !card.decision) beingWritten.set(order, story);
  else beingWritten.delete(order);
  const canAmend = game.user.isGM && status === "done";
  const { amended, notes = [] } = card.status === "asking" || card.status === "undoing" ? {} : card;
  return {
    ...story,
    status,
    stamp: status === "undone" ? say("Card.undone") : amended && say("Card.amended"),
    notes: notes.filter(isNoteVisible).map(({ key, values }) => say(`Log.${key}`, values)),
    canAmend,
    canUndo: game.user.isGM && !!getStandingReceipt(card),
    canFracture: canAmend && story.hasCritical && !!activeRules().performer("fracture"),
    canFinish: game.user.isGM && (status === "writing" || status === "undoing"),
  };
}
