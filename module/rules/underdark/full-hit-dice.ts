import { levelsOf } from "../../engine/classes";
import type { Rule } from "../../engine/ruleset";

/** The first level is full under any rules. */
const FULL_AT = [2, 3, 4, 8, 12, 16, 20];

export const fullHitDice: Rule = {
  id: "full-hit-dice",
  reads: {
    derive({ creature, max }, reader) {
      const full = levelsOf(creature.classes).filter((_, index) => FULL_AT.includes(index + 1));
      const gained = full.reduce((total, { hitDie, roll }) => total + hitDie - roll, 0);
      if (gained && creature.kind === "character") max.hp?.push(reader.term("fullHitDice", gained));
    },
  },
};
