import { actor, spend } from "../../engine/procedures/actions";
import { spendHitDice } from "../../engine/procedures/rest";
import type { Rule } from "../../engine/ruleset";

export const healingSurge: Rule = {
  id: "healing-surge",
  on: {
    rested({ creature, kind }, context) {
      if (kind !== "recovery") context.mark(creature, "surged", null, "surgeBack");
    },
  },
  performs: {
    surge(context, { who, hitDice, ifAble }) {
      const creature = actor(context, who);
      const { name, state, level } = creature;
      // Half of level 1 would be no dice at all.
      const most = Math.max(1, Math.floor(level / 2));
      if (state.marks.surged) context.limit("alreadySurged", { name });
      if (state.hp >= context.max(creature, "hp")) context.refuse("unhurt", { name });
      if (!state.hitDice || (!ifAble && hitDice > state.hitDice))
        context.refuse("noHitDie", { name, left: state.hitDice });
      if (!ifAble && hitDice > most) context.refuse("surgeTooBig", { most });
      spend(context, creature, "action");
      if (!hitDice) context.refuse("rollADie");
      spendHitDice(context, creature, Math.min(hitDice, most));
      context.mark(creature, "surged", {}, "surged");
    },
  },
};
