import type { Rule } from "../../../engine/ruleset";
import { addWeaponDice } from "./extra-dice";

export const finisher: Rule = {
  id: "finisher",
  needs: ["fifth-edition"],
  properties: ["finisher"],
  on: {
    attackHit(attack, context) {
      const prone = context.figures(attack.target).conditions.has("prone");
      if (prone && attack.weapon.properties.includes("finisher")) addWeaponDice(attack, 1, context.source("finisher"));
    },
  },
};
