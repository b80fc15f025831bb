import { slotsLeft, slotsOf } from "../../engine/casting";
import { matching } from "../../engine/modifiers";
import { aimsAtThing } from "../../engine/procedures/attack";
import { spendSlot } from "../../engine/procedures/cast";
import { diceOf } from "../../engine/procedures/dice";
import { isKnownDead } from "../../engine/procedures/status";
import type { Behaviour } from "../../engine/ruleset";
import type { SlotPool } from "../../engine/stages";

const MOST_DICE = 5;

/** Offered after a hit with a melee weapon, for the lowest slot that is left. */
export const smite: Behaviour = {
  asks: ["smite"],
  on: {
    attackHit({ attacker, target, figures, test, strike, damage, command }, context) {
      const [feature] = matching(figures.modifiers, "smite");
      if (!feature || !strike || !test.tags.includes("melee") || aimsAtThing(command)) return;
      const findSlot = (): SlotPool | undefined =>
        slotsOf(context.ruleset, figures)
          .filter((each) => slotsLeft(attacker, each))
          .sort((a, b) => a.level - b.level)[0];
      const [pool, item] = [findSlot(), feature.source.name ?? ""];
      const isAvailable = (): boolean => findSlot()?.key === pool?.key && !isKnownDead(context, target);
      if (!pool || !context.offer(attacker, "smite", isAvailable, { item, level: pool.level })) return;
      spendSlot(context, attacker, pool, item, "slotSpentOn");
      const count = Math.min(MOST_DICE, 1 + pool.level) + Number(target.body === "undead");
      damage.push({ ...feature.source, formula: diceOf(count, 8), type: "radiant" });
    },
  },
};
