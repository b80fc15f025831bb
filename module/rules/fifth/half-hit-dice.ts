import type { Rule } from "../../engine/ruleset";

export const halfHitDice: Rule = {
  id: "half-hit-dice",
  slot: "hitDice",
  on: {
    rested({ creature, kind }, context) {
      if (kind !== "long") return;
      context.shift(creature, "hitDice", Math.max(1, Math.floor(creature.level / 2)), "halfHitDiceBack");
    },
  },
};
