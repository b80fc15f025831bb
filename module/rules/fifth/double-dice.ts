import type { Rule } from "../../engine/ruleset";
import { diceAgain } from "../critical-dice";

export const doubleDice: Rule = {
  id: "double-dice",
  slot: "criticals",
  on: {
    criticalDamage({ damage }, context) {
      damage.push(...diceAgain(damage, context.rule));
    },
  },
};
