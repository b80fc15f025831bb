import type { Strike, Weapon } from "../creature";
import { parseFormula } from "../formula";
import type { Source } from "../log";
import { matching, numberIn } from "../modifiers";
import { Reader, type Ruleset } from "../ruleset";
import { stacked, stackedBy } from "../stacking";
import type { AttackProfile, Figures, Line } from "../stages";
import { DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { testOf } from "./d20";
import { flat } from "./dice";

export interface Swing {
  strike?: Strike;
  twoHanded?: boolean;
  offHand?: boolean;
  thrown?: boolean;
  iteration?: number;
  paired?: boolean;
}

export const strikeFormula = (weapon: Weapon, strike: Strike, twoHanded: boolean): string =>
  (twoHanded && weapon.versatile) || strike.formula;

/** The extra damage of a creature's features and afflictions, with the feature that each line comes from. */
export function ridersOf({ figures, test }: AttackProfile): (Line & { feature?: string })[] {
  // What adds to any attack means one with a weapon.
  const tags = test.tags.includes("spell") ? ["spell"] : test.tags;
  return matching(figures.modifiers, "damage", tags).flatMap(({ source, value, type, feature }) => {
    const formula = parseFormula(value);
    const kind = isOneOf(DAMAGE_TYPES, type) ? { type } : type === "precision" ? { precision: true } : {};
    return formula ? { ...source, formula, ...kind, feature } : [];
  });
}

export const stackedDamage = (lines: readonly Line[]): Line[] => stackedBy(lines, ({ formula }) => formula.flat);

/** What every hit deals. It leaves out the riders that need an opening or land once a turn. */
export function certainDamage(profile: AttackProfile): Line[] {
  const { attacker, damage, strike } = profile;
  const isSometimes = (feature?: string): boolean =>
    attacker.features.some(({ id, sneak, oncePerTurn }) => id === feature && (sneak || oncePerTurn));
  const riders = strike ? ridersOf(profile).filter(({ feature }) => !isSometimes(feature)) : [];
  return stackedDamage([...damage, ...riders]);
}

function handsOn({ grip }: Figures, { id, natural, ranged, properties }: Weapon, twoHanded: boolean): string[] {
  if (natural && grip.weapons[0]?.id !== id) return [];
  if (twoHanded || properties.includes("two-handed")) return ["main-hand", "off-hand"];
  const alone = !ranged && grip.weapons.length < 2 ? ["one-handed"] : [];
  return [grip.weapons[1]?.id === id ? "off-hand" : "main-hand", ...alone];
}

export function attackProfile(ruleset: Ruleset, figures: Figures, weapon: Weapon, swing: Swing = {}): AttackProfile {
  const { strike = weapon.strikes[0], twoHanded = false, offHand = false, iteration = 0, paired = false } = swing;
  const attacker = figures.creature;
  const core = new Reader(ruleset, "core");
  const formula = strike && parseFormula(strikeFormula(weapon, strike, twoHanded));
  const ranged = weapon.ranged || !!swing.thrown;
  const profile = ruleset.read("attackProfile", {
    attacker,
    figures,
    weapon,
    strike,
    offHand,
    iteration,
    paired,
    ranged,
    // A double weapon fought with both ends is a one-handed and a light weapon.
    twoHanded: !paired && !offHand && (twoHanded || weapon.properties.includes("two-handed")),
    test: testOf(ruleset, figures, "attack", [
      "attack",
      ranged ? "ranged" : "melee",
      ...(weapon.ranged ? ["ranged-weapon"] : []),
      ...handsOn(figures, weapon, twoHanded),
    ]),
    damage: formula ? [{ ...core.source("weapon"), formula }] : [],
    leastDamage: 0,
    threat: Math.min(
      attacker.critRange,
      ...matching(figures.modifiers, "critRange")
        .map(numberIn)
        .filter((n) => n > 1),
    ),
    multiplier: 2,
  });
  const { test } = profile;
  const enhancement: Source = { ...core.source("enhancement"), kind: "enhancement" };
  test.bonus.push({ ...enhancement, value: weapon.enhancement }, core.term("weaponBonus", weapon.attackBonus));
  test.bonus = stacked(test.bonus).filter(({ value }) => value);
  profile.damage.push(
    { ...enhancement, formula: flat(weapon.enhancement) },
    { ...core.source("bonus"), formula: flat(attacker.bonuses.damage) },
    ...weapon.extra.map(({ formula, type }) => ({
      ...core.source("bonus", weapon.name),
      formula: parseFormula(formula) ?? flat(0),
      type,
    })),
  );
  profile.damage = profile.damage.filter(({ formula }) => strike && (formula.flat || formula.dice.length));
  return profile;
}
