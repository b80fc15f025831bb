// What a spell does, whether it is cast, drunk or fired from a wand, and so what a feature's action does too.
import type { Context } from "../context";
import type { Creature } from "../creature";
import { isProofAgainst } from "../derive";
import { untilThisTurnEnds } from "../marks";
import { matching, numberIn } from "../modifiers";
import { scaledNumber } from "../scaled";
import { needsAttack } from "../spell";
import type { Casting } from "../stages";
import { getEntry } from "../state";
import { CONDITIONS, isOneOf } from "../vocabulary";
import { blowsAt, sharedAmong } from "./blows";
import { inflict } from "./condition";
import { halve, isImmune, joinParts, landHit, plainBlow } from "./damage";
import { healOne } from "./heal";
import { layOn } from "./lasting";
import { savesOf, tagsAgainst } from "./saves";
import { attackWithSpell, rollSpell, type Rolled } from "./spell-dice";
import { isKnownDead, revive, setStatus } from "./status";

function announceRoll(context: Context, { spell: { effect } }: Casting, rolled: readonly Rolled[]): void {
  for (const { amount: total, type } of rolled) {
    if (effect === "damage") context.note(null, "damageGiven", { values: { total, type } });
    else context.note(null, effect === "heal" ? "healingGiven" : "totalGiven", { values: { total } });
  }
}

/** What each target has coming: one roll for them all, or the darts that are its own. */
function rollFor(context: Context, casting: Casting, targets: readonly Creature[]): (target: Creature) => Rolled[] {
  const { effect, darts } = casting.spell;
  if (!isOneOf(["heal", "damage", "tempHp", "roll"], effect) || (!targets.length && effect !== "roll")) return () => [];
  const shots = darts ? sharedAmong(targets, scaledNumber(darts, casting.scope)) : [undefined];
  const rolls = shots.flatMap((at) => rollSpell(context, casting).map((rolled) => ({ ...rolled, at })));
  announceRoll(context, casting, joinParts(rolls));
  return (target) => rolls.filter(({ at = target }) => at === target);
}

function damageWith(
  context: Context,
  { spell, blow, options }: Casting,
  target: Creature,
  rolled: Rolled[],
  saved: boolean,
): void {
  const dodged = spell.half && (spell.save === "dex-save" || spell.save === "reflex");
  const evasions = dodged ? matching(context.figures(target).modifiers, "evasion") : [];
  const evasion = evasions.find(({ on }) => on === "always") ?? evasions[0];
  const halvesFailure = evasion && evasion.on !== "on-success";
  if (evasion && (saved || halvesFailure)) context.note(target, "evades", { sources: [evasion.source] });
  const share = saved ? (evasion ? 0 : 0.5) : halvesFailure ? 0.5 : 1;
  const parts = joinParts(rolled).map((part) => ({ ...part, amount: Math.floor(part.amount * share) }));
  if (saved && share) context.note(target, "savedForHalf");
  if (share && blow) {
    for (const part of parts) {
      if (options?.half) halve(context, part);
      const like = blow.parts.find(({ type }) => type === part.type);
      if (like) like.amount += part.amount;
      else blow.parts.push(part);
    }
  } else if (share && parts.length) landHit(context, target, { ...plainBlow(0), parts });
}

function helpWith(context: Context, { spell, directed }: Casting, target: Creature, amount: number): void {
  const { status, tempHp } = target.state;
  if (spell.effect === "heal") healOne(context, target, amount, { directed });
  if (spell.effect === "tempHp" && !isKnownDead(context, target))
    context.shift(target, "tempHp", Math.max(0, amount - tempHp), "tempHpGiven");
  if (spell.effect === "action" && target.turn) context.mark(target, "spareAction", untilThisTurnEnds(context.time));
  if (spell.effect === "stabilise" && status === "dying") setStatus(context, target, "stable", "tended");
  if (spell.effect === "revive" && status === "dead") {
    context.shift(
      target,
      "exhaustion",
      Math.min(0, context.max(target, "exhaustion") - 1 - target.state.exhaustion),
      "raised",
    );
    setStatus(context, target, "stable", "raised");
    // One who died of exhaustion with hit points left has not got up from none.
    revive(context, target, "raised", target.state.hp > 0);
  }
}

/**
 * Being prone, like any condition of an instant effect, stays until someone ends it. Other modifiers follow from the
 * first condition, so one who is proof against that escapes them all.
 */
function leaveMark(context: Context, casting: Casting, target: Creature): void {
  const { lasts, modifiers, effect, save } = casting.spell;
  if (isKnownDead(context, target)) return;
  const conditions = modifiers.flatMap(({ effect, on }) =>
    effect === "condition" && isOneOf(CONDITIONS, on) ? on : [],
  );
  const label = conditions.find((id) => id !== "prone");
  if (label && isProofAgainst(target, context.figures(target).modifiers, label))
    return context.note(target, "conditionImmune", { values: { label } });

  for (const id of conditions)
    if (lasts === "instant" || id === "prone") inflict(context, target, id, { about: casting.caster.id });
  const lasting = modifiers.filter(({ effect, on }) => effect !== "condition" || on !== "prone");
  const isMarker = !modifiers.length && effect === "none" && (!save || !casting.spell.again);
  if (lasts !== "instant" && (lasting.length || isMarker)) layOn(context, casting, target, lasting);
}

/** A spell such as Aid counts once, so cast again it heals only by as much as it is stronger. */
function hitPointsLent({ state }: Creature, spell: string): number {
  const { modifiers = [] } = getEntry(state.spells, spell) ?? {};
  const lent = modifiers.find(({ effect, on }) => effect === "bonus" && on === "hp");
  return lent ? numberIn(lent) : 0;
}

function thoseHit(context: Context, casting: Casting, targets: readonly Creature[]): Creature[] {
  const { darts } = casting.spell;
  const count = darts ? scaledNumber(darts, casting.scope) : targets.length;
  const hit = new Set<Creature>();
  for (const { target, ruled } of blowsAt(context, targets, count, casting.options))
    if (attackWithSpell(context, casting, target, ruled)) hit.add(target);
  return [...hit];
}

function thoseAffected(context: Context, { spell }: Casting, targets: readonly Creature[]): Creature[] {
  return targets.filter((target) => {
    const unaffected = spell.livingOnly && target.body !== "living";
    if (unaffected) context.note(target, "notLiving", { open: true });
    const isProof = spell.type === "poison" && spell.effect === "none" && isImmune(context, target, "poison");
    if (isProof) context.note(target, "conditionImmune", { values: { label: "poisoned" } });
    return !unaffected && !isProof;
  });
}

export function takeEffect(context: Context, casting: Casting, aimedAt: readonly Creature[]): void {
  const { spell, dc } = casting;
  const { effect, save, half, type, source, modifiers } = spell;
  const byAttack = needsAttack(spell);
  const affected = thoseAffected(context, casting, aimedAt);
  const targets = byAttack ? thoseHit(context, casting, affected) : affected;
  const rolledFor = byAttack && effect === "damage" ? () => [] : rollFor(context, casting, targets);
  const tags = [
    ...tagsAgainst(modifiers),
    ...(source === "feature" ? [] : ["magic"]),
    ...(effect === "damage" && type === "poison" ? ["against-poisoned"] : []),
  ];
  const passed = save && savesOf(context, targets, { save, dc, tags });

  for (const target of targets) {
    const saved = !!passed?.has(target);
    if (saved && !half) continue;
    const rolled = rolledFor(target);
    if (effect === "damage") damageWith(context, casting, target, rolled, saved);
    const had = hitPointsLent(target, spell.name);
    // Healing comes last, since the spell may have raised the maximum.
    if (!saved) leaveMark(context, casting, target);
    if (effect !== "damage") helpWith(context, casting, target, Math.max(0, (joinParts(rolled)[0]?.amount ?? 0) - had));
  }
}
