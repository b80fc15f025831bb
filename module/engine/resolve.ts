import type { Command } from "./command";
import { Context } from "./context";
import { applyLateMarks, carryCreatures, getStepInput, loadStepInput, resumeAction } from "./continuation";
import type { Creature } from "./creature";
import { copyLimits, listResetLimits, type MarksById } from "./late-marks";
import type { Entry, Reason } from "./log";
import { OFFERS } from "./marks";
import { aged, type Moment } from "./moment";
import { normalise } from "./normalise";
import { adjust } from "./procedures/adjust";
import { attack } from "./procedures/attack";
import { check } from "./procedures/check";
import { condition } from "./procedures/condition";
import { damage } from "./procedures/damage";
import { deathSave } from "./procedures/death-save";
import { fall } from "./procedures/fall";
import { heal } from "./procedures/heal";
import { leaveCombat } from "./procedures/leave-combat";
import { partyRest, rest } from "./procedures/rest";
import { forgetRiders } from "./procedures/riders";
import { use } from "./procedures/supplies";
import { endCombat, tick, turn, wait } from "./procedures/time";
import { everyoneAsked, type Decision, type DiceNeed } from "./questions";
import { createStamp, type Order, type Receipt } from "./receipt";
import type { Procedures, Ruleset } from "./ruleset";
import { getSavepointKey, Halt, rollBackSavepoint, type Run } from "./run";
import { sameState } from "./state";

export interface Table {
  ruleset: Ruleset;
  creatures: readonly Creature[];
  time: number;
  moment?: Moment;
}

export type Outcome =
  | { result: "done"; receipt: Receipt }
  | { result: "refused"; reason: Reason }
  | { result: "needs"; need: DiceNeed; log: Entry[]; receipt?: undefined }
  /** `receipt` is the step up to the question, and `log` also has the entries of an application that it leaves out. */
  | { result: "needs"; need: Decision; log: Entry[]; receipt: Receipt };

export interface ResolveOptions {
  /** With this the run never stops to ask, but its receipt lacks those answers and cannot be replayed. */
  oracle?: Run["oracle"];
  /** Ends the step where it ended when it was recorded, though the answers are known now. */
  pauseKeys?: readonly string[];
}

const CORE: Procedures = {
  adjust,
  attack,
  check,
  condition,
  damage,
  deathSave,
  endCombat,
  fall,
  heal,
  leaveCombat,
  partyRest,
  rest,
  tick,
  turn,
  use,
  wait,
};

function perform(core: Context, run: Run, { command, earlier }: Order): void {
  const rule = core.ruleset.performer(command.do);
  const procedure = (rule?.performs ?? CORE)[command.do] ?? core.refuse("ruleOff");
  try {
    (procedure as (context: Context, given: Command) => void)(rule ? core.as(rule.id) : core, command);
  } catch (error) {
    // A declared action cannot be refused any more: it ends at the part that has become impossible.
    const reason = error instanceof Halt && "reason" in error.why ? error.why.reason : undefined;
    if (!earlier?.length || !reason || reason.key === "badDie") throw error;
    rollBackSavepoint(run);
    core.note(null, "interrupted");
  }
  forgetRiders(core);
  core.stage("finished", core.everyone);
}

/** An action that did nothing worth telling. It is written like a value typed by hand, with no card. */
export function isQuiet({ log, earlier, pauseKeys }: Receipt): boolean {
  return !earlier?.length && !pauseKeys && log.every(({ quiet }) => quiet);
}

function getInputCreatures({ ruleset, creatures }: Table, { asked, earlier }: Order): Creature[] {
  const previous = earlier?.at(-1);
  const turns = asked?.turns;
  const given = turns ? creatures.map((each) => ({ ...each, turn: turns[each.id] ?? null })) : creatures;
  return (previous ? carryCreatures(previous, given) : given).map((creature) => normalise(ruleset, creature));
}

function createReceipt(table: Table, order: Order, inputs: Creature[], run: Run, pauseKeys?: string[]): Receipt {
  const { id, command, answers, asked, earlier, privacy, lateMarks } = order;
  const { ruleset, time, moment } = table;
  const expiredMarks: MarksById = {};
  const span = {
    from: asked?.moment,
    to: moment,
    time: run.time,
    placeOf: (each: string) => run.creatures.get(each)?.place,
  };
  const creatures = inputs.map((before) => {
    const after = (run.creatures.get(before.id) ?? before).state;
    const offers = Object.fromEntries(OFFERS.map((offer) => [offer, after.marks[offer]]));
    const limits = listResetLimits(before, asked?.moment, moment);
    const expired = copyLimits({}, limits, after.marks);
    if (Object.keys(expired).length) expiredMarks[before.id] = expired;
    const marks = copyLimits(after.marks, limits, before.state.marks);
    const known = { marks: { ...before.state.marks, ...offers }, spells: before.state.spells };
    return { before, after: aged({ ...after, marks }, known, span) };
  });
  const receipt: Receipt = {
    id,
    command,
    answers,
    ...(asked?.moment && { asked: { moment: asked.moment } }),
    ...(earlier?.length && { earlier }),
    ...(pauseKeys && { pauseKeys }),
    ...(privacy && { privacy }),
    ...(lateMarks && { lateMarks }),
    ...(Object.keys(expiredMarks).length > 0 && { expiredMarks }),
    ...(moment && { moment }),
    rules: ruleset.ids,
    creatures,
    log: run.log,
    happenings: run.happenings,
    time: { before: time, after: run.time },
  };
  const changed = isQuiet(receipt) ? [] : creatures.filter(({ before, after }) => !sameState(before.state, after));
  for (const { after } of changed) after.lastCard = createStamp(order);
  return receipt;
}

/** Plays an order's next step on copies of the creatures. When it needs an answer, add that and call again. */
export function resolve(table: Table, order: Order, { oracle, pauseKeys = [] }: ResolveOptions = {}): Outcome {
  const { id, command, answers, asked, earlier = [] } = order;
  const creatures = getInputCreatures(table, order);
  const [declared, { moment, time }] = [asked?.moment, table];
  const ownInput = {
    creatures: applyLateMarks(creatures, declared, { moment, lateMarks: order.lateMarks }),
    time,
    pauseKeys,
  };
  const [firstInput, ...laterInputs] = [...earlier.map((step) => getStepInput(step, declared)), ownInput];
  const run: Run = {
    id,
    granted: !!command.granted,
    creatures: new Map(),
    time,
    place: (declared ?? moment)?.turn,
    actingId: moment?.actingId,
    roundsLate: declared && declared.fight === moment?.fight ? moment.round - declared.round : 0,
    hiddenIds: order.privacy?.hidden ?? [],
    answers,
    oracle,
    timesAsked: new Map(),
    firstOccurrence: 0,
    figures: new Map(),
    log: [],
    happenings: [],
    pauseKeys,
    startNextStep() {
      const input = laterInputs.shift();
      if (!input) throw new Halt({ paused: true });
      resumeAction(core, run, command, input);
    },
    declaredFigures: new Map(),
    savepoint: undefined,
    applicationCount: 0,
    cancelledApplications: command.do === "turn" || command.do === "tick" ? (command.cancelled ?? []) : undefined,
  };
  const core = new Context(table.ruleset, "core", run);
  loadStepInput(run, firstInput);

  let why: Halt["why"] | undefined;
  try {
    perform(core, run, order);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    ({ why } = error);
  }
  // The committed steps did not pause where they are recorded to, so the rules have changed since.
  if (laterInputs.length) return { result: "refused", reason: { key: "cannotContinue" } };
  if (!why || "paused" in why)
    return { result: "done", receipt: createReceipt(table, order, creatures, run, why && [...pauseKeys]) };
  if ("reason" in why) return { result: "refused", reason: why.reason };

  const { need } = why;
  if (need.kind === "dice") return { result: "needs", need, log: run.log };
  const keys = run.savepoint ? [getSavepointKey(run.savepoint.index)] : everyoneAsked(need).map(({ key }) => key);
  const rolledBack = rollBackSavepoint(run);
  const receipt = createReceipt(table, order, creatures, run, keys);
  return { result: "needs", need, log: [...run.log, ...rolledBack], receipt };
}
