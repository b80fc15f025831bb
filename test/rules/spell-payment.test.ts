import { describe, expect, test } from "vitest";
import { castingOf, classesFor, slotsFor, slotsOf, takesSlot } from "../../module/engine/casting";
import { arcaneLevelOf } from "../../module/rules/albion/glimmer";
import { preparationOf } from "../../module/rules/preparation";
import { arena, cast, made, spell, wizard } from "./arena";
import { rest } from "./watched";

const slotted = (row, name) => spell({ source: "slot", ...row }, name);
const warlock = (levels) => wizard(levels, { spellTable: "pact", ability: "cha" }, "Warlock");
const casting = (gear, hero = {}, rules = "orion") => arena(rules, { int: 16, gear, ...hero });
const firstCasting = ({ ruleset, figures }) => castingOf(ruleset, figures(), figures().creature.spells[0]);
const slotsHeld = ({ ruleset, figures }) =>
  slotsOf(ruleset, figures())
    .map(({ level, most }) => `${most}×${level}`)
    .join(" ");

test.each([
  [[warlock(1)], "1×1"],
  [[warlock(2)], "2×1"],
  [[warlock(11)], "3×5"],
  [[warlock(17)], "4×5"],
  [[wizard(3, { spellTable: "third" })], "2×1"],
  [[wizard(2, { spellTable: "prepared" })], "3×1"],
  [[wizard(3, { spellTable: "half" }), made("class", "Fighter")], "3×1"],
])("slots follow the class's table and level (%#)", (gear, slots) => expect(slotsHeld(casting(gear))).toBe(slots));

test("the slots offered are those left that are high enough, lowest first, and a pact's before its equal", () => {
  const table = casting([wizard(7), warlock(5), slotted({ level: 2 })]).after(cast({ slot: 4 }));
  expect(slotsFor(table.ruleset, firstCasting(table)).map(({ key }) => key)).toEqual(["slot-2", "pact", "slot-3"]);
});

test.each([
  ["a class's spell", [wizard(1), slotted()], 0, true],
  ["one that is always prepared", [wizard(1), spell({ source: "always", equipped: false })], 0, true],
  ["a monster's with a caster level", [slotted()], 1, true],
  ["a monster's with none", [slotted()], 0, false],
  ["a cantrip", [wizard(1), slotted({ level: 0 })], 0, false],
  ["an innate spell", [wizard(1), spell({ equipped: false })], 0, false],
  ["a feature of a spell's level", [wizard(1), made("feature", "Spell", { action: { level: 1 } })], 0, false],
])("whether %s takes a slot is the same on the sheet and on the card", (_, gear, casterLevel, takes) => {
  const table = casting(gear, { traits: { casterLevel } });
  const { refusal, keys } = table.give(cast());
  expect([refusal, keys.includes("slotSpent"), takesSlot(firstCasting(table), table.ruleset)]).toEqual([
    undefined,
    takes,
    takes,
  ]);
});

describe("a multiclass caster", () => {
  const classes = [made("class", "Fighter", { ability: "str" }), wizard(1), warlock(1)];
  test.each([
    [slotted({ lists: ["Bard", "Warlock"] }), "Warlock Wizard"],
    [slotted({ ofClass: "Fighter" }), "Wizard Warlock"],
    [spell({ ofClass: "Fighter" }), "Fighter Wizard Warlock"],
    [made("feature", "Spell", { ofClass: "Fighter", action: {} }), "Fighter"],
    [made("feature", "Spell", { action: {} }), ""],
  ])("may use a power as the classes that it fits (%#)", (power, names) => {
    const { creature } = casting([...classes, power]).figures();
    expect(
      classesFor(creature, creature.spells[0])
        .map(({ name }) => name)
        .join(" "),
    ).toBe(names);
  });
  test.each([
    [{}, {}, 13],
    [{}, { as: "warlock" }, 10],
    [{ ability: "con" }, {}, 12],
  ])("casts a spell with %j, given %j, at DC %i", (row, more, dc) => {
    expect(casting([...classes, slotted({ save: "wis-save", ...row })]).give(cast(more)).text).toContain(`DC ${dc}`);
  });
});

test("a monster casts at its caster level with the score on its sheet, or with a printed bonus", () => {
  const bolt = { aim: "ray", effect: "damage", formula: "level" };
  const attack = (row) => casting([spell({ ...bolt, ...row })], { cha: 14, traits: { casterLevel: 9 } }).give(cast());
  expect([attack().total(), attack().total("damageRoll"), attack({ toHit: 7 }).total()]).toEqual([15, 9, 17]);
});

describe("a ritual", () => {
  const ritual = cast({ pay: "ritual" });
  const knowing = (row) => casting([wizard(3), slotted(row)]);
  test("must be one, and takes no higher slot", () => {
    expect([knowing().give(ritual).refusal, knowing({ ritual: true }).give({ ...ritual, slot: 2 }).refusal]).toEqual([
      "notRitual",
      "notRitual",
    ]);
  });
  test("in a fight takes the GM's word, and no action", () => {
    const { give } = knowing({ ritual: true }).turns("hero");
    expect([give(ritual).refusal, give({ ...ritual, granted: true }, cast()).refusal]).toEqual([
      "ritualInFight?",
      undefined,
    ]);
  });
});

describe("Glimmer", () => {
  const dose = (name, level, quantity) => made("supply", name, { use: "glimmer", level, quantity });
  test("is refused without its rule", () => {
    expect(casting([wizard(1), slotted()]).give(cast({ pay: "glimmer" })).refusal).toBe("ruleOff");
  });
  test("pays for a higher slot from the smallest doses, however they are listed", () => {
    const gear = [
      wizard(5),
      slotted({ effect: "damage", formula: "upcast" }),
      dose("big", 3, 1),
      dose("small", 1, 2),
      dose("middle", 2, 2),
    ];
    const { give, state } = casting(gear, {}, "albion");
    const card = give(cast({ pay: "glimmer", slot: 3 }));
    expect([card.total("damageGiven"), card.lines[0]]).toEqual([2, "Glimmer pays for a level 3 slot (smidgens: 4)"]);
    expect([state().quantities, state().slots]).toEqual([{ big: 1, small: 0, middle: 1 }, {}]);
  });
  test("goes by arcane classes alone", () => {
    expect(arcaneLevelOf(casting([wizard(3), wizard(9, { arcane: false }, "Cleric")]).figures().creature)).toBe(2);
  });
});

test("the GM can grant a spell with no slot left, which spends none", () => {
  const { give, state } = casting([wizard(1), slotted({ level: 2 })]);
  expect([give(cast()).why, give(cast({ granted: true })).keys, state().slots]).toEqual([
    "hero has no level 2 spell slot left.",
    ["granted", "casts"],
    {},
  ]);
});

test("a short rest gives back only a pact's slots, and a long rest all, in one line", () => {
  const spent = () => casting([wizard(3), warlock(1), slotted()]).after(cast(), cast(), cast({ slot: 2 }));
  expect(Object.keys(spent().after(rest("short")).state().slots)).toEqual(["slot-1", "slot-2"]);
  expect(spent().give(rest("long")).all("slotsBack")).toHaveLength(1);
});

test.each([
  ["standard", "hero", "alreadySpent?"],
  ["bonus", "hero", "alreadySpent?"],
  ["reaction", "foe", "alreadySpent?"],
  ["reaction", null, undefined],
  ["round", "hero", "alreadySpent?"],
  ["long", "hero", "alreadySpent?"],
  ["free", "hero", undefined],
  ["legendary", "hero", "notOnOwnTurn?"],
])("a second %s casting on the turn of %s meets: %s", (time, turn, refusal) => {
  const table = casting([spell({ casting: time })]).turns(...(turn ? [turn] : []));
  expect(table.give(cast(), cast()).refusal).toBe(refusal);
});

test("an action, a bonus action and a reaction each pay for their own spell", () => {
  const times = ["standard", "bonus", "reaction"];
  const { give } = casting(times.map((time) => spell({ casting: time }, time))).turns("hero");
  expect(times.map((item) => give(cast({ item })).refusal)).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["a feature that takes no action", made("feature", "Spell", { action: { casting: "free" } }), undefined],
  ["a feature that takes one", made("feature", "Spell", { action: {} }), "cannotAct"],
  ["any spell", spell({ casting: "free" }), "cannotAct"],
])("the stunned, using %s, meet: %s", (_, power, refusal) => {
  expect(casting([power], { conditions: ["stunned"] }).give(cast()).refusal).toBe(refusal);
});

describe("prepared spells", () => {
  const spells = [
    slotted({}, "a"),
    slotted({}, "b"),
    slotted({ equipped: false }, "c"),
    slotted({ level: 0 }, "d"),
    spell({ source: "always" }, "e"),
    slotted({ ofClass: "Warlock" }, "f"),
  ];
  function preparation(int, index) {
    const gear = [
      ...spells,
      made("supply", "Torch", { equipped: true }),
      wizard(2, { prepares: "level + mod" }),
      warlock(4),
    ];
    const { ruleset, figures } = casting(gear, { int });
    return preparationOf(ruleset, figures(), gear, figures().creature.classes[index]);
  }
  test("count a class's own, less cantrips and those always prepared, against its level and score", () => {
    expect(preparation(16, 0)).toEqual({ count: 2, most: 5 });
  });
  test("are at least one", () => expect(preparation(3, 0).most).toBe(1));
  test("are not counted for a class that knows its spells", () => expect(preparation(16, 1)).toBeUndefined());
});
