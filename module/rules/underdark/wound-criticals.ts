import { flat } from "../../engine/procedures/dice";
import type { Rule } from "../../engine/ruleset";

export const woundCriticals: Rule = {
  id: "wound-criticals",
  slot: "criticals",
  needs: ["wound-points"],
  uses: ["flatCritical"],
  on: {
    criticalDamage({ damage, multiplier }, { rule }) {
      damage.push({ rule, label: "criticalBonus", formula: flat(multiplier) });
    },
    damageRouted(hit, context) {
      if (!hit.critical || !context.hasPool(hit.target, "woundPoints")) return;
      hit.direct = hit.total;
      context.note(hit.target, "criticalWounds", { open: true });
    },
  },
};
