import { stocksOf, useUp } from "../engine/procedures/supplies";
import type { Behaviour } from "../engine/ruleset";

export const ammunition: Behaviour = {
  on: {
    attackDeclared({ attacker, weapon, ranged, means }, context) {
      if (!ranged) return;
      const [stock] = weapon.ammunition ? stocksOf(attacker, weapon.ammunition) : [];
      means.magical ||= !!stock?.magical;
      means.silvered ||= !!stock?.silvered;
      if (!attacker.countsSupplies) return;
      if (stock) useUp(context, attacker, stock);
      else if (weapon.ammunition) context.limit("noAmmunition", { name: attacker.name, weapon: weapon.name });
      else if (weapon.properties.includes("thrown") && !weapon.natural) useUp(context, attacker, weapon);
    },
  },
};
