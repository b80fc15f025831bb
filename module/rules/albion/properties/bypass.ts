import { aimsAtThing } from "../../../engine/procedures/attack";
import type { Rule } from "../../../engine/ruleset";

/** Parry checks for this property itself. A monster's fixed AC is taken to include the shield that it holds. */
export const bypass: Rule = {
  id: "bypass",
  needs: ["fifth-edition"],
  properties: ["bypass"],
  on: {
    attackAimed({ weapon, target, ac, command }, context) {
      const { shield } = context.figures(target).grip;
      if (!weapon.properties.includes("bypass") || !shield || aimsAtThing(command)) return;
      ac.push(context.term("bypassed", -shield.ac - shield.enhancement));
    },
  },
};
