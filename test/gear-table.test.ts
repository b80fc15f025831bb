import Papa from "papaparse";
import { expect, test } from "vitest";
import { readGearTable } from "../module/import/gear-table";

const ROWS = [
  ["Martial Melee Weapons"],
  ["Name", "Cost", "Damage", "Weight", "Properties"],
  ["Bog Axe", "1,200 gp", "1d8 slashing/piercing (1d4 bludgeoning)", "1½ lb.", "Heavy, versatile (1d10)"],
  [],
  ["Simple Ranged Weapons"],
  ["Staff Sling", "3 sp", "1d6 + 1 bludgeoning", "¼lb.", "Ammunition (30/90), two-handed"],
  ["Notes"],
  ["Slings are cheap, quiet, and easy to hide."],
  ["Medium Armour"],
  ["Name", "AC", "Strength", "Stealth", "Resistance"],
  ["Eel Coat", "13 + DEX (max 2)", "Str 11", "Disadvantage", "Slashing, cold"],
  ["Pot Lid", "+1", "–", "-", ""],
];
const written = (rows, options = {}) => Papa.unparse(rows, { delimiter: "\t", newline: "\n", ...options });
const eachCell = (change) => written(ROWS.map((row) => row.map(change)));
const clean = readGearTable(written(ROWS));

test("reads weapons and armour, and passes over titles and prose", () => {
  const strikes = [
    ["1d8", "slashing"],
    ["1d8", "piercing"],
    ["1d4", "bludgeoning"],
  ].map(([formula, type]) => ({ formula, type }));
  expect(clean.faults).toEqual([]);
  expect(clean.items.map(({ system }) => system)).toMatchObject([
    { category: "martial", ranged: false, cost: { value: 1200, coin: "gp" }, weight: 1.5, versatile: "1d10", strikes },
    { category: "simple", ranged: true, ammunition: "bullet", weight: 0.25, range: { normal: 30, long: 90 } },
    { category: "medium", ac: 13, maxDex: 2, strength: 11, noisy: true, resist: ["slashing", "cold"] },
    { category: "shield", ac: 1, maxDex: null, strength: null, noisy: false },
  ]);
});

test.each([
  ["commas", written(ROWS, { delimiter: "," })],
  ["semicolons and Windows line ends", `\uFEFF${written(ROWS, { delimiter: ";", newline: "\r\n" })}`],
  ["capitals", eachCell((cell) => cell.toUpperCase())],
  ["stray spaces", eachCell((cell) => ` ${cell.replace(" ", "\u00a0 ")} `)],
  ["decimal commas", eachCell((cell) => cell.replace("¼lb.", "0,25"))],
  ["columns reversed", written(ROWS.map((row) => row.toReversed()))],
])("%s make no difference", (_, text) => expect(readGearTable(text)).toEqual(clean));

test.each([
  ["Maul;2 gp;2d6 squashing;3;", "cellType"],
  ["Maul;2 gp;2000d6 fire;3;", "cellDamage"],
  ["Maul;2 shells;2d6 fire;3;", "cellCost"],
  ["Maul;2 gp;2d6 fire;3 kg;", "cellWeight"],
  ["Maul;2 gp;2d6 fire;1,250;", "cellAmbiguous"],
  ["Maul;2 gp;2d6 fire;3;bouncy", "cellProperty"],
  [";2 gp;2d6 fire;3;", "cellName"],
  ["Maul", "cellDamage"],
])("the row %s is named, and the others import", (row, key) => {
  const good = "Club;1 sp;1d4 bludgeoning;2;";
  const { items, faults } = readGearTable(["Name;Cost;Damage;Weight;Properties", "", good, row, good].join("\n"));
  expect([items.length, faults]).toMatchObject([2, [{ line: 4, reason: { key } }]]);
});

test("an unknown column is listed, and what is no table or too long is refused", () => {
  const rows = (count) => `Name,Damage,Maker\n${"Club,1d4 fire,Me\n".repeat(count)}`;
  expect(readGearTable(rows(10_000))).toMatchObject({ items: { length: 10_000 }, unread: ["Maker"] });
  expect([rows(10_001), rows(0), "{}"].map((text) => readGearTable(text).key)).toEqual([
    "tooManyRows",
    "noRows",
    "noHeader",
  ]);
});

test("another kind of table ends the one before it", () => {
  const other = [
    [],
    ["Prices"],
    [],
    ["Rank", "Dose", "Price"],
    ["Least", "N/A", "N/A"],
    ["1st", "A pinch", "13 gp"],
    [],
  ];
  expect(readGearTable(written([...ROWS, ...other]))).toEqual(clean);
  expect(readGearTable(written([...ROWS, ...other, ...ROWS])).items).toHaveLength(8);
});

const [HEAD, CLUB] = ["Name\tCost\tDamage", "Club\t1 sp\t1d4 bludgeoning"];

test.each([
  ["a name alone, first", [HEAD, "Broken", CLUB], [2]],
  ["a name alone, last", [HEAD, CLUB, "Broken"], [3]],
  ["rows that have lost their tabs", [HEAD, "Axe 1 gp 1d6 slashing", "Pick 1 gp 1d6 piercing", CLUB], [2, 3]],
  ["a row of words under a title", [HEAD, CLUB, "", "My extras", "Sword\tcheap\td8 slashing"], [5]],
  ["a stray quote", [HEAD, '"Old" Axe\t1 gp\t1d6 slashing', CLUB], [2]],
  ["a quote left open", [HEAD, '"Axe\t1 gp\t1d6 slashing', CLUB], [2]],
])("%s is named by its line, and the good row is kept", (_name, lines, numbers) => {
  const { items, faults } = readGearTable(lines.join("\n"));
  expect([items.map(({ name }) => name), faults.map(({ line }) => line)]).toEqual([["Club"], numbers]);
});

test("each table has its own separator, and a quoted cell may follow a space or run over lines", () => {
  const { items, faults } = readGearTable(`${HEAD}\n${CLUB}\n\n "Name" ; AC; Resistance\nCoat; 12; "Slashing,\ncold"`);
  expect([faults, items[1].system.resist]).toEqual([[], ["slashing", "cold"]]);
});

test("a title that names no category ends the one before it", () => {
  const { items } = readGearTable(["Martial Ranged Weapons", HEAD, CLUB, "", "Farm Tools", HEAD, CLUB].join("\n"));
  expect(items.map(({ system }) => system.category)).toEqual(["martial", "simple"]);
});

const kindsIn = (...lines) => {
  const { items, faults } = readGearTable(lines.join("\n"));
  expect(faults).toEqual([]);
  return items.map(({ system }) => `${system.category}${system.ranged ? " ranged" : ""}`);
};

test.each([
  ["Martial Melee Weapons:", "martial"],
  ["Martial Weapons (Melee)", "martial"],
  ["Weapons: Martial Ranged", "martial ranged"],
  ["Table 2. Martial arms of the north", "martial"],
  ["Farm Tools:", "simple"],
])("the title %s ends the one before it, with or without a new header", (title, kind) => {
  for (const header of [[HEAD], []])
    expect(kindsIn("Simple Ranged Weapons", HEAD, CLUB, "", title, ...header, CLUB)).toEqual(["simple ranged", kind]);
});

test("a title holds for the titles under it, and over a sentence that leads to its table", () => {
  const group = (title) => [title, "Melee Weapons", HEAD, CLUB, "Ranged Weapons", HEAD, CLUB];
  expect(kindsIn(...group("Martial Weapons"), ...group("Simple Weapons"))).toEqual([
    "martial",
    "martial ranged",
    "simple",
    "simple ranged",
  ]);
  expect(kindsIn("Martial Weapons", "For example:", HEAD, CLUB)).toEqual(["martial"]);
});

test("an armour title may be one word, or have a note in brackets", () =>
  expect(kindsIn("Name\tAC", "Medium Armor (5 minutes to don)", "Coat\t14", "Shield", "Shield\t+2")).toEqual([
    "medium",
    "shield",
  ]));

test("in a table of both kinds, a row is what its cells make it", () => {
  const rows = [
    "Name;Cost;Damage;AC",
    "Club;1 sp;1d4 fire;",
    "Net;1 gp;-;-",
    "Plate;9 gp;-;18",
    "Spikes;5 gp;1d4 fire;+1",
  ];
  const { items, faults } = readGearTable(rows.join("\n"));
  expect([faults, items.map(({ name, type, system }) => [name, type, system.ac, system.cost?.value])]).toEqual([
    [],
    [
      ["Club", "weapon", undefined, 1],
      ["Net", "weapon", undefined, 1],
      ["Plate", "armour", 18, 9],
      ["Spikes", "armour", 1, 5],
      ["Spikes", "weapon", undefined, undefined],
    ],
  ]);
});
