import type { Context } from "../context";
import type { Creature } from "../creature";
import { untilTurn, type Spent } from "../marks";
import type { Figures } from "../stages";

export function canAct(context: Context, creature: Creature): boolean {
  if (context.getDeclaredFigures(creature)) return true;
  return creature.state.status === "up" && !context.figures(creature).conditions.has("incapacitated");
}

/** The figures that `creature` makes its attacks with. */
export const getActingFigures = (context: Context, creature: Creature): Figures =>
  context.getDeclaredFigures(creature) ?? context.figures(creature);

/** The creature with this id, if it is in a state to do something. */
export function actor(context: Context, id: string): Creature {
  const creature = context.creature(id);
  if (!canAct(context, creature)) context.refuse("cannotAct", { name: creature.name });
  return creature;
}

/** Pathfinder's action is a standard one, which can also pay for a second move. */
function paidWith({ ruleset }: Context, { state: { marks } }: Creature, wanted: Spent): Spent | undefined {
  const offered = ruleset.all("actions");
  const standard = wanted === "action" || (wanted === "moveAction" && marks.moveAction && !marks.standard);
  return standard && offered.includes("standard") ? "standard" : offered.find((each) => each === wanted);
}

/** Actions are counted only in a fight. Reactions always are, or a parry would cost nothing outside one. */
export function spend(context: Context, creature: Creature, wanted: Spent): void {
  const label = paidWith(context, creature, wanted);
  if (!label || (!creature.turn && label !== "reaction")) return;
  const { name, state } = creature;
  if (state.marks[label] && wanted === "action" && state.marks.spareAction) context.mark(creature, "spareAction", null);
  else if (state.marks[label]) context.limit("alreadySpent", { name, label });
  else if (
    label !== "opportunity" &&
    (state.marks.moveAction ?? state.marks.standard) &&
    context.figures(creature).conditions.has("staggered")
  )
    context.limit("staggered", { name });
  if (label !== "moveAction" && wanted !== "moveAction" && context.figures(creature).conditions.has("nauseated"))
    context.limit("cannotAct", { name });
  const mark = untilTurn(context.time, creature, "start");
  context.mark(creature, label, mark, label === "action" ? undefined : "spends", { label });
}

export function spendFullRound(context: Context, creature: Creature): void {
  spend(context, creature, "action");
  spend(context, creature, "moveAction");
}

/** One of the attacks of an Attack action. */
export function spendAttack(context: Context, creature: Creature, weapon: string): void {
  if (!creature.turn) return;
  const { attacks, spareAction } = creature.state.marks;
  const most = context.figures(creature).attacks;
  const made = attacks && !(spareAction && attacks.value >= most) ? attacks.value : 0;
  if (made >= most) context.limit("noAttacksLeft", { name: creature.name, most });
  else if (!made) spend(context, creature, "action");
  context.mark(creature, "attacks", { ...untilTurn(context.time, creature, "start"), value: made + 1, about: weapon });
}
