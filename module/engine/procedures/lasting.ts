// Spells that stay: on their targets, or in their caster's hold.
import type { Context } from "../context";
import type { Creature } from "../creature";
import { numberIn, type Modifier } from "../modifiers";
import { workedOut } from "../scaled";
import { DURATIONS, type LastingSpell } from "../spell";
import type { Casting, SpellHold } from "../stages";
import { getEntry } from "../state";
import { MINUTE, ROUND } from "../vocabulary";
import { makeSave, tagsAgainst } from "./saves";
import { isKnownDead, settle } from "./status";

export function endOf(context: Context, { spell: { lasts, count }, spans }: Casting): number | null {
  const seconds = DURATIONS[lasts];
  const times = lasts === "nextTurn" || lasts === "theirTurn" ? 1 : (count ?? spans);
  return seconds === null ? null : context.declaredTime + seconds * times;
}

/** The clock moves at the top of the round, so a turn that is still to come in this one has the same time. */
function timingOf(context: Context, casting: Casting, target: Creature): Pick<LastingSpell, "until" | "of" | "phase"> {
  const { caster, spell } = casting;
  const counter = spell.lasts === "theirTurn" || !caster.turn ? target : caster;
  const byTurn = spell.lasts === "nextTurn" || spell.lasts === "theirTurn";
  const end = endOf(context, casting);
  const isYetToAct = counter.turn !== "own" && (counter.place ?? -1) > (context.place ?? Infinity);
  const until = end !== null && isYetToAct ? end - ROUND : end;
  return { until, of: counter.turn ? counter.id : "", phase: byTurn ? "end" : "start" };
}

const strengthOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((total, modifier) => total + Math.abs(numberIn(modifier)), 0);

/** The same spell counts once: as strong as the stronger casting, and as long as the longer. */
export function layOn(context: Context, casting: Casting, target: Creature, modifiers: readonly Modifier[]): void {
  const { caster, spell, scope, dc } = casting;
  const { name, level, harmful, save, repeatSave, concentration, once } = spell;
  const present = getEntry(target.state.spells, name);
  const timing = timingOf(context, casting, target);
  const outlasted = present && (present.until ?? Infinity) > (timing.until ?? Infinity);
  const own = modifiers.map((modifier) => workedOut(modifier, scope));
  const lasting: LastingSpell = {
    ...{ level, harmful, once, ...timing, save: repeatSave ? save : null, dc, suppresses: null, chosen: false },
    ...(present && { suppresses: present.suppresses, chosen: present.chosen }),
    ...(outlasted && present),
    holders: concentration ? [...new Set([...(present?.holders ?? []), caster.id])] : [],
    modifiers: present && strengthOf(present.modifiers) > strengthOf(own) ? present.modifiers : own,
  };
  const hold: SpellHold = { target, name, lasting, holds: true };
  if (!present && spell.source !== "feature") context.stage("spellHolding", hold);
  if (hold.holds)
    context.put(target, "spells", name, hold.lasting, "spellHolds", { values: { item: name }, open: true });
  settle(context, target);
}

export function endSpell(context: Context, creature: Creature, name: string): void {
  context.put(creature, "spells", name, undefined, "spellEnds", { values: { item: name }, open: true });
  settle(context, creature);
}

export function spendOnceSpells(context: Context, creature: Creature, tags: readonly string[]): void {
  for (const [name, { once, modifiers }] of Object.entries(creature.state.spells))
    if (once && modifiers.some(({ on }) => tags.includes(on))) endSpell(context, creature, name);
}

/** Such as a rage. */
export function endIfSenseless(context: Context, creature: Creature): void {
  for (const [name, { modifiers }] of Object.entries(creature.state.spells)) {
    if (!modifiers.some(({ effect }) => effect === "whileAwake")) continue;
    if (creature.state.status === "dead" || context.figures(creature).conditions.has("unconscious"))
      endSpell(context, creature, name);
  }
}

/**
 * Ends the spells whose holder has let go or is among `removedIds`. One whose holder is not in this command is left for
 * the next tick.
 */
export function endOrphans(context: Context, removedIds: readonly string[] = []): void {
  for (const creature of context.everyone) {
    for (const [name, spell] of Object.entries(creature.state.spells)) {
      const holders = spell.holders.filter((id) => {
        const held = context.find(id)?.state.held;
        if (removedIds.includes(id)) return false;
        return !held || getEntry(held, name)?.on.includes(creature.id);
      });
      if (holders.length === spell.holders.length) continue;
      if (holders.length) context.put(creature, "spells", name, { ...spell, holders }, "noted", { quiet: true });
      else endSpell(context, creature, name);
    }
  }
}

export function letGo(context: Context, caster: Creature, name: string): void {
  context.put(caster, "held", name, undefined, "spellDropped", { values: { item: name }, open: true });
  endOrphans(context);
}

export const concentrationOf = ({ state }: Creature): string | undefined =>
  Object.entries(state.held).find(([, { concentration }]) => concentration)?.[0];

/** A calendar module may run the clock in real time during a combat. Only a larger step cuts a count of turns short. */
const TURN_GRACE = 30 * MINUTE;

/** The seconds for which the clock waits for the turns of `counterId`, or of anyone if it is blank, to end a duration. */
export function getTurnGrace(context: Context, creature: Creature, counterId: string): number {
  return creature.turn && (!counterId || context.find(counterId)?.turn) ? TURN_GRACE : 0;
}

/** In a fight the turns end a spell. The clock waits for them, or a round if their creature has left. */
export function endSpellsBy(context: Context, creature: Creature, time: number): void {
  const grace = creature.turn ? ROUND : 0;
  for (const [name, { until, of }] of Object.entries(creature.state.spells))
    if ((until ?? Infinity) + (of ? getTurnGrace(context, creature, of) || grace : 0) <= time)
      endSpell(context, creature, name);
  for (const [name, { until }] of Object.entries(creature.state.held))
    if ((until ?? Infinity) + getTurnGrace(context, creature, creature.id) <= time) letGo(context, creature, name);
}

export function endSpellsAtTurn(
  context: Context,
  creature: Creature,
  { who, at, time }: { who: string; at: "start" | "end"; time: number },
  isCounted: (name: string) => boolean,
): void {
  const isOwn = who === creature.id;
  for (const [name, { until, of, phase, save, dc, level, modifiers }] of Object.entries(creature.state.spells)) {
    if (!isCounted(name)) continue;
    const due = of === who && phase === at && (until ?? Infinity) <= time;
    const mayResist = save && isOwn && at === "end" && !isKnownDead(context, creature);
    const tags = [...tagsAgainst(modifiers), ...(level ? ["magic"] : [])];
    if (mayResist && !due) context.note(creature, "resistsAgain", { values: { item: name }, open: true });
    if (due || (mayResist && makeSave(context, creature, { save, dc, tags }))) endSpell(context, creature, name);
  }
  for (const [name, { until }] of Object.entries(creature.state.held))
    if (isOwn && at === "start" && isCounted(name) && (until ?? Infinity) <= time) letGo(context, creature, name);
}
