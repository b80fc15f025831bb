import { expect, test } from "vitest";
import lang from "../../lang/en.json";
import { CATALOGUE, rulesetOf } from "../../module/rules/catalogue";
import { PRESET_IDS, presetOf, PRESETS } from "../../module/rules/presets";

const conflicts = (preset, remove, add) =>
  rulesetOf([...PRESETS[preset].filter((id) => !remove.includes(id)), ...add]).conflicts();

test.each(PRESET_IDS)("%s is a legal mix of known rules", (preset) => {
  const ruleset = rulesetOf(PRESETS[preset]);
  expect(ruleset.conflicts()).toEqual([]);
  expect(presetOf(ruleset.ids)).toBe(preset);
});

test("every rule with wording is in the catalogue, once", () => {
  expect(CATALOGUE.map(({ id }) => id).sort()).toEqual(Object.keys(lang.HARDTACK.Rule).sort());
});

test.each([
  ["albion", ["maximised-criticals"], "wound-criticals", "wound-points"],
  ["albion", ["death-saves", "private-saves"], "dying-check", "wound-points"],
  ["albion", [], "directed-healing", "wound-points"],
  ["albion", [], "deadly-strike", "inspiration-pool"],
  ["orion", [], "camp", "albion-rests"],
  ["underdark", [], "private-saves", "death-saves"],
  ["underdark", [], "grievous-wounds", "fifth-edition"],
  ["underdark", [], "parry", "fifth-edition"],
  ["underdark", [], "exhaustion", "fifth-edition"],
  ["underdark", ["no-inspiration"], "single-inspiration", "fifth-edition"],
])("%s without %j refuses %s for want of %s", (preset, remove, rule, otherRule) => {
  expect(conflicts(preset, remove, [rule])).toEqual([{ key: "ruleNeeds", values: { rule, otherRule } }]);
});

test("a slot takes exactly one rule", () => {
  expect(conflicts("orion", [], ["hit-points"])).toMatchObject([{ key: "slotShared" }]);
  expect(conflicts("orion", ["double-dice"], [])).toEqual([{ key: "slotEmpty", values: { slot: "criticals" } }]);
});
