import { scoreModifier, type Creature } from "../../engine/creature";
import { isUnarmed, UNARMED } from "../../engine/hands";
import { sum, type Term } from "../../engine/log";
import { matching } from "../../engine/modifiers";
import { beats, rollD20 } from "../../engine/procedures/d20";
import { diceOf, flat } from "../../engine/procedures/dice";
import type { Behaviour, Reader } from "../../engine/ruleset";
import type { AttackProfile, Figures } from "../../engine/stages";
import { reachWith, sizeModifier, stepsSmaller } from "./size";

const UNTRAINED = -4;
const FIST_DICE = [8, 6, 4, 3, 2, 1];

/** How much of a Strength bonus, or of Power Attack, a grip gives. */
function leverage({ weapon, twoHanded, offHand, ranged }: AttackProfile): number {
  if (weapon.abilityShare !== null) return weapon.abilityShare;
  if (offHand) return 0.5;
  return twoHanded && !ranged && !weapon.properties.includes("light") ? 1.5 : 1;
}

function addStrength(profile: AttackProfile, reader: Reader): void {
  const { weapon, figures, damage } = profile;
  const { properties } = weapon;
  const strength = scoreModifier(figures.scores.str);
  const muscled =
    !weapon.ranged ||
    weapon.abilityShare !== null ||
    properties.some((id) => id === "thrown" || id === "sling" || id === "composite");
  const share = muscled ? leverage(profile) : 0;
  if (properties.includes("touch") || weapon.abilityShare === 0 || (!muscled && !properties.includes("bow"))) return;
  const label = strength < 0 || share === 1 ? "str" : share > 1 ? "strengthAndAHalf" : "halfStrength";
  damage.push({ ...reader.source(label), formula: flat(strength < 0 ? strength : Math.floor(strength * share)) });
}

function twoWeaponPenalty({ figures: { grip, modifiers }, weapon, offHand }: AttackProfile): number {
  const second = offHand ? weapon : (grip.weapons.find(({ id }) => id !== weapon.id) ?? weapon);
  const light = second.natural || second.properties.some((id) => id === "light" || id === "double");
  const trained = matching(modifiers, "twoWeapons").length > 0;
  return (trained ? -4 : offHand ? -10 : -6) + (light ? 2 : 0);
}

/** What Power Attack or Deadly Aim takes from a roll. */
export function aimTraded({ creature, modifiers }: Figures, tags: readonly string[]): Term | undefined {
  const [trade] = matching(modifiers, "powerAttack", tags);
  return trade && { ...trade.source, value: -1 - Math.floor(creature.baseAttack / 4) };
}

function tradeAimForDamage(profile: AttackProfile): void {
  const { figures, weapon, test, damage } = profile;
  const trade = aimTraded(figures, test.tags);
  if (!trade || weapon.properties.includes("touch")) return;
  test.bonus.push(trade);
  damage.push({ ...trade, formula: flat(-2 * trade.value * leverage(profile)) });
}

function isFinessed({ figures: { modifiers, scores }, weapon }: AttackProfile): boolean {
  const nimble = weapon.natural || weapon.properties.some((id) => id === "light" || id === "finesse");
  return nimble && scores.dex > scores.str && matching(modifiers, "finesse").length > 0;
}

const fistOf = (creature: Creature): number => FIST_DICE[stepsSmaller(creature) + 3] ?? 3;

export const weapons: Behaviour = {
  reads: {
    attackProfile(profile, reader) {
      const { attacker, figures, weapon, test, damage, ranged } = profile;
      const ability = weapon.ability ?? (ranged || isFinessed(profile) ? "dex" : "str");
      const [flank] = ranged ? [] : matching(figures.modifiers, "flank");
      test.bonus.unshift(
        reader.term("baseAttack", attacker.baseAttack),
        reader.term("iterative", -5 * profile.iteration),
        reader.term(ability, scoreModifier(figures.scores[ability])),
        reader.term("size", sizeModifier(attacker)),
      );
      test.bonus.push(...attacker.armour.map(({ attackPenalty, name }) => reader.term("armour", -attackPenalty, name)));
      if (!weapon.proficient) test.bonus.push(reader.term("untrained", UNTRAINED));
      if (profile.paired || profile.offHand) test.bonus.push(reader.term("twoWeapons", twoWeaponPenalty(profile)));
      if (flank) test.bonus.push({ ...flank.source, value: 2 });
      if (weapon.id === UNARMED.id) damage[0] = { ...reader.source("weapon"), formula: diceOf(1, fistOf(attacker)) };
      addStrength(profile, reader);
      tradeAimForDamage(profile);
      profile.leastDamage = 1;
      profile.threat = Math.min(profile.threat, weapon.threat);
      profile.multiplier = weapon.multiplier;
    },
  },
  on: {
    attackDeclared(attack, context) {
      const { attacker, figures, weapon, target, ranged, distance, test, command, means } = attack;
      const increment = weapon.range.normal ?? Infinity;
      const most = ranged ? increment * (weapon.properties.includes("thrown") ? 5 : 10) : reachWith(attacker, weapon);
      if (distance > most) context.limit("tooFar", { target: target.name, weapon: weapon.name, distance, most });
      if (command.cover === "total") context.limit("totalCover", { target: target.name });
      if (ranged && distance > increment)
        test.bonus.push(context.term("longRange", -2 * (Math.ceil(distance / increment) - 1)));
      attack.opening = !ranged && matching(figures.modifiers, "flank").length > 0;

      const gentle = weapon.id === UNARMED.id || weapon.properties.includes("nonlethal");
      means.nonlethal = gentle !== !!command.otherHarm;
      const isPractised = isUnarmed(weapon) && matching(figures.modifiers, "brawler").length > 0;
      if (command.otherHarm && !isPractised) test.bonus.push(context.term(gentle ? "lethal" : "nonlethal", -4));
    },
    attackRolled(attack, context) {
      const { attacker, natural, test } = attack;
      if (!attack.hit || natural < attack.threat) return;
      context.note(attacker, "threat", { values: { natural }, open: true });
      const roll = rollD20(context, { ...test, name: "confirmation" });
      attack.critical = beats(roll, sum(attack.ac));
      if (!attack.critical) context.note(attacker, "unconfirmed", { open: true });
    },
  },
};
