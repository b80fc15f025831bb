import { spend } from "../../engine/procedures/actions";
import type { Rule } from "../../engine/ruleset";

export const quickPotions: Rule = {
  id: "quick-potions",
  slot: "potions",
  on: {
    potion({ by, to }, context) {
      const label = by === to ? "bonusAction" : "action";
      spend(context, by, label);
      if (!by.turn) context.note(by, "takes", { values: { label }, open: true });
    },
  },
};
