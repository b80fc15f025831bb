import type { Rule } from "../../../engine/ruleset";

export const sundering: Rule = {
  id: "sundering",
  needs: ["fifth-edition"],
  uses: ["thickHide", "body"],
  properties: ["sundering"],
  on: {
    damageIncoming({ target, means, defences }, { rule }) {
      if (!means.weapon?.properties.includes("sundering")) return;
      const shelled = target.body === "object" || (target.kind === "npc" && target.thickHide);
      for (const defence of defences) {
        const { armour, source } = defence;
        const own = source.label === "innate" || source.label === "mundane";
        if (armour ? armour.category === "heavy" && !armour.magical : shelled && own) defence.ignoredBy = rule;
      }
    },
  },
};
