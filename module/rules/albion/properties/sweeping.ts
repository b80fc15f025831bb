import type { Context } from "../../../engine/context";
import type { Creature } from "../../../engine/creature";
import { judge, strikeTarget } from "../../../engine/procedures/attack";
import { absorb, amountOf } from "../../../engine/procedures/damage";
import { isKnownDead } from "../../../engine/procedures/status";
import type { Rule } from "../../../engine/ruleset";
import type { Attack, Blow } from "../../../engine/stages";

/** The first `amount` points of a blow, and what is left of it. Precision damage is the last of its part to go. */
function split(blow: Blow, amount: number): [taken: Blow, left: Blow] {
  const pairs = blow.parts.map((part) => {
    const taken = Math.min(amount, part.amount);
    amount -= taken;
    const precisionLeft = Math.min(part.precision, part.amount - taken);
    const left = { ...part, amount: part.amount - taken, precision: precisionLeft };
    return { taken: { ...part, amount: taken, precision: part.precision - precisionLeft }, left };
  });
  return [
    { ...blow, parts: pairs.map(({ taken }) => taken) },
    { ...blow, parts: pairs.map(({ left }) => left) },
  ];
}

/** Found by trying blows on a copy, so it holds under any health model and any resistance. */
function leastToDown(context: Context, target: Creature, blow: Blow): number {
  let [low, high] = [0, amountOf(blow.parts) + 1];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    const copy = { ...target, state: { ...target.state } };
    absorb(context.scratch(), copy, split(blow, middle)[0]);
    if (context.figures(copy).downed) high = middle;
    else low = middle;
  }
  return high;
}

export const sweeping: Rule = {
  id: "sweeping",
  needs: ["fifth-edition"],
  asks: ["sweep"],
  properties: ["sweeping"],
  on: {
    attackLanded({ attack, blow, droppedFrom }, context) {
      const { attacker, target, weapon, command } = attack;
      if (!weapon.properties.includes("sweeping") || !droppedFrom) return;
      const [, left] = split(blow, leastToDown(context, droppedFrom, blow));
      const amount = amountOf(left.parts);
      const others = (command.sweep ?? []).filter(
        ({ id }) => id !== target.id && id !== attacker.id && id !== command.to,
      );
      const next = others
        .filter(({ beside }) => amount && beside.includes(target.id))
        .map(({ id }) => context.creature(id))
        .find((other) => !isKnownDead(context, other) && context.ask(attacker, "sweep", { target: other.name }));
      if (!next) return;

      // How much is left would tell a player the first target's hit points.
      context.note(next, "sweptInto", { open: true });
      context.note(target, "sweepCarries", { values: { amount } });
      const onward: Attack = {
        ...attack,
        target: next,
        // A critical that came of the first target's helplessness was not in the roll.
        critical: attack.critical && attack.natural >= attack.threat,
        ac: [...context.figures(next).ac],
        command: { ...command, cover: undefined, sweep: others },
      };
      context.stage("attackAimed", onward);
      judge(context.as("core"), onward);
      if (onward.hit) strikeTarget(context.as("core"), onward, left);
      else context.note(next, "sweepStopped", { open: true });
    },
  },
};
