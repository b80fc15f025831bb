import { describe, expect, test } from "vitest";
import { resolve } from "../../module/engine/resolve";
import { arena, cast, made, spell, swing, weapon } from "./arena";

const rays = spell({ aim: "ray", effect: "damage", formula: "1d8", type: "fire", darts: "3" });
const routine = made("feature", "Spell", { routine: ["Blade", "Blade", "Blade"], action: { casting: "standard" } });
const DICE = { d20: [18, 18, 18], d8: [8, 1, 4] };
const damageIn = ({ log }) => log.flatMap(({ key, terms }) => (key === "damageRoll" ? terms[0].rolls : []));

/** Plays a receipt again on the creatures as it found them, with no new dice. */
function again({ ruleset }, { id, command, answers, creatures, time }, change = {}, given = answers) {
  const table = { ruleset, creatures: creatures.map(({ before }) => before), time: time.before };
  return resolve(table, { id, command: { ...command, ...change }, answers: given }).receipt;
}

describe.each([
  ["a full attack", "underdark", { traits: { baseAttack: 11 }, gear: [weapon({})] }, swing({ full: true })],
  ["a Multiattack", "orion", { gear: [weapon({}), routine] }, cast()],
  ["three rays", "orion", { gear: [rays] }, cast()],
])("%s", (_, rules, hero, step) => {
  function played(foe = {}) {
    const table = arena(rules, hero, { ac: 5, maxHp: 90, ...foe });
    return [table, table.give({ ...step, dice: DICE })];
  }

  test.each([
    [0, [1, 4]],
    [1, [8, 4]],
  ])("keeps the other blows' dice when blow %i is ruled a miss", (blow, dice) => {
    const [table, { receipt }] = played();
    expect(damageIn(receipt)).toEqual([8, 1, 4]);
    expect(damageIn(again(table, receipt, { outcome: "miss", blow }))).toEqual(dice);
  });

  test("takes a ruling on each of its blows", () => {
    const [table, { receipt }] = played();
    const blows = [{ outcome: "miss" }, {}, { outcome: "miss" }];
    expect(damageIn(again(table, receipt, { blows }))).toEqual([1]);
  });

  test("replays from a card whose dice are numbered straight through", () => {
    const [table, { receipt }] = played();
    const straight = Object.entries(receipt.answers).map(([key, faces]) => [key.replace(/000$/, ""), faces]);
    expect(damageIn(again(table, receipt, {}, Object.fromEntries(straight)))).toEqual([8, 1, 4]);
  });

  test("says how many were not made once its target has dropped", () => {
    expect(played({ hp: 1, kind: "npc", body: "construct" })[1].text).toContain("Attacks not made: 2");
  });
});

test.each([
  ["albion", { status: "stable" }, 3],
  ["albion", { status: "dying", failures: 2 }, 3],
  ["orion", { status: "dying", failures: 2 }, 1],
  ["orion", { status: "stable" }, 2],
])("under %s, a Multiattack on one who is %j makes %i blows", (rules, state, blows) => {
  const fallen = { kind: "character", hp: 0, state: { ...state, vitality: 0 } };
  const table = arena(rules, { gear: [weapon({}), routine] }, fallen);
  expect(table.give(cast({ dice: DICE })).all("armourClass")).toHaveLength(blows);
});

test("a poisoned blow and a spell treat one who is secretly dead as they do the dying", () => {
  const fang = weapon({ rider: { effect: "damage", formula: "5", type: "poison" } });
  const hex = spell({ lasts: "minute", modifiers: [["condition", "paralyzed"]] });
  const [dying, dead] = ["dying", "dead"].map((status) => {
    const table = arena("albion", { gear: [fang, hex] }, { kind: "character", hp: 0, state: { status } });
    return [table.give(swing({ dice: DICE })).total("damageGiven"), table.after(cast()).has("paralyzed", "foe")];
  });
  expect([dying, dead]).toEqual([
    [5, true],
    [5, true],
  ]);
});

test("half damage halves a blow's poison too", () => {
  const fang = weapon({ rider: { effect: "damage", formula: "6", type: "poison" } });
  const { all } = arena("orion", { gear: [fang] }).give(swing({ half: true, dice: DICE }));
  expect(all("halved")).toHaveLength(2);
});

test("outside a fight, damage that lands once a turn lands once on each card", () => {
  const sneak = made("feature", "Sneak", { oncePerTurn: true, modifiers: [["damage", "attack", "1d6"]] });
  const table = arena("orion", { gear: [weapon({}), routine, sneak] }, { ac: 5, maxHp: 200 });
  const withheld = () => table.give(cast({ dice: DICE })).all("riderUsed").length;
  expect([withheld(), withheld(), table.state().marks]).toEqual([2, 2, {}]);
});

test("a rage outlasts being winded", () => {
  const rage = spell({ aim: "personal", lasts: "minute", modifiers: [["whileAwake"]] });
  const table = arena("albion", { maxHp: 40, gear: [rage] }).after(cast({ to: "hero" }));
  table.give({ do: "damage", to: "hero", amount: 41, dice: { d100: [95] } });
  expect([!!table.state().marks.winded, Object.keys(table.state().spells)]).toEqual([true, ["Spell"]]);
});
