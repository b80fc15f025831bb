import { describe, expect, test } from "vitest";
import { NO_SPELL } from "../../module/engine/spell";
import { brewingFault } from "../../module/rules/underdark/move-potions";
import { hurt, play, rest, table } from "./watched";

const medic = { wis: 16, ranks: { heal: 1 }, countsSupplies: true, items: { "Healer's Kit": { quantity: 3 } } };
const tend = (kind, face) => ({ do: kind, by: "foe", to: "hero", dice: { d20: [face], d6: [4] } });
const crit = (amount) => hurt(amount, { critical: true });

describe("the Heal skill", () => {
  test("First Aid spends the kit on the attempt, and locks on success", () => {
    const { give, refusal, state } = table("underdark", { hero: { hp: 10 }, foe: medic });
    [tend("firstAid", 10), tend("firstAid", 11)].forEach(give);
    expect([state().hp, state("foe").quantities.healerskit, refusal(tend("firstAid", 20))]).toEqual([
      16,
      1,
      "alreadyAided",
    ]);
  });

  test("it needs a rank and a kit", () => {
    const hero = { hp: 10 };
    expect(table("underdark", { hero, foe: { ...medic, ranks: {} } }).refusal(tend("firstAid", 20))).toBe("needsRank");
    expect(table("underdark", { hero, foe: { ...medic, items: {} } }).refusal(tend("firstAid", 20))).toBe("noKit");
  });

  test("First Aid at full hit points is refused and spends no kit", () => {
    const { refusal, state } = table("underdark", { foe: medic });
    expect([refusal(tend("firstAid", 20)), state("foe").quantities.healerskit]).toEqual(["unhurt", 3]);
  });

  test("First Aid at full hit points stops a bleed, and claims no healing and no lock", () => {
    const { give, state } = table("underdark", { hero: { conditions: ["bleeding"] }, foe: medic });
    const { log } = give(tend("firstAid", 20)).receipt;
    expect([state().marks, log.some(({ key }) => key === "healingGiven")]).toEqual([{}, false]);
  });

  test("it heals no wound points, and stops bleeding and dying despite the lock", () => {
    const { give, state } = table("underdark", { hero: { woundPoints: 5 }, foe: medic });
    [
      tend("firstAid", 11),
      crit(6),
      { do: "condition", to: "hero", condition: "bleeding" },
      tend("firstAid", 11),
    ].forEach(give);
    expect(state()).toMatchObject({ woundPoints: -1, status: "stable" });
    expect(state().marks).not.toHaveProperty("bleeding");
  });

  test("on fifth edition it is a Medicine check", () => {
    const foe = { ...medic, proficient: ["medicine"] };
    expect(play({ preset: "albion", add: ["first-aid"] }, { hero: { hp: 10 }, foe }, tend("firstAid", 9)).hero.hp).toBe(
      16,
    );
  });

  test("Treat Deadly Wounds takes two uses, wakes, and is locked until a long rest", () => {
    const { give, refusal, state } = table("underdark", { foe: medic });
    [crit(20), tend("treatWounds", 16), rest("short")].forEach(give);
    expect([state().woundPoints, state().status, state("foe").quantities.healerskit]).toEqual([3, "up", 1]);
    expect(refusal(tend("treatWounds", 16))).toBe("alreadyTreated");
    give(rest("long"));
    expect(refusal(tend("treatWounds", 16))).toBe("noKit");
  });

  test.each([
    [24, [], 13],
    [25, [], 9],
    [25, [crit(1)], 12],
  ])("after %i hours and %j", (hours, more, woundPoints) => {
    expect(
      play("underdark", { foe: medic }, crit(10), { do: "wait", hours }, more, tend("treatWounds", 16)).hero
        .woundPoints,
    ).toBe(woundPoints);
  });
});

describe("a wand of cure light wounds on a bugbear's victim", () => {
  const wand = "Wand of Cure Light Wounds";
  test.each([
    ["use-magic-device", 22, { hp: 30, woundPoints: 13 }, 49],
    ["use-magic-device", 19, { hp: 30, woundPoints: 11 }, 50],
    ["spellcraft", 19, { hp: 35, woundPoints: 11 }, 49],
  ])("%s of %i", (direct, total, expected, charges) => {
    const zap = { do: "cast", by: "foe", to: "hero", item: wand, direct, dice: { d20: [total - 4], d8: [4] } };
    const { hero, game } = play(
      "underdark",
      { hero: { hp: 30 }, foe: { cha: 18, int: 18, items: { [wand]: {} } } },
      crit(8),
      zap,
    );
    expect(hero).toMatchObject(expected);
    expect(game.creatures.get("foe").state.quantities.wandofcurelightwounds).toBe(charges);
  });
});

describe("potions and oils", () => {
  const [potion, oil] = ["Potion of Cure Light Wounds", "Oil of Magic Weapon"];
  function fight(foe = {}) {
    const game = table("underdark", {
      hero: { hp: 10, ac: 10, items: { [potion]: { quantity: 5 }, [oil]: {} } },
      foe: { weapons: ["Longsword"], ...foe },
    });
    game.turnOf("hero");
    return game;
  }
  const use = (item, more = {}) => ({
    do: "use",
    by: "hero",
    to: "hero",
    item,
    dice: { d8: [4, 4], d20: [10] },
    ...more,
  });
  const threats = [{ id: "foe", weapon: "longsword" }];

  test.each([
    [potion, "hero", ["moveAction"]],
    [oil, "hero", ["moveAction"]],
    [potion, "foe", ["standard"]],
    [oil, "foe", ["standard", "moveAction"]],
  ])("%s for %s takes %j", (item, to, spent) => {
    const { give, state } = fight({ conditions: ["unconscious"] });
    give(use(item, { to }));
    expect(Object.keys(state().marks).filter((id) => id !== "potions")).toEqual(spent);
  });

  test("not even the GM allows a fourth in a round, though an oil is no drink", () => {
    const { refusal, give } = fight();
    const tries = [potion, potion, potion, potion, oil].map((item) => refusal(use(item, { granted: true })));
    expect(tries).toEqual([undefined, undefined, undefined, "threePotions", undefined]);
    give({ do: "wait", hours: 6 / 3600 });
    expect(refusal(use(potion, { granted: true }))).toBeUndefined();
  });

  test.each([
    [[], 15],
    [["provoked"], 8],
    [["provoked", "at-vial"], 10],
  ])("an enemy who accepts %j", (accept, hp) => {
    const { give, state } = fight();
    give(use(potion, { threats, accept }));
    expect([state().hp, state().quantities.potionofcurelightwounds]).toEqual([hp, 4]);
  });

  test("a miss at the container lets the potion work", () => {
    const { give, state } = fight();
    give(use(potion, { threats, accept: ["provoked", "at-vial"], dice: { d20: [9], d8: [4] } }));
    expect(state().hp).toBe(15);
  });

  test.each([
    [{ level: 3, casting: "round" }, undefined],
    [{ level: 4 }, "brewLevel"],
    [{ casting: "long" }, "brewTime"],
    [{ aim: "area" }, "brewTarget"],
    [{ aim: "personal" }, "brewPersonal"],
  ])("brewing %j", (spell, fault) => expect(brewingFault({ ...NO_SPELL, ...spell })).toBe(fault));
});

test("a bonus to Constitution counts for rest and for death", () => {
  const hero = {
    woundPoints: 2,
    items: { Dodge: { modifiers: [{ effect: "score", on: "con", value: "4", type: "enhancement" }] } },
  };
  expect(play("underdark", { hero }, rest("long")).hero.woundPoints).toBe(7);
  expect(play("underdark", { hero }, crit(19)).hero.state).toBe("dying");
});

test.each([
  [19, 30],
  [20, 35],
])("a fighter who rolls %i to use a wand leaves the patient on %i", (face, hp) => {
  const item = "Wand of Cure Light Wounds";
  const zap = { do: "cast", by: "foe", to: "hero", item, dice: { d20: [face], d8: [4] } };
  expect(play("underdark", { hero: { hp: 30 }, foe: { items: { Fighter: {}, [item]: {} } } }, zap).hero.hp).toBe(hp);
});
