import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { LASTING, untilTurn, type Marks } from "../../engine/marks";
import { absorb } from "../../engine/procedures/damage";
import type { Rule } from "../../engine/ruleset";
import type { Blow } from "../../engine/stages";
import { DAMAGE_TYPES } from "../../engine/vocabulary";
import { spendInspiration } from "./spend-inspiration";

function wouldHelp(context: Context, target: Creature, blow: Blow): boolean {
  const taken = (marks: Marks): number =>
    absorb(context.scratch(), { ...target, state: { ...target.state, marks } }, blow).total;
  return taken({ ...target.state.marks, shrugging: LASTING }) < taken(target.state.marks);
}

export const shrugItOff: Rule = {
  id: "shrug-it-off",
  needs: ["inspiration-pool"],
  asks: ["shrug-it-off"],
  on: {
    attackLanding({ attack: { target }, blow }, context) {
      const isUseful = (): boolean => target.state.status === "up" && wouldHelp(context, target, blow);
      if (spendInspiration(context, target, "shrug-it-off", 2, isUseful))
        context.mark(target, "shrugging", untilTurn(context.time, target, "start"), "shrugs");
    },
    damageIncoming({ target, means, defences }, context) {
      if (!target.state.marks.shrugging || !means.weapon || means.magical) return;
      defences.push({ kind: "resist", types: DAMAGE_TYPES, source: context.source("shrugging") });
    },
  },
};
