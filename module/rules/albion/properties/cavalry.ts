import { diceOf } from "../../../engine/procedures/dice";
import type { Rule } from "../../../engine/ruleset";
import { isMounted } from "../../fifth/lance";

export const cavalry: Rule = {
  id: "cavalry",
  needs: ["fifth-edition"],
  uses: ["charge"],
  properties: ["cavalry"],
  on: {
    attackHit(attack, context) {
      const { weapon, ranged, command, damage } = attack;
      if (!weapon.properties.includes("cavalry") || ranged || !command.charged || !isMounted(attack)) return;
      damage.push({ ...context.source("charge"), formula: diceOf(1, 6) });
    },
  },
};

/** The property's wording implies this penalty and never states it, so a GM can leave it off. */
export const saddlePenalty: Rule = {
  id: "saddle-penalty",
  needs: ["cavalry"],
  on: {
    attackDeclared(attack, context) {
      const { weapon, test } = attack;
      if (!isMounted(attack) || weapon.properties.includes("cavalry") || test.tags.includes("spell")) return;
      test.edges.push({ ...context.source("fromTheSaddle"), side: "disadvantage" });
    },
  },
};
