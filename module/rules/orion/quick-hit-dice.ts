import type { Rule } from "../../engine/ruleset";

export const quickHitDice: Rule = {
  id: "quick-hit-dice",
  slot: "hitDice",
  on: {
    rested({ creature, kind, share }, context) {
      const quarter = Math.max(1, Math.floor(creature.level / 4));
      if (kind === "short") context.shift(creature, "hitDice", Math.floor(quarter * share), "quarterHitDiceBack");
      if (kind === "long") context.shift(creature, "hitDice", Infinity, "allHitDiceBack");
    },
  },
};
