import { isKnownDead } from "../../engine/procedures/status";
import type { Rule } from "../../engine/ruleset";
import { spendInspiration } from "./spend-inspiration";

export const deadlyStrike: Rule = {
  id: "deadly-strike",
  needs: ["inspiration-pool"],
  asks: ["deadly-strike"],
  on: {
    attackImproved(attack, context) {
      if (attack.critical || !attack.strike) return;
      const isUseful = (): boolean => !isKnownDead(context, attack.target);
      attack.critical = spendInspiration(context, attack.attacker, "deadly-strike", 4, isUseful);
    },
  },
};
