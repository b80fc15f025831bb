import type { Rule } from "../../engine/ruleset";

export const BUDGET = 27;
/** What each score costs, from the lowest that can be bought to the highest. */
export const COSTS: Record<number, number> = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9 };

export function pointsLeft(scores: readonly number[]): number {
  return scores.reduce((left, score) => left - (COSTS[score] ?? Infinity), BUDGET);
}

export const pointBuy: Rule = { id: "point-buy", uses: ["pointBuy"] };
