import { expect, test } from "vitest";
import { readCommand } from "../../module/engine/command";
import { setByHand } from "../../module/engine/normalise";
import { withFaces } from "../../module/engine/questions";
import { resolve } from "../../module/engine/resolve";
import { hurt, play } from "../table";

const { game } = play("orion", { hero: { hp: 5, hitDice: 1, inspiration: 4, weapons: ["Longsword"] } });
const table = { ruleset: game.ruleset, creatures: [...game.creatures.values()], time: 0 };
const run = (command, answers = {}) => resolve(table, { id: "card", command, answers });
const swing = { do: "attack", by: "hero", to: "foe", weapon: "longsword" };

test("an attack asks for a die, then a decision, then more dice, and each pause is JSON", () => {
  const asked = [];
  let answers = {};
  let outcome = run(swing);
  while (outcome.result === "needs") {
    const { need } = outcome;
    asked.push(need.size ?? need.question);
    answers = need.kind === "dice" ? withFaces(answers, need, [need.size - 1]) : { ...answers, [need.key]: true };
    outcome = run(swing, JSON.parse(JSON.stringify(answers)));
  }
  expect(asked).toEqual([20, "deadly-strike", 8, 8]);
  expect(outcome.receipt.creatures.map(({ after }) => after.hp)).toEqual([5, 46]);
});

test("resolving leaves the given creatures alone", () => {
  const before = structuredClone(table.creatures);
  expect(run({ do: "damage", to: ["hero"], parts: [{ amount: 30 }] }).result).toBe("done");
  expect(table.creatures).toEqual(before);
});

test.each([0, 21, 1.5, NaN])("a d20 showing %s is refused", (face) => {
  expect(run(swing, withFaces({}, run(swing).need, [face])).reason.key).toBe("badDie");
});

test.each([
  [{ do: "damage", to: ["hero"], parts: [{ amount: "lots" }] }, "badAmount"],
  [{ do: "damage", to: ["hero"], parts: [{ amount: "-4" }] }, "badAmount"],
  [{ do: "heal", to: ["hero"], amount: "2d" }, "badFormula"],
  [{ ...swing, precision: "2x6" }, "badFormula"],
  [{ ...swing, to: "ghost" }, "creatureGone"],
  [{ ...swing, weapon: "spoon" }, "weaponGone"],
  [{ ...swing, type: "fire" }, "noSuchStrike"],
  [{ do: "rest", who: "hero", kind: "short", hitDice: 2 }, "noHitDie"],
  [{ do: "rest", who: "hero", kind: "recovery", hitDice: 2 }, "tooManyHitDice"],
  [{ do: "deathSave", who: "hero" }, "notDying"],
  [{ do: "adjust", who: "hero", pool: "woundPoints", by: 1 }, "noSuchPool"],
])("%j is refused before any die is rolled: %s", (command, key) => {
  expect(run(command).reason.key).toBe(key);
});

test.each([NaN, Infinity, -1, 2.5, 1_000_001, null, {}, undefined])("%s is not an amount", (amount) => {
  expect(readCommand({ do: "heal", to: ["hero"], amount }).reason.key).toBe("badAmount");
});

test.each([null, "damage", {}, { do: "explode" }, { do: "deathSave" }])("%j is not a command", (input) => {
  expect(readCommand(input).reason.key).toBe("badCommand");
});

test("a misspelt option is named", () => {
  expect(readCommand({ ...swing, twohanded: true }).reason).toEqual({
    key: "unknownOption",
    values: { field: "twohanded" },
  });
});

test("a number typed by hand carries the status with it", () => {
  const { game: after } = play("orion", {}, hurt(60, { to: "foe" }));
  const typed = (id, values) => setByHand(after.ruleset, after.creatures.get(id), values);
  expect(typed("foe", { hp: 3 })).toMatchObject({ hp: 3, status: "up" });
  expect(typed("hero", { hp: 0 }).status).toBe("up");
  expect(typed("hero", { hp: 0, vitality: 0 }).status).toBe("dying");
  expect(typed("hero", { hp: 999 }).hp).toBe(40);
});
