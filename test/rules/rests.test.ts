import { describe, expect, test } from "vitest";
import { hitDieAnswers } from "../../module/engine/procedures/rest";
import { resolve } from "../../module/engine/resolve";
import { arena, made } from "./arena";
import { hurt, rest } from "./watched";

const party = (kind, members = { hero: {} }, more = {}) => ({ do: "partyRest", kind, members, ...more });
const strictly = (kind, more) => rest(kind, { ifAble: false, ...more });

test.each([
  ["orion", { hitDice: 1, hp: 1 }, strictly("short", { hitDice: 1 }), undefined],
  ["orion", { hitDice: 1, hp: 1 }, strictly("short", { hitDice: 2 }), "noHitDie"],
  ["orion", { hp: 1 }, strictly("recovery", { hitDice: 1 }), undefined],
  ["orion", { hp: 1 }, strictly("recovery", { hitDice: 2 }), "tooManyHitDice"],
  ["orion", { hitDice: 0, vitality: 1 }, strictly("recovery", { vitalityDie: true }), "noDieForVitality"],
  ["orion", { hitDice: 0, vitality: 1 }, rest("recovery", { vitalityDie: true }), undefined],
  ["orion", { hp: 0 }, rest("long"), "longRestNeedsHp?"],
  ["orion", { hp: 1 }, rest("long"), undefined],
  ["orion", { hp: 0, vitality: 0 }, rest("short"), "cannotRest"],
  ["orion", {}, party("short", {}), "nobodyToRest"],
  ["albion", {}, rest("recovery"), "noSuchRest"],
  ["albion", { kind: "npc" }, rest("short", { moveClock: false }), undefined],
])("under %s, for %j, %j meets: %s", (rules, hero, step, refusal) => {
  expect(arena(rules, hero).give(step).refusal).toBe(refusal);
});

test("a long rest must end a day after the last, and says how long to wait", () => {
  const { give, wait } = arena("orion").after(rest("long"));
  wait(16 * 3600 - 60);
  expect(give(rest("long")).why).toContain("can begin in 60.");
  wait(60);
  expect(give(rest("long")).lines).toEqual(["Rests for 28800", "The clock moves on 28800"]);
});

test("a rest alone leaves the clock, and ends what the party's rest would end", () => {
  const poisoned = { do: "condition", to: "hero", condition: "poisoned", lasts: "hours", count: 2 };
  const after = (step) => arena("orion").after(poisoned, step);
  const [alone, together] = [rest("long", { moveClock: false }), party("long")].map(after);
  expect([alone.game.time, alone.has("poisoned"), together.has("poisoned")]).toEqual([0, false, false]);
  expect(
    arena("orion")
      .after({ ...poisoned, count: 1 }, rest("short"))
      .has("poisoned"),
  ).toBe(false);
  expect(after(rest("short", { moveClock: false })).has("poisoned")).toBe(true);
});

describe("a party rest", () => {
  test.each([
    [{ hp: 0, vitality: 0 }, {}, "noRest"],
    [{ hp: 0 }, {}, "noRestWithoutHp"],
    [{ state: { lastLongRest: 0 } }, {}, "noRestSoSoon"],
    [{ state: { lastLongRest: 0 } }, { granted: true }, "rested"],
  ])("tells of %j, given %j: %s", (hero, more, key) => {
    expect(arena("orion", hero).give(party("long", undefined, more)).keys).toEqual([key, "timePasses"]);
  });
  test("spends what each member asks, as far as they can", () => {
    const table = arena("orion", { hp: 1, hitDice: 1, vitality: 1 }).after(
      party("recovery", { hero: { hitDice: 3, vitalityDie: true } }),
    );
    expect(table.state()).toMatchObject({ hp: 5, hitDice: 0, vitality: 1 });
  });
});

describe("Hit Dice", () => {
  const classes = [
    made("class", "Rogue", { levels: 2, hitDie: 8 }),
    made("class", "Fighter", { levels: 2, hitDie: 10 }),
  ];
  test("are shown one by one, and kept once hit points are full", () => {
    const card = arena("underdark", { hp: 37 }).give(rest("short", { hitDice: 2 }));
    expect(card.keys.slice(0, 3)).toEqual(["hitDieSpent", "healed", "hitDiceKept"]);
    expect(card.all("hitDieSpent")[0].terms).toMatchObject([
      { formula: "1d10", rolls: [2] },
      { label: "con", value: 2 },
    ]);
  });
  test("that a player rolled while deciding are the ones that count", () => {
    const { game, figures } = arena("orion", { hp: 1, con: 10, gear: classes });
    const { creature } = figures();
    const order = {
      id: "card",
      command: { do: "rest", who: "hero", kind: "short", hitDice: 3 },
      answers: hitDieAnswers(creature, [10, 1, 7]),
    };
    const { receipt } = resolve({ ...game, creatures: [creature] }, order);
    expect([receipt.creatures[0].after.hp, Object.keys(order.answers).length]).toEqual([19, 3]);
  });
  test("stop when waking kills", () => {
    const { state } = arena("albion", { hp: 0, exhaustion: 5, state: { status: "stable" } }).after(
      rest("short", { hitDice: 3 }),
    );
    expect(state()).toMatchObject({ status: "dead", hitDice: 4, exhaustion: 6 });
  });
  test("come back only on a long rest under the usual rule", () => {
    expect(
      ["short", "long"].map((kind) => arena("underdark", { hitDice: 0 }).after(rest(kind)).state().hitDice),
    ).toEqual([0, 2]);
  });
});

test.each([
  ["orion", "short", 0, "stable"],
  ["orion", "long", 0, "up"],
  ["albion", "short", 1, "up"],
])("under %s a stable creature, after a %s rest with %i Hit Dice, is %s", (rules, kind, hitDice, status) => {
  const table = arena(rules, { kind: "npc", diesLikeCharacter: true, hp: 0, hitDice, state: { status: "stable" } });
  expect(table.after(rest(kind, { granted: true })).state().status).toBe(status);
});

test("a long rest fills the hit points that lifting exhaustion frees", () => {
  expect(arena("orion", { hp: 1, exhaustion: 4, tempHp: 3 }).after(rest("long")).state()).toMatchObject({
    hp: 40,
    tempHp: 0,
  });
});

describe("vitality", () => {
  test.each([
    [rest("short", { vitalityDie: true }), 4, 5],
    [rest("recovery"), 1, 5],
    [rest("long"), 8, 5],
  ])("after %j is %i, with %i Hit Dice", (step, vitality, hitDice) => {
    expect(arena("orion", { vitality: 1 }).after(step).state()).toMatchObject({ vitality, hitDice });
  });
  test("goes unmentioned where a blow costs none, or there is none", () => {
    expect(arena("orion").give(hurt(9)).keys).toEqual(["damageGiven", "hurt"]);
    expect(arena("orion", {}, { vitality: 0 }).give(hurt(20, { to: "foe" })).keys).toEqual(["damageGiven", "hurt"]);
  });
  test.each([
    [{}, hurt(25), ["wear"]],
    [{ hp: 12 }, hurt(15), ["wear", "pastZero"]],
    [{}, hurt(10, { critical: true }), ["criticalWear"]],
    [{}, hurt(1, { critical: true }), ["criticalLeast"]],
  ])("lost by %j to %j is explained by %j", (hero, step, labels) => {
    expect(
      arena("orion", hero)
        .give(step)
        .all("vitalityLost")[0]
        .terms.map(({ label }) => label),
    ).toEqual(labels);
  });
});

describe("a healing surge", () => {
  const surge = (hitDice, more) => ({ do: "surge", who: "hero", hitDice, ifAble: false, ...more });
  test.each([
    [{ hp: 1, hitDice: 2 }, [surge(2)], undefined],
    [{ hp: 1, hitDice: 1 }, [surge(2)], "noHitDie"],
    [{ hp: 1, hitDice: 0 }, [surge(1, { ifAble: true })], "noHitDie"],
    [{ hp: 1 }, [surge(3)], "surgeTooBig"],
    [{ hp: 1 }, [surge(0)], "rollADie"],
    [{}, [surge(1)], "unhurt"],
    [{ hp: 1 }, [surge(1), rest("recovery"), surge(1)], "alreadySurged?"],
    [{ hp: 1 }, [surge(1), rest("short"), surge(1)], undefined],
  ])("for %j (%#)", (hero, steps, refusal) => expect(arena("orion", hero).give(...steps).refusal).toBe(refusal));
});

test("a Recovery takes five minutes", () => expect(arena("orion").after(rest("recovery")).game.time).toBe(300));
