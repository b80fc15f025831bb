import { withBearers } from "./casting";
import { participants } from "./command";
import type { Creature } from "./creature";
import type { Entry, Reason } from "./log";
import { normalise } from "./normalise";
import { everyoneAsked, type Answers, type Decision, type OpenQuestion } from "./questions";
import { createContinuation, listCommittedIds, splitSteps, type Order, type Receipt } from "./receipt";
import { getRecordedTable, isReproducible, replayOrder, type RulesetLookup } from "./replay";
import type { Outcome, Table } from "./resolve";
import type { State } from "./state";
import { Timelines } from "./timelines";

export interface History {
  undone: Receipt;
  /** What happens in its place, if the card is being amended and not undone. */
  instead?: Order;
  /** The other receipts that still stand. Their steps before the first of `undone` are ignored. */
  later: readonly Receipt[];
  /** Answers to use in place of an order's own, once a replay has needed some that the first play did not. */
  newAnswers: Record<string, Answers>;
  rulesetOf: RulesetLookup;
  getStandingAnswer: (decision: Decision) => boolean | undefined;
}

export interface Present extends Omit<Table, "creatures"> {
  /** A creature as it is stored now, with all its items, or nothing if it has been deleted. */
  find: (id: string) => Creature | undefined;
}

export interface Write {
  id: string;
  from: State;
  to: State;
}

export interface Correction {
  writes: Write[];
  time: number;
  replayed: Receipt[];
  /** The question that each replayed receipt still waits on, by its id. */
  questions: Record<string, OpenQuestion>;
  notes: Entry[];
}

type Stop =
  { result: "refused"; reason: Reason; blocker?: Receipt } | (Extract<Outcome, { result: "needs" }> & { order: Order });
export type UndoOutcome = ({ result: "done" } & Correction) | Stop;

interface RecordedStep {
  card: Receipt;
  step: Receipt;
}

/** The steps from the first of `undone` on, in the order that they were committed. */
function listSteps({ undone, later }: History): RecordedStep[] {
  const steps = [undone, ...later]
    .flatMap((card) => splitSteps(card).map((step) => ({ card, step })))
    .sort((a, b) => (a.step.sequence ?? 0) - (b.step.sequence ?? 0));
  return steps.slice(steps.findIndex(({ card }) => card === undone));
}

const refuseForMissingCard = ({ name }: Creature): Stop => ({
  result: "refused",
  reason: { key: "laterCardGone", values: { name } },
});

/** Follows the recorded steps from the undone action on, and replays those whose input differs. */
class Replayer {
  readonly timelines: Timelines;
  /** The latest replayed step of each card, by its id. */
  readonly replayed = new Map<string, Receipt>();
  readonly questions: Correction["questions"] = {};

  constructor(
    readonly history: History,
    readonly present: Present,
    readonly steps: readonly RecordedStep[],
  ) {
    const receipts = steps.map(({ step }) => step);
    this.timelines = new Timelines(receipts[0] ?? history.undone, receipts);
  }

  follow({ card, step }: RecordedStep): Stop | undefined {
    const { timelines, history } = this;
    const found = step.creatures.map(({ before }) => before);
    const time = timelines.carryClock(step.time.before);
    const previous = this.replayed.get(card.id);
    const isTarget = card === history.undone;
    if (!isTarget && !previous && time === step.time.before && !found.some(({ id }) => timelines.forks.has(id))) {
      timelines.advance(step, { creatures: [], time: step.time.after });
      return undefined;
    }

    timelines.passTurnsUntil(step.moment, time);
    // A step has a deleted creature as the step before it left it, whatever came between.
    const unrecorded = timelines.filterUnrecorded(found).find(({ id }) => this.present.find(id));
    if (unrecorded) return refuseForMissingCard(unrecorded);
    const isDropped =
      (isTarget && !history.instead) || (previous && (!previous.pauseKeys || card.id in this.questions));
    if (!isDropped && !isReproducible(step, history.rulesetOf))
      return { result: "refused", reason: { key: "cannotReplay" }, blocker: card };

    const creatures = found.map((each) => timelines.carryCreature(history.rulesetOf(step.rules), each));
    const played = isDropped ? undefined : this.#replay({ card, step }, creatures, time);
    if (played && "result" in played) return played;
    const unchanged = creatures.map((before) => ({ before, after: before.state }));
    const pairs = new Map([...unchanged, ...(played?.creatures ?? [])].map((pair) => [pair.before.id, pair]));
    timelines.advance(step, { creatures: [...pairs.values()], time: played?.time.after ?? time });
    return undefined;
  }

  /** The creatures of an amended `order` at `step`. One that it newly involves is taken as its next record found it. */
  #findAmendedCreatures(order: Order, step: Receipt): Creature[] {
    const { steps, present, timelines, history } = this;
    const later = steps.slice(steps.findIndex((each) => each.step === step));
    const seen = later.flatMap((each) => each.step.creatures.map(({ before }) => before));
    return withBearers([...new Set([...participants(order.command), ...listCommittedIds(order)])], (id) => {
      const found = seen.find((each) => each.id === id) ?? present.find(id);
      return found && timelines.carryCreature(history.rulesetOf(step.rules), found);
    });
  }

  #replay({ card, step }: RecordedStep, creatures: Creature[], time: number): Receipt | Stop {
    const { undone, newAnswers, rulesetOf, getStandingAnswer } = this.history;
    const instead = card === undone ? this.history.instead : undefined;
    const previous = this.replayed.get(card.id);
    const { command, answers: given, privacy } = previous ?? instead ?? step;
    const order: Order = {
      id: card.id,
      command,
      answers: { ...given, ...newAnswers[card.id] },
      asked: step.asked,
      earlier: previous ? createContinuation(previous).earlier : step.earlier,
      privacy,
      lateMarks: step.lateMarks,
    };
    const table = getRecordedTable(
      step,
      rulesetOf,
      instead ? this.#findAmendedCreatures(order, step) : creatures,
      time,
    );
    const isLastStep = step === card;
    const staysOpen = (decision: Decision): boolean =>
      !!card.pauseKeys && (isLastStep || everyoneAsked(decision).some(({ key }) => card.pauseKeys?.includes(key)));
    const getAnswer = (decision: Decision): ReturnType<typeof getStandingAnswer> | "leaveOpen" =>
      staysOpen(decision) ? "leaveOpen" : getStandingAnswer(decision);
    const { outcome, answers } = replayOrder(table, order, getAnswer, { pauseKeys: isLastStep ? [] : step.pauseKeys });

    if (outcome.result === "refused") return instead ? outcome : { ...outcome, blocker: card };
    if (outcome.result === "needs") {
      if (!outcome.receipt || !staysOpen(outcome.need)) return { ...outcome, order: { ...order, answers } };
      this.questions[card.id] = { decision: outcome.need, log: outcome.log };
    }
    const receipt = { ...outcome.receipt, sequence: step.sequence };
    this.replayed.set(card.id, receipt);
    return receipt;
  }
}

/** Gives the table as it would be had one action never happened, or happened otherwise, by replaying what followed. */
export function undo(history: History, present: Present): UndoOutcome {
  const { ruleset, find } = present;
  const changed = splitSteps(history.undone).flatMap(({ creatures }) =>
    creatures.filter(({ before, after }) => before.state.lastCard !== after.lastCard),
  );
  if (changed.length && !history.instead && !changed.some(({ before }) => find(before.id)))
    return { result: "refused", reason: { key: "creatureGone" } };

  const replayer = new Replayer(history, present, listSteps(history));
  const { timelines, questions } = replayer;
  for (const step of replayer.steps) {
    const stop = replayer.follow(step);
    if (stop) return stop;
  }
  const time = timelines.carryClock(present.time);
  timelines.passTurnsUntil(present.moment, time);

  const creatures = [...timelines.forks.keys()].flatMap((id) => find(id) ?? []).map((each) => normalise(ruleset, each));
  const [unrecorded] = timelines.filterUnrecorded(creatures);
  if (unrecorded) return refuseForMissingCard(unrecorded);
  const writes = creatures.map((now) => ({
    id: now.id,
    from: now.state,
    to: normalise(ruleset, timelines.carryCreature(ruleset, now)).state,
  }));
  const replayed = [...replayer.replayed.values()];
  const notes = timelines.notes.filter(({ subject }) => subject === undefined || find(subject));
  return { result: "done", writes, time, replayed, questions, notes };
}
