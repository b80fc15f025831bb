import { scoreModifier, staminaAbility } from "../../engine/creature";
import { rollD20, testOf } from "../../engine/procedures/d20";
import { setStatus } from "../../engine/procedures/status";
import type { Rule } from "../../engine/ruleset";

const DC = 10;

export const dyingCheck: Rule = {
  id: "dying-check",
  slot: "dying",
  needs: ["wound-points"],
  asks: ["death-save"],
  reads: {
    derive(figures) {
      const { scores } = figures;
      const { state } = figures.creature;
      figures.negativeWounds = true;
      // With no wound points to count down, as for a construct, going down is the end.
      const pastSaving = !figures.max.woundPoints || state.woundPoints <= -scores[staminaAbility(figures.creature)];
      if (figures.downed && pastSaving) figures.doomed = true;
    },
  },
  on: {
    damageLanded({ target }, context) {
      if (target.state.status === "stable") setStatus(context, target, "dying", "woundsReopen");
    },
    deathSave({ creature, options }, context) {
      const ability = staminaAbility(creature);
      const bonus = [
        context.term(ability, scoreModifier(context.figures(creature).scores[ability])),
        context.term("woundPoints", creature.state.woundPoints),
      ];
      const test = testOf(
        context.ruleset,
        context.figures(creature),
        "dyingCheck",
        ["check", ability, "deathSave"],
        bonus,
      );
      const { natural, total } = rollD20(context, test, options);
      if (natural === 20 || total >= DC) setStatus(context, creature, "stable", "checkPassed");
      else context.shift(creature, "woundPoints", -1, "checkFailed");
    },
  },
};
