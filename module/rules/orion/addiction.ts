import { ABSTINENCE, NO_CLOCK, periodOf, stageWith } from "../../engine/affliction";
import { afflict, afflictionOf, changeAffliction, ease } from "../../engine/procedures/afflict";
import { rollCheck } from "../../engine/procedures/check";
import type { Rule } from "../../engine/ruleset";
import { HOUR } from "../../engine/vocabulary";

const MOST_LEVELS = 5;

export const addiction: Rule = {
  id: "addiction",
  needs: ["fifth-edition"],
  cures: ["abstinence"],
  packs: { supply: "orion-drugs" },
  afflictions: {
    addiction: {
      stages: [
        stageWith([], { hours: 72, formula: "1d2-1" }),
        stageWith([], { hours: 48 }),
        stageWith([], { hours: 24, note: "minorMadness" }),
        stageWith([], { hours: 12, note: "middlingMadness" }),
        stageWith([], { hours: 1, note: "majorMadness" }),
      ],
      clock: { hours: 24, effect: "wisdom", formula: "1d2" },
      cure: "abstinence",
    },
    // Its item takes the drug's own effects.
    high: { stages: [stageWith([])], clock: { ...NO_CLOCK, effect: "mend" }, cure: "none" },
  },
  on: {
    drugTaken({ creature, drug: { name, dc, hours } }, context) {
      const habit = () => afflictionOf(context, creature, "addiction", name);
      const high = afflictionOf(context, creature, "high", name);
      // The save is made without the drug's benefits: what it gives, and the Wisdom that it is about to restore.
      if (high) changeAffliction(context, creature, high.id, { stage: 0 });
      const hooked = rollCheck(context, creature, "wis-save", dc) < dc;
      if (hooked && (habit()?.stage ?? 0) < MOST_LEVELS) afflict(context, creature, "addiction", name);

      const fed = habit();
      if (fed) {
        const times = { nextTick: context.time + (periodOf(fed) ?? 0), nextRecovery: context.time + ABSTINENCE };
        changeAffliction(context, creature, fed.id, { toll: 0, dc, ...times }, fed.toll ? "wisdomBack" : undefined);
      }
      changeAffliction(context, creature, afflict(context, creature, "high", name), {
        nextTick: context.time + hours * HOUR,
      });
    },
    recoveryDue({ creature, affliction }, context) {
      const { id, cure, dc, nextRecovery } = affliction;
      if (cure !== "abstinence") return;
      context.note(creature, "twoDaysClean");
      changeAffliction(context, creature, id, { nextRecovery: (nextRecovery ?? 0) + ABSTINENCE });
      if (rollCheck(context, creature, "wis-save", dc) >= dc) ease(context, creature, affliction);
    },
  },
};
