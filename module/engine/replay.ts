import type { Creature } from "./creature";
import type { RuleId } from "./log";
import type { Answers, Decision } from "./questions";
import type { Order, Receipt } from "./receipt";
import { resolve, type Outcome, type ResolveOptions, type Table } from "./resolve";
import type { Ruleset } from "./ruleset";
import { sameState } from "./state";

export type RulesetLookup = (ids: readonly RuleId[]) => Ruleset;

/** The table that `step` was played on, or the same with other creatures and another time. */
export function getRecordedTable(
  step: Receipt,
  rulesetOf: RulesetLookup,
  creatures: readonly Creature[] = step.creatures.map(({ before }) => before),
  time = step.time.before,
): Table {
  return { ruleset: rulesetOf(step.rules), creatures, time, moment: step.moment };
}

/** Whether this version of the engine gives the recorded states and clock from the recorded input. */
export function isReproducible(step: Receipt, rulesetOf: RulesetLookup): boolean {
  const table = getRecordedTable(step, rulesetOf);
  if (step.rules.some((id) => !table.ruleset.has(id))) return false;
  const outcome = resolve(table, step, { pauseKeys: step.pauseKeys });
  if (outcome.result !== "done" || outcome.receipt.time.after !== step.time.after) return false;
  const states = new Map(outcome.receipt.creatures.map(({ before, after }) => [before.id, after]));
  return step.creatures.every(({ before, after }) => sameState(after, states.get(before.id) ?? before.state));
}

/** A saving throw is rolled without inspiration, and an offer that is taken on a timeout is taken. */
const getDefaultAnswer = ({ question, fallback }: Decision): boolean | undefined =>
  question === "save" || fallback ? fallback : undefined;

/** Resolves `order`, and gives each new question the answer of `getAnswer`, or else its default if it has one. */
export function replayOrder(
  table: Table,
  order: Order,
  getAnswer: (decision: Decision) => boolean | "leaveOpen" | undefined,
  options: ResolveOptions,
): { outcome: Outcome; answers: Answers } {
  const outcome = resolve(table, order, options);
  const decision = outcome.result === "needs" && outcome.need.kind === "decision" ? outcome.need : undefined;
  const answer = decision && (getAnswer(decision) ?? getDefaultAnswer(decision));
  if (!decision || typeof answer !== "boolean") return { outcome, answers: order.answers };
  return replayOrder(table, { ...order, answers: { ...order.answers, [decision.key]: answer } }, getAnswer, options);
}
