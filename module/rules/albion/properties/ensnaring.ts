import type { CommandOf } from "../../../engine/command";
import type { Context } from "../../../engine/context";
import type { Creature } from "../../../engine/creature";
import { sum } from "../../../engine/log";
import { untilThisTurnEnds } from "../../../engine/marks";
import { actor, canAct, spend } from "../../../engine/procedures/actions";
import { readyWeapon } from "../../../engine/procedures/attack";
import { attackProfile } from "../../../engine/procedures/attack-profile";
import { checkOf } from "../../../engine/procedures/check";
import { inflict } from "../../../engine/procedures/condition";
import { rollD20 } from "../../../engine/procedures/d20";
import type { Rule } from "../../../engine/ruleset";
import type { D20Test } from "../../../engine/stages";
import { SIZES } from "../../../engine/vocabulary";

const better = (a: D20Test, b: D20Test): D20Test => (sum(b.bonus) > sum(a.bonus) ? b : a);

function wins(context: Context, target: Creature, effort: D20Test, resistance: D20Test): boolean {
  if (!canAct(context, target)) return true;
  return rollD20(context, effort).total > rollD20(context, resistance).total;
}

function ensnare(context: Context, { by, to, weapon: id, aim }: CommandOf<"ensnare">): void {
  const [attacker, target] = [actor(context, by), context.creature(to)];
  const values = { name: attacker.name, target: target.name };
  const weapon = readyWeapon(context, attacker, id);
  if (attacker.state.marks.ensnaring?.about !== `${id} ${to}`) context.refuse("nothingEnsnared", values);
  const larger = SIZES.indexOf(target.size) - SIZES.indexOf(attacker.size);
  if (aim !== "disarm" && larger > 1) context.limit("tooLarge", values);
  const [held] = context.figures(target).grip.weapons;
  if (aim === "disarm" && !held) context.refuse("nothingHeld", values);
  spend(context, attacker, "bonusAction");
  context.mark(attacker, "ensnaring", null);

  const swing = attackProfile(context.ruleset, context.figures(attacker), weapon).test;
  const athletics = checkOf(context, attacker, "athletics");
  const effort = aim === "disarm" ? swing : better(athletics, { ...athletics, bonus: swing.bonus });
  const resistance = better(checkOf(context, target, "athletics"), checkOf(context, target, "acrobatics"));
  if (aim === "disarm") {
    // The property does away with a larger target's edge; a smaller one's handicap stays.
    if (larger < 0) resistance.edges.push({ ...context.source("smaller"), side: "disadvantage" });
    if (held?.properties.includes("two-handed"))
      effort.edges.push({ ...context.source("heldInBoth"), side: "disadvantage" });
  }

  if (!wins(context, target, effort, resistance)) return context.note(target, "holdsFirm", { open: true });
  if (aim === "trip") inflict(context, target, "prone");
  else if (aim === "pull") context.note(target, "pulled", { open: true });
  else if (held)
    context.put(target, "wielded", held.id, false, "disarmed", { values: { weapon: held.name }, open: true });
}

export const ensnaring: Rule = {
  id: "ensnaring",
  needs: ["fifth-edition"],
  properties: ["ensnaring"],
  on: {
    attackDone({ attacker, target, weapon, hit }, context) {
      if (!hit || !weapon.properties.includes("ensnaring") || attacker.turn === "other") return;
      context.mark(attacker, "ensnaring", { ...untilThisTurnEnds(context.time), about: `${weapon.id} ${target.id}` });
    },
  },
  performs: { ensnare },
};
