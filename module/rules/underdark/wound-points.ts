import { clingsToLife, scoreModifier, staminaAbility } from "../../engine/creature";
import { sum } from "../../engine/log";
import type { Rule } from "../../engine/ruleset";

/** The other reading of who has wound points. An NPC that dies like a character keeps them. */
export const charactersOnlyWounds: Rule = { id: "characters-only-wounds", needs: ["wound-points"] };

export const woundPoints: Rule = {
  id: "wound-points",
  slot: "health",
  uses: ["body"],
  reads: {
    derive(figures, reader) {
      const { creature } = figures;
      if (creature.body === "construct" || creature.body === "object") return;
      if (reader.ruleset.has(charactersOnlyWounds.id) && !clingsToLife(creature)) return;
      const ability = staminaAbility(creature);
      figures.max.woundPoints = [
        reader.term(ability === "cha" ? "chaScore" : "conScore", figures.scores[ability]),
        reader.term("level", creature.level),
      ];
      figures.downed = creature.state.woundPoints <= 0;
    },
  },
  on: {
    damageSpilled(hit, context) {
      const { target, direct, over } = hit;
      const terms = [context.term("pastHitPoints", direct), context.term("pastZero", over)].filter(
        ({ value }) => value,
      );
      const total = sum(terms);
      hit.excess = total - context.shift(target, "woundPoints", -total, "wounded", { values: { total }, terms });
    },
    healingSpilled(healing, context) {
      if (healing.mundane) return;
      healing.left -= context.shift(healing.target, "woundPoints", healing.left, "healingToWounds");
    },
    revived(creature, context) {
      context.shift(creature, "woundPoints", Math.max(0, 1 - creature.state.woundPoints), "standsUp");
    },
    rested({ creature, kind }, context) {
      if (kind !== "long") return;
      const ability = staminaAbility(creature);
      const terms = [
        context.term("base", 1),
        context.term(ability, scoreModifier(context.figures(creature).scores[ability])),
      ];
      const total = Math.max(0, sum(terms));
      context.shift(creature, "woundPoints", total, "restRestores", { values: { total }, terms });
    },
  },
};
