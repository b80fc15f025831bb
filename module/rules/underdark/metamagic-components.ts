import type { Context } from "../../engine/context";
import { readySupply, useUp } from "../../engine/procedures/supplies";
import type { Rule } from "../../engine/ruleset";

export const metamagicComponents: Rule = {
  id: "metamagic-components",
  needs: ["pathfinder"],
  uses: ["components"],
  on: {
    casting({ casting: { caster, feats }, options, item }, context: Context) {
      if (!options.component) return;
      if (item) context.refuse("componentNeedsSpell");
      const component = readySupply(context, caster, options.component, "component");
      useUp(context, caster, component);
      feats.push(component.feat);
      context.note(caster, "metamagic", { values: { label: component.feat }, open: true });
    },
  },
};
