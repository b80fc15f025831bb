import type { Rule } from "../../engine/ruleset";

export const multipliedCriticals: Rule = {
  id: "multiplied-criticals",
  slot: "criticals",
  needs: ["pathfinder"],
  on: {
    criticalDamage({ damage, multiplier }, { rule }) {
      // Extra dice, such as a flaming sword's, are not multiplied.
      const repeated = damage.filter(
        ({ label, formula, precision, type }) =>
          !precision && !type && (label === "weapon" || label === "dice" || !formula.dice.length),
      );
      const formula = {
        dice: repeated.flatMap((line) => line.formula.dice),
        flat: repeated.reduce((total, line) => total + line.formula.flat, 0),
      };
      for (let times = 1; times < multiplier; times++) damage.push({ rule, label: "criticalRepeat", formula });
    },
  },
};
