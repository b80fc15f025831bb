import type { RuleId } from "../../engine/log";
import type { Rule } from "../../engine/ruleset";
import { LARGEST_NUMBER } from "../../engine/vocabulary";

const inspiration = (id: RuleId, most: number): Rule => ({
  id,
  slot: "inspiration",
  needs: ["fifth-edition"],
  reads: {
    derive({ creature, max }, reader) {
      if (creature.kind === "character") max.inspiration = [reader.term("base", most)];
    },
  },
  on: {
    d20({ test, options }, context) {
      if (!options.inspired) return;
      const { creature, edges } = test;
      if (!context.shift(creature, "inspiration", -1, "inspirationSpent"))
        context.refuse("noInspiration", { name: creature.name });
      edges.push({ ...context.source("inspiration"), side: "advantage" });
    },
  },
});

export const singleInspiration = inspiration("single-inspiration", 1);
export const inspirationPool = inspiration("inspiration-pool", LARGEST_NUMBER);
