import { rollCheck } from "../../engine/procedures/check";
import type { Rule } from "../../engine/ruleset";

export const flashbacks: Rule = {
  id: "flashbacks",
  needs: ["fifth-edition"],
  performs: {
    flashback(context, { who, text, test, dc }) {
      const creature = context.creature(who);
      if (!context.shift(creature, "inspiration", -1, "inspirationSpent"))
        context.refuse("noInspiration", { name: creature.name });
      context.note(creature, "story", { values: { text }, open: true });
      if (test === undefined) context.limit("gmSetsRoll");
      else rollCheck(context, creature, test, dc);
    },
  },
};
