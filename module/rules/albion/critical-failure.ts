import { untilThisTurnEnds } from "../../engine/marks";
import type { Rule } from "../../engine/ruleset";

/** The mark's value counts the fumbles on the latest card that no enemy has answered yet. */
export const criticalFailure: Rule = {
  id: "critical-failure",
  needs: ["fifth-edition"],
  on: {
    attackDeclared({ command, target, ranged }, context) {
      if (command.reaction !== "fumble") return;
      const mark = target.state.marks.offGuard ?? context.refuse("notOffGuard", { name: target.name });
      if (ranged) context.refuse("meleeOnly");
      context.mark(target, "offGuard", mark.value > 1 ? { ...mark, value: mark.value - 1 } : null);
    },
    attackDone({ attacker, natural, hit }, context) {
      if (natural !== 1 || hit) return;
      const { value = 0, about } = attacker.state.marks.offGuard ?? {};
      const mark = {
        ...untilThisTurnEnds(context.time),
        value: about === context.id ? value + 1 : 1,
        about: context.id,
      };
      context.mark(attacker, "offGuard", mark, "offGuard");
    },
  },
};
