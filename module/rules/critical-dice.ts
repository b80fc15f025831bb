import type { Author } from "../engine/log";
import type { Line } from "../engine/stages";

/** A second set of an attack's dice, without its modifiers. */
export function diceAgain(lines: readonly Line[], rule: Author): Line[] {
  return lines
    .filter(({ formula }) => formula.dice.length)
    .map(({ formula, type, precision }) => ({
      rule,
      label: "criticalDice",
      formula: { ...formula, flat: 0 },
      type,
      precision,
    }));
}
