import { afflictionsOf, periodOf, stageOf, type Affliction } from "../affliction";
import type { Context } from "../context";
import type { Creature } from "../creature";
import { changeAffliction, ease } from "./afflict";
import { landHit, plainBlow } from "./damage";
import { rollAmount } from "./dice";
import { settle } from "./status";

/** A clock left for years strikes this often at most, which is more than anything survives. */
const MOST_TICKS = 200;

function strike(context: Context, creature: Creature, affliction: Affliction): void {
  const { id, kind, name = "", clock, stage, stages, toll } = affliction;
  const values = { label: kind, named: name };
  const amount = (): number => rollAmount(context, creature, stageOf(affliction)?.formula || clock.formula);
  if (clock.effect === "exhaustion") context.shift(creature, "exhaustion", amount(), "afflictionTires", { values });
  else if (clock.effect === "damage") {
    context.note(creature, "afflictionHurts", { values });
    landHit(context, creature, plainBlow(amount()));
  } else if (clock.effect === "wisdom") {
    const from = context.figures(creature).scores.wis;
    const lost = Math.min(from - 1, amount());
    changeAffliction(context, creature, id, { toll: toll + lost });
    context.note(creature, "wisdomLost", { values: { ...values, from, to: from - lost } });
  } else if (clock.effect === "mend") ease(context, creature, affliction);
  else if (stage < stages.length) changeAffliction(context, creature, id, { stage: stage + 1 }, "afflicted");
  const text = name && stageOf(affliction)?.note;
  if (text) context.note(creature, "stageNote", { values: { text } });
}

function tick(context: Context, creature: Creature, affliction: Affliction, until: number): void {
  const { id, clock } = affliction;
  const [due, period] = [affliction.nextTick ?? 0, periodOf(affliction)];
  // With no Wisdom left to lose, the strikes until something changes are passed over together.
  const idle = clock.effect === "wisdom" && context.figures(creature).scores.wis <= 1;
  const strikes = idle && period ? Math.floor((until - due) / period) + 1 : 1;
  changeAffliction(context, creature, id, { nextTick: period && due + strikes * period });
  if (period && !idle) strike(context, creature, affliction);
}

/**
 * A character's own rest runs its afflictions without moving the world clock, and its next rest continues from there.
 * Records a rest of `seconds`, and returns the seconds by which the afflictions were already ahead of the clock.
 */
export function advanceRestedTime(context: Context, creature: Creature, seconds: number): number {
  const running = afflictionsOf(context.ruleset, creature).filter(
    ({ clock, nextTick, nextRecovery }) => clock.effect !== "mend" && (nextTick ?? nextRecovery) !== null,
  );
  const start = Math.max(context.time, creature.state.restedUntil ?? context.time);
  const lead = start - context.time;
  // An affliction that would have fallen due in the earlier rests has come about since.
  for (const { id, nextTick, nextRecovery } of lead ? running : [])
    if (Math.min(nextTick ?? Infinity, nextRecovery ?? Infinity) <= start)
      changeAffliction(context, creature, id, {
        nextTick: nextTick && nextTick + lead,
        nextRecovery: nextRecovery && nextRecovery + lead,
      });
  context.set(creature, "restedUntil", running.length ? start + seconds : null, "noted", { quiet: true });
  return lead;
}

/** Runs each affliction's clock and recovery, in order, for every time that one falls due up to `until`. */
export function runClocks(context: Context, creature: Creature, until: number, lead = 0): void {
  const cures = context.ruleset.all("cures");
  // A recovery waits while the rule that grants it is off.
  const getDueTime = ({ nextTick, nextRecovery, cure }: Affliction): number =>
    Math.min(nextTick ?? Infinity, cures.includes(cure) ? (nextRecovery ?? Infinity) : Infinity);
  const getLimit = ({ clock }: Affliction): number => until + (clock.effect === "mend" ? 0 : lead);
  for (let ticks = 0; ticks < MOST_TICKS && creature.state.status !== "dead"; ticks++) {
    const [affliction] = afflictionsOf(context.ruleset, creature)
      .filter((each) => getDueTime(each) <= getLimit(each))
      .sort((a, b) => getDueTime(a) - getLimit(a) - (getDueTime(b) - getLimit(b)));
    if (!affliction) return;
    if (affliction.nextTick === getDueTime(affliction)) {
      const recovery = cures.includes(affliction.cure) ? affliction.nextRecovery : null;
      tick(context, creature, affliction, Math.min(getLimit(affliction), recovery ?? Infinity));
    } else {
      changeAffliction(context, creature, affliction.id, { nextRecovery: null });
      context.stage("recoveryDue", { creature, affliction });
    }
    settle(context, creature);
  }
}
