import { actor, spend } from "../../engine/procedures/actions";
import { rollCheck } from "../../engine/procedures/check";
import { inflict } from "../../engine/procedures/condition";
import type { Behaviour } from "../../engine/ruleset";
import { SIZES } from "../../engine/vocabulary";

const NET = { ac: 10, hp: 5, dc: 10 };

/** The mark's value is the slashing damage that the net has taken. */
export const net: Behaviour = {
  on: {
    attackDeclared({ target, command }, context) {
      if (command.atNet && !target.state.marks.netted) context.refuse("notNetted", { name: target.name });
    },
    attackAimed(attack, context) {
      if (attack.command.atNet) attack.ac = [context.term("net", NET.ac)];
    },
    attackHit({ weapon, target, command }, context) {
      if (weapon.special !== "net" || command.atNet) return;
      const tooBig = SIZES.indexOf(target.size) > SIZES.indexOf("large");
      if (tooBig || target.formless || target.conditionImmune.includes("restrained"))
        context.note(target, "netSlips", { open: true });
      else inflict(context, target, "netted");
    },
    attackLanded({ attack: { target, command }, blow }, context) {
      const { netted } = target.state.marks;
      if (!command.atNet || !netted) return;
      const value = netted.value + (blow.parts.find(({ type }) => type === "slashing")?.amount ?? 0);
      if (value >= NET.hp) context.mark(target, "netted", null, "netCut");
      else context.mark(target, "netted", { ...netted, value }, "netHolds", { left: NET.hp - value });
    },
  },
  performs: {
    escape(context, command) {
      const [by, to] = [actor(context, command.by), context.creature(command.to)];
      if (!to.state.marks.netted) context.refuse("notNetted", { name: to.name });
      spend(context, by, "action");
      if (rollCheck(context, by, "str", NET.dc) >= NET.dc)
        context.mark(to, "netted", null, "conditionEnds", { label: "netted" });
    },
  },
};
