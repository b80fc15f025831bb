import { castingClasses } from "../../engine/casting";
import type { Context } from "../../engine/context";
import { rollCheck } from "../../engine/procedures/check";
import type { Behaviour } from "../../engine/ruleset";
import type { Casting } from "../../engine/stages";
import { casterLevelOf, leastScoreFor, spellsPerDay } from "./spells-per-day";

const WAND_DC = 20;

function armourSpoils(context: Context, { caster, spell, feats, of }: Casting): boolean {
  const hindering = caster.armour.filter(
    ({ category }) =>
      of?.castsIn === "none" || (of?.castsIn === "light" && category !== "light" && category !== "shield"),
  );
  const chance = hindering.reduce((total, { spellFailure }) => total + spellFailure, 0);
  if (!chance || spell.still || feats.includes("still")) return false;
  const [total = 0] = context.roll(caster, "spellFailure", 1, 100);
  context.note(caster, total <= chance ? "armourSpoils" : "armourAllows", { values: { total, chance }, open: true });
  return total <= chance;
}

export const spellcasting: Behaviour = {
  reads: {
    slots({ figures, pools }) {
      for (const of of castingClasses(figures.creature))
        for (const [index, most] of spellsPerDay(figures, of).entries())
          pools.push({ key: `${of.id}-${index + 1}`, level: index + 1, most, per: "long", of: of.id });
    },
    potency(casting) {
      const { spell, of, scope } = casting;
      const isFeature = spell.source === "feature";
      if (of && !isFeature) scope.level = Math.max(1, casterLevelOf(of));
      casting.spans = scope.level;
      casting.dc = 10 + (isFeature ? Math.floor(scope.level / 2) : spell.level) + scope.mod;
    },
  },
  on: {
    paying({ casting: { caster, figures, of, spell } }, context) {
      const [least, label] = [leastScoreFor(spell.level), of?.ability];
      if (label && figures.scores[label] < least) context.limit("scoreTooLow", { name: caster.name, label, least });
    },
    casting({ casting, options, item }, context) {
      const { caster } = casting;
      // One check both fires a wand and directs it.
      if (item?.use !== "wand" || options.direct === "use-magic-device") return;
      if (!caster.classes.length || castingClasses(caster).length) return;
      casting.fizzled = rollCheck(context, caster, "use-magic-device", WAND_DC) < WAND_DC;
      if (casting.fizzled) context.note(caster, "wandFails", { open: true });
    },
    released(casting, context) {
      const { source } = casting.spell;
      if (source !== "feature" && source !== "innate") casting.fizzled ||= armourSpoils(context, casting);
    },
  },
};
