import { NO_CLOCK, stageWith, type AfflictionTerms } from "../../engine/affliction";
import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { modifierOf, type Modifier } from "../../engine/modifiers";
import { afflict, afflictionOf } from "../../engine/procedures/afflict";
import { revive, setStatus } from "../../engine/procedures/status";
import type { Rule } from "../../engine/ruleset";

/** Each result, with the highest d100 that gives it. */
export const WOUND_TABLE = [
  ["eye", 1],
  ["leg", 9],
  ["arm", 19],
  ["torso", 49],
  ["scar", 89],
  ["winded", 99],
  ["adrenaline", 100],
] as const;

const lasting = (...stages: Modifier[][]): AfflictionTerms => ({
  stages: stages.map((modifiers) => stageWith(modifiers)),
  clock: NO_CLOCK,
  cure: "none",
});
const halfSighted = [modifierOf("disadvantage", "ranged"), modifierOf("disadvantage", "perception")];

const WOUNDS = {
  eye: lasting(halfSighted, [...halfSighted, modifierOf("condition", "blinded")]),
  leg: lasting([modifierOf("lame")], [modifierOf("lame")]),
  arm: lasting([modifierOf("loseHand")], [modifierOf("loseHand"), modifierOf("loseHand")]),
  torso: { ...lasting([]), clock: { hours: 24, effect: "exhaustion", formula: "1" }, cure: "kit" },
  scar: lasting([]),
} satisfies Rule["afflictions"];

function wound(context: Context, creature: Creature, kind: keyof typeof WOUNDS): void {
  const had = afflictionOf(context, creature, kind)?.stage ?? 0;
  if (kind === "torso" && had) context.note(creature, "torsoAgain", { open: true });
  else afflict(context, creature, had >= 2 ? "scar" : kind);
}

export const grievousWounds: Rule = {
  id: "grievous-wounds",
  needs: ["fifth-edition"],
  afflictions: WOUNDS,
  packs: { affliction: "albion-wounds" },
  on: {
    downed(creature, context) {
      if (creature.kind !== "character") return;
      const [total = 0] = context.roll(creature, "wound", 1, 100);
      const [result] = WOUND_TABLE.find(([, highest]) => total <= highest) ?? WOUND_TABLE[0];
      context.note(creature, "woundRoll", { values: { total, label: result }, open: true });
      if (result === "adrenaline") revive(context, creature, "standsUp", true);
      else if (result === "winded") {
        setStatus(context, creature, "stable");
        context.mark(creature, "winded", {});
      } else wound(context, creature, result);
    },
    damageLanded({ target }, context) {
      context.mark(target, "winded", null);
    },
  },
};
