import { describe, expect, test } from "vitest";
import { pointsLeft } from "../../module/rules/orion/point-buy";
import { attack, check, heal, hurt, play, rest, save, strike, swap, table } from "./watched";

describe("vitality", () => {
  test("a point of damage never costs it twice, unless the GM picks full wear", () => {
    const hero = { hp: 18 };
    expect(play("orion", { hero }, hurt(23)).hero.vitality).toBe(8);
    expect(play({ preset: "orion", add: ["full-wear"] }, { hero }, hurt(23)).hero.vitality).toBe(7);
  });
  test("a small spill never costs less than the plain wear", () => {
    expect(play("orion", { hero: { hp: 19 } }, hurt(20, { critical: true })).hero.vitality).toBe(10);
  });
  test("a critical that is fully resisted costs none", () => {
    expect(play("orion", { hero: { immune: ["slashing"] } }, hurt(30, { critical: true })).hero.vitality).toBe(14);
  });
  test("at 0, the next hit that would cost it drops you again", () => {
    expect(play("orion", { hero: { vitality: 0 } }, hurt(10)).hero).toMatchObject({ hp: 0, state: "dying" });
  });
  test("taking the last point by hand drops HP too", () => {
    const step = { do: "adjust", who: "hero", pool: "vitality", by: -14 };
    expect(play("orion", {}, step).hero).toMatchObject({ hp: 0, state: "dying" });
  });
  test("an NPC has it when ticked", () => {
    expect(play("orion", {}).foe).not.toHaveProperty("vitality");
    const { foe } = play("orion", { foe: { hasVitality: true } }, hurt(60, { to: "foe" }));
    expect(foe).toMatchObject({ hp: 0, vitality: 4, state: "up" });
  });
  test("healing under 10 does not carry over", () => {
    expect(play("orion", { hero: { vitality: 5 } }, heal(9), heal(9)).hero.vitality).toBe(5);
  });
  test("rests give at least 1", () => {
    expect(play("orion", { hero: { con: 4, level: 1, vitality: 1 } }, rest("short"), rest("long")).hero.vitality).toBe(
      3,
    );
  });
});

describe("Recovery", () => {
  test("spends one die on HP at most, and returns none", () => {
    const step = rest("recovery", { hitDice: 3, dice: { d10: [4, 4, 4] } });
    expect(play("orion", { hero: { hp: 1 } }, step).hero).toMatchObject({ hp: 7, hitDice: 4 });
  });
  test("keeps the vitality die when vitality is full", () => {
    expect(play("orion", {}, rest("recovery", { vitalityDie: true })).hero.hitDice).toBe(5);
  });
});

test("a short rest returns a quarter of the Hit Dice", () => {
  expect(play("orion", { hero: { level: 11, hitDice: 0 } }, rest("short")).hero.hitDice).toBe(2);
});

describe("inspiration", () => {
  const deadly = (inspiration, dice, accept = ["deadly-strike"]) =>
    strike("orion", "Club", dice, { accept, foe: { kind: "character", inspiration } });
  test("Deadly Strike is not offered on a miss, on a critical, or to those who cannot pay", () => {
    expect(deadly(4, { d20: [2] }).foe.inspiration).toBe(4);
    expect(deadly(4, { d20: [20], d4: [1, 1] }).foe.inspiration).toBe(4);
    expect(deadly(3, { d20: [15], d4: [1, 1] }).hero.hp).toBe(36);
  });
  test("Deadly Strike can be declined", () => {
    expect(deadly(9, { d20: [15], d4: [1, 1] }, []).foe.inspiration).toBe(9);
  });
  test("Bruised and Bloodied cannot follow a save that kills or wakes", () => {
    const hero = { hp: 0, vitality: 0, inspiration: 2 };
    const accept = ["bruised-and-bloodied"];
    expect(play("orion", { hero }, save(2), save(1, { accept })).hero).toMatchObject({ state: "dead", inspiration: 2 });
    expect(play("orion", { hero }, save(20, { accept })).hero).toMatchObject({ state: "up", inspiration: 2 });
  });
});

test("at 0 HP with vitality left you are marked as standing, and roll as usual", () => {
  const { figures } = table("orion", { hero: { hp: 0 } });
  expect([[...figures().conditions], check("orion", { hp: 0 }, "str").sides]).toEqual([["standing"], []]);
});

describe("a healing surge", () => {
  const surge = (hitDice, more) => ({ do: "surge", who: "hero", hitDice, dice: { d10: [1, 1, 1] }, ...more });
  test("works at level 1", () => expect(play("orion", { hero: { level: 1, hp: 1 } }, surge(3)).hero.hp).toBe(4));
  test.each(["short", "long"])("comes back with a %s rest", (kind) => {
    const { refusal } = table("orion", { hero: { hp: 1 } });
    expect([surge(1), surge(1), rest(kind), hurt(5), surge(1)].map(refusal)).toEqual([
      undefined,
      "alreadySurged",
      undefined,
      undefined,
      undefined,
    ]);
  });
  test.each([
    [{}, "unhurt"],
    [{ hp: 1, hitDice: 0 }, "noHitDie"],
    [{ hp: 0, vitality: 0 }, "cannotAct"],
  ])("is refused to %j", (hero, key) => {
    expect(table("orion", { hero }).refusal(surge(1))).toBe(key);
  });
  test("takes the action", () => {
    const { refusal, turnOf } = table("orion", { hero: { hp: 1 } });
    turnOf("hero");
    expect([surge(1), attack("unarmed", {}, { by: "hero", to: "foe" })].map(refusal)).toEqual([
      undefined,
      "alreadySpent",
    ]);
  });
  test("never heals wound points", () => {
    expect(
      play(swap("orion", "vitality", "wound-points"), { hero: { hp: 39, woundPoints: 5 } }, surge(1)).hero,
    ).toMatchObject({ hp: 40, woundPoints: 5 });
  });
});

test("the Moment gives an ally advantage on one d20", () => {
  const { give, refusal, state } = table("orion", { hero: { inspiration: 2 } });
  const moment = { do: "moment", by: "hero", to: "foe" };
  const roll = () =>
    give({ do: "check", who: "foe", test: "int", dice: { d20: [1, 20] } }).receipt.log.at(-1).values.total;
  expect([refusal(moment), refusal(moment), roll(), roll(), state().inspiration]).toEqual([
    undefined,
    "hasMoment",
    20,
    1,
    1,
  ]);
});

describe("Shrug it off", () => {
  const shrug = (hero, foe) =>
    strike(
      "orion",
      "Club",
      { d20: [15], d4: [3], d8: [3, 3] },
      { accept: ["shrug-it-off"], hero: { inspiration: 2, ...hero }, foe },
    ).hero;
  test("covers any damage type of a non-magical attack", () => {
    const holy = { modifiers: [{ effect: "damage", on: "melee", value: "2d8", type: "radiant" }] };
    expect(shrug({}, { items: { "Improved Divine Smite": holy } })).toMatchObject({ hp: 34, inspiration: 0 });
  });
  test("is not offered against magic, or when it would change nothing", () => {
    expect(shrug({}, { items: { Club: { magical: true } } })).toMatchObject({ hp: 34, inspiration: 2 });
    expect(shrug({ resist: ["bludgeoning"] })).toMatchObject({ hp: 37, inspiration: 2 });
  });
  test("does nothing against damage that is not an attack", () => {
    const blow = attack("Club", { d20: [19], d4: [1] }, { accept: ["shrug-it-off"] });
    expect(play("orion", { hero: { inspiration: 2 }, foe: { weapons: ["Club"] } }, blow, hurt(8)).hero.hp).toBe(30);
  });
});

describe("Peripeteia", () => {
  const turnTables = { do: "peripeteia", who: "hero" };
  function fight(face, inspiration = 3) {
    const started = table("orion", { hero: { inspiration }, foe: { weapons: ["Club"] } });
    started.turnOf("foe");
    started.give(attack("Club", { d20: [face], d4: [1] }));
    return started;
  }
  test("follows a hit that hurts, for those who can pay", () => {
    expect([fight(19), fight(2), fight(19, 2)].map(({ refusal }) => refusal(turnTables))).toEqual([
      undefined,
      "notStung",
      "notStung",
    ]);
  });
  test("lapses with the turn", () => {
    const { turnOf, refusal } = fight(19);
    turnOf("hero");
    expect(refusal(turnTables)).toBe("notStung");
  });
  test("gives actions back and counts towards no duration", () => {
    const { give, state } = fight(19);
    give({ do: "condition", to: "hero", condition: "poisoned", lasts: "turnEnd" });
    give(attack("unarmed", { d20: [2, 2] }, { by: "hero", to: "foe" }));
    give(turnTables);
    for (const phase of ["start", "end"]) give({ do: "turn", who: "hero", phase, extra: true });
    expect([Object.keys(state().marks), state().inspiration]).toEqual([["poisoned"], 0]);
  });
});

test("Bruised and Bloodied leaves you on your feet with your turn spent", () => {
  const { give, turnOf, state } = table("orion", { hero: { hp: 0, vitality: 0, inspiration: 2 } });
  turnOf("hero");
  give(save(5, { accept: ["bruised-and-bloodied"] }));
  expect(Object.keys(state().marks).sort()).toEqual(["action", "bonusAction", "saveRolled"]);
});

test("By Any Means costs 8, and only once the GM accepts", () => {
  const { refusal, state } = table("orion", { hero: { inspiration: 9 } });
  const ask = (granted) => [
    refusal({ do: "byAnyMeans", who: "hero", text: "The arrow finds him", granted }),
    state().inspiration,
  ];
  expect([ask(false), ask(true), ask(false)]).toEqual([
    ["gmDecides", 9],
    [undefined, 1],
    ["noInspiration", 1],
  ]);
});

test("honor has checks and saves, and only under its rule", () => {
  expect(["honor", "honor-save"].map((id) => check("orion", { honorEarned: 4 }, id).total)).toEqual([12, 12]);
  expect(table("albion", {}).refusal({ do: "check", who: "hero", test: "honor" })).toBe("noSuchTest");
});

test("27 points buy the standard array, and nothing above 15", () => {
  expect(
    [
      [15, 14, 13, 12, 10, 8],
      [15, 15, 15, 9, 8, 8],
      [16, 8, 8, 8, 8, 8],
    ].map(pointsLeft),
  ).toEqual([0, -1, -Infinity]);
});
