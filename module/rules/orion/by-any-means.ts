import type { Rule } from "../../engine/ruleset";
import { pay } from "./spend-inspiration";

export const byAnyMeans: Rule = {
  id: "by-any-means",
  needs: ["inspiration-pool"],
  performs: {
    byAnyMeans(context, { who, text }) {
      const creature = context.creature(who);
      pay(context, creature, 8);
      context.note(creature, "story", { values: { text }, open: true });
      context.limit("gmDecides");
    },
  },
};
