import { describe, expect, test } from "vitest";
import { slotsOf } from "../../module/engine/casting";
import { monster, scene } from "../cast";
import { dice, effect, hero, imported, item, read, wyrm } from "./documents";

const MINUTE = { value: "1", units: "minute" };
const text = (value) => ({ description: { value } });
const saving = (more = {}) => ({
  type: "save",
  save: { ability: ["wis"], dc: { calculation: "spellcasting" } },
  ...more,
});
const harm = (...types) => ({ damage: { parts: [{ ...dice(2, 6), types }] } });
const noSlot = { consumption: { spellSlot: false } };
const lays = { effects: [{ _id: "e" }] };
const status = (id) => ({ effects: [{ _id: "e", name: id, transfer: false, statuses: [id] }] });

const spell = (name, activities, system = {}, more = {}) =>
  item("spell", name, { level: 1, prepared: 1, activation: { type: "action" }, activities, ...system }, more);
const oldSpell = (name, actionType, parts, system = {}, more = {}) =>
  item("spell", name, { level: 1, preparation: { prepared: true }, actionType, damage: { parts }, ...system }, more);
const casterClass = (name, levels, progression, more = {}) =>
  item("class", name, { levels, hitDice: "d8", spellcasting: { progression, ability: "wis" }, ...more });

/** A spell's or a feature's terms, and whether it is named as left out. */
function termsOf(document) {
  const { items, notImported } = imported(hero([document]));
  const system = items[document.name];
  return { ...(system.action ?? system), listed: notImported.includes(document.name) };
}

function tableWith(...items) {
  const { actor } = read(hero(items));
  const maud = { ...actor, items: actor.items.map((each) => ({ ...each, _id: each.name })) };
  return scene("orion", { maud, foe: monster() });
}

describe("dice that are no damage", () => {
  const area = { target: { type: "sphere" }, duration: MINUTE };

  test.each([
    ["with no type", oldSpell("Doze", "other", [["5d8", ""]], area, status("unconscious"))],
    ["with no type, on an activity", spell("Doze", [{ type: "damage", ...harm() }])],
    ["of a utility", oldSpell("Doze", "util", [["2d8", "fire"]])],
    [
      "of a mishap",
      spell("Doze", [{ type: "damage", ...harm("force") }], { target: { affects: { type: "willing" } } }),
    ],
    ["of a trap", spell("Doze", [saving(harm("fire"))], { activation: { type: "hour" } })],
    ["of a pool", spell("Doze", [{ type: "utility", roll: { formula: "5d8" }, ...lays }], {}, status("unconscious"))],
  ])("%s are only rolled, and listed", (_, document) => {
    expect(termsOf(document)).toMatchObject({ effect: "roll", modifiers: [], listed: true });
    const { cast, state } = tableWith(document);
    const dice = { d20: [1], d6: [4, 4], d8: [4, 4, 4, 4, 4] };
    expect([cast("maud", "Doze", "foe", { dice }).result === "refused", state("foe").hp]).toEqual([false, 100]);
  });

  test.each([
    oldSpell("Sting", "other", [["1d4", "force"]]),
    oldSpell("Sting", "save", [["1d4", ""]], { save: { ability: "dex" } }),
  ])("are told from damage with a type or a save (%#)", (document) =>
    expect(termsOf(document)).toMatchObject({ effect: "damage", harmful: true, listed: false }),
  );
});

test.each([
  [oldSpell("Revivify", "heal", [["1", "healing"]]), { effect: "revive", listed: false }],
  [spell("Back Again", [{ type: "utility" }], { identifier: "true-resurrection" }), { effect: "revive", listed: true }],
  [oldSpell("Spare the Dying", "heal", []), { effect: "stabilise", listed: false }],
  [item("feat", "Action Surge", { activation: { type: "special" } }), { effect: "action", aim: "personal" }],
  [item("feat", "Uncanny Dodge", { activation: { type: "reaction" } }), { modifiers: [{ effect: "halveHit" }] }],
  [spell("Glimpse", [{ type: "utility" }]), { effect: "none", listed: true }],
  [spell("Prism", [saving(harm("acid", "cold"))]), { type: "acid", listed: true }],
])("what the fields cannot say is known or listed (%#)", (document, terms) =>
  expect(termsOf(document)).toMatchObject(terms),
);

test.each([
  oldSpell("Sanctuary", "save", [], { save: { ability: "wis" }, target: { type: "creature" } }),
  oldSpell("Glow", "save", [], { save: { ability: "dex" }, target: { type: "object" } }),
  spell("Ward", [saving(noSlot), { type: "utility" }]),
])("a friend makes no save against $name", (document) =>
  expect(termsOf(document)).toMatchObject({ save: null, harmful: false, listed: true }),
);

describe("a spell that lasts", () => {
  const area = { target: { template: { type: "cylinder" } }, duration: MINUTE };
  const beam = spell("Beam", [saving(harm("fire"))], { ...area, properties: ["concentration"] });

  test("is used again with no further slot", () => {
    const { cast, state } = tableWith(casterClass("Druid", 3, "full"), beam);
    const dice = { d20: [1], d6: [1, 1] };
    for (const hp of [98, 96]) {
      cast("maud", "Beam", "foe", { dice });
      expect([state("foe").hp, state("maud").slots]).toEqual([hp, { "slot-1": 1 }]);
    }
  });

  test.each([
    ["Whoever ends its turn there burns. You can move it again as an action.", "free"],
    ["As a bonus action you can repeat the blow.", "bonus"],
    ["You can spend an action to loose it again.", "standard"],
    ["It smoulders.", null],
  ])("reads what that takes from: %s", (prose, again) =>
    expect(termsOf(spell("Coal", [saving(harm("fire"))], { ...area, ...text(prose) }))).toMatchObject({
      again,
      listed: !again,
    }),
  );

  test("is cast in its own time, and used again in that of the activity that takes no slot", () => {
    const own = { activation: { type: "action", override: true }, duration: { units: "inst", override: true } };
    const activities = [{ type: "utility" }, { type: "attack", ...harm("fire"), ...noSlot, ...own }];
    const brand = spell("Brand", activities, { activation: { type: "bonus" }, duration: MINUTE });
    expect(termsOf(brand)).toMatchObject({ casting: "bonus", again: "standard", lasts: "minute", effect: "damage" });
  });

  test.each([
    ["<p>It stiffens. At the end of each of its turns it may save anew.</p>", true],
    ["<p>It must save or stiffen until the end of its next turn.</p>", false],
  ])("gives a save each turn if its text says so (%#)", (prose, repeatSave) =>
    expect(
      termsOf(spell("Grip", [saving(lays)], { duration: MINUTE, ...text(prose) }, status("paralyzed"))),
    ).toMatchObject({ repeatSave, again: null }),
  );

  test("ends with one roll if its text says so", () => {
    const effects = [effect("Luck", [["bonuses.abilities.check", "1d4"]], { transfer: false })];
    const system = { duration: MINUTE, ...text("Add it once before the spell ends.") };
    expect(termsOf(spell("Luck", [{ type: "utility" }], system, { effects })).once).toBe(true);
  });
});

test("a stray recharge does not replace a feature's own period", () => {
  const uses = { value: 1, max: "1", per: "sr" };
  const { items, system } = imported(
    hero([item("feat", "Breather", { uses, recharge: { value: 1, charged: false } })]),
  );
  expect([items.Breather.uses.per, system.uses]).toEqual(["short", undefined]);
});

test.each([
  { activation: { type: "bonus" }, duration: MINUTE, target: { type: "self" } },
  { activities: [{ type: "utility", activation: { type: "bonus" }, duration: MINUTE, range: { units: "self" } }] },
])("using a feature lays on its own timed effect (%#)", (system) => {
  const effects = [effect("Fury", [["traits.dr.value", "fire"]], { disabled: true, duration: { rounds: 10 } })];
  const { cast, figures } = tableWith(item("feat", "Fury", system, { effects }));
  const resisted = () => figures("maud").modifiers.filter(({ effect }) => effect === "resist").length;
  expect(resisted()).toBe(0);
  cast("maud", "Fury", "maud");
  expect(resisted()).toBe(1);
});

test("effects that are off have a switch each", () => {
  const effects = ["fire", "cold"].map((type) => effect(type, [["traits.dr.value", type]], { disabled: true }));
  expect(imported(hero([item("feat", "Hide", {}, { effects })])).items).toMatchObject({
    Hide: { equipped: false, modifiers: [{ on: "fire" }] },
    cold: { equipped: false, modifiers: [{ on: "cold" }] },
  });
});

test.each([
  ["a score that is set outright", effect("Boon", [["abilities.str.value", "19", 4]]), true],
  ["a score that is added to", effect("Boon", [["abilities.str.value", "2"]]), false],
  ["an effect that would run out", effect("Boon", [["attributes.ac.bonus", "1"]], { duration: { seconds: 60 } }), true],
  ["an effect with no end", effect("Boon", [["attributes.ac.bonus", "1"]], { duration: { seconds: 0 } }), false],
])("%s is listed or not", (_, boon, listed) =>
  expect(imported(hero([], {}, { effects: [boon] })).notImported.includes("Boon")).toBe(listed),
);

test("a legendary action that names a weapon attacks with it", () => {
  const swipe = item("feat", "Swipe", {
    activation: { type: "legendary", cost: 1 },
    ...text("It makes a claw attack."),
  });
  expect(imported(wyrm([swipe])).items.Swipe).toMatchObject({ routine: ["Claw"], action: { casting: "legendary" } });
});

test.each([
  ["Cleric", "full", "level+mod"],
  ["Paladin", "half", "level/2+mod"],
  ["Sorcerer", "full", ""],
])("a %s with no formula prepares as the class does", (name, progression, prepares) =>
  expect(imported(hero([casterClass(name, 3, progression)])).items[name].prepares).toBe(prepares),
);

test.each([
  [[casterClass("Artificer", 1, "artificer")], [2], "Caster level"],
  [[casterClass("Ranger", 1, "half", { source: { rules: "2024" } })], [2], "Caster level"],
  [[casterClass("Ranger", 1, "half")], [], undefined],
  [[casterClass("Artificer", 3, "artificer")], [3], undefined],
  [[casterClass("Artificer", 3, "artificer"), casterClass("Wizard", 2, "full")], [4, 2], "rounding"],
])("a half caster that rounds up has its slots, or the lack is listed (%#)", (classes, slots, listed) => {
  const { game, figures } = tableWith(...classes);
  expect(slotsOf(game.ruleset, figures("maud")).map(({ most }) => most)).toEqual(slots);
  expect(/Caster level|rounding/.exec(imported(hero(classes)).notImported)?.[0]).toBe(listed);
});

test.each([
  ["Undead Fortitude", "undying"],
  ["Relentless Endurance", "endure"],
  ["Divine Smite", "smite"],
])("%s is played by our rules, and is no action of its own", (name, effect) => {
  const [{ system }] = read(item("feat", name, { activation: { type: "special" } })).items;
  expect(system).toMatchObject({ modifiers: [{ effect }], action: { casting: "passive" } });
});

test("a feature with a save and nothing behind it is listed", () => {
  const glare = item("feat", "Glare", {
    activation: { type: "action" },
    actionType: "save",
    save: { ability: "wis", dc: 12 },
  });
  expect(imported(hero([glare])).notImported).toContain("effect of Glare");
});
