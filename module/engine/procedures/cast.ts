// Casting a spell, firing a wand or taking a feature's action: paying for it, and then what it does.
import {
  castingFromItem,
  castingOf,
  classesFor,
  isLevelledSpell,
  mayCastRitual,
  slotsFor,
  takesSlot,
} from "../casting";
import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature } from "../creature";
import type { LogKey } from "../log";
import { untilThisTurnEnds } from "../marks";
import { scaledNumber } from "../scaled";
import { needsAttack, type CastingTime, type Power } from "../spell";
import type { Casting, Payment, SlotPool } from "../stages";
import { getEntry } from "../state";
import { actor, canAct, spend, spendAttack, spendFullRound } from "./actions";
import { attack } from "./attack";
import { blowsAt } from "./blows";
import { concentrationOf, endOf, letGo } from "./lasting";
import { takeEffect } from "./spell";
import { readySupply, useUp } from "./supplies";
import { spendUses } from "./uses";

type Cast = CommandOf<"cast">;

/** Nothing is upcast unasked, except by a pact, whose slots have only one level. */
function slotFor(context: Context, casting: Casting, { slot }: Cast): SlotPool | undefined {
  const wanted = Math.max(casting.spell.level, slot ?? 0);
  return slotsFor(context.ruleset, casting).find(({ level, per }) => level === wanted || (!slot && per === "short"));
}

export function spendSlot(
  context: Context,
  caster: Creature,
  { key, level }: SlotPool,
  item: string,
  why: LogKey = "slotSpent",
): void {
  context.put(caster, "slots", key, (caster.state.slots[key] ?? 0) + 1, why, { values: { level, item } });
}

function paySlot(context: Context, casting: Casting, command: Cast): void {
  const { caster, spell, of } = casting;
  const values = { name: caster.name, item: spell.name };
  const payment: Payment = { casting, by: command.pay, paid: false };
  casting.slot = Math.max(spell.level, command.slot ?? 0);
  if (command.pay === "ritual") {
    if (!spell.ritual || command.slot) context.refuse("notRitual", values);
    if (!mayCastRitual(casting)) context.limit("noRituals", values);
    if (caster.turn) context.limit("ritualInFight", values);
    return context.note(caster, "ritual", { open: true });
  }
  if (!spell.prepared && spell.source === "slot") context.limit("unprepared", values);
  context.stage("paying", payment);
  if (command.pay && !payment.paid) context.refuse("ruleOff");
  if (payment.paid || !takesSlot(casting, context.ruleset)) return;

  const pool = slotFor(context, casting, command);
  if (!pool) return context.limit("noSlot", { name: caster.name, level: casting.slot });
  casting.slot = pool.level;
  spendSlot(context, caster, pool, of?.name ?? caster.name);
}

function payFor(context: Context, casting: Casting, command: Cast): void {
  const { caster, spell, scope } = casting;
  if (isLevelledSpell(spell)) paySlot(context, casting, command);
  if (!spell.charge) return;
  scope.spent = spell.charge.cost || (command.points ?? 1);
  spendUses(context, caster, spell.charge, scope.spent);
}

function castOwn(context: Context, caster: Creature, spell: Power, command: Cast): Casting {
  const figures = context.figures(caster);
  const classes = classesFor(caster, spell).filter(({ id }) => id === (command.as ?? id));
  const ways = classes.map((of) => castingOf(context.ruleset, figures, spell, of));
  const casting =
    ways.find((way) => slotFor(context, way, command)) ?? ways[0] ?? castingOf(context.ruleset, figures, spell);
  const held = spell.again && !command.slot && !command.pay ? getEntry(caster.state.held, spell.name) : undefined;
  if (held) Object.assign(casting, { slot: held.slot, again: true });
  else payFor(context, casting, command);
  if (context.ruleset.uses("upcasting")) casting.scope.upcast = casting.slot - spell.level;
  context.stage("casting", { casting, options: command });
  return casting;
}

function fireWand(context: Context, caster: Creature, command: Cast): Casting {
  const wand = readySupply(context, caster, command.item, "wand");
  if (!wand.spell) context.refuse("itemGone", { name: caster.name });
  if (command.pay === "ritual") context.refuse("notRitual", { name: caster.name, item: wand.name });
  const casting = castingFromItem(context.ruleset, context.figures(caster), wand.spell, wand.casterLevel);
  context.stage("casting", { casting, options: command, item: wand });
  if (!casting.fizzled) useUp(context, caster, wand);
  return casting;
}

function spendTime(context: Context, caster: Creature, time: CastingTime): void {
  if (time === "standard") spend(context, caster, "action");
  else if (time === "bonus") spend(context, caster, "bonusAction");
  else if (time === "reaction" && caster.turn) spend(context, caster, "reaction");
  else if (time === "round" || time === "long") spendFullRound(context, caster);
  else if (time === "legendary" && caster.turn) {
    if (caster.turn === "own" || caster.state.marks.legendary) context.limit("notOnOwnTurn", { name: caster.name });
    context.mark(caster, "legendary", untilThisTurnEnds(context.time));
  }
}

/** Returns the number of attacks that were made. */
function makeAttacks(context: Context, casting: Casting, targets: readonly Creature[], paid: boolean): number {
  const { caster, spell, facts, options } = casting;
  let madeCount = 0;
  for (const { target, index, ruled } of blowsAt(context, targets, spell.routine.length, options)) {
    if (!canAct(context, caster)) break;
    const [to, weapon = ""] = [target.id, spell.routine[index]];
    const blow = { ...facts?.[to], ...options, ...ruled, by: caster.id, to, weapon };
    const item = caster.weapons.find(({ id }) => id === weapon)?.name ?? weapon;
    context.note(caster, "swings", { values: { item }, open: true });
    attack(context.as("core"), { ...blow, do: "attack" }, paid);
    madeCount++;
  }
  return madeCount;
}

/**
 * A fifth edition Multiattack spends all its attacks when it is declared. Those that are left when every target has
 * dropped are refunded, and can be made one at a time.
 */
function attackInTurn(context: Context, casting: Casting, targets: readonly Creature[], isAttackAction: boolean): void {
  const { caster, spell } = casting;
  if (!targets.length) context.refuse("nobodyToAttack");
  const isPrepaid = isAttackAction && caster.turn !== "other";
  if (isPrepaid) for (const weapon of spell.routine) spendAttack(context, caster, weapon);
  const unmadeCount = spell.routine.length - makeAttacks(context, casting, targets, isPrepaid || !isAttackAction);
  const { attacks } = caster.state.marks;
  if (isPrepaid && attacks && unmadeCount)
    context.mark(caster, "attacks", { ...attacks, value: Math.max(1, attacks.value - unmadeCount) });
}

function takeHold(context: Context, casting: Casting, targets: readonly Creature[]): void {
  const { caster, spell, slot, again } = casting;
  const { name, concentration } = spell;
  const present = again ? getEntry(caster.state.held, name) : undefined;
  const on = [...new Set([...(present?.on ?? []), ...(concentration ? targets.map(({ id }) => id) : [])])];
  const held = { slot, until: endOf(context, casting), concentration, ...present, on };
  const details = concentration && !again ? { values: { item: name }, open: true as const } : { quiet: true as const };
  context.put(caster, "held", name, held, "concentrates", details);
}

export function cast(context: Context, command: Cast): void {
  const caster = context.creature(command.by);
  const known = caster.spells.find(({ id }) => id === command.item);
  // What takes no action needs no wits either, and a monster may burst as it dies.
  const isReflex = known?.source === "feature" && known.casting === "free";
  if (!isReflex || (caster.kind === "character" && caster.state.status !== "up")) actor(context, caster.id);
  // A ritual spends no action, so what takes no slot must not pass for one.
  if (command.pay === "ritual" && known && !known.ritual)
    context.refuse("notRitual", { name: caster.name, item: known.name });
  const casting = known ? castOwn(context, caster, known, command) : fireWand(context, caster, command);
  const { spell, feats, again } = casting;
  const { edge, bonus, facts, outcome, half, blow, blows } = command;
  Object.assign(casting, { facts, options: { edge, bonus, outcome, half, blow, blows } });
  if (spell.aim === "personal" && command.to.some((id) => id !== caster.id))
    context.refuse("personalSpell", { item: spell.name });

  // One of a crowd may have been deleted while the others rolled their saves.
  const targets = command.to.flatMap((id) => context.find(id) ?? []);
  if (command.to.length && !targets.length) context.refuse("creatureGone");
  if (needsAttack(spell) && !spell.darts && targets.length > 1) context.limit("oneTarget", { item: spell.name });
  const most = spell.targets ? scaledNumber(spell.targets, casting.scope) : Infinity;
  if (targets.length > most) context.limit("fewerTargets", { item: spell.name, count: most });

  const time = (again && spell.again) || spell.casting;
  const isAttackAction = spell.routine.length > 0 && time === "standard" && context.ruleset.uses("actions");
  if (!feats.includes("quicken") && !isAttackAction && command.pay !== "ritual") spendTime(context, caster, time);
  context.note(caster, spell.source === "feature" ? "acts" : "casts", { values: { item: spell.name }, open: true });
  if (known) context.stage("released", casting);
  if (casting.fizzled) return;

  const dropped = spell.concentration && !again && concentrationOf(caster);
  if (dropped) letGo(context, caster, dropped);
  const lays = spell.modifiers.length > 0 || spell.effect === "none";
  if ((spell.concentration || spell.again) && spell.lasts !== "instant")
    takeHold(context, casting, lays ? targets : []);
  if (spell.routine.length) attackInTurn(context, casting, targets, isAttackAction);
  takeEffect(context, casting, targets);
}

export function release(context: Context, { who, spell }: CommandOf<"release">): void {
  const caster = context.creature(who);
  if (!Object.hasOwn(caster.state.held, spell)) context.refuse("notHeld", { name: caster.name, item: spell });
  letGo(context, caster, spell);
}
