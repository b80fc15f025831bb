import { expect, test } from "vitest";
import { sum } from "../../module/engine/log";
import { checkProfile } from "../../module/engine/procedures/check";
import { resized } from "../../module/import/pathfinder/size-roll";
import { scene } from "../cast";
import { abilities, change, imported, item, read, soldier, swing } from "./documents";

const buff = (name, ...changes) => item("buff", name, { active: true, changes });
const axe = (system = {}, action = {}) =>
  item("weapon", "Axe", { subType: "martial", actions: [swing("sizeRoll(1, 8, @size)", action)], ...system });
const mail = (system = {}) =>
  item("equipment", "Mail", { equipmentSubtype: "mediumArmor", armor: { value: 6, dex: 1, acp: 4 }, ...system });

test("hit points are the classes' totals, kept as rolls, and the offset is from the maximum", () => {
  const { maxHp, level, system, items } = imported(soldier());
  expect([maxHp, level, system.hp.value, items.Fighter.rolls]).toEqual([34, 4, 29, [10, 6, 6, 6]]);
  expect(
    imported(soldier([buff("Tough", change("mhp", "max(3, @attributes.hd.total)"), change("con", "4", "enh"))])).maxHp,
  ).toBe(46);
});

test("racial Hit Dice count, however many, and the undead go by Charisma", () => {
  const racial = item("class", "Undead", { subType: "racial", level: 22, hp: 99, bab: "med" });
  const claw = item("attack", "Claw", { subType: "natural", actions: [swing("sizeRoll(1, 4, @size)")] });
  const system = {
    abilities: abilities(20, 10, 10, 10, 10, 14),
    attributes: { hpAbility: "cha", naturalAC: 9 },
    traits: { size: "col" },
  };
  expect(imported({ ...soldier([], system), type: "npc", items: [racial, claw] })).toMatchObject({
    ...{ level: 22, maxHp: 143, ac: 11, attacks: ["Claw 13 3d6+5"] },
  });
});

test.each([
  ["armour's limit on Dexterity", [mail()], 17],
  ["no armour that is off", [mail({ equipped: false })], 12],
  ["the better of armour and a spell like it", [mail(), buff("Force", change("aac", "4", "base"))], 17],
  ["armour training", [mail(), item("feat", "Training", { changes: [change("mDexA", "1")] })], 18],
  [
    "the best bonus of a type",
    [buff("A", change("ac", "2", "deflection")), buff("B", change("ac", "1", "deflection"))],
    14,
  ],
  [
    "the best of a type that we lack",
    [buff("A", change("ac", "1", "trait")), buff("B", change("ac", "2", "trait"))],
    14,
  ],
  ["every dodge bonus", [buff("A", change("ac", "1", "dodge")), buff("B", change("ac", "1", "dodge"))], 14],
  ["natural armour and its enhancement", [buff("A", change("nac", "2")), buff("B", change("nac", "3", "enh"))], 17],
  ["no buff that is off", [item("buff", "A", { changes: [change("ac", "2")] })], 12],
  ["a heavy load", [item("loot", "Anvil", { weight: { value: 200 } })], 11],
])("AC counts %s", (_, items, ac) => expect(imported(soldier(items)).ac).toBe(ac));

test.each([
  ["Strength", [axe()], "7 1d8+3"],
  ["two hands", [axe({ held: "2h", weaponSubtype: "2h" })], "7 1d8+4"],
  ["masterwork", [axe({ masterwork: true })], "8 1d8+3"],
  ["enhancement in place of masterwork", [axe({ masterwork: true, enh: 2 })], "9 1d8+5"],
  ["no proficiency", [axe({ subType: "exotic" })], "3 1d8+3"],
  ["armour that it cannot use", [axe(), mail({ equipmentSubtype: "heavyArmor" })], "3 1d8+3"],
  ["Dexterity to hit and to damage", [axe({}, { ability: { attack: "dex", damage: "dex" } })], "6 1d8+2"],
  [
    "a limit on Strength",
    [axe({}, { actionType: "rwak", ability: { attack: "dex", damage: "str", max: 1 } })],
    "6 1d8+1",
  ],
  [
    "stacking",
    [
      axe(),
      buff("A", change("attack", "2", "morale"), change("wdamage", "1")),
      buff("B", change("attack", "1", "morale")),
    ],
    "9 1d8+4",
  ],
  [
    "its attack item once",
    [axe(), item("attack", "Axe", { subType: "weapon", actions: [swing("1d10", { attackBonus: "1" })] })],
    "8 1d10+3",
  ],
  [
    "being secondary",
    [item("attack", "Axe", { subType: "natural", actions: [swing("1d4", { naturalAttack: { primary: false } })] })],
    "2 1d4+1",
  ],
  [
    "a part in the shape of version 11",
    [
      axe(
        {},
        {
          damage: {
            parts: [
              { formula: "1d8", types: ["slashing"] },
              { formula: "1d6", types: ["fire"] },
            ],
          },
        },
      ),
    ],
    "7 1d8+1d6+3",
  ],
])("an attack counts %s", (_, items, line) => expect(imported(soldier(items)).attacks).toEqual([`Axe ${line}`]));

test("size changes the dice, the attack and AC", () => {
  expect(imported(soldier([axe()], { traits: { size: "sm" } }))).toMatchObject({ ac: 13, attacks: ["Axe 8 1d6+3"] });
  expect([resized(1, 8, 5), resized(2, 4, 3), resized(1, 12, 3), resized(2, 6, 5), resized(1, 2, 3)].join()).toBe(
    "2d6,1d6,1d10,3d6,1",
  );
});

test("skills, defences, spells and spent castings carry over", () => {
  const blast = {
    actionType: "spellsave",
    save: { type: "ref", description: "Reflex half" },
    damage: { parts: [{ formula: "(min(3, @cl))d4", types: ["electric"] }] },
  };
  const { system, items, notImported } = imported(
    soldier(
      [
        item("class", "Wizard", { tag: "wizard", level: 2, hd: 6 }),
        item("spell", "Spark", { spellbook: "primary", preparation: { max: 2, value: 1 }, actions: [blast] }),
      ],
      {
        attributes: {
          spells: {
            spellbooks: { primary: { inUse: true, class: "wizard", ability: "int", spellPreparationMode: "prepared" } },
          },
        },
        skills: {
          per: { rank: 3 },
          kar: { rank: 1 },
          crf: { subSkills: { a: { name: "Bows", rank: 1 }, b: { name: "Pots", rank: 2 } } },
        },
        traits: {
          senses: { dv: 60, sc: 30 },
          di: ["fire"],
          dr: { value: [{ amount: 5, types: ["coldIron", "good"], operator: false }] },
        },
      },
    ),
  );
  expect(system).toMatchObject({
    ...{
      ranks: { perception: 3, "knowledge-arcana": 1, craft: 2 },
      darkvision: 60,
      immune: ["fire"],
      slots: [{ spent: 1 }],
    },
    ...{ damageReduction: 5, reductionBypass: ["cold-iron", "good"], bypassNeedsAll: true },
  });
  expect(items.Spark).toMatchObject({
    ofClass: "Wizard",
    formula: "1d4; 2d4 at 2; 3d4 at 3",
    type: "lightning",
    save: "reflex",
    half: true,
  });
  expect(notImported).toMatch(/Bows 1.*scent/s);
});

test("a loose item is told from dnd5e's without a stamp", () =>
  expect(read(axe({ enh: 1 }))).toMatchObject({
    base: "pathfinder",
    items: [{ type: "weapon", system: { enhancement: 1, proficient: true } }],
  }));

test.each([
  ["Cure Light Wounds, Mass", true],
  ["Repair Undead", false],
])("%s heals only the living: %s", (name, livingOnly) => {
  const actions = [{ actionType: "heal", damage: { parts: [{ formula: "1d8" }] } }];
  const { items } = imported(soldier([item("spell", name, { actions })]));
  expect(items[name]).toMatchObject({ effect: "heal", livingOnly });
});

function underground(document) {
  const { game, figures } = scene("underdark", { odo: read(document).actor });
  const { max } = figures("odo");
  const bonusTo = (id) => sum(checkProfile(game.ruleset, figures("odo"), id).bonus);
  return { hp: sum(max.hp), wounds: sum(max.woundPoints), bonusTo };
}

test.each([
  [{ clm: { rank: 4 }, swm: { rank: 2 } }, 7],
  [{ swm: { rank: 2 } }, 5],
  [{}, 3],
])("Athletics takes the better of Climb and Swim (%#)", (skills, bonus) =>
  expect(underground(soldier([], { skills })).bonusTo("athletics")).toBe(bonus),
);

test("Athletics takes a bonus to both Climb and Swim, and one to either alone is listed", () => {
  const both = buff("Limber", change("skill.clm", "2"), change("skill.swm", "2"));
  const document = soldier([both, buff("Webbed", change("skill.swm", "4"))]);
  expect(underground(document).bonusTo("athletics")).toBe(5);
  expect(imported(document).notImported).toMatch(/bonus of Webbed to only one/);
});

test("a bonus to skills is none to ability checks or initiative", () => {
  const { bonusTo } = underground(soldier([buff("Knack", change("skills", "2", "competence"))]));
  expect(["stealth", "athletics", "str", "initiative"].map(bonusTo)).toEqual([4, 5, 3, 2]);
});

test("Toughness gives its hit points once, and its wound points", () => {
  const document = soldier([item("feat", "Toughness", { changes: [change("mhp", "max(3, @attributes.hd.total)")] })]);
  const [plain, tough] = [soldier(), document].map(underground);
  expect([tough.hp - plain.hp, tough.wounds - plain.wounds]).toEqual([4, 3]);
  expect(imported(document)).toMatchObject({ maxHp: 38, notImported: "" });
  expect(imported({ ...document, items: document.items.slice(1) }).maxHp).toBe(3);
});

test("a score that is set outright, and a buff that would run out, are listed", () => {
  const might = buff("Might", { ...change("str", "20"), operator: "set" });
  might.system.duration = { value: "3", units: "round" };
  expect(imported(soldier([might])).notImported).toMatch(/score that Might sets.*The end of Might/s);
});

const burst = (actionType, type, save) =>
  imported(
    soldier([
      item("feat", "Burst", {
        actions: [{ actionType, save, damage: { parts: [{ formula: "1d6", types: [type] }] } }],
      }),
    ]),
  );

test.each([
  ["save", "Will halves damage", { save: "will", half: true }],
  ["save", "Will negates", { save: "will", half: false }],
  ["save", "Will negates (harmless)", { save: null }],
  ["heal", "Will half; see text", { save: null }],
])("an action to %s reads %s", (kind, description, terms) =>
  expect(burst(kind, "fire", { type: "will", description }).items.Burst.action).toMatchObject(terms),
);

test.each([
  ["heal", "positive", true],
  ["save", "negative", true],
  ["heal", "negative", false],
  ["save", "positive", false],
])("to %s with %s energy is for the living (%s), or else is listed as for the undead", (kind, type, livingOnly) => {
  const { items, notImported } = burst(kind, type);
  expect([items.Burst.action.livingOnly, notImported.includes("undead")]).toEqual([livingOnly, !livingOnly]);
});

test("a spell with nothing to roll is listed", () =>
  expect(imported(soldier([item("spell", "Cheer", { actions: [{}] })])).notImported).toContain("Cheer"));

test.each([
  [0, null],
  [-3, 31],
])("one who is %i from their maximum arrives with %j, where null is full under any rules", (offset, value) => {
  expect(imported(soldier([], { attributes: { hp: { offset } } })).system.hp.value).toBe(value);
});
