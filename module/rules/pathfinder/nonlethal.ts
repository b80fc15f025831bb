import { wearAway } from "../../engine/procedures/damage";
import type { Behaviour } from "../../engine/ruleset";
import { HOUR, LARGEST_NUMBER } from "../../engine/vocabulary";

/** What it does to a creature that has too much of it is among the conditions. */
export const nonlethal: Behaviour = {
  uses: ["nonlethal"],
  reads: {
    derive({ creature, max }, reader) {
      if (creature.body === "living") max.nonlethal = [reader.term("base", LARGEST_NUMBER)];
    },
  },
  on: {
    damageMitigated({ target, parts, means }, context) {
      if (!means.nonlethal) return;
      // Past the hit point maximum it is lethal after all. What has no life to stun ignores it.
      const living = context.hasPool(target, "nonlethal");
      const room = living ? Math.max(0, context.max(target, "hp") - target.state.nonlethal) : LARGEST_NUMBER;
      if (!context.shift(target, "nonlethal", wearAway(parts, room), "battered") && !living)
        context.note(target, "unharmed");
    },
    healingRouted({ target, left, directed }, context) {
      if (!directed) context.shift(target, "nonlethal", -left, "healed");
    },
    rested({ creature, terms }, context) {
      context.shift(creature, "nonlethal", -creature.level * Math.floor(terms.seconds / HOUR), "healed");
    },
  },
};
