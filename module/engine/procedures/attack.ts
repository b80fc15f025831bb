import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature, Strike, Weapon } from "../creature";
import { floored } from "../derive";
import { isReady, reachOf } from "../hands";
import { sum } from "../log";
import type { Attack, AttackProfile, Blow } from "../stages";
import { actor, getActingFigures } from "./actions";
import { attackProfile, strikeFormula } from "./attack-profile";
import { beats, rollD20 } from "./d20";
import { halve, joinParts, landHit, NO_DAMAGE } from "./damage";
import { formulaOf, rollLine } from "./dice";
import { addRiders } from "./riders";

export const aimsAtThing = ({ atNet, atVial }: CommandOf<"attack">): boolean => !!atNet || !!atVial;

/** The weapon with this id, if the creature has it in hand and has the hands for it. */
export function readyWeapon(context: Context, creature: Creature, id: string): Weapon {
  const { name, state } = creature;
  const weapon = creature.weapons.find((each) => each.id === id) ?? context.refuse("weaponGone", { name });
  const values = { name, weapon: weapon.name };
  if (state.quantities[id] === 0) context.refuse("noneLeft", { name, item: weapon.name });
  if (!isReady(creature, weapon)) context.refuse("weaponStowed", values);
  const { grip } = context.figures(creature);
  if (!weapon.natural && grip.hands < 2 && !grip.weapons.includes(weapon)) context.limit("missingHand", values);
  return weapon;
}

/** Checks that the attack can be made at all, before any die is rolled. */
function prepare(context: Context, command: CommandOf<"attack">): AttackProfile {
  const attacker = actor(context, command.by);
  const figures = getActingFigures(context, attacker);
  const weapon = readyWeapon(context, attacker, command.weapon);
  const values = { name: attacker.name, weapon: weapon.name };

  const throwable = weapon.properties.includes("thrown");
  const thrown = throwable && (weapon.ranged || (command.thrown ?? (command.distance ?? 0) > reachOf(weapon)));
  const twoHanded = !!command.twoHanded && !thrown && !weapon.properties.includes("two-handed");
  if (twoHanded && figures.grip.free < 1) context.limit(figures.grip.hands < 2 ? "missingHand" : "noFreeHand", values);
  const strike = weapon.strikes.find(({ type }) => type === (command.type ?? type));
  if (command.type && !strike) context.refuse("noSuchStrike", { ...values, type: command.type });
  if (strike) formulaOf(context, strikeFormula(weapon, strike, twoHanded));

  const profile = attackProfile(context.ruleset, figures, weapon, {
    strike,
    twoHanded,
    thrown,
    offHand: command.offHand,
    iteration: command.iteration,
    paired: command.paired,
  });
  if (command.precision) {
    profile.damage.push({
      ...context.source("precision"),
      formula: formulaOf(context, command.precision),
      precision: true,
    });
  }
  return profile;
}

/** Holds the roll against a target's Armour Class, and lets the target defend itself. */
export function judge(context: Context, attack: Attack): void {
  const { target, command } = attack;
  if (!aimsAtThing(command)) attack.ac = floored(attack.ac, context.figures(target).modifiers);
  const { ac } = attack;
  context.note(target, "armourClass", { values: { total: sum(ac) }, terms: [...ac] });
  attack.hit = attack.critical || beats(attack, sum(ac));
  if (command.outcome && target.id === command.to) {
    attack.hit = command.outcome !== "miss";
    attack.critical = command.outcome === "critical";
    context.note(null, "amended");
  } else {
    if (target.id === command.to) context.stage("attackRolled", attack);
    if (attack.hit) context.stage("attackDefended", attack);
    if (attack.hit && target.id === command.to) context.stage("attackImproved", attack);
  }
  context.note(target, attack.critical ? "criticalHit" : attack.hit ? "hit" : "miss", { open: true });
}

function rollDamage(context: Context, attack: Attack, { type }: Strike): Blow {
  const { attacker, critical, means } = attack;
  addRiders(context, attack);
  if (critical) context.stage("criticalDamage", attack);
  if (critical) context.stage("criticalRolled", attack);
  const rolled = attack.damage.map((line) => ({ line, term: rollLine(context, attacker, line) }));
  const parts = joinParts(
    rolled.map(({ line, term }) => ({ type: line.type ?? type, amount: term.value, precision: line.precision })),
  );
  for (const part of parts) {
    const terms = rolled.flatMap(({ line, term }) => ((line.type ?? type) === part.type ? term : []));
    const least = part.type === type ? attack.leastDamage : 0;
    if (part.amount < least) terms.push(context.term("leastDamage", least - part.amount));
    part.amount = sum(terms);
    part.precision = Math.max(0, Math.min(part.amount, part.precision));
    context.note(attacker, "damageRoll", { values: { total: part.amount, type: part.type }, terms, open: true });
    if (attack.command.half) halve(context, part);
  }
  return { parts, critical, means };
}

/** Lands a blow on the attack's target, and lets rules carry it further. */
export function strikeTarget(context: Context, attack: Attack, blow: Blow): void {
  const { target } = attack;
  if (!aimsAtThing(attack.command)) context.stage("attackLanding", { attack, blow });
  const landed = aimsAtThing(attack.command) ? NO_DAMAGE : landHit(context, target, blow);
  context.stage("attackLanded", { attack, blow, ...landed });
}

/** Gives whether it hit. */
export function resolveAttack(
  context: Context,
  command: CommandOf<"attack">,
  profile: AttackProfile,
  paid = false,
): boolean {
  const target = context.creature(command.to);
  const { attacker, weapon } = profile;
  const draft: Attack = {
    ...profile,
    command,
    target,
    paid,
    // With no scene, the target is taken to be where the weapon works best.
    distance: command.distance ?? (profile.ranged ? Math.min(30, weapon.range.normal ?? 30) : reachOf(weapon)),
    means: { weapon, magical: weapon.magical, silvered: weapon.silvered },
    ac: [...context.figures(target).ac],
    natural: 0,
    total: 0,
    hit: false,
    critical: false,
  };
  if (command.offered && !context.ask(attacker, "opportunity", { target: target.name, weapon: weapon.name }))
    return false;
  context.stage("attackDeclared", draft);
  context.stage("attackAimed", draft);
  Object.assign(draft, rollD20(context, draft.test, command));
  judge(context, draft);
  if (draft.hit) context.stage("attackHit", draft);
  if (draft.hit && draft.strike) strikeTarget(context, draft, rollDamage(context, draft, draft.strike));
  context.stage("attackDone", draft);
  return draft.hit;
}

export function attack(context: Context, command: CommandOf<"attack">, paid = false): void {
  resolveAttack(context, command, prepare(context, command), paid);
}
