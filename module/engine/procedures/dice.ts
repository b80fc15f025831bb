import type { Context } from "../context";
import type { Creature } from "../creature";
import { MOST_DICE, parseFormula, printFormula, type Formula } from "../formula";
import type { Term } from "../log";
import type { Line } from "../stages";

export const flat = (value: number): Formula => ({ dice: [], flat: value });

export const diceOf = (count: number, size: number): Formula => ({ dice: [{ count, size, sign: 1 }], flat: 0 });

export function formulaOf(context: Context, text: string): Formula {
  return parseFormula(text) ?? context.refuse("badFormula", { text: text.slice(0, 60), most: MOST_DICE });
}

export function rollLine(context: Context, creature: Creature, line: Line): Term {
  const author = context.as(line.rule);
  const rolls = line.formula.dice.flatMap(({ count, size, sign }) => {
    const best = sign > 0 ? size : 1;
    const faces = line.maximised ? Array<number>(count).fill(best) : author.roll(creature, line.label, count, size);
    return faces.map((face) => sign * face);
  });
  const total = rolls.reduce((value, face) => value + face, line.formula.flat);
  const term = author.term(line.label, total, line.name);
  return rolls.length ? { ...term, formula: printFormula(line.formula), rolls } : term;
}

/** An amount of damage or healing, given as a number or as dice. */
export function rollAmount(context: Context, creature: Creature, amount: number | string): number {
  if (typeof amount === "number") return amount;
  if (!/\d/.test(amount)) context.refuse("badAmount", { text: `"${amount.slice(0, 60)}"` });
  const formula = formulaOf(context, amount);
  if (!formula.dice.length && formula.flat < 0) context.refuse("badAmount", { text: formula.flat });
  const term = rollLine(context, creature, { rule: "core", label: "dice", formula });
  const total = Math.max(0, term.value);
  if (term.rolls) context.note(null, "rolled", { values: { total }, terms: [term] });
  return total;
}
