import type { Rule } from "../../engine/ruleset";

export const precisionWounds: Rule = {
  id: "precision-wounds",
  needs: ["wound-points"],
  on: {
    damageRouted(hit, context) {
      const amount = hit.parts.reduce((total, { precision }) => total + precision, 0);
      if (amount <= hit.direct || !context.hasPool(hit.target, "woundPoints")) return;
      hit.direct = amount;
      context.note(hit.target, "precisionWounds", { values: { amount } });
    },
  },
};
