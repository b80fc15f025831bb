import { afflictionsOf, NO_CLOCK, stageOf, stageWith, type AfflictionTerms } from "../../engine/affliction";
import type { CommandOf } from "../../engine/command";
import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { matching, modifierOf, type ActiveModifier, type Modifier } from "../../engine/modifiers";
import { actor } from "../../engine/procedures/actions";
import { afflict, changeAffliction, cure } from "../../engine/procedures/afflict";
import { rollCheck } from "../../engine/procedures/check";
import { landHit, plainBlow } from "../../engine/procedures/damage";
import { rollAmount } from "../../engine/procedures/dice";
import type { Rule } from "../../engine/ruleset";
import { DAY } from "../../engine/vocabulary";

const LEAST_FALL = 8;
const MEDICINE_DC = 10;

const broken = (...types: Modifier[][]): AfflictionTerms => ({
  stages: types.map((each) => stageWith(each)),
  clock: NO_CLOCK,
  cure: "medicine",
});
const arm = (hand: string): AfflictionTerms =>
  broken([modifierOf("disadvantage", hand)], [modifierOf("disadvantage", hand), modifierOf("harm", hand, "1d4")]);
const leg = broken(
  [modifierOf("speedLimit", "", "20"), modifierOf("harm", "overreach", "1d4")],
  [modifierOf("speedLimit", "", "10"), modifierOf("harm", "stand", "1d4"), modifierOf("harm", "move", "1d6")],
);

/** In the order of the d6 that places a fracture point. A type past those known works as the last. */
const FRACTURES = {
  "main-arm": arm("main-hand"),
  "off-arm": arm("off-hand"),
  "left-leg": leg,
  "right-leg": leg,
  skull: broken([modifierOf("disadvantage", "perception")]),
  spine: broken([modifierOf("disadvantage", "save")]),
} satisfies Rule["afflictions"];
export const FRACTURE_KINDS = Object.keys(FRACTURES) as (keyof typeof FRACTURES)[];

/** Breaking a bone again undoes its splint and its mending. */
function fracture(context: Context, creature: Creature, kind: keyof typeof FRACTURES, points: number): void {
  changeAffliction(context, creature, afflict(context, creature, kind, "", points), {
    treated: false,
    nextRecovery: null,
  });
}

function grind(
  context: Context,
  creature: Creature,
  { source, value }: Pick<ActiveModifier, "source" | "value">,
): void {
  context.note(creature, "bonesGrind", { sources: [source], open: true });
  landHit(context, creature, plainBlow(rollAmount(context, creature, value), "slashing"));
}

function mend(context: Context, { by, to, affliction: id, magic }: CommandOf<"mend">): void {
  const [healer, patient] = [actor(context, by), context.creature(to)];
  const bone = afflictionsOf(context.ruleset, patient).find((each) => each.id === id && each.cure === "medicine");
  if (!bone) context.refuse("nothingToMend", { name: patient.name });
  if (magic) return cure(context, patient, bone);
  if (bone.nextRecovery !== null) context.refuse("alreadyMending", { name: patient.name });
  if (rollCheck(context, healer, "medicine", MEDICINE_DC) < MEDICINE_DC) return;
  const seconds = rollAmount(context, patient, "1d3+1") * 7 * DAY;
  changeAffliction(context, patient, id, { treated: true, nextRecovery: context.time + seconds });
  context.note(patient, "boneSet", { values: { seconds }, open: true });
}

export const fractures: Rule = {
  id: "fractures",
  needs: ["fifth-edition"],
  afflictions: FRACTURES,
  cures: ["medicine"],
  packs: { affliction: "orion-fractures" },
  on: {
    fell({ creature, damage }, context) {
      if (damage < LEAST_FALL) return;
      const missedBy = damage - rollCheck(context, creature, "con-save", damage);
      if (missedBy <= 0) return;
      const places = context.roll(
        creature,
        "fracture",
        1 + Math.floor(Math.min(missedBy, 200) / 4),
        FRACTURE_KINDS.length,
      );
      for (const [index, kind] of FRACTURE_KINDS.entries()) {
        const points = places.filter((place) => place === index + 1).length;
        if (points) fracture(context, creature, kind, points);
      }
    },
    attackDone({ attacker, figures, test }, context) {
      for (const harm of matching(figures.modifiers, "harm", test.tags)) grind(context, attacker, harm);
    },
    recoveryDue({ creature, affliction }, context) {
      if (affliction.cure === "medicine") cure(context, creature, affliction);
    },
  },
  performs: {
    mend,
    fracture(context, { to, part }) {
      const kind = FRACTURE_KINDS.find((each) => each === part) ?? context.refuse("noSuchPart", { text: part });
      for (const id of to) fracture(context, context.creature(id), kind, 1);
    },
    strain(context: Context, { who, affliction: id, effort }) {
      const creature = context.creature(who);
      const bone = afflictionsOf(context.ruleset, creature).find((each) => each.id === id);
      const harm = bone && stageOf(bone)?.modifiers.find(({ effect, on }) => effect === "harm" && on === effort);
      if (!bone || !harm || (effort === "overreach" && bone.treated))
        context.refuse("noStrain", { name: creature.name });
      grind(context, creature, { source: context.source(bone.kind, bone.name), value: harm.value });
    },
  },
};
