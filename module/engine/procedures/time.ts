import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature } from "../creature";
import { MARK_IDS, PER_TURN, type Mark, type MarkId } from "../marks";
import { CONDITIONS, HOUR, isOneOf, ROUND } from "../vocabulary";
import { runClocks } from "./clocks";
import { concentrationOf, endOrphans, endSpellsAtTurn, endSpellsBy, getTurnGrace } from "./lasting";

export function marksOn({ state }: Creature): [MarkId, Mark][] {
  return MARK_IDS.flatMap((id): [MarkId, Mark][] => (state.marks[id] ? [[id, state.marks[id]]] : []));
}

function end(context: Context, creature: Creature, label: MarkId): void {
  context.mark(creature, label, null, isOneOf(CONDITIONS, label) ? "conditionEnds" : undefined, { label });
}

/** Counts one of the turns that `mark` lasts, and ends it if that was the last. */
export function countTurn(context: Context, creature: Creature, id: MarkId, mark: Mark): void {
  if (mark.turns > 1) context.mark(creature, id, { ...mark, turns: mark.turns - 1 });
  else end(context, creature, id);
}

/** Everything that falls due for a creature by a world time. */
export function catchUp(context: Context, creature: Creature, until: number, lead = 0): void {
  for (const [id, { time, phase, of }] of marksOn(creature))
    if (time !== null && time + (phase ? getTurnGrace(context, creature, of) : 0) <= until) end(context, creature, id);
  endSpellsBy(context, creature, until);
  context.stage("timePassed", { creature, until });
  runClocks(context, creature, until, lead);
}

/** Follows any move of the clock, so `wait` itself need not name everyone in the world. */
export function tick(context: Context, { to, removed = [] }: CommandOf<"tick">): void {
  for (const caster of removed.flatMap((id) => context.find(id) ?? [])) {
    const name = concentrationOf(caster);
    if (name) context.put(caster, "held", name, undefined, "noted", { quiet: true });
  }
  if (removed.length) endOrphans(context, removed);
  for (const id of to) catchUp(context, context.creature(id), context.time);
}

export function wait(context: Context, { hours }: CommandOf<"wait">): void {
  context.passTime(Math.round(hours * HOUR));
}

function endExtraTurn(context: Context, creature: Creature): void {
  const [, ...owed] = creature.state.marks.extraTurn?.about.split(" ") ?? [];
  context.mark(creature, "extraTurn", owed.length ? { about: owed.join(" ") } : null);
}

export function turn(context: Context, command: CommandOf<"turn">): void {
  const { who, phase = "start", to = [], extra, opening, only } = command;
  // An undo that moves the clock leaves `command.time` far from it.
  const time =
    command.time !== undefined && Math.abs(command.time - context.time) <= ROUND ? command.time : context.time;
  for (const creature of [...new Set([who, ...to])].map((id) => context.creature(id))) {
    const isCounted = (entry: string): boolean =>
      only?.some((each) => each.id === creature.id && each.entry === entry) ?? true;
    for (const [id, mark] of marksOn(creature).filter(([entry]) => isCounted(entry))) {
      // What was spent before a fight is back when it opens.
      if (opening && isOneOf(PER_TURN, id)) end(context, creature, id);
      if (mark.phase !== phase || (mark.of && mark.of !== who)) continue;
      // An extra turn gives a creature its actions again, and counts towards no duration.
      if (extra && mark.of && !isOneOf(PER_TURN, id)) continue;
      countTurn(context, creature, id, mark);
    }
    if (!extra) endSpellsAtTurn(context, creature, { who, at: phase, time }, isCounted);
  }
  if (only) return;
  if (!extra && phase === "start") context.stage("turnStarted", context.creature(who));
  if (extra && phase === "end") endExtraTurn(context, context.creature(who));
}

/** Drops the count of turns, and the round of grace that `time` had for it. The line gives undo a card to replay. */
function handOverToClock(context: Context, creature: Creature, label: MarkId, mark: Mark): void {
  const time = mark.time === null ? null : mark.time - ROUND;
  context.mark(creature, label, { ...mark, phase: null, of: "", time }, "conditionContinues", { label });
}

/** Conditions outlast a fight, and end by the clock from here on. */
export function endCombat(context: Context, { to }: CommandOf<"endCombat">): void {
  for (const creature of to.map((id) => context.creature(id))) {
    for (const [id, mark] of marksOn(creature)) {
      const { phase, turns } = mark;
      if (id === "extraTurn" || (phase && (turns === 1 || !isOneOf(CONDITIONS, id)))) end(context, creature, id);
      else if (phase) handOverToClock(context, creature, id, mark);
    }
    catchUp(context, creature, context.time);
    context.stage("combatEnded", creature);
  }
}
