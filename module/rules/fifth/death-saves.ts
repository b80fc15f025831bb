import type { Context } from "../../engine/context";
import { clingsToLife, type Creature } from "../../engine/creature";
import type { LogKey } from "../../engine/log";
import { rollD20, testOf } from "../../engine/procedures/d20";
import { revive, setStatus } from "../../engine/procedures/status";
import type { Rule } from "../../engine/ruleset";
import { waking } from "./waking";

const DC = 10;
const TO_DECIDE = 3;

function fail(context: Context, creature: Creature, count: number, why: LogKey): void {
  context.set(creature, "failures", Math.min(TO_DECIDE, creature.state.failures + count), why);
  setStatus(context, creature, creature.state.failures < TO_DECIDE ? "dying" : "dead");
}

export const deathSaves: Rule = {
  id: "death-saves",
  slot: "dying",
  parts: [waking],
  uses: ["deathSaves"],
  asks: ["death-save"],
  on: {
    damageLanded({ target, critical, total, soaked, excess }, context) {
      if (!clingsToLife(target)) return;
      const alreadyDown = target.state.status !== "up";
      const leftOver = alreadyDown ? total - soaked : excess;
      if (leftOver > 0 && leftOver >= context.max(target, "hp")) setStatus(context, target, "dead", "massiveDamage");
      else if (alreadyDown) fail(context, target, critical ? 2 : 1, critical ? "criticalWhileDown" : "hurtWhileDown");
    },
    deathSave({ creature, options }, context) {
      const test = testOf(context.ruleset, context.figures(creature), "deathSave", ["save", "deathSave"]);
      const { natural, total } = rollD20(context, test, options);
      if (natural === 20) return revive(context, creature, "saveNatural20");
      if (natural === 1) return fail(context, creature, 2, "saveNatural1");
      if (total < DC) return fail(context, creature, 1, "saveFailed");
      context.set(creature, "successes", creature.state.successes + 1, "savePassed");
      if (creature.state.successes >= TO_DECIDE) setStatus(context, creature, "stable");
    },
  },
};
