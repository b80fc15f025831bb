import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { canAct, spend, spendFullRound } from "../../engine/procedures/actions";
import { attack } from "../../engine/procedures/attack";
import type { Rule } from "../../engine/ruleset";
import type { SpellTerms } from "../../engine/spell";
import type { Dose } from "../../engine/stages";
import { ROUND } from "../../engine/vocabulary";

const MOST_IN_A_ROUND = 3;
const HIGHEST_LEVEL = 3;
const VIAL = { ac: 13, hardness: 1 };

/** Why a spell cannot be a potion or an oil, if it cannot. */
export function brewingFault({
  level,
  casting,
  aim,
}: SpellTerms): "brewLevel" | "brewTime" | "brewPersonal" | "brewTarget" | undefined {
  if (level > HIGHEST_LEVEL) return "brewLevel";
  if (casting === "long") return "brewTime";
  if (aim === "personal") return "brewPersonal";
  return aim === "area" || aim === "ray" ? "brewTarget" : undefined;
}

function countDrink(context: Context, drinker: Creature): void {
  const { potions } = drinker.state.marks;
  const drunk = potions && (potions.time ?? 0) > context.time ? potions.value : 0;
  if (drunk >= MOST_IN_A_ROUND) context.refuse("threePotions", { name: drinker.name });
  context.mark(drinker, "potions", { value: drunk + 1, time: context.time + ROUND });
}

function provoke(context: Context, dose: Dose): void {
  const { by, item, command } = dose;
  for (const { id, weapon, sweep } of command.threats ?? []) {
    const foe = context.creature(id);
    const canStrike = (): boolean =>
      !(foe.state.marks.opportunity ?? foe.state.marks.reaction) &&
      canAct(context, foe) &&
      !context.figures(foe).conditions.has("flat-footed");
    const values = { target: by.name, item: item.name };
    if (!context.offer(foe, "provoked", canStrike, values)) continue;
    const atVial = context.ask(foe, "at-vial", values);
    if (!canStrike()) continue;
    context.note(foe, "strikesAt", { values: { item: atVial ? item.name : by.name }, open: true });
    attack(context.as("core"), {
      do: "attack",
      by: id,
      to: by.id,
      weapon,
      reaction: "opportunity",
      thrown: false,
      atVial,
      sweep,
    });
    dose.lost = !!by.state.marks.vialBroken;
    dose.stopped = dose.lost || !canAct(context, by);
    context.mark(by, "vialBroken", null);
    if (dose.stopped) return;
  }
}

export const movePotions: Rule = {
  id: "move-potions",
  slot: "potions",
  uses: ["provoking"],
  asks: ["provoked", "at-vial"],
  on: {
    potion(dose, context) {
      const { by, to, item } = dose;
      const isOil = item.use === "oil";
      if (isOil && context.figures(to).conditions.has("unconscious")) spendFullRound(context, by);
      else spend(context, by, isOil || by === to ? "moveAction" : "action");
      provoke(context, dose);
      if (!isOil && to.turn && !dose.stopped) countDrink(context, to);
    },
    attackAimed(attack, context) {
      if (attack.command.atVial) attack.ac = [context.term("vial", VIAL.ac)];
    },
    attackLanded({ attack: { target, command }, blow }, context) {
      if (command.atVial && blow.parts.some(({ amount }) => amount > VIAL.hardness))
        context.mark(target, "vialBroken", {}, "vialBroken");
    },
    combatEnded(creature, context) {
      context.mark(creature, "potions", null);
    },
  },
};
