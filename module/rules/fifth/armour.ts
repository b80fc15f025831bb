import { bonusesTo } from "../../engine/derive";
import { sum } from "../../engine/log";
import { matching, modifierOf, numberIn } from "../../engine/modifiers";
import type { Behaviour } from "../../engine/ruleset";
import { armourClass, isSlowedBy } from "../armour-class";

export const armour: Behaviour = {
  uses: ["armourDemands"],
  reads: {
    modifiers({ creature, modifiers }, reader) {
      for (const { name, noisy } of creature.armour)
        if (noisy) modifiers.push({ ...modifierOf("disadvantage", "stealth"), source: reader.source("armour", name) });
    },
    derive(figures, reader) {
      const { creature, modifiers } = figures;
      const { fixedAc } = creature;
      const suit = creature.armour.find(({ category }) => category !== "shield");
      // Heavy armour ignores a Dexterity penalty as well as a bonus.
      const worn = armourClass(figures, reader).filter(({ label }) => !(suit?.category === "heavy" && label === "dex"));
      const bases = matching(modifiers, "armourBase", creature.armour.length ? ["unarmoured"] : undefined);
      const ways = (suit ? [] : bases).map((base) => [{ ...base.source, value: numberIn(base) }, ...worn.slice(1)]);
      ways.push(fixedAc === null ? worn : [reader.term("fixedAc", fixedAc)]);
      figures.ac = ways.reduce((best, way) => (sum(way) > sum(best) ? way : best));
      if (suit) figures.ac.push(...bonusesTo(modifiers, "ac-armoured"));
      for (const each of creature.armour)
        if (figures.scores.str < (each.strength ?? 0) && isSlowedBy(figures, each))
          figures.speed.push(reader.term("armour", -10, each.name));
    },
  },
};
