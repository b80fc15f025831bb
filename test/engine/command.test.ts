import { expect, test } from "vitest";
import { participants, principals, readCommand } from "../../module/engine/command";

const [who, pair] = [{ who: "a" }, { by: "a", to: "b" }];
const attack = { do: "attack", ...pair, weapon: "w" };
const condition = { do: "condition", to: ["a"], condition: "prone" };
const cast = { do: "cast", by: "a", to: [], item: "i" };
const each = (command, field, ...values) => values.map((value) => ({ ...command, [field]: value }));

test.each([
  ...each(attack, "edge", "advantage", "disadvantage"),
  ...each(attack, "bonus", -100, 100),
  ...each(attack, "reaction", "opportunity", "fumble"),
  ...each(attack, "cover", "half", "threeQuarters", "total"),
  ...each(attack, "outcome", "miss", "hit", "critical"),
  ...each(attack, "sweep", [{ id: "c", beside: ["b"] }]),
  ...each(condition, "lasts", "turnStart", "turnEnd", "rounds", "minutes", "hours"),
  ...each(cast, "pay", "ritual", "glimmer"),
  ...each(cast, "direct", "spellcraft", "use-magic-device"),
  ...each({ do: "check", ...who, test: "t" }, "sense", "sight", "hearing"),
  ...each({ do: "turn", ...who }, "phase", "start", "end"),
  ...each({ do: "ensnare", ...pair, weapon: "w" }, "aim", "trip", "disarm", "pull"),
  ...each({ ...pair, check: -100 }, "do", "firstAid", "treatWounds"),
  ...each(pair, "do", "stabilise", "escape", "moment"),
  ...each(who, "do", "deathSave", "peripeteia"),
  ...each({ to: ["a"] }, "do", "tick", "endCombat"),
  ...each({ ...who, text: "so" }, "do", "byAnyMeans", "flashback"),
  ...each({ do: "strain", ...who, affliction: "leg" }, "effort", "overreach", "stand", "move"),
  { do: "adjust", ...who, pool: "hp", by: -5 },
  { do: "camp", dc: 0, check: -3, members: { a: { hitDice: 1 } } },
  { do: "partyRest", kind: "long", members: { a: { hitDice: 1 } } },
  { do: "use", ...pair, item: "i", threats: [{ id: "c", weapon: "w" }] },
  { do: "release", ...who, spell: "s" },
  { do: "suppress", ...who, spell: "s", slot: "ring2" },
  { do: "windUp", ...who, weapon: "w" },
  { do: "surge", ...who, hitDice: 1 },
  { do: "fall", ...who, feet: 10 },
  { do: "fracture", to: ["a"], part: "skull" },
  { do: "mend", ...pair, affliction: "leg" },
  { do: "wait", hours: 0.5 },
])("a macro may give %j", (command) => expect(readCommand(command)).toEqual({ command }));

test("a refusal names the field, and quotes no more than a line of it", () => {
  const { values } = readCommand({ ...attack, edge: "x".repeat(500) }).reason;
  expect([values.field, values.text.length, readCommand(null).reason.values.field]).toEqual(["edge", 60, "do"]);
});

test("a target that is named twice counts once", () => {
  expect(readCommand({ ...condition, to: ["a", "b", "a"] }).command.to).toEqual(["a", "b"]);
});

test.each([
  [{ ...attack, helper: "c", sweep: [{ id: "d", beside: [] }] }, "a", "a,b,c,d"],
  [{ do: "use", ...pair, item: "i", threats: [{ id: "c", weapon: "w" }] }, "a", "a,b,c"],
  [{ ...condition, to: ["a", "b"], source: "c" }, "a,b", "a,b,c"],
  [{ do: "partyRest", kind: "long", members: { a: {}, b: {} } }, "a,b", "a,b"],
  [{ do: "turn", ...who, to: ["b", "a"] }, "a", "a,b"],
  [{ do: "wait", hours: 1 }, "", ""],
])("%j must come from the owner of '%s', and concerns '%s'", (command, ...ids) => {
  expect([principals(command).join(), participants(command).join()]).toEqual(ids);
});

test.each([
  [
    { do: "fall", ...who, feet: 5 },
    { field: "feet", text: "5", expected: "integer", min: 10, max: 1_000_000 },
  ],
  [
    { do: "fall", ...who },
    { field: "feet", expected: "integer", min: 10 },
  ],
  [
    { ...condition, count: 0 },
    { field: "count", expected: "integer", min: 1, max: 10_000 },
  ],
  [
    { ...condition, amount: 0 },
    { command: "condition", field: "amount", min: 1, max: 1000 },
  ],
  [
    { ...condition, to: [] },
    { field: "to", expected: "list", min: 1, max: 1000 },
  ],
  [
    { ...attack, edge: "up" },
    { field: "edge", expected: "choice", choices: "advantage, disadvantage" },
  ],
  [
    { ...cast, facts: { "Actor.b": { distance: -5 } } },
    { field: "distance", expected: "number", min: 0 },
  ],
  [
    { do: "wait", hours: 0 },
    { field: "hours", expected: "positiveNumber" },
  ],
  [
    { do: "flashback", ...who, text: " " },
    { field: "text", expected: "text", min: 1, max: 1000 },
  ],
])("the refusal of %j states the field's constraints", (command, values) => {
  expect(readCommand(command).reason).toMatchObject({ key: "badCommand", values });
});
