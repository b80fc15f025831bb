// Characters built as a player would build them, and monsters, as the packs have them.
import { describe, expect, test } from "vitest";
import { sum } from "../../module/engine/log";
import { rulesetOf } from "../../module/rules/catalogue";
import { PRESETS } from "../../module/rules/presets";
import { build, libraryOf } from "../../scripts/pack-characters";
import { readMonsters } from "../../scripts/pack-monsters";
import { character, item, monster, scene } from "../cast";

const byName = (draft) => ({ ...draft, items: draft.items.map((each) => ({ ...each, _id: each.name })) });
const MONSTERS = { fifth: readMonsters("fifth-monsters"), pathfinder: readMonsters("pathfinder-monsters") };
const printed = (name, base = "fifth") => byName(MONSTERS[base].find((each) => each.name === name));

/** A table of a hero, who has only the gear that is named, and a foe. */
function meet(preset, origin, levels, gear = [], { foe = monster(), scores, more = [] } = {}) {
  const ruleset = rulesetOf(PRESETS[preset]);
  const classes = Object.entries(levels).flatMap(([name, count]) => Array(count).fill(name));
  const built = build(ruleset, { name: "hero", origins: [origin], levels: classes });
  const library = libraryOf(ruleset);
  const added = gear.map((name) => library.find((each) => each.name === name));
  const kept = built.items.filter(({ type, name }) => type !== "weapon" && type !== "armour" && !gear.includes(name));
  const items = [...kept, ...added.map((each) => ({ ...each, system: { ...each.system, equipped: true } })), ...more];
  const system = { ...built.system, scores: { ...built.system.scores, ...scores } };
  const table = scene(preset, { hero: byName({ ...built, system, items }), foe });
  const attack = (weapon, dice, options) =>
    table.give({ do: "attack", by: "hero", to: "foe", weapon, dice, ...options });
  const speed = () => sum(table.figures("hero").speed);
  return { ...table, attack, speed, hero: () => table.state("hero"), lost: () => 100 - table.state("foe").hp };
}

const line = ({ receipt }, wanted) => receipt.log.find(({ key }) => key === wanted);
const amulet = (score, by) => item("feature", "Amulet", { modifiers: [["score", score, by]] });

describe("under Albion", () => {
  test("a flail goes round a hobgoblin's shield", () => {
    const { attack } = meet("albion", "Human", { Fighter: 1 }, ["Flail"], { foe: printed("Hobgoblin") });
    expect(line(attack("Flail", { d20: [2] }), "armourClass").values.total).toBe(16);
  });

  test("a flail goes round a knight's Parry", () => {
    const { attack } = meet("albion", "Human", { Fighter: 1 }, ["Flail"], { foe: printed("Knight") });
    expect(line(attack("Flail", { d20: [13], d8: [1] }, { accept: ["guard"] }), "hit")).toBeDefined();
  });

  test("a whip takes a bandit's scimitar, and leaves the crossbow", () => {
    const { attack, give } = meet("albion", "Human", { Fighter: 1 }, ["Whip"], { foe: printed("Bandit") });
    attack("Whip", { d20: [15], d4: [1] });
    give({ do: "ensnare", by: "hero", to: "foe", weapon: "Whip", aim: "disarm", dice: { d20: [19, 2] } });
    const swing = (weapon) => give({ do: "attack", by: "foe", to: "hero", weapon, dice: { d20: [2, 2] } });
    expect([swing("Scimitar").reason?.key, swing("Light Crossbow").result]).toEqual(["weaponStowed", "done"]);
  });

  test("a knight's sword is hard to take from both hands, and once it is taken there is no Parry", () => {
    const { attack, give } = meet("albion", "Human", { Fighter: 1 }, ["Whip"], { foe: printed("Knight") });
    attack("Whip", { d20: [19], d4: [1] });
    const disarm = give({
      do: "ensnare",
      by: "hero",
      to: "foe",
      weapon: "Whip",
      aim: "disarm",
      dice: { d20: [19, 19, 2] },
    });
    expect(line(disarm, "disadvantage").sources).toMatchObject([{ label: "heldInBoth" }]);
    expect(line(attack("Whip", { d20: [13], d4: [1] }, { accept: ["guard"] }), "hit")).toBeDefined();
  });

  test("a sweep stops at a zombie that stays up", () => {
    const { attack, hurt, game, state } = meet("albion", "Human", { Fighter: 1 }, ["Glaive"], {
      foe: printed("Zombie"),
    });
    game.creatures.set("next", { ...structuredClone(game.creatures.get("foe")), id: "next" });
    hurt("foe", 20);
    attack("Glaive", { d20: [15, 20], d10: [9] }, { sweep: [{ id: "next", beside: ["foe"] }] });
    expect([state("foe").hp, state("next").hp]).toEqual([1, 22]);
  });

  test("a flail does not go round Barkskin", () => {
    const bark = item("feature", "Bark", { modifiers: [["leastAc", "", 16]] });
    const foe = monster({}, bark, item("armour", "Shield", { category: "shield", ac: 2, equipped: true }));
    const { attack } = meet("albion", "Human", { Fighter: 1 }, ["Flail"], { foe });
    expect(line(attack("Flail", { d20: [2] }), "armourClass").values.total).toBe(16);
  });

  test("one who died of exhaustion can be raised", () => {
    const { cast, give, state } = meet("albion", "Human", { Cleric: 5 }, ["Revivify"], { foe: character() });
    give({ do: "adjust", who: "foe", pool: "exhaustion", by: 6 });
    cast("hero", "Revivify", "foe");
    expect(state("foe")).toMatchObject({ status: "up", exhaustion: 5 });
  });

  test("the winded crawl a square, however tired", () => {
    const { give, hurt, speed } = meet("albion", "Human", { Fighter: 1 });
    give({ do: "adjust", who: "hero", pool: "exhaustion", by: 2 });
    hurt("hero", 13, { d100: [95] });
    expect(speed()).toBe(5);
  });

  test.each(["Wolf", "Flying Sword"])("a whip takes nothing from a %s", (name) => {
    const { attack, give } = meet("albion", "Human", { Fighter: 1 }, ["Whip"], { foe: printed(name) });
    attack("Whip", { d20: [15], d4: [1] });
    expect(give({ do: "ensnare", by: "hero", to: "foe", weapon: "Whip", aim: "disarm" }).reason.key).toBe(
      "nothingHeld",
    );
  });

  test("a lost eye spoils the aim of a ray", () => {
    const { hurt, give, cast } = meet("albion", "Human", { Wizard: 3 }, ["Fire Bolt"]);
    hurt("hero", 20, { d100: [1] });
    give({ do: "heal", to: ["hero"], amount: 5 });
    expect(line(cast("hero", "Fire Bolt", "foe", { dice: { d20: [18, 2] } }), "miss")).toBeDefined();
  });

  test("the saddle does not spoil it", () => {
    const { give, cast } = meet("albion", "Human", { Wizard: 3 }, ["Fire Bolt"]);
    give({ do: "condition", to: ["hero"], condition: "mounted" });
    expect(line(cast("hero", "Fire Bolt", "foe", { dice: { d20: [2, 2] } }), "disadvantage")).toBeUndefined();
  });

  test("a half-orc's extra die shows its maximum too", () => {
    const { attack, lost } = meet("albion", "Half-Orc", { Barbarian: 1 }, ["Greataxe"]);
    attack("Greataxe", { d20: [20] });
    expect(lost()).toBe(12 + 12 + 3);
  });

  test("one who goes down and stands straight up has lost their concentration", () => {
    const { cast, hurt, hero } = meet("albion", "Human", { Cleric: 3 }, ["Shield of Faith"]);
    cast("hero", "Shield of Faith", "hero");
    hurt("hero", 29, { d100: [100] });
    expect([hero().status, hero().held, hero().spells]).toEqual(["up", {}, {}]);
  });

  test("a bard cannot pay with Glimmer", () => {
    const { cast } = meet("albion", "Human", { Bard: 1 }, ["Cure Wounds"]);
    expect(cast("hero", "Cure Wounds", "hero", { pay: "glimmer" }).reason.key).toBe("divineSpell");
  });

  test("a champion's 19 is not put down to Puncture", () => {
    const { attack } = meet("albion", "Human", { Fighter: 3 }, ["Warhammer"]);
    const outcome = attack("Warhammer", { d20: [19] });
    expect([!!line(outcome, "criticalHit"), line(outcome, "punctures")]).toEqual([true, undefined]);
  });
});

describe("staying up", () => {
  const blow = ({ give }, amount, accept) =>
    give({ do: "damage", to: ["hero"], parts: [{ amount }], accept, dice: { d100: [60] } });

  test("a half-orc takes no wound, once between long rests", () => {
    const table = meet("albion", "Half-Orc", { Barbarian: 1 });
    blow(table, 20, ["endure"]);
    expect(table.hero()).toMatchObject({ hp: 1, status: "up", afflictions: {} });
    blow(table, 2, ["endure"]);
    expect(table.hero().status).toBe("dying");
  });

  test.each([
    [20, [], "dying"],
    [27, ["endure"], "up"],
    [28, ["endure"], "dead"],
  ])("a half-orc with 14 HP who takes %i and accepts %j is %s", (amount, accept, status) => {
    const table = meet("albion", "Half-Orc", { Barbarian: 1 });
    blow(table, amount, accept);
    expect(table.hero().status).toBe(status);
  });

  test.each([
    [8, {}, "slashing", "up"],
    [7, {}, "slashing", "dead"],
    [20, {}, "radiant", "dead"],
    [20, { critical: true }, "slashing", "dead"],
  ])("a zombie that rolls %i against its last 6 damage (%j, %s) is %s", (d20, more, type, status) => {
    const { give, hurt, state } = scene("orion", { foe: printed("Zombie") });
    hurt("foe", 17);
    give({ do: "damage", to: ["foe"], parts: [{ amount: 6, type }], dice: { d20: [d20] }, ...more });
    expect(state("foe").status).toBe(status);
  });
});

describe("Divine Smite", () => {
  const dice = () => ({ d20: [15], d6: [1], d8: [4, 4, 4, 4] });

  test("takes the lowest slot, grows with it, and is not offered with none", () => {
    const { attack, lost, hero } = meet("orion", "Human", { Paladin: 5 }, ["Mace"], { scores: { str: 10 } });
    const dealt = Array.from({ length: 7 }, () => -lost() + (attack("Mace", dice(), { accept: ["smite"] }) && lost()));
    expect(dealt).toEqual([9, 9, 9, 9, 13, 13, 1]);
    expect(hero().slots).toEqual({ "slot-1": 4, "slot-2": 2 });
  });

  test.each([
    ["declined", "Mace", [], "living", 1],
    ["against the undead", "Mace", ["smite"], "undead", 13],
    ["thrown", "Javelin", ["smite"], "living", 1],
  ])("%s", (_name, weapon, accept, body, dealt) => {
    const options = { scores: { str: 10 }, foe: monster({ body }) };
    const { attack, lost } = meet("orion", "Human", { Paladin: 5 }, [weapon], options);
    attack(weapon, dice(), { accept, thrown: true });
    expect(lost()).toBe(dealt);
  });
});

test("vitality follows a Constitution that an item has raised", () => {
  const { figures } = meet("orion", "Human", { Fighter: 3 }, [], { scores: { con: 15 }, more: [amulet("con", 4)] });
  expect(sum(figures("hero").max.vitality)).toBe(19);
});

test.each([
  ["orion", "Human", 1, "Chain Mail", [], 20],
  ["orion", "Human", 1, "Chain Mail", [amulet("str", 3)], 30],
  ["orion", "Hill Dwarf", 1, "Chain Mail", [], 25],
  ["underdark", "Human", 1, "Chainmail", [], 20],
  ["underdark", "Human", 1, "Chain Shirt", [], 30],
  ["underdark", "Halfling", 1, "Chainmail", [], 15],
  ["underdark", "Dwarf", 1, "Full Plate", [], 20],
  ["underdark", "Human", 3, "Chainmail", [], 30],
  ["underdark", "Human", 3, "Full Plate", [], 20],
  ["underdark", "Human", 7, "Full Plate", [], 30],
])("under %s a weak %s fighter of level %i in %s (%#)", (preset, origin, level, suit, more, feet) => {
  expect(meet(preset, origin, { Fighter: level }, [suit], { scores: { str: 10 }, more }).speed()).toBe(feet);
});

test("Barkskin is a floor, which other bonuses must pass before they count", () => {
  const more = [
    item("spell", "Ward", { casting: "reaction", aim: "personal", lasts: "round", modifiers: [["bonus", "ac", 5]] }),
  ];
  const { cast, ac, give } = meet("orion", "Human", { Cleric: 3 }, ["Barkskin"], { scores: { dex: 14 }, more });
  cast("hero", "Barkskin", "hero");
  expect(ac("hero")).toBe(16);
  const punch = (d20) =>
    give({ do: "attack", by: "foe", to: "hero", weapon: "unarmed", dice: { d20 }, accept: ["guard"] });
  expect(line(punch([15, 20]), "hit")).toBeDefined();
  expect(line(punch([14, 20]), "miss")).toBeDefined();
  expect(ac("hero")).toBe(17);
});

test("Archery is for bows and not for thrown axes", () => {
  const options = { scores: { str: 10, dex: 10 } };
  const { attack } = meet("orion", "Human", { Fighter: 1 }, ["Archery", "Handaxe", "Dart"], options);
  const total = (weapon) => line(attack(weapon, { d20: [2] }, { distance: 15 }), "roll").values.total;
  expect(["Handaxe", "Dart"].map(total)).toEqual([4, 6]);
});

test.each([
  ["Longsword", "str"],
  ["Quarterstaff", "dex"],
])("an elven monk swings a %s by %s", (weapon, label) => {
  const { attack } = meet("orion", "High Elf", { Monk: 1 }, [weapon], { scores: { str: 12 } });
  expect(line(attack(weapon, { d20: [1] }), "roll").terms[1].label).toBe(label);
});

test("a tiefling's rebuke is of the second level", () => {
  const { cast, lost } = meet("orion", "Tiefling", { Fighter: 3 });
  cast("hero", "Hellish Rebuke", "foe", { dice: { d20: [1], d10: [5, 5, 5, 5] } });
  expect(lost()).toBe(15);
});

test("a monk who is down stuns nobody", () => {
  const { hurt, cast } = meet("albion", "Human", { Monk: 5 });
  hurt("hero", 40, { d100: [60] });
  expect(cast("hero", "Stunning Strike", "foe").reason.key).toBe("cannotAct");
});

test.each([2, 5])("Action Surge gives a level %i fighter one more shot with a crossbow", (level) => {
  const bolts = item("supply", "Bolts", { use: "bolt", quantity: 9 });
  const { attack, cast, turnOf } = meet("orion", "Human", { Fighter: level }, ["Light Crossbow"], { more: [bolts] });
  const shoot = () => attack("Light Crossbow", { d20: [1] }).result;
  turnOf("hero");
  const first = [shoot(), shoot()];
  cast("hero", "Action Surge", "hero");
  expect([...first, shoot(), shoot()]).toEqual(["done", "refused", "done", "refused"]);
});

test("Frenzy adds an attack to those of another class", () => {
  const { cast, figures } = meet("orion", "Human", { Fighter: 5, Barbarian: 3 });
  cast("hero", "Frenzy", "hero");
  expect(figures("hero").attacks).toBe(3);
});

test("one monster's bite does not cure another's", () => {
  const { give, figures } = scene("orion", { hero: character(), one: printed("Couatl"), two: printed("Ettercap") });
  for (const by of ["one", "two"])
    give({
      do: "attack",
      by,
      to: "hero",
      weapon: "Bite",
      distance: 5,
      dice: { d20: [15, 1, 1], d6: [1], d8: [1, 1, 1, 1] },
    });
  expect(figures("hero").conditions.has("unconscious")).toBe(true);
});

test("a Pathfinder paladin can cast as built, and is told why not with too little Charisma", () => {
  const cure = (scores) =>
    meet("underdark", "Dwarf", { Paladin: 5 }, ["Cure Light Wounds"], { scores }).cast(
      "hero",
      "Cure Light Wounds",
      "hero",
      {
        dice: { d8: [1] },
      },
    );
  expect([cure().result, cure({ cha: 10 }).reason.key]).toEqual(["done", "scoreTooLow"]);
});

test("one who crawls goes at half of what a bad leg allows", () => {
  const leg = item("feature", "Leg", { modifiers: [["speedLimit", "", 20]] });
  const { give, speed } = meet("orion", "Human", { Fighter: 1 }, [], { more: [leg] });
  give({ do: "condition", to: ["hero"], condition: "prone" });
  expect(speed()).toBe(10);
});

describe("under Pathfinder", () => {
  const totals = ({ receipt }) => receipt.log.filter(({ key }) => key === "roll").map(({ values }) => values.total);
  const plain = { scores: { str: 10, dex: 10 } };
  const orc = { foe: printed("Orc", "pathfinder") };

  test("an orc can be disarmed, the more easily when stunned", () => {
    const { give, state } = meet("underdark", "Dwarf", { Fighter: 1 }, [], { ...plain, ...orc });
    give({ do: "condition", to: ["foe"], condition: "stunned" });
    expect(totals(give({ do: "manoeuvre", by: "hero", to: "foe", aim: "disarm", dice: { d20: [15] } }))).toEqual([20]);
    expect(state("foe").wielded.Falchion).toBe(false);
  });

  test("Magic Weapon helps an orc's falchion", () => {
    const { cast, give } = meet("underdark", "Dwarf", { Wizard: 1 }, ["Magic Weapon"], orc);
    cast("hero", "Magic Weapon", "foe");
    expect(totals(give({ do: "attack", by: "foe", to: "hero", weapon: "Falchion", dice: { d20: [1] } }))).toEqual([7]);
  });

  test.each([
    ["Duergar", false],
    ["Dwarf", true],
  ])("drow poison puts a %s to sleep: %s", (origin, sleeps) => {
    const { give, figures } = meet("underdark", origin, { Fighter: 3 }, [], { foe: printed("Drow", "pathfinder") });
    give({ do: "attack", by: "foe", to: "hero", weapon: "Hand Crossbow", dice: { d20: [17, 1], d4: [1] } });
    expect(figures("hero").conditions.has("unconscious")).toBe(sleeps);
  });

  test("a monk has later blows, and pulls them at no penalty", () => {
    const { attack } = meet("underdark", "Dwarf", { Monk: 8 }, ["Unarmed Strike"], {
      ...plain,
      foe: monster({ fixedAc: 30 }),
    });
    const [lethal, pulled] = [false, true].map((otherHarm) =>
      totals(attack("Unarmed Strike", { d20: [2, 2] }, { full: true, otherHarm })),
    );
    expect([lethal[0] - lethal[1], pulled]).toEqual([5, lethal]);
  });

  test.each([
    ["Longsword", [-1, -5]],
    ["Dagger", [-3, -7]],
  ])("two weapons cost less if the one beside the %s is light", (weapon, expected) => {
    const { attack } = meet("underdark", "Dwarf", { Fighter: 1 }, ["Dagger", "Longsword"], plain);
    expect(totals(attack(weapon, { d20: [2, 2] }, { full: true, paired: true }))).toEqual(expected);
  });

  test.each([
    ["Blur", undefined],
    ["Invisibility", "armourSpoils"],
  ])("armour spoils only a spell with gestures: %s", (spell, key) => {
    const { cast } = meet("underdark", "Dwarf", { Wizard: 3 }, ["Chain Shirt", spell]);
    expect(line(cast("hero", spell, "hero", { dice: { d100: [5] } }), "armourSpoils")?.key).toBe(key);
  });

  test("a net needs only a touch, and entangles", () => {
    const { attack, figures } = meet("underdark", "Dwarf", { Fighter: 1 }, ["Net"], {
      ...plain,
      foe: monster({ naturalArmour: 10 }),
    });
    attack("Net", { d20: [12] });
    expect(figures("foe").conditions.has("entangled")).toBe(true);
  });

  test("Rage brings wound points", () => {
    const wounds = (gear) => sum(meet("underdark", "Dwarf", { Barbarian: 1 }, gear).figures("hero").max.woundPoints);
    expect(wounds(["Rage"]) - wounds([])).toBe(4);
  });

  test.each([
    ["Fighter", true],
    ["Wizard", false],
  ])("a dwarven %s is trained with the waraxe: %s", (name, trained) => {
    const { system } = build(rulesetOf(PRESETS.underdark), { name, origins: ["Dwarf"], levels: [name] });
    expect(system.training.includes("Dwarven Waraxe")).toBe(trained);
  });

  test.each([
    ["maximised-criticals", 24],
    ["multiplied-criticals", 8],
    ["double-dice", 8],
  ])("a ray's critical follows %s", (rule, dealt) => {
    const rules = PRESETS.underdark.map((id) => (id === "wound-criticals" ? rule : id));
    const ray = item("spell", "Ray", { aim: "ray", harmful: true, effect: "damage", formula: "4d6", type: "fire" });
    const { cast, state } = scene(rules, { hero: character(ray), foe: monster() });
    cast("hero", "Ray", "foe", { dice: { d20: [20, 19], d6: Array(8).fill(1) } });
    expect(100 - state("foe").hp).toBe(dealt);
  });
});

test("a rogue dodges a ghoul's claws before they paralyse", () => {
  const { give, hero, figures } = meet("orion", "Human", { Rogue: 5 }, [], { foe: printed("Ghoul") });
  const { hp } = hero();
  give({
    do: "attack",
    by: "foe",
    to: "hero",
    weapon: "Claws",
    dice: { d20: [18, 1], d4: [4, 4] },
    accept: ["soften"],
  });
  expect([hp - hero().hp, figures("hero").conditions.has("paralyzed")]).toEqual([5, true]);
});

test("a switch adds nothing to the spell that it stands in for", () => {
  const bless = item("spell", "Bless", { lasts: "minute", modifiers: [["bonus", "ac", 2]] });
  const stand = { ...item("feature", "Bless", { modifiers: [["bonus", "ac", 2]] }), _id: "switch" };
  const { cast, ac } = scene("orion", { hero: character(bless, stand) });
  cast("hero", "Bless", "hero");
  expect(ac("hero")).toBe(12);
});
