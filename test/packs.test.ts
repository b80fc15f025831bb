import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { strFromU8, unzipSync } from "fflate";
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { doesSomething } from "../module/engine/spell";
import { fields, TypeDataModel } from "../sandbox/foundry/data";
import { documentsOf } from "../scripts/pack-documents";
import manifest from "../system.json";

vi.stubGlobal("foundry", { data: { fields }, abstract: { TypeDataModel } });
const { ITEM_MODELS } = await import("../module/data/item-data");
const ITEM_PACKS = manifest.packs.filter(({ type }) => type === "Item").map(({ name }) => name);

async function readBack(name) {
  const folder = mkdtempSync(join(tmpdir(), "hardtack-"));
  cpSync(join("dist/packs", name), join(folder, "db"), { recursive: true });
  await extractPack(join(folder, "db"), join(folder, "out"));
  return readdirSync(join(folder, "out")).map((file) => JSON.parse(readFileSync(join(folder, "out", file), "utf8")));
}

const packs = {};
const folders = {};
const isFolder = ({ _key }) => _key.startsWith("!folders!");
for (const { name } of manifest.packs) {
  const documents = await readBack(name);
  packs[name] = documents.filter((document) => !isFolder(document));
  folders[name] = documents.filter(isFolder);
}

test.each(manifest.packs)("nothing of $name is lost in compiling", (pack) => {
  const names = (documents) => documents.map(({ name, items = [] }) => `${name} ${items.length}`).sort();
  expect(names(packs[pack.name])).toEqual(names(documentsOf(pack)));
  expect(packs[pack.name]).not.toHaveLength(0);
});

test.each(ITEM_PACKS)("every item of %s passes its data model with nothing cleaned away", (name) => {
  for (const { _id, _stats, type, system } of packs[name]) {
    expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    expect(new ITEM_MODELS[type](structuredClone(system), { strict: true }).toObject()).toMatchObject(system);
  }
});

test("the manifest puts every pack in exactly one folder", () => {
  const listPacks = ({ packs = [], folders = [] }) => [...packs, ...folders.flatMap(listPacks)];
  expect(manifest.packFolders.flatMap(listPacks).sort()).toEqual(manifest.packs.map(({ name }) => name).sort());
});

test("the manifest has no key that Foundry 13 reports as unknown, and claims no verified version", () => {
  expect(manifest).not.toHaveProperty("type");
  expect(manifest.compatibility).not.toHaveProperty("verified");
});

test.each(manifest.packs)("the folders of $name are valid and in use, and hold every entry of a long pack", (pack) => {
  const [entries, packFolders] = [packs[pack.name], folders[pack.name]];
  for (const { _id, _key, _stats, type } of packFolders) {
    expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect([_key, type, _stats.coreVersion]).toEqual([`!folders!${_id}`, pack.type, manifest.compatibility.minimum]);
  }
  const expectedIds = packFolders.length || entries.length > 20 ? packFolders.map(({ _id }) => _id) : [undefined];
  expect(new Set(entries.map(({ folder }) => folder))).toEqual(new Set(expectedIds));
});

test.each([
  ["fifth-spells", "Fireball", "Level 3", "f1e4ec164c55cc48"],
  ["fifth-spells", "Fire Bolt", "Cantrips", "10a873682ef4f038"],
  ["pathfinder-spells", "Light", "Cantrips", "f65db56d6052aab1"],
  ["fifth-monsters", "Ogre", "Giant", "ecdc4d3385fea5ba"],
  ["pathfinder-monsters", "Goblin", "Humanoid", "14900ce597d1ccfc"],
  ["fifth-features", "Second Wind", "Fighter", "44b61dbd1d6b17f0"],
  ["pathfinder-features", "Countersong", "Bard", "bfcbf41ee9fb397c"],
  ["fifth-weapons", "Longbow", "Martial Ranged", "4229b2a2ab1da852"],
  ["fifth-armour", "Scale Mail", "Medium Armour", "0eab22ee982ddbfe"],
  ["fifth-origins", "Acolyte", "Backgrounds", "84d0b6f117248568"],
  ["supplies", "Lute", "Tools and Instruments", "d9d715e5069f5a17"],
  ["supplies", "Arrows", "Ammunition", "46873fc958910351"],
  ["fifth-monster-traits", "Pack Tactics", "Traits", "65f93309c28af8d1"],
])("%s has %s in the folder %s, under its released id", (pack, name, folderName, id) => {
  const entry = packs[pack].find((each) => each.name === name);
  expect([folders[pack].find(({ _id }) => _id === entry.folder).name, entry._id]).toEqual([folderName, id]);
});

test("spell folders are sorted by level, with cantrips first", () => {
  const names = folders["fifth-spells"].toSorted((a, b) => a.sort - b.sort).map(({ name }) => name);
  expect(names).toEqual(["Cantrips", ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => `Level ${level}`)]);
});

describe("Albion's oddities stand as printed", () => {
  const named = (pack, wanted) => packs[pack].find(({ name }) => name === wanted).system;
  test.each([
    ["Lance", { strikes: [{ formula: "2d12", type: "piercing" }], weight: 8 }],
    ["Battleaxe", { weight: 10, properties: ["ensnaring"] }],
    ["Dart", { weight: 0.25, cost: { value: 5, coin: "cp" }, range: { normal: 20, long: 60 } }],
    ["Net", { strikes: [] }],
    ["Longsword", { strikes: [{ type: "slashing" }, { type: "piercing" }, { formula: "1d6", type: "bludgeoning" }] }],
  ])("%s", (name, figures) => expect(named("albion-weapons", name)).toMatchObject(figures));

  test("armour has no cost or weight", () => {
    const figures = { cost: { value: null }, weight: null, ac: 15, strength: 12, resist: ["slashing", "piercing"] };
    expect(named("albion-armour", "Scale Mail")).toMatchObject(figures);
  });
});

test("the wound table covers the d100 once", () => {
  const ranges = packs["albion-tables"][0].results.map(({ range }) => range.join("-"));
  expect(ranges).toEqual(["1-1", "2-9", "10-19", "20-49", "50-89", "90-99", "100-100"]);
});

test("each dose of Glimmer costs twice the one before", () => {
  const prices = packs["albion-glimmer"]
    .map(({ system }) => system)
    .sort((a, b) => a.level - b.level)
    .map(({ cost }) => cost.value);
  expect(prices).toEqual([13, 26, 52, 104, 208, 416, 832, 1664, 3328]);
});

test("the rules journal has a page for each section of the manual's", () => {
  const { pages } = packs.rules.find(({ name }) => name === "Albion");
  const headings = readFileSync("docs/rules/albion.md", "utf8").match(/(?<=^##? ).*/gm);
  expect(pages.map(({ name }) => name)).toEqual(headings);
  expect(pages.find(({ name }) => name === "Camp").text.content).toContain("<table>");
});

test("the zip has the manifest at its root, all that it names, and no sandbox", () => {
  execSync("npx tsx scripts/package.ts");
  const files = unzipSync(readFileSync("release/hardtack.zip"));
  const { esmodules, styles, languages, packs } = JSON.parse(strFromU8(files["system.json"]));
  const named = [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)];
  const stores = packs.map(({ path }) => `${path}/CURRENT`);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, ...stores, "OGL.txt", "templates/card.hbs"]));
  const scripts = Object.entries(files).flatMap(([path, bytes]) => (path.endsWith(".mjs") ? strFromU8(bytes) : []));
  expect(scripts.join()).toContain("Hooks.once");
  expect(scripts.join()).not.toMatch(/sandbox|practice table/i);
});

test("a spell that is aimed and does something says how many it takes, unless it takes any number", () => {
  const open = [...packs["fifth-spells"], ...packs["pathfinder-spells"]].filter(
    ({ system }) => system.aim === "target" && doesSomething(system) && !system.targets && !system.darts,
  );
  const anyNumber = ["Beacon of Hope", "Compulsion", "Divine Word", "Enthrall", "Holy Aura", "Pass Without Trace"];
  expect(open.map(({ name }) => name).sort()).toEqual(anyNumber);
});
