import type { Behaviour } from "../../engine/ruleset";
import type { Attack } from "../../engine/stages";

export const isMounted = ({ command, figures }: Attack): boolean =>
  command.mounted ?? figures.conditions.has("mounted");

export const lance: Behaviour = {
  on: {
    attackDeclared(attack, context) {
      const { attacker, weapon, figures, distance, test } = attack;
      if (weapon.special !== "lance") return;
      if (!isMounted(attack) && !figures.grip.free) context.limit("lanceOnFoot", { name: attacker.name });
      if (distance <= 5) test.edges.push({ ...context.source("lanceTooClose"), side: "disadvantage" });
    },
  },
};
