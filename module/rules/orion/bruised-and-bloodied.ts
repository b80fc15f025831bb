import { untilTurn } from "../../engine/marks";
import { revive } from "../../engine/procedures/status";
import type { Rule } from "../../engine/ruleset";
import { spendInspiration } from "./spend-inspiration";

export const bruisedAndBloodied: Rule = {
  id: "bruised-and-bloodied",
  needs: ["inspiration-pool", "death-saves"],
  asks: ["bruised-and-bloodied"],
  on: {
    deathSave({ creature }, context) {
      const isDown = (): boolean => creature.state.status === "dying" || creature.state.status === "stable";
      if (!spendInspiration(context, creature, "bruised-and-bloodied", 2, isDown)) return;
      revive(context, creature, "standsUp");
      context.mark(creature, "prone", null, "conditionEnds", { label: "prone" });
      // It ends the turn.
      for (const id of creature.turn ? (["action", "bonusAction"] as const) : [])
        context.mark(creature, id, untilTurn(context.time, creature, "start"));
    },
  },
};
