import { expect, test } from "vitest";
import { LASTING } from "../../module/engine/marks";
import { aged } from "../../module/engine/moment";
import { FRESH_STATE } from "../../module/engine/state";

const at = (round, turn, fight = "fight") => ({ fight, round, turn });
/** The turns left of a mark that came about on the first turn of round 1. Its owner goes second. */
function turnsLeft(id, mark, to, known = false) {
  const marks = { [id]: { ...LASTING, ...mark } };
  const span = { from: at(1, 0), to, placeOf: () => 1 };
  return aged({ ...FRESH_STATE, marks }, known ? { marks } : {}, span).marks[id]?.turns ?? 0;
}

test.each([
  ["start", at(1, 0), 3],
  ["start", at(1, 1), 2],
  ["end", at(1, 1), 3],
  ["end", at(1, 2), 2],
  ["end", at(2, 2), 1],
  ["start", at(3, 1), 0],
])("a late mark of three turns, counted at their %s, has at %j %i left", (phase, to, left) => {
  expect(turnsLeft("poisoned", { of: "hero", phase, turns: 3 }, to)).toBe(left);
});

test.each([
  [at(1, 0), 1],
  [at(1, 1), 0],
  [at(2, 0), 0],
])("a late mark for this turn has at %j %i left", (to, left) => {
  expect(turnsLeft("ridersUsed", { phase: "end", turns: 1 }, to)).toBe(left);
});

test.each([
  ["poisoned", 3, undefined, 3],
  ["poisoned", 3, at(1, 0, "another"), 3],
  ["poisoned", 1, undefined, 0],
  ["woundUp", 3, at(1, 0, "another"), 0],
])("once its fight is over, a late %s of %i turns has at %j %i left", (id, turns, to, left) => {
  expect(turnsLeft(id, { of: "hero", phase: "end", turns }, to)).toBe(left);
});

test("a mark that the turns already knew is not aged twice", () => {
  expect(turnsLeft("poisoned", { of: "hero", phase: "start", turns: 3 }, at(2, 1), true)).toBe(3);
});
