import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature } from "../creature";
import type { Details, LogKey } from "../log";
import { matching } from "../modifiers";
import type { Blow, DamagePart, DamageResult, Defence, Hit, Means } from "../stages";
import { WEAPON_DAMAGE_TYPES, type DamageType } from "../vocabulary";
import { rollAmount } from "./dice";
import { settle } from "./status";

/** Damage that no weapon deals, so a defence against mundane weapons does not stop it. */
export function plainBlow(amount: number, type: DamageType = "untyped"): Blow {
  return { parts: [{ type, amount, precision: 0 }], critical: false, means: { magical: true, silvered: false } };
}

export const amountOf = (parts: readonly { amount: number }[]): number =>
  parts.reduce((total, { amount }) => total + amount, 0);

/** Parts of one type are joined, so that a resistance rounds down only once. */
export function joinParts(parts: readonly { type: DamageType; amount: number; precision?: boolean }[]): DamagePart[] {
  return [...new Set(parts.map(({ type }) => type))].map((type) => {
    const own = parts.filter((part) => part.type === type);
    return { type, amount: amountOf(own), precision: amountOf(own.filter(({ precision }) => precision)) };
  });
}

function scale(
  context: Context,
  target: Creature | null,
  part: DamagePart,
  by: number,
  key: LogKey,
  details?: Details,
): void {
  const from = part.amount;
  part.amount = Math.floor(from * by);
  part.precision = Math.floor(part.precision * by);
  if (from) context.note(target, key, { values: { type: part.type, from, to: part.amount }, ...details });
}

export const halve = (context: Context, part: DamagePart): void => scale(context, null, part, 0.5, "halved");

/** Takes up to `most` off some parts, ordinary damage before precision damage, and gives what it took. */
export function wearAway(parts: readonly DamagePart[], most: number): number {
  let left = most;
  for (const precise of [false, true]) {
    for (const part of parts) {
      const stopped = Math.min(left, precise ? part.precision : part.amount - part.precision);
      part.amount -= stopped;
      if (precise) part.precision -= stopped;
      left -= stopped;
    }
  }
  return most - left;
}

function defencesOf(context: Context, target: Creature, { magical, silvered }: Means): Defence[] {
  const { modifiers } = context.figures(target);
  const defences = (["immune", "resist"] as const).flatMap((kind): Defence[] => [
    { kind, types: target[kind], source: context.source("innate") },
    ...matching(modifiers, kind).map(({ on, source }) => ({ kind, types: [on as DamageType], source })),
  ]);
  if (target.mundaneDefence !== "none" && !magical && !(silvered && target.silverHarms)) {
    defences.push({ kind: target.mundaneDefence, types: WEAPON_DAMAGE_TYPES, source: context.source("mundane") });
  }
  const worn = target.armour.map((armour): Defence => ({
    kind: "resist",
    types: armour.resist,
    source: context.source("armour", armour.name),
    armour,
  }));
  return [...defences, ...worn];
}

export const isImmune = (context: Context, target: Creature, type: DamageType): boolean =>
  defencesOf(context, target, plainBlow(0).means).some(({ kind, types }) => kind === "immune" && types.includes(type));

function mitigate(context: Context, { target, defences }: Hit, part: DamagePart): void {
  const { type } = part;
  const find = (kind: Defence["kind"]): Defence[] =>
    defences.filter((each) => each.kind === kind && each.types.includes(type));
  const [immunity] = find("immune");
  if (immunity) return scale(context, target, part, 0, "immune", { sources: [immunity.source] });
  const resistance = find("resist").find(({ ignoredBy }) => !ignoredBy) ?? find("resist")[0];
  if (resistance) {
    const sources = [resistance.source];
    if (resistance.ignoredBy)
      context.as(resistance.ignoredBy).note(target, "resistanceIgnored", { values: { type }, sources });
    else scale(context, target, part, 0.5, "resists", { sources });
  }
  if (target.vulnerable.includes(type)) {
    scale(context, target, part, context.figures(target).vulnerabilityFactor, "vulnerable");
  }
}

/** Takes a blow through mitigation and into the target's pools. It asks nothing, so it can be tried on a copy. */
export function absorb(context: Context, target: Creature, blow: Blow): Hit {
  const parts = blow.parts.map((part) => ({ ...part }));
  const defences = defencesOf(context, target, blow.means);
  const hit: Hit = { ...blow, parts, target, defences, total: 0, direct: 0, soaked: 0, over: 0, excess: 0 };
  context.stage("damageIncoming", hit);
  for (const part of parts) mitigate(context, hit, part);
  context.stage("damageMitigated", hit);
  hit.total = amountOf(parts);
  if (!hit.total) return hit;

  context.stage("damageRouted", hit);
  const ordinary = hit.total - hit.direct;
  hit.soaked = context.shift(target, "tempHp", -ordinary, "soaked");
  hit.over = ordinary - hit.soaked - context.shift(target, "hp", hit.soaked - ordinary, "hurt");
  hit.excess = hit.over;
  context.stage("damageSpilled", hit);
  return hit;
}

export const NO_DAMAGE: DamageResult = { taken: 0 };

function applyHit(context: Context, target: Creature, blow: Blow): DamageResult {
  const { state } = target;
  if (state.status === "dead") {
    context.note(target, "alreadyDead", { open: true });
    return NO_DAMAGE;
  }
  const before = { ...target, state: { ...state } };
  const hit = absorb(context, target, blow);
  if (hit.critical) context.announce("critical", target, hit.total);
  if (!hit.total) {
    if (!blow.means.nonlethal) context.note(target, "unharmed");
    return NO_DAMAGE;
  }
  context.announce("damage", target, hit.total);
  context.stage("damageLanded", hit);
  const hasDropped = before.state.status === "up" && (state.status !== "up" || context.figures(target).downed);
  settle(context, target);
  return { taken: hit.total, droppedFrom: hasDropped ? before : undefined };
}

export function landHit(context: Context, target: Creature, blow: Blow): DamageResult {
  return context.applyAtomically(target, () => applyHit(context, target, blow)) ?? NO_DAMAGE;
}

/** Damage that is already known, or rolled once for all its targets. */
export function damage(context: Context, command: CommandOf<"damage">): void {
  const targets = command.to.map((id) => context.creature(id));
  const [roller = context.refuse("creatureGone")] = targets;
  const parts = joinParts(
    command.parts.map(({ amount, type = "untyped", precision }) => ({
      type,
      precision,
      amount: rollAmount(context, roller, amount),
    })),
  );
  for (const part of parts) {
    context.note(null, "damageGiven", { values: { total: part.amount, type: part.type } });
    if (command.half) halve(context, part);
  }
  const { magical = false, nonlethal } = command;
  if (nonlethal && !context.ruleset.uses("nonlethal")) context.refuse("ruleOff");
  const blow = { parts, critical: !!command.critical, means: { magical, silvered: false, nonlethal } };
  for (const target of targets) landHit(context, target, blow);
}
