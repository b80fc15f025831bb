import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { revive } from "../../engine/procedures/status";
import type { Behaviour } from "../../engine/ruleset";
import { HOUR } from "../../engine/vocabulary";

const MAX_HOURS = 4;

/** Returns the world time since which `creature` has been stable, which is now if none is recorded. */
function recordStableSince(context: Context, creature: Creature): number {
  const since = creature.state.stableSince ?? context.time;
  context.set(creature, "stableSince", since, "noted", { quiet: true });
  return since;
}

/** A stable creature regains 1 hit point after 1d4 hours. The die is rolled only when its result can matter. */
export const waking: Behaviour = {
  on: {
    timePassed({ creature, until }, context) {
      const { state } = creature;
      if (state.status !== "stable") return;
      const elapsedHours = (until - recordStableSince(context, creature)) / HOUR;
      if (elapsedHours < 1) return;
      if (elapsedHours < MAX_HOURS && !state.wakeHours) {
        const [hours = MAX_HOURS] = context.roll(creature, "waking", 1, MAX_HOURS);
        context.set(creature, "wakeHours", hours, "noted", { quiet: true });
      }
      if (elapsedHours >= (state.wakeHours || MAX_HOURS)) revive(context, creature, "comesRound");
    },
    finished(everyone, context) {
      for (const creature of everyone) if (creature.state.status === "stable") recordStableSince(context, creature);
    },
  },
};
