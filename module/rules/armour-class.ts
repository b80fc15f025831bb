import { scoreModifier, type Armour } from "../engine/creature";
import type { Term } from "../engine/log";
import { matching, numberIn } from "../engine/modifiers";
import type { Reader } from "../engine/ruleset";
import type { Figures } from "../engine/stages";

/** The sum that both base games start from: armour, as much Dexterity as it allows, and a shield. */
export function armourClass({ creature, scores, grip: { shield } }: Figures, reader: Reader): Term[] {
  const suit = creature.armour.find(({ category }) => category !== "shield");
  const dex = Math.min(scoreModifier(scores.dex), suit?.maxDex ?? Infinity, shield?.maxDex ?? Infinity);
  const terms = [suit ? reader.term("armour", suit.ac + suit.enhancement, suit.name) : reader.term("unarmoured", 10)];
  if (dex) terms.push(reader.term("dex", dex));
  if (shield) terms.push(reader.term("shield", shield.ac + shield.enhancement, shield.name));
  return terms;
}

/** `bearsArmour` is 1 for one who is at ease in medium armour, and 2 in heavy. */
export function isSlowedBy({ modifiers }: Figures, { category }: Armour): boolean {
  return !matching(modifiers, "bearsArmour").some((each) => numberIn(each) > Number(category === "heavy"));
}
