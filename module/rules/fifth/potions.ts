import { spend } from "../../engine/procedures/actions";
import type { Rule } from "../../engine/ruleset";

export const actionPotions: Rule = {
  id: "action-potions",
  slot: "potions",
  on: {
    potion({ by }, context) {
      spend(context, by, "action");
    },
  },
};
