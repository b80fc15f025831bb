import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature } from "../creature";
import { isProofAgainst } from "../derive";
import { untilTurn, type Mark } from "../marks";
import { HOUR, MINUTE, ROUND, type Condition } from "../vocabulary";

const SECONDS = { rounds: ROUND, minutes: MINUTE, hours: HOUR };

/** A condition does not stack with itself: of two, the one that lasts longer stands. */
export function inflict(context: Context, creature: Creature, label: Condition, mark: Partial<Mark> = {}): void {
  if (isProofAgainst(creature, context.figures(creature).modifiers, label))
    return context.note(creature, "conditionImmune", { values: { label } });
  const present = creature.state.marks[label];
  const outlasted =
    present && (present.time ?? Infinity) >= (mark.time ?? Infinity) && present.value >= (mark.value ?? 0);
  if (outlasted) context.note(creature, "conditionStands", { values: { label }, open: true });
  else context.mark(creature, label, mark, "conditionStarts", { label });
}

/** `counter` is the creature that the condition is from, or else its target. */
function computeDuration(
  context: Context,
  { lasts, count = 1 }: CommandOf<"condition">,
  counter: Creature,
): Partial<Mark> {
  const { time: now, actingId } = context;
  if (!lasts) return {};
  if (lasts === "turnStart" || lasts === "turnEnd")
    return untilTurn(now, counter, lasts === "turnStart" ? "start" : "end");
  const seconds = count * SECONDS[lasts];
  if (!counter.turn || lasts === "hours") return { time: now + seconds };
  // A round runs from the current turn to the same turn of the next round, and so covers one turn of everyone else.
  return { ...untilTurn(now, counter, "start", seconds / ROUND), of: actingId ?? counter.id };
}

export function condition(context: Context, command: CommandOf<"condition">): void {
  if (!context.ruleset.all("conditions").includes(command.condition)) context.refuse("ruleOff");
  const source = command.source === undefined ? undefined : context.creature(command.source);
  for (const creature of command.to.map((id) => context.creature(id))) {
    const duration = computeDuration(context, command, source ?? creature);
    inflict(context, creature, command.condition, { ...duration, about: source?.id ?? "", value: command.amount ?? 0 });
  }
}
