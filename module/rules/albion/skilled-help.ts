import type { Rule } from "../../engine/ruleset";

export const skilledHelp: Rule = {
  id: "skilled-help",
  needs: ["fifth-edition"],
  on: {
    d20({ test, options }, context) {
      if (options.helper === undefined || context.ruleset.tests[test.name]?.kind !== "skill") return;
      const { name, proficient, expert } = context.creature(options.helper);
      if (![...proficient, ...expert].includes(test.name)) context.limit("unskilledHelp", { name, label: test.name });
    },
  },
};
