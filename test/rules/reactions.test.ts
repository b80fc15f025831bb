import { describe, expect, test } from "vitest";
import { caster, character, item, monster, scene } from "../cast";

const reaction = (...modifiers) => ({ casting: "reaction", aim: "personal", modifiers });
const shield = (row = {}) =>
  item("spell", "Shield", { level: 1, ...reaction(["bonus", "ac", 5]), lasts: "round", ...row });
const parry = item("feature", "Parry", { action: reaction(["parry", "melee", 2]) });
const sword = item("weapon", "Sword", { damage: ["1d6 slashing"], equipped: true });
const dodge = item("feature", "Dodge", { action: reaction(["halveHit", "attack"]) });
const deflect = item("feature", "Deflect", { action: reaction(["soften", "ranged", "1d10 + level"]) });

const weapon = (name, row) => item("weapon", name, { category: "natural", proficient: false, ...row });
const ARMS = [
  weapon("Claw", { damage: ["1d12 slashing"] }),
  weapon("Spine", { damage: ["1d12 piercing"], ranged: true, range: [30, 60] }),
  item("feature", "Frenzy", { action: {}, routine: ["Claw", "Claw"] }),
  item("feature", "Ray", { action: { aim: "ray", harmful: true, effect: "damage", formula: "1d12", toHit: 0 } }),
];

/** The hero has AC 10 and 40 HP, or 14 as a wizard, and the foe adds nothing to its rolls. */
function duel(...items) {
  const table = scene("orion", { hero: character(...items, sword), foe: monster({}, ...ARMS) });
  const hit = (d20, accept, { weapon = "Claw", dice, ...more } = {}) =>
    table.give({
      do: "attack",
      by: "foe",
      to: "hero",
      weapon,
      dice: { d20: [d20], d12: [9, 1], ...dice },
      accept,
      ...more,
    });
  const offers = ({ receipt }) => Object.keys(receipt.answers).filter((key) => /\|(guard|soften)\|/.test(key)).length;
  return { ...table, hit, offers, hero: () => table.state("hero") };
}

describe("Shield", () => {
  test("turns a hit into a miss, for a slot and the reaction, and stays up", () => {
    const { hit, hero, ac } = duel(caster(3), shield());
    hit(14, ["guard"]);
    expect(hero()).toMatchObject({ hp: 14, slots: { "slot-1": 1 }, marks: { reaction: {} } });
    expect(ac("hero")).toBe(15);
  });

  test("costs nothing when declined, and is offered once though known twice", () => {
    const { hit, hero, offers } = duel(caster(3), shield(), { ...shield(), _id: "other" });
    expect(offers(hit(14, []))).toBe(1);
    expect([hero().hp, hero().slots, hero().marks]).toEqual([5, {}, {}]);
  });

  test.each([
    ["a miss", 9],
    ["a roll that would hit anyway", 15],
    ["a critical", 20],
  ])("is not offered against %s", (_name, d20) => {
    const { hit, offers } = duel(caster(3), shield());
    expect(offers(hit(d20, ["guard"]))).toBe(0);
  });

  test("is not offered unprepared, even to an attack that the GM has granted", () => {
    const { hit, offers } = duel(caster(3), shield({ equipped: false }));
    expect(offers(hit(12, ["guard"], { granted: true }))).toBe(0);
  });

  test("takes the lowest slot left, and is not offered with none", () => {
    const { hit, hero, offers, game } = duel(caster(3), shield());
    const left = (slots) => Object.assign(game.creatures.get("hero").state, { slots, marks: {}, spells: {} });
    left({ "slot-1": 4 });
    hit(12, ["guard"]);
    expect(hero().slots).toEqual({ "slot-1": 4, "slot-2": 1 });
    left({ "slot-1": 4, "slot-2": 2 });
    expect(offers(hit(12, ["guard"]))).toBe(0);
  });

  test("covers the later blows of the card, and ends as its caster's turn starts", () => {
    const { cast, hero, ac, turnOf } = duel(caster(3), shield());
    turnOf("foe");
    cast("foe", "Frenzy", "hero", { dice: { d20: [11, 14] }, accept: ["guard"] });
    expect([hero().hp, hero().slots, ac("hero")]).toEqual([14, { "slot-1": 1 }, 15]);
    turnOf("hero");
    expect(ac("hero")).toBe(10);
  });

  test("is undone with the attack", () => {
    const { hit, hero, undo } = duel(caster(3), shield());
    undo(hit(14, ["guard"]));
    expect([hero().slots, hero().spells, hero().marks]).toEqual([{}, {}, {}]);
  });

  test("is not offered to one who cannot act", () => {
    const { hit, give, offers } = duel(caster(3), shield());
    give({ do: "condition", to: ["hero"], condition: "incapacitated" });
    expect(offers(hit(12, ["guard"]))).toBe(0);
  });
});

describe("a monster's Parry", () => {
  test("stops one melee hit, and not the next", () => {
    const { cast, hero, ac } = duel(parry);
    cast("foe", "Frenzy", "hero", { dice: { d20: [11, 11], d12: [7] }, accept: ["guard"] });
    expect([hero().hp, ac("hero")]).toEqual([33, 10]);
  });

  test("is no use against a missile", () => {
    const { hit, offers } = duel(parry);
    expect(offers(hit(11, ["guard"], { weapon: "Spine" }))).toBe(0);
  });

  test("is not offered once its uses are spent", () => {
    const { hit, offers, turnOf } = duel(
      item("feature", "Once", { uses: { max: 1 }, action: reaction(["parry", "melee", 2]) }),
    );
    turnOf("foe");
    expect(offers(hit(11, ["guard"]))).toBe(1);
    turnOf("hero");
    turnOf("foe");
    expect(offers(hit(11, ["guard"]))).toBe(0);
  });
});

describe("softening a hit", () => {
  test("by half is offered once until the reaction is back", () => {
    const { cast, hero } = duel(dodge);
    cast("foe", "Frenzy", "hero", { dice: { d20: [15, 15], d12: [9, 6] }, accept: ["soften"] });
    expect(hero().hp).toBe(40 - 4 - 6);
  });

  test.each([
    [3, 35],
    [10, 40],
  ])("with a roll of %i takes that and the level off, to no less than nothing", (d10, hp) => {
    const { hit, hero } = duel(deflect);
    hit(15, ["soften"], { weapon: "Spine", dice: { d10: [d10] } });
    expect(hero().hp).toBe(hp);
  });

  test("against missiles is not offered for a claw or a ray", () => {
    const { hit, cast, offers } = duel(deflect);
    expect(offers(hit(15, ["soften"]))).toBe(0);
    expect(offers(cast("foe", "Ray", "hero", { dice: { d20: [15], d12: [5] }, accept: ["soften"] }))).toBe(0);
  });
});

test("half of a hit of two types is half of their sum", () => {
  const venom = weapon("Fang", { damage: ["7 piercing"], extra: ["3 poison"] });
  const { give, state } = scene("orion", { hero: character(dodge), foe: monster({}, venom) });
  give({ do: "attack", by: "foe", to: "hero", weapon: "Fang", dice: { d20: [15] }, accept: ["soften"] });
  expect(state("hero").hp).toBe(35);
});

test.each([
  ["hero", "blinded"],
  ["foe", "invisible"],
])("nobody parries or dodges what they cannot see (%s is %s)", (who, condition) => {
  const { give, hit, offers } = duel(parry, dodge);
  give({ do: "condition", to: [who], condition });
  expect(offers(hit(11, ["guard", "soften"], { dice: { d20: [11, 11] } }))).toBe(0);
});
