import { sum } from "../../engine/log";
import { canAct } from "../../engine/procedures/actions";
import { concentrationOf, letGo } from "../../engine/procedures/lasting";
import { makeSave } from "../../engine/procedures/saves";
import type { Behaviour } from "../../engine/ruleset";
import { slotsFrom } from "./spell-slots";

const CONCENTRATION_DC = 10;

export const spellcasting: Behaviour = {
  uses: ["upcasting"],
  reads: {
    slots({ figures: { creature }, pools }) {
      pools.push(...slotsFrom(creature.classes, creature.casterLevel));
    },
    potency(casting, reader) {
      const { figures, ability, scope } = casting;
      casting.toHit = [reader.term(ability, scope.mod), reader.term("proficiency", figures.proficiency)];
      casting.dc = 8 + sum(casting.toHit);
    },
  },
  on: {
    damageLanded({ target, total }, context) {
      const item = concentrationOf(target);
      if (!item || context.figures(target).downed) return;
      context.note(target, "concentrationTested", { values: { item }, open: true });
      const dc = Math.max(CONCENTRATION_DC, Math.floor(total / 2));
      if (!makeSave(context, target, { save: "con-save", dc, tags: ["concentration"] })) letGo(context, target, item);
    },
    // A rule may stand it straight back up.
    downed(creature, context) {
      const item = concentrationOf(creature);
      if (item) letGo(context, creature, item);
    },
    finished(everyone, context) {
      for (const creature of everyone) {
        const item = concentrationOf(creature);
        if (item && !canAct(context, creature)) letGo(context, creature, item);
      }
    },
  },
};
