import { describe, expect, test, vi } from "vitest";
import { PLAIN_ITEMS } from "../module/engine/items";
import { EFFECTS } from "../module/engine/modifiers";
import { EVERY_RULE } from "../module/rules/catalogue";
import { fields, TypeDataModel } from "../sandbox/foundry/data";
import { readCharacters } from "../scripts/pack-characters";
import { readMonsters } from "../scripts/pack-monsters";
import { readPackSource } from "../scripts/pack-sources";
import manifest from "../system.json";

vi.stubGlobal("foundry", { data: { fields }, abstract: { TypeDataModel } });
const { ITEM_MODELS } = await import("../module/data/item-data");
const { CreatureData } = await import("../module/data/creature-data");

const GIVEN_BY_RULES = EVERY_RULE.packsOf("affliction");
const ITEM_PACKS = manifest.packs.flatMap(({ name, type }) =>
  type === "Item" && !GIVEN_BY_RULES.includes(name) ? name : [],
);

const stored = (Model, system) => new Model(structuredClone(system), { strict: true }).toObject();

function expectSound({ name, type, system }) {
  expect(stored(ITEM_MODELS[type], system), name).toMatchObject(system);
  const modifiers = [system, system.action, system.rider].flatMap((part) => part?.modifiers ?? []);
  for (const { effect, on, value } of modifiers) {
    const { on: targets, skills, valued } = EFFECTS[effect];
    const skillIds = skills ? [...EVERY_RULE.behaviours.flatMap(({ tests }) => Object.keys(tests ?? {}))] : [];
    expect(targets.length ? [...targets, ...skillIds] : [""], name).toContain(on);
    expect(value !== "", `${name} gives ${effect} a value`).toBe(valued);
  }
  if (["spell", "feature", "class", "origin"].includes(type)) expect(system.description, name).not.toBe("");
}

test.each(Object.keys(PLAIN_ITEMS))("a plain %s is what its data model starts with", (type) => {
  expect(stored(ITEM_MODELS[type], {})).toEqual({ ...PLAIN_ITEMS[type], version: 1 });
});

test.each(ITEM_PACKS)("every row of %s is sound, and has a name of its own", (pack) => {
  const items = readPackSource(pack);
  items.forEach(expectSound);
  expect(items.map(({ name }) => name)).toEqual([...new Set(items.map(({ name }) => name))]);
});

test.each(EVERY_RULE.packsOf("character"))("%s has four sound characters", (pack) => {
  const characters = readCharacters(pack);
  expect(characters).toHaveLength(4);
  for (const { name, system, items } of characters) {
    expect(stored(CreatureData, system), name).toMatchObject(system);
    items.forEach(expectSound);
  }
});

describe.each(["fifth", "pathfinder"])("%s", (base) => {
  const namesIn = (...packs) => packs.flatMap(readPackSource).map(({ name }) => name);

  test("every monster is sound, and has what its features name", () => {
    for (const { name, system, items } of readMonsters(`${base}-monsters`)) {
      expect(stored(CreatureData, system), name).toMatchObject(system);
      items.forEach(expectSound);
      const named = items.flatMap(({ system: { routine = [], uses } }) => [...routine, uses?.from || []].flat());
      expect([...items.map((item) => item.name), "Unarmed"], name).toEqual(expect.arrayContaining(named));
    }
  });

  test("whatever a grant names exists", () => {
    const features = namesIn(`${base}-features`);
    const spells = namesIn(`${base}-spells`);
    const tests = EVERY_RULE.behaviours.flatMap((each) => Object.keys(each.tests ?? {}));
    const weapons = namesIn(`${base}-weapons`, "albion-weapons");
    const known = {
      ...{ feature: features, feat: features, cantrip: spells, spell: spells, skill: tests, expertise: tests },
      ...{ score: tests, training: [...weapons, "simple", "martial", "exotic"] },
      gear: [
        ...weapons,
        ...namesIn(`${base}-armour`, "albion-armour", base === "fifth" ? "supplies" : `${base}-supplies`),
      ],
    };
    const grants = [`${base}-classes`, `${base}-origins`]
      .flatMap(readPackSource)
      .flatMap(({ system }) => system.grants);
    const unknown = grants.flatMap(({ kind, names, needs }) => [
      ...names
        .flatMap((name) => name.split(" + "))
        .filter((name) => !name.startsWith("any ") && !known[kind].includes(name.replace(/ x\d+$/, ""))),
      ...(needs && ![...features, ...known.training].includes(needs) ? [needs] : []),
    ]);
    expect(unknown).toEqual([]);
  });
});
