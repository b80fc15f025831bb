// Features that keep a creature on its feet, such as Relentless Endurance and Undead Fortitude.
import type { Context } from "../../engine/context";
import { matching } from "../../engine/modifiers";
import { makeSave } from "../../engine/procedures/saves";
import { revive } from "../../engine/procedures/status";
import { spendUseOf } from "../../engine/procedures/uses";
import type { Behaviour } from "../../engine/ruleset";
import type { Hit } from "../../engine/stages";

const FORTITUDE_DC = 5;

function refusesToDie({ target, total, critical, parts }: Hit, context: Context): boolean {
  const [undying] = matching(context.figures(target).modifiers, "undying");
  if (!undying || critical || parts.some(({ type, amount }) => type === "radiant" && amount)) return false;
  context.note(target, "clingsOn", { values: { item: undying.source.name ?? "" }, open: true });
  return makeSave(context, target, { save: "con-save", dc: FORTITUDE_DC + total, tags: [] });
}

export const endurance: Behaviour = {
  asks: ["endure"],
  on: {
    damageLanded(hit, context) {
      const { target, excess } = hit;
      if (target.state.status !== "up" || !context.figures(target).downed) return;
      const survivable = excess < context.max(target, "hp");
      if (refusesToDie(hit, context) || (survivable && spendUseOf(context, target, "endure", "endure", true))) {
        context.note(target, "endures", { open: true });
        revive(context, target, "standsUp");
      }
    },
  },
};
