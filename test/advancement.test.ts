import { describe, expect, test } from "vitest";
import { getLeftoverItems, removeLeftovers } from "../module/build/leftovers";
import { isTrained } from "../module/build/starting-gear";
import { derive } from "../module/engine/derive";
import { creatureOf } from "../module/engine/drafts";
import { sum } from "../module/engine/log";
import { rulesetOf } from "../module/rules/catalogue";
import { PRESETS } from "../module/rules/presets";
import { build } from "../scripts/pack-characters";
import { item } from "./cast";

describe("hit points under Underdark Orphanage, with Constitution 14", () => {
  const ruleset = rulesetOf(PRESETS.underdark);
  const [wizard, fighter] = ["Wizard", "Fighter"];
  const order = [wizard, fighter, fighter, fighter, wizard, wizard, wizard];
  const createClass = (name, levels) => item("class", name, { levels, hitDie: name === wizard ? 6 : 10 });
  const countLevels = (names, name) => names.filter((each) => each === name).length;

  function computeMaxHp(names, levelUps, listed = [wizard, fighter]) {
    const items = listed.map((name) => createClass(name, countLevels(names, name)));
    const system = { scores: { str: 10, dex: 10, con: 14, int: 10, wis: 10, cha: 10 }, levelUps };
    return sum(derive(ruleset, creatureOf(ruleset, { name: "Hero", type: "character", system, items })).max.hp);
  }
  const createRecords = (names) => names.map((of, index) => ({ of, was: index ? "{}" : "" }));

  test.each([
    [5, 50],
    [6, 56],
    [7, 62],
  ])("follow the order of the levels, however the classes are listed: level %i has %i", (level, expected) => {
    const names = order.slice(0, level);
    expect(computeMaxHp(names, createRecords(names))).toBe(expected);
    expect(computeMaxHp(names, createRecords(names), [fighter, wizard])).toBe(expected);
  });

  test("count imported levels before recorded ones, and typed levels after a recorded first level", () => {
    expect(computeMaxHp(order, createRecords(order).slice(4))).toBe(62);
    expect(computeMaxHp(order, createRecords(order).slice(0, 4))).toBe(62);
  });

  test("count through the classes as listed where no level is recorded", () => {
    expect(computeMaxHp(order, [])).toBe(56);
  });
});

describe("the leftovers of a deleted class", () => {
  const hero = build(rulesetOf(PRESETS.orion), { name: "Hero", origins: ["Human"], levels: ["Fighter", "Rogue"] });
  const deleteClasses = (...names) => ({ ...hero, items: hero.items.filter(({ name }) => !names.includes(name)) });

  test("are nothing while every class is there", () => expect(removeLeftovers(hero)).toEqual(hero));

  test("are only that class's grants while another class remains", () => {
    const names = getLeftoverItems(deleteClasses("Rogue")).map(({ name }) => name);
    expect([names.includes("Sneak Attack"), names.includes("Human")]).toEqual([true, false]);
    expect(getLeftoverItems(deleteClasses("Fighter"))).toEqual([]);
  });

  test("are everything that was granted once no class remains", () => {
    const { items, system } = removeLeftovers(deleteClasses("Fighter", "Rogue"));
    expect([items, system.levelUps, system.proficient, system.coins.gp]).toEqual([[], [], [], 0]);
  });
});

test.each([
  ["dagger", "Dagger", true],
  ["daggers", "Dagger +1", true],
  ["warpick", "War Pick", true],
  ["Short Sword", "Shortsword", true],
  ["light crossbow", "Crossbow, Light", true],
  ["mar", "Longsword", true],
  ["Martial weapons", "Longsword", true],
  ["sim", "Longsword", false],
  ["dagger", "Parrying Dagger", false],
])("proficiency with %s covers the martial weapon %s: %s", (proficiency, name, expected) => {
  expect(isTrained([proficiency], name, { category: "martial" })).toBe(expected);
});
