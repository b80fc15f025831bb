// What a simulated creature does with its turn: whatever hurts most, for as long as the rules allow it.
import type { Command } from "../engine/command";
import type { Creature } from "../engine/creature";
import { derive } from "../engine/derive";
import { isReady } from "../engine/hands";
import type { RefusalKey } from "../engine/log";
import type { Ruleset } from "../engine/ruleset";
import { Duel, otherSide, type Side } from "./duel";
import { seeded } from "./random";

const TRIALS = 24;
const MOST_ACTIONS = 10;
/** After these, nothing further down the list can be done either. */
const TURN_IS_SPENT: readonly RefusalKey[] = ["alreadySpent", "noAttacksLeft", "cannotAct"];
const TOE_TO_TOE = { distance: 5, threatened: true };

function optionsOf(ruleset: Ruleset, creature: Creature, by: Side): Command[] {
  const to = otherSide(by);
  // The staggered, such as a zombie, make one attack and no more.
  const full = ruleset.uses("fullAttack") && !derive(ruleset, creature).conditions.has("staggered");
  const weapons = creature.weapons.filter((weapon) => isReady(creature, weapon));
  const powers = creature.spells.filter(
    ({ casting, effect, routine }) =>
      ["standard", "round"].includes(casting) && (effect === "damage" || routine.length),
  );
  return [
    ...powers.map(({ id }): Command => ({ do: "cast", by, to: [to], item: id, facts: { [to]: TOE_TO_TOE } })),
    ...weapons.map(({ id }): Command => ({ do: "attack", by, to, weapon: id, full, ...TOE_TO_TOE })),
  ];
}

/** Takes the first option that the rules allow, again and again. Gives the damage dealt. */
export function attackWith(duel: Duel, side: Side, options: readonly Command[]): number {
  const target = otherSide(side);
  let [dealt, next, actions] = [0, 0, 0];
  while (actions < MOST_ACTIONS && duel.isUp(side) && duel.isUp(target)) {
    const option = options[next];
    const outcome = option && duel.play(option);
    if (outcome?.result === "done") {
      actions++;
      for (const { type, subject, amount = 0 } of outcome.receipt.happenings)
        if (type === "damage" && subject === target) dealt += amount;
    } else if (outcome?.result === "refused" && !TURN_IS_SPENT.includes(outcome.reason.key)) next++;
    else break;
  }
  return dealt;
}

/** A creature's ways to attack, by the damage that a turn of each deals in trials. It yields after each trial. */
export function* bestFirst(
  ruleset: Ruleset,
  creatures: Record<Side, Creature>,
  side: Side,
): Generator<undefined, Command[]> {
  const scored: { option: Command; dealt: number }[] = [];
  for (const option of optionsOf(ruleset, creatures[side], side)) {
    let dealt = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const duel = new Duel(ruleset, creatures, seeded(trial));
      duel.turn(side, () => (dealt += attackWith(duel, side, [option])));
      yield;
    }
    scored.push({ option, dealt });
  }
  return scored.sort((a, b) => b.dealt - a.dealt).map(({ option }) => option);
}
