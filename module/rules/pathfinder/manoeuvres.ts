import { scoreModifier } from "../../engine/creature";
import { sum } from "../../engine/log";
import { actor, spend } from "../../engine/procedures/actions";
import { inflict } from "../../engine/procedures/condition";
import { beats, rollD20, testOf } from "../../engine/procedures/d20";
import type { Behaviour, Reader } from "../../engine/ruleset";
import type { D20Test, Figures } from "../../engine/stages";
import { manoeuvreDefence } from "./defence";
import { sizeModifier } from "./size";
import { aimTraded } from "./weapons";

const BACKFIRES_BY = 10;

export function manoeuvreTest(figures: Figures, reader: Reader): D20Test {
  const { creature, scores } = figures;
  const ability = creature.size === "tiny" ? "dex" : "str";
  const bonus = [
    reader.term("baseAttack", creature.baseAttack),
    reader.term(ability, scoreModifier(scores[ability])),
    reader.term("size", -sizeModifier(creature)),
    ...[aimTraded(figures, ["melee"]) ?? []].flat(),
  ];
  return testOf(reader.ruleset, figures, "manoeuvre", ["attack", "melee", "manoeuvre"], bonus);
}

/** A trip, a grapple and a disarming take effect. The others move tokens or break things, which is the table's. */
export const manoeuvres: Behaviour = {
  performs: {
    manoeuvre(context, command) {
      const [by, to] = [actor(context, command.by), context.creature(command.to)];
      const { aim } = command;
      const theirs = context.figures(to);
      if (aim === "disarm" && !theirs.grip.weapons.length) context.refuse("nothingHeld", { target: to.name });
      spend(context, by, by.turn === "other" ? "opportunity" : "action");
      const test = manoeuvreTest(context.figures(by), context);
      if (aim === "grapple") test.bonus = test.bonus.filter(({ label }) => label !== "grappled");
      if (theirs.conditions.has("stunned")) test.bonus.push(context.term("stunned", 4));
      const roll = rollD20(context, test, command);
      const terms = manoeuvreDefence(theirs, context);
      context.note(to, "manoeuvreDefence", { values: { total: sum(terms) }, terms });
      const works = theirs.conditions.has("helpless") || beats(roll, sum(terms));
      context.note(to, works ? "hit" : "miss", { open: true });

      const victim = works ? to : roll.total <= sum(terms) - BACKFIRES_BY ? by : undefined;
      const [held] = victim ? context.figures(victim).grip.weapons : [];
      if (victim && aim === "trip") inflict(context, victim, "prone");
      if (victim && aim === "disarm" && held)
        context.put(victim, "wielded", held.id, false, "disarmed", { values: { weapon: held.name }, open: true });
      if (works && aim === "grapple") for (const each of [to, by]) inflict(context, each, "grappled");
    },
  },
};
