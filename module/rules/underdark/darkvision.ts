import type { Rule } from "../../engine/ruleset";

export const darkvision: Rule = {
  id: "darkvision",
  reads: {
    derive(figures) {
      if (figures.creature.kind === "character") figures.darkvision ||= 10;
    },
  },
};
