import { untilThisTurnEnds } from "../../engine/marks";
import { actor, canAct } from "../../engine/procedures/actions";
import type { Rule } from "../../engine/ruleset";
import { canPay, pay } from "./spend-inspiration";

const COST = 3;

/** The card offers it until the turn ends, so it holds nobody up. The tracker gives the turn to whoever is marked. */
export const peripeteia: Rule = {
  id: "peripeteia",
  needs: ["inspiration-pool"],
  on: {
    attackLanded({ attack: { target }, taken }, context) {
      if (!taken || !target.turn || !canAct(context, target) || !canPay(context, target, COST)) return;
      context.mark(target, "stung", { ...untilThisTurnEnds(context.time), about: context.id });
    },
  },
  performs: {
    peripeteia(context, { who }) {
      const creature = actor(context, who);
      if (!creature.state.marks.stung) context.refuse("notStung", { name: creature.name });
      pay(context, creature, COST);
      context.mark(creature, "stung", null);
      const about = [creature.state.marks.extraTurn?.about, context.id].filter(Boolean).join(" ");
      context.mark(creature, "extraTurn", { about }, "extraTurn");
    },
  },
};
