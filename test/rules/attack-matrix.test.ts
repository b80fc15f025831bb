// Every way of attacking, by each rule that hooks an attack.
import { describe, expect, test } from "vitest";
import { arena, made, spell, weapon } from "./arena";

const BASE = { by: "foe", to: "hero" };
const single = { do: "attack", ...BASE, weapon: "Blade" };
const multiattack = made("feature", "Multiattack", { action: { casting: "standard" }, routine: ["Blade"] });
const ray = spell({ aim: "touch", harmful: true, effect: "damage", formula: "1d8", type: "fire", toHit: 5 }, "Ray");
const potion = made("supply", "Flask", { use: "potion", quantity: 1 });
const sweep = [{ id: "bystander", beside: ["hero"] }];

/** Each attacks the hero once. A sweep reaches the hero through a minion, and so makes no roll of its own. */
const WAYS = {
  single: { step: { ...single, sweep: ["bystander"] } },
  full: { step: { ...single, full: true, sweep: ["bystander"] } },
  multiattack: { step: { do: "cast", ...BASE, item: "Multiattack", facts: { hero: { sweep } } } },
  spell: { step: { do: "cast", ...BASE, item: "Ray" } },
  reaction: { step: { ...single, reaction: "opportunity", sweep: ["bystander"] } },
  provoked: {
    step: { do: "use", by: "hero", to: "hero", item: "Flask", threats: [{ id: "foe", weapon: "blade", sweep }] },
    accept: ["provoked"],
  },
  sweep: {
    step: { ...single, to: "minion", sweep: ["hero", "bystander"] },
    accept: ["sweep"],
    properties: ["sweeping"],
  },
};
const ROLLED = ["single", "multiattack", "spell", "reaction", "provoked"];
const ALL_FIFTH = [...ROLLED, "sweep"];
const WITH_WEAPON = ALL_FIFTH.filter((way) => way !== "spell");
const ROLLED_WITH_WEAPON = ROLLED.filter((way) => way !== "spell");
const PATHFINDER = ["single", "full", "multiattack", "spell", "reaction", "provoked"];

const MIXES = {
  orion: { preset: "orion", remove: ["action-potions"], add: ["move-potions", "sweeping"] },
  albion: { preset: "albion", remove: ["quick-potions"], add: ["move-potions"] },
  underdark: "underdark",
};

/** Plays one way of attacking on the foe's turn, or for a reaction on the hero's. */
function playAttack(way, rules, { hero = {}, foe = {}, properties = [], natural = 15, accept = [], dice = {} }) {
  const { step, accept: ownAccept = [], properties: ownProperties = [] } = WAYS[way];
  const blade = weapon({ damage: ["1d8 slashing"], properties: [...properties, ...ownProperties] });
  const table = arena(
    MIXES[rules],
    { ac: 15, ...hero, gear: [potion, ...(hero.gear ?? [])] },
    { ...foe, gear: [blade, multiattack, ray] },
    { minion: { kind: "npc", maxHp: 1, ac: 1 }, bystander: { kind: "npc", maxHp: 30, ac: 1 } },
  ).turns(way === "reaction" || way === "provoked" ? "hero" : "foe");
  const card = table.give({
    ...step,
    accept: [...accept, ...ownAccept],
    dice: { d20: [natural, natural], d8: [8, 8, 8, 8], ...dice },
  });
  expect(card.refusal).toBeUndefined();
  return { ...table, ...card };
}

const terms = ({ all }, key) => all(key).flatMap((entry) => entry.terms.map(({ label }) => label));
const parryingSword = weapon({ properties: ["parry"] }, "Sabre");
const plate = made("armour", "Plate", { category: "heavy", ac: 10, resist: ["slashing", "fire"] });
const shield = made("armour", "Shield", { category: "shield", ac: 2 });
const INSPIRED_FOE = { kind: "character", inspiration: 4 };

/** The rule, its preset, the ways that it applies to, the setup, and a test of the result. */
const RULES = [
  ["vitality", "orion", ALL_FIFTH, { natural: 20 }, ({ state }) => state().vitality < 14],
  ["peripeteia", "orion", ALL_FIFTH, { hero: { inspiration: 3 } }, ({ state }) => !!state().marks.stung],
  ["shrug-it-off", "orion", WITH_WEAPON, { hero: { inspiration: 2 } }, ({ offers }) => offers.includes("shrug-it-off")],
  ["deadly-strike", "orion", ALL_FIFTH, { foe: INSPIRED_FOE }, ({ offers }) => offers.includes("deadly-strike")],
  [
    "the-moment",
    "orion",
    ALL_FIFTH,
    { foe: { state: { marks: { moment: { phase: null, time: null } } } } },
    ({ side }) => side === "advantage",
  ],
  [
    "maximised-criticals",
    "albion",
    ALL_FIFTH,
    { natural: 20, hero: { gear: [plate] } },
    ({ keys }) => keys.includes("maximised") && keys.includes("resistanceIgnored"),
  ],
  ["critical-failure", "albion", ALL_FIFTH, { natural: 1 }, ({ state }) => !!state("foe").marks.offGuard],
  ["grievous-wounds", "albion", ALL_FIFTH, { hero: { hp: 1 } }, ({ keys }) => keys.includes("woundRoll")],
  [
    "parry",
    "albion",
    ALL_FIFTH,
    { natural: 10, hero: { ac: 15, gear: [parryingSword] }, foe: { str: 14 } },
    ({ offers }) => offers.includes("parry"),
  ],
  [
    "bypass",
    "albion",
    WITH_WEAPON,
    { properties: ["bypass"], hero: { gear: [shield] } },
    (card) => terms(card, "armourClass").includes("bypassed"),
  ],
  [
    "sundering",
    "albion",
    WITH_WEAPON,
    { properties: ["sundering"], hero: { gear: [plate] } },
    ({ keys }) => keys.includes("resistanceIgnored"),
  ],
  [
    "puncture",
    "albion",
    WITH_WEAPON,
    { properties: ["puncture"], natural: 19 },
    ({ all }) => all("criticalHit").some(({ subject }) => subject === "hero"),
  ],
  [
    "finisher",
    "albion",
    ROLLED_WITH_WEAPON,
    { properties: ["finisher"], hero: { conditions: ["prone"] } },
    (card) => terms(card, "damageRoll").includes("finisher"),
  ],
  [
    "wind-up",
    "albion",
    WITH_WEAPON,
    { foe: { state: { marks: { woundUp: { about: "blade", phase: null, time: null } } } } },
    (card) => terms(card, "damageRoll").includes("woundUp"),
  ],
  [
    "ensnaring",
    "albion",
    ["single", "multiattack"],
    { properties: ["ensnaring"] },
    ({ state }) => !!state("foe").marks.ensnaring,
  ],
  [
    "sweeping",
    "albion",
    WITH_WEAPON,
    { properties: ["sweeping"], hero: { hp: 1 }, accept: ["sweep"] },
    ({ state }) => state("bystander").hp < 30,
  ],
  [
    "sweeping past a 100",
    "albion",
    WITH_WEAPON,
    { properties: ["sweeping"], hero: { hp: 1 }, accept: ["sweep"], dice: { d100: [100] } },
    ({ state }) => state().status === "up" && state("bystander").hp < 30,
  ],
  [
    "wound-criticals",
    "underdark",
    PATHFINDER,
    { natural: 20 },
    ({ state }) => state().hp === 40 && state().woundPoints < 19,
  ],
  ["next-attack, gained", "underdark", PATHFINDER, { natural: 1 }, ({ state }) => !!state("foe").marks.fumbled],
  [
    "next-attack, used",
    "underdark",
    PATHFINDER,
    { foe: { state: { marks: { lucky: { phase: null, time: null } } } } },
    (card) => terms(card, "roll").includes("luck"),
  ],
];

describe.each(RULES)("%s", (_rule, preset, ways, setup, isApplied) => {
  test.each(ways)("applies to the way of attacking: %s", (way) => {
    expect(isApplied(playAttack(way, preset, setup))).toBe(true);
  });

  test("does not apply without its cause", () => {
    expect(isApplied(playAttack("single", preset, { natural: 2 }))).toBe(false);
  });
});

test("each natural 1 of a Multiattack allows one strike back", () => {
  const twice = made("feature", "Multiattack", { action: { casting: "standard" }, routine: ["Blade", "Blade"] });
  const table = arena(
    "albion",
    { gear: [weapon({})] },
    { gear: [weapon({}), twice] },
    { ally: { maxHp: 9 }, third: { maxHp: 9 } },
  );
  table.turns("foe").after({ do: "cast", ...BASE, item: "Multiattack", dice: { d20: [1, 1] } });
  const strikeBack = (by) => table.give({ do: "attack", by, to: "foe", weapon: "unarmed", reaction: "fumble" }).refusal;
  expect(["hero", "ally", "third"].map(strikeBack)).toEqual([undefined, undefined, "notOffGuard"]);
});
