import type { Rule } from "../../engine/ruleset";

export const gettingUp: Rule = {
  id: "getting-up",
  needs: ["fifth-edition", "exhaustion"],
  on: {
    woke({ creature, effortless }, context) {
      if (!effortless) context.shift(creature, "exhaustion", 1, "gettingUpTires");
    },
  },
};
