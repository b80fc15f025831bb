import { describe, expect, test } from "vitest";
import { scale } from "../../module/engine/scaled";
import { printFormula } from "../../module/engine/formula";
import { blade, dice, effect, fighter, hero, imported, item, oldWeapon, read, suit, wyrm } from "./documents";

const feat = (name, changes, more) => item("feat", name, {}, { effects: [effect(name, changes, more)] });
const ring = (system) =>
  item(
    "equipment",
    "Ring",
    { equipped: true, ...system },
    { effects: [effect("Ring", [["attributes.ac.bonus", "+1"]])] },
  );

describe("maximum hit points", () => {
  test("come from the class's rolls, with nothing to make up", () => {
    const { maxHp, level, items, system } = imported(hero());
    expect([maxHp, level, items.Fighter.rolls, items["Imported bonuses"]]).toEqual([
      44,
      5,
      [10, 6, 3, 9, 6],
      undefined,
    ]);
    expect([system.hp.value, system.hitDice.value]).toEqual([20, 3]);
  });

  test.each([
    ["bonuses", hero([], { hp: { bonuses: { level: "2", overall: "@prof" } } }), 57],
    ["an effect", hero([feat("Tough", [["attributes.hp.bonuses.level", "2"]])]), 54],
    ["a raised Constitution", hero([feat("Amulet", [["abilities.con.value", "19", 4]])]), 54],
    ["a typed maximum, which ignores bonuses", hero([], { hp: { max: "60", bonuses: { level: "2" } } }), 60],
    ["a rolled first level", hero([fighter([4, 6, 6, 6, 6])]), 38],
    ["a level whose points were never taken", hero([fighter(["max", 6, 6, 6])]), 36],
  ])("follow %s", (_, document, maxHp) => expect(imported(document).maxHp).toBe(maxHp));
});

test.each([
  ["no armour", [], {}, 12],
  ["medium armour and a shield", [suit("medium", 14, 1), suit("shield", 2)], {}, 17],
  [
    "magic heavy armour",
    [suit("heavy", 0, null, { properties: ["mgc"], armor: { value: 18, magicalBonus: 1 } })],
    {},
    19,
  ],
  ["only the first of two suits", [suit("light", 11), suit("heavy", 18)], {}, 13],
  ["natural armour, a shield and a ring", [suit("shield", 2), ring()], { calc: "natural", flat: 15 }, 18],
  ["a flat figure, which nothing changes", [suit("shield", 2), ring()], { calc: "flat", flat: 15 }, 15],
  ["a barbarian's hide", [suit("shield", 2)], { calc: "unarmoredBarb" }, 16],
  ["a monk's, even in armour", [suit("heavy", 18)], { calc: "unarmoredMonk" }, 13],
  ["an effect that sets the calculation", [feat("Scales", [["attributes.ac.calc", "draconic", 5]])], {}, 15],
  ["a formula", [], { calc: "custom", formula: "12 + max(@abilities.str.mod, @abilities.dex.mod)" }, 15],
  ["a formula with armour", [suit("light", 11)], { calc: "custom", formula: "@attributes.ac.armor + @prof" }, 14],
  ["no disabled effect", [feat("Ward", [["attributes.ac.bonus", "5"]], { disabled: true })], {}, 12],
  ["no unworn ring", [ring({ equipped: false })], {}, 12],
  ["no unattuned ring", [ring({ attunement: "required" })], {}, 12],
  ["an attuned ring", [ring({ attunement: "required", attuned: true })], {}, 13],
])("AC counts %s", (_, items, ac, expected) =>
  expect(imported(hero(items, { ac: { calc: "default", ...ac } })).ac).toBe(expected),
);

const enchantment = (...changes) => ({
  effects: [effect("Rune", changes, { type: "enchantment", origin: "Item.other" })],
});

test.each([
  ["an implied ability and proficiency", [blade()], "6 1d8+3"],
  ["no proficiency", [blade({ type: { value: "martialM", baseItem: "maul" } })], "3 1d8+3"],
  ["a ranged weapon", [blade({ type: { value: "simpleR" } })], "5 1d8+2"],
  ["finesse", [blade({ properties: ["fin"] }), feat("Grace", [["abilities.dex.value", "6"]])], "8 1d8+5"],
  ["a named ability and a bonus", [blade({}, { ability: "wis", bonus: "@prof - 1" })], "6 1d8+1"],
  ["no ability", [blade({}, { ability: "none" })], "3 1d8"],
  ["a magic bonus", [blade({ properties: ["mgc"], magicalBonus: 2 })], "8 1d8+5"],
  ["one that needs attunement", [blade({ properties: ["mgc"], magicalBonus: 2, attunement: "required" })], "6 1d8+3"],
  ["a flat attack", [blade({}, { flat: true, bonus: "+9" }), feat("Aim", [["bonuses.mwak.attack", "2"]])], "9 1d8+3"],
  ["an effect on damage", [blade(), feat("Fury", [["bonuses.mwak.damage", "+1d4[fire]"]])], "6 1d8+1d4+3"],
  [
    "a scale",
    [blade({ damage: { base: { custom: { enabled: true, formula: "2@scale.fighter.grit-die.die" } } } })],
    "6 2d8+3",
  ],
  [
    "an enchantment",
    [blade({}, {}, enchantment(["properties", "mgc"], ["magicalBonus", "1", 4], ["damage.parts", '[["2d6","fire"]]']))],
    "7 1d8+2d6+4",
  ],
  ["an old formula without the ability", [oldWeapon("Blade", "1d6 + 1", { attackBonus: "1" })], "7 1d6+1"],
])("an attack counts %s", (_, items, line) => expect(imported(hero(items)).attacks).toEqual([`Blade ${line}`]));

test.each([
  ["alone", [["2", 5]], 8, []],
  ["raised, and alone", [["2", 4]], 8, []],
  [
    "beside another",
    [
      ["1", 2],
      ["3", 5],
    ],
    7,
    ["Aim 1"],
  ],
  ["as a ceiling", [["2", 3]], 6, ["Aim 0"]],
])("a bonus that is set outright, %s", (_, changes, toHit, listed) => {
  const feats = changes.map((change, index) => feat(`Aim ${index}`, [["bonuses.mwak.attack", ...change]]));
  const { attacks, notImported } = imported(hero([blade(), ...feats]));
  expect([attacks, notImported.match(/Aim \d/g) ?? []]).toEqual([[`Blade ${toHit} 1d8+3`], listed]);
});

test("a disabled effect is a switch that is off, and it still grows with its class", () => {
  const { items, attacks } = imported(
    hero([blade(), feat("Grit", [["bonuses.mwak.damage", "@scale.fighter.grit-die"]], { disabled: true })]),
  );
  expect(items.Grit).toMatchObject({ equipped: false, ofClass: "Fighter", modifiers: [{ value: "1d6; 1d8 at 5" }] });
  expect(attacks).toEqual(["Blade 6 1d8+3"]);
});

test("before 3.0 an item's effect counts once, through its copy on the actor", () => {
  const copy = (more) => ({
    effects: [effect("Ring", [["attributes.ac.bonus", "+1"]], { origin: "Actor.x.Item.Ring", ...more })],
  });
  const documents = [
    wyrm([ring()], copy()),
    wyrm([ring()], copy({ disabled: true })),
    wyrm([ring({ attunement: 1 })], copy()),
    wyrm([ring()]),
  ];
  expect(documents.map((each) => imported(each).ac)).toEqual([16, 15, 15, 15]);
});

test("a monster keeps its traits, routine, recharge and legendary actions", () => {
  const action = (type, cost) => ({ activation: { type, cost } });
  const { system, items, attacks, level, challenge, notImported } = imported(
    wyrm([
      item("feat", "Multiattack", {
        ...action("action"),
        description: { value: "It makes three attacks: one with its bite and two with its claws." },
      }),
      item("feat", "Bile", {
        ...{
          ...action("action"),
          actionType: "save",
          recharge: { value: 5, charged: false },
          target: { type: "cone" },
        },
        ...{ damage: { parts: [["6d6", "acid"]] }, save: { ability: "dex", dc: 14, scaling: "flat" } },
        description: { value: "Or half as much on a success." },
      }),
      item("feat", "Thrash", action("legendary", 2)),
      item("facility", "Lair"),
    ]),
  );
  expect([level, challenge, attacks]).toEqual([undefined, 5, ["Bite 7 2d6+4", "Claw 7 1d6+4"]]);
  expect(system).toMatchObject({
    ...{ level: 10, size: "large", speed: 40, darkvision: 60, proficient: ["stealth"], expert: ["perception"] },
    ...{ resist: ["cold"], mundaneDefence: "resist", silverHarms: true, conditionImmune: ["prone"] },
    ...{
      coins: { gp: 3, sp: 10 },
      uses: [
        { name: "Bile", spent: 1 },
        { name: "Legendary Actions", spent: 2 },
      ],
    },
  });
  expect(items).toMatchObject({
    Multiattack: { routine: ["Bite", "Claw", "Claw"] },
    Bile: { uses: { per: "recharge" }, action: { aim: "area", formula: "6d6", save: "dex-save", dc: 14, half: true } },
    Thrash: { uses: { from: "Legendary Actions", cost: 2 }, action: { casting: "legendary" } },
    "Imported bonuses": { modifiers: [{ on: "persuasion", value: "prof/2" }] },
  });
  expect(notImported).toMatch(/Lair.*swim 60 ft.*diseased/s);
  expect(system.notes).toMatch(/^<p>Wet.*swim 60 ft/);
});

describe("a spell", () => {
  const old = (level, scaling) =>
    item("spell", "Sleet", { level, scaling, actionType: "rsak", damage: { parts: [["2d8 + @mod", "cold"]] } });
  const modern = (level, scaling) =>
    item("spell", "Sleet", {
      level,
      activities: { a: { type: "damage", damage: { parts: [dice(2, 8, "cold", { scaling })] } } },
    });

  test.each([
    [old(2, { mode: "level", formula: "1d8" }), "5d8+4"],
    [old(0, { mode: "cantrip" }), "6d8+4"],
    [modern(2, { mode: "whole", number: 2 }), "8d8"],
    [modern(2, { mode: "half", number: 1 }), "3d8"],
    [modern(0, { mode: "whole", number: 1 }), "4d8"],
  ])("grows with its slot or its caster (%#)", (spell, expected) =>
    expect(printFormula(scale(read(spell).items[0].system.formula, { level: 11, upcast: 3, mod: 4 }))).toBe(expected),
  );

  test.each([
    ["<p>It has no effect on undead or constructs.</p>", true],
    ["<p>It mends even the undead.</p>", false],
  ])("heals only the living if its text says so (%#)", (value, livingOnly) => {
    const system = { description: { value }, actionType: "heal", damage: { parts: [["1d8", "healing"]] } };
    expect(read(item("spell", "Salve", system)).items[0].system).toMatchObject({ effect: "heal", livingOnly });
  });

  test("keeps its preparation, its concentration and what it lays on, and its caster the slots spent", () => {
    const wizard = item("class", "Wizard", {
      levels: 3,
      hitDice: "d6",
      spellcasting: { progression: "full", ability: "int" },
    });
    const hold = item(
      "spell",
      "Hold",
      {
        ...{
          level: 2,
          method: "spell",
          prepared: 0,
          properties: ["concentration"],
          duration: { value: "1", units: "minute" },
        },
        activities: {
          a: {
            type: "save",
            effects: [{ _id: "e" }],
            save: { ability: ["wis"], dc: { calculation: "spellcasting", formula: "9" } },
          },
        },
      },
      { effects: [{ _id: "e", name: "Held", transfer: false, statuses: ["paralyzed"] }] },
    );
    const document = hero([wizard, hold]);
    document.system.spells = { spell1: { value: 1 }, spell2: { value: 2 } };
    const { items, system } = imported(document);
    expect(system.slots).toEqual([{ id: "slot-1", spent: 3 }]);
    expect(items.Hold).toMatchObject({
      ...{ equipped: false, ofClass: "Wizard", concentration: true, save: "wis-save", dc: null, lasts: "minute" },
      modifiers: [{ effect: "condition", on: "paralyzed" }],
    });
  });
});

test("links become their words, and pictures in the system's folder are left behind", () => {
  const value =
    '<img src="systems/dnd5e/a.png">@UUID[Compendium.a.b.c]{Fog} [[/r 1d4 # why]] [[/save ability=dex dc=15]] &amp;Reference[prone apply=false] [[/item .Bite]] [[lookup @name]] [[@prof + 1]]';
  const document = wyrm([item("feat", "Lore", { description: { value } }, { img: "icons/svg/book.svg" })]);
  const { actor } = read({ ...document, name: "<b>" });
  const lore = actor.items.find(({ name }) => name === "Lore");
  expect(lore.system.description).toBe("Fog 1d4 dex DC 15 prone Bite &#60;b&#62; 4");
  expect([actor.name, actor.img, lore.img]).toEqual(["<b>", undefined, "icons/svg/book.svg"]);
});

test("an effect may subtract, and a worded AC formula falls back on the usual sum", () => {
  const usual = imported(hero()).ac;
  const curse = item(
    "feat",
    "Curse",
    {},
    {
      effects: [
        { name: "Curse", transfer: true, changes: [{ key: "system.attributes.ac.bonus", type: "subtract", value: 2 }] },
      ],
    },
  );
  expect(imported(hero([curse])).ac).toBe(usual - 2);
  expect(imported(hero([], { ac: { calc: "custom", formula: "13 + Dex mod" } })).ac).toBe(usual);
});

test("a weapon's second attack with figures of its own is kept whole, and one bad term loses no other", () => {
  const weapon = blade();
  const [first] = Object.values(weapon.system.activities);
  const parts = [dice(2, 6, "fire", { bonus: "floor(1d6/2)" })];
  weapon.system.activities.hot = { ...first, name: "Hot", sort: 9, damage: { includeBase: true, parts } };
  const { attacks, notImported } = imported(hero([weapon]));
  expect(attacks[1]).toBe(attacks[0].replace(weapon.name, `${weapon.name}: Hot`).replace(/d\d+/, "$&+2d6"));
  expect(notImported).toContain("Check its figures");
});

test("a spell keeps its number of targets, and what a higher slot adds", () => {
  const aimed = (name, count) =>
    item("spell", name, {
      level: 2,
      target: { affects: { type: "creature", count } },
      activities: { a: { type: "save", save: { ability: ["wis"], dc: { calculation: "spellcasting" } } } },
    });
  const { Grip, Din } = imported(hero([aimed("Grip", "@item.level - 1"), aimed("Din", "")])).items;
  expect([0, 2].map((upcast) => scale(Grip.targets, { upcast }).flat)).toEqual([1, 3]);
  expect(Din.targets).toBe("");
});
