import { expect, test } from "vitest";
import { caster, character, item, monster, scene } from "../cast";

const WARD = item("spell", "Ward", { lasts: "hour", concentration: true, modifiers: [["bonus", "ac", "2 + upcast"]] });
const priest = (row) => character(caster(5, row), WARD, item("spell", "Omen", { ritual: true, equipped: false }));

test("a spell from two casters counts once, at its stronger, and stays while either concentrates", () => {
  const { cast, give, ac } = scene("orion", { one: priest(), two: priest(), friend: monster() });
  cast("one", "Ward", "friend", { slot: 2 });
  cast("two", "Ward", "friend");
  give({ do: "release", who: "two", spell: "Ward" });
  expect(ac("friend")).toBe(13);
  give({ do: "release", who: "one", spell: "Ward" });
  expect(ac("friend")).toBe(10);
});

test.each([
  ["none", "noRituals"],
  ["prepared", "noRituals"],
  ["any", undefined],
])("an unprepared ritual, for a class that casts %s", (rituals, key) => {
  expect(scene("orion", { one: priest({ rituals }) }).cast("one", "Omen", [], { pay: "ritual" }).reason?.key).toBe(key);
});

test.each([0, 1, 2])("a second action, taken after %i attacks, doubles the attacks of the turn", (before) => {
  const surge = item("feature", "Surge", {
    modifiers: [["attacks", "", "2"]],
    action: { casting: "free", effect: "action" },
  });
  const { cast, give, turnOf } = scene("orion", { hero: character(surge), foe: monster() });
  const punch = () => give({ do: "attack", by: "hero", to: "foe", weapon: "unarmed", dice: { d20: [2] } }).result;
  turnOf("hero");
  const first = Array.from({ length: before }, punch);
  cast("hero", "Surge", "hero");
  expect([...first, ...Array.from({ length: 5 - before }, punch)]).toEqual([...Array(4).fill("done"), "refused"]);
});

test("venom is part of the bite, so together they wear away vitality", () => {
  const rider = { effect: "damage", formula: "8", type: "poison", save: "con-save", dc: 15 };
  const spider = monster({}, item("weapon", "Bite", { category: "natural", damage: ["8 piercing"], rider }));
  const { give, state } = scene("orion", { spider, hero: character() });
  give({ do: "attack", by: "spider", to: "hero", weapon: "Bite", dice: { d20: [15, 2] } });
  expect(state("hero")).toMatchObject({ hp: 24, vitality: 9 });
});

test("a spell on many passes over one who has gone, and a single attack takes one target", () => {
  const harm = { level: 0, harmful: true, effect: "damage", formula: "5" };
  const hero = character(item("spell", "Burst", harm), item("spell", "Bolt", { ...harm, aim: "ray" }));
  const { cast, state } = scene("orion", { hero, a: monster(), b: monster() });
  cast("hero", "Burst", ["gone", "a"]);
  expect([state("a").hp, cast("hero", "Burst", "gone").reason.key]).toEqual([95, "creatureGone"]);
  expect(cast("hero", "Bolt", ["a", "b"]).reason).toMatchObject({ key: "oneTarget", grantable: true });
});

test("a spell on more targets than it takes needs the GM's word", () => {
  const harm = { level: 0, harmful: true, effect: "damage", formula: "5", targets: "1 + level" };
  const hero = character(item("spell", "Spark", harm));
  const { cast, state } = scene("orion", { hero, a: monster(), b: monster(), c: monster() });
  const refusal = { key: "fewerTargets", values: { item: "Spark", count: 2 }, grantable: true };
  expect(cast("hero", "Spark", ["a", "b", "c"]).reason).toMatchObject(refusal);
  cast("hero", "Spark", ["a", "b"]);
  expect(["a", "b", "c"].map((id) => state(id).hp)).toEqual([95, 95, 100]);
});

test("a spell that lends hit points heals again only by as much as it is stronger", () => {
  const amount = "5 + upcast*5";
  const aid = item("spell", "Aid", {
    lasts: "hour",
    effect: "heal",
    formula: amount,
    modifiers: [["bonus", "hp", amount]],
  });
  const { cast, hurt, state } = scene("orion", { one: character(caster(5), aid), friend: monster() });
  hurt("friend", 50);
  const after = (slot) => cast("one", "Aid", "friend", { slot }) && state("friend").hp;
  expect([1, 1, 2, 1].map(after)).toEqual([55, 55, 60, 60]);
});
