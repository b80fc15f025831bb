import { scoreModifier, type Weapon } from "../../engine/creature";
import { parseFormula, type Formula } from "../../engine/formula";
import { UNARMED } from "../../engine/hands";
import { matching, numberIn } from "../../engine/modifiers";
import { edgesFrom } from "../../engine/procedures/d20";
import { diceOf, flat } from "../../engine/procedures/dice";
import type { Behaviour } from "../../engine/ruleset";
import type { AttackProfile, Figures } from "../../engine/stages";
import type { Ability } from "../../engine/vocabulary";

const highest = ({ dice, flat }: Formula): number => dice.reduce((total, die) => total + die.count * die.size, flat);

/** The die of a martial artist who is free to use it with this weapon. */
function martialDie({ creature, modifiers }: Figures, weapon: Weapon): Formula | null {
  const [arts] = matching(modifiers, "martialArts");
  const isSoldiers = weapon.martial && !/short ?sword/i.test(weapon.name);
  const unwieldy = isSoldiers || weapon.ranged || weapon.properties.some((id) => id === "heavy" || id === "two-handed");
  const suits = weapon.id === UNARMED.id || (!weapon.natural && weapon.proficient && !unwieldy);
  return arts && suits && !creature.armour.length ? parseFormula(arts.value) : null;
}

function weaponAbility({ figures, weapon }: AttackProfile): Ability {
  if (weapon.ability) return weapon.ability;
  const nimble = weapon.properties.includes("finesse") || martialDie(figures, weapon);
  if (nimble) return figures.scores.dex > figures.scores.str ? "dex" : "str";
  return weapon.ranged ? "dex" : "str";
}

export const weapons: Behaviour = {
  reads: {
    attackProfile(profile, reader) {
      const { attacker, figures, weapon, offHand, test, damage } = profile;
      const ability = weaponAbility(profile);
      const bonus = scoreModifier(figures.scores[ability]);
      test.bonus.unshift(
        reader.term(ability, bonus),
        reader.term("proficiency", weapon.proficient ? figures.proficiency : 0),
      );
      const [[dice], martial] = [damage, martialDie(figures, weapon)];
      if (dice && martial && highest(martial) > highest(dice.formula)) dice.formula = martial;
      const withheld = offHand && !matching(figures.modifiers, "offHandAbility").length;
      const share = Math.floor(bonus * (weapon.abilityShare ?? 1));
      damage.push({ ...reader.source(ability), formula: flat(withheld ? Math.min(0, share) : share) });
      if (weapon.properties.includes("heavy") && (attacker.size === "small" || attacker.size === "tiny")) {
        test.edges.push({ ...reader.source("tooHeavy"), side: "disadvantage" });
      }
    },
  },
  on: {
    attackDeclared({ figures, command, test, ranged }) {
      // What spoils one's aim spoils a ray too, though a bonus with ranged weapons does nothing for it.
      if (ranged && test.tags.includes("spell")) test.edges.push(...edgesFrom(figures.modifiers, ["ranged"]));
      const [pack] = command.allyNear ? matching(figures.modifiers, "packTactics") : [];
      if (pack) test.edges.push({ ...pack.source, side: "advantage" });
    },
    attackRolled(attack, context) {
      if (attack.natural < attack.threat) return;
      attack.hit = attack.critical = true;
      context.note(attack.attacker, "naturalCritical", { values: { natural: attack.natural }, open: true });
    },
    criticalRolled({ figures, damage, test }) {
      const { formula, maximised } = damage[0] ?? {};
      const [die] = formula?.dice ?? [];
      for (const each of matching(figures.modifiers, "criticalDice", test.tags))
        if (die && numberIn(each) > 0)
          damage.push({ ...each.source, formula: diceOf(numberIn(each), die.size), maximised });
    },
  },
};
