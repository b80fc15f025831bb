import { describe, expect, test } from "vitest";
import { normalise } from "../../module/engine/normalise";
import { rulesetOf } from "../../module/rules/catalogue";
import { PRESETS } from "../../module/rules/presets";
import { heal, hurt, rest } from "../table";
import { arena, cast, made, roll, spell } from "./arena";

const [HOUR, DAY] = [3600, 86_400];

function switchRules({ game }, preset) {
  Object.assign(game, { ruleset: rulesetOf(PRESETS[preset]) });
  for (const [id, creature] of game.creatures) game.creatures.set(id, normalise(game.ruleset, creature));
}
const getAffliction = (table, kind) => Object.values(table.state().afflictions).find((each) => each.kind === kind);

describe("a change of rules", () => {
  test("keeps the recovery of an addiction and a splint, which run on the way back", () => {
    const table = arena("orion", { gear: [made("supply", "Dust", { use: "drug", dc: 10, quantity: 1 })] });
    table.after(
      { do: "use", by: "hero", to: "hero", item: "Dust", dice: { d20: [1] } },
      { do: "fracture", to: ["hero"], part: "skull" },
    );
    const [affliction] = Object.entries(table.state().afflictions).find(([, { kind }]) => kind === "skull");
    table.after({ do: "mend", by: "foe", to: "hero", affliction, dice: { d20: [20], d3: [1] } });
    const readRecoveries = () => ["addiction", "skull"].map((kind) => getAffliction(table, kind).nextRecovery);
    switchRules(table, "albion");
    table.wait(15 * DAY);
    expect(readRecoveries()).toEqual([2 * DAY, 14 * DAY]);
    switchRules(table, "orion");
    table.wait(0, { dice: { d20: [20] } });
    expect(["addiction", "skull"].map((kind) => getAffliction(table, kind).stage)).toEqual([0, 0]);
  });

  test.each([
    ["spent", [roll("str", { inspired: true })], 0, 4],
    ["kept", [], 1, 5],
    [
      "spent and regained",
      [roll("str", { inspired: true }), { do: "adjust", who: "hero", pool: "inspiration", by: 1 }],
      1,
      5,
    ],
  ])("keeps a pool of 5 inspiration whose one point is %s under Albion", (_name, steps, inAlbion, inOrion) => {
    const table = arena("orion", { inspiration: 5 });
    switchRules(table, "albion");
    expect(table.after(...steps).state().inspiration).toBe(inAlbion);
    switchRules(table, "underdark");
    switchRules(table, "orion");
    expect(table.state().inspiration).toBe(inOrion);
  });
});

describe("a torso wound and a character's own long rest", () => {
  const createWounded = () => arena("albion").after(hurt(40, { dice: { d100: [30] } }), heal(5));
  const ownRest = rest("long", { moveClock: false, granted: true });

  test("end where the party's rest does, whenever the clock is moved", () => {
    const [alone, together] = [createWounded().after(ownRest), createWounded().after(rest("long"))];
    expect([alone.state().exhaustion, together.state().exhaustion]).toEqual([1, 1]);
    alone.wait(3 * DAY);
    expect(alone.state()).toEqual(together.state());
  });

  test("go on from the last rest while the clock stands still", () => {
    const table = createWounded().after(ownRest);
    expect(table.give(ownRest).all("afflictionTires")).toHaveLength(3);
    table.wait(6 * DAY);
    expect(table.state().exhaustion).toBe(1);
  });
});

describe("a stable creature", () => {
  const createStable = (rules = "albion") => arena(rules).after(hurt(40, { dice: { d100: [95] } }));

  test.each([1, 2, 3])("wakes with 1 hit point when the %i hours of its d4 have passed", (hours) => {
    const table = createStable();
    table.wait(hours * HOUR - 1, { dice: { d4: [hours] } });
    expect(table.state().status).toBe("stable");
    table.wait(1, { dice: { d4: [hours] } });
    expect(table.state()).toMatchObject({ status: "up", hp: 1, exhaustion: 1, stableSince: null });
  });

  test("wakes after 4 hours with no roll", () => {
    const table = createStable();
    expect([table.wait(4 * HOUR).receipt.answers, table.state().hp]).toEqual([{}, 1]);
  });

  test.each([
    ["a camp", { do: "camp", dc: 10, check: 10, members: { hero: {} } }],
    ["the party's long rest", { do: "partyRest", kind: "long", members: { hero: {} } }],
  ])("with Hit Dice left wakes during %s", (_name, step) => {
    expect(createStable().after(step).state()).toMatchObject({ status: "up", hp: 1, hitDice: 5 });
  });

  test("starts its hours again when it is stabilised again", () => {
    const table = createStable();
    table.wait(3 * HOUR, { dice: { d4: [4] } });
    table.after(hurt(1), { do: "stabilise", by: "foe", to: "hero", dice: { d20: [20] } });
    table.wait(HOUR, { dice: { d4: [2] } });
    expect(table.state().status).toBe("stable");
  });
});

describe("a duration in rounds", () => {
  const others = { other: { maxHp: 9 } };
  const poison = (more) => ({ do: "condition", to: "foe", condition: "poisoned", lasts: "rounds", count: 1, ...more });
  const isPoisonedOn = (table, ...ids) => ids.map((id) => table.turns(id).has("poisoned", "foe"));

  test.each([{}, { source: "other" }])("runs from the current turn to its next, with %j", (more) => {
    const table = arena("albion", {}, {}, others).turns("hero");
    table.game.moment.actingId = "hero";
    expect(isPoisonedOn(table.after(poison(more)), "foe", "other", "hero")).toEqual([true, true, false]);
  });

  test("ends on time when the combatant that counts it has left", () => {
    const table = arena("albion", {}, {}, others).turns("hero", "foe", "other");
    table.after(poison({ source: "other", count: 2 }));
    table.after({ do: "leaveCombat", who: "foe", removed: "other", to: ["foe"], wasActing: true });
    expect(isPoisonedOn(table, "hero", "foe", "hero", "foe", "hero")).toEqual([true, true, true, true, false]);
  });

  test("ends at once when it was to end with the turn of one who leaves during that turn", () => {
    const table = arena("albion")
      .turns("foe")
      .after(poison({ source: "hero", lasts: "turnEnd" }))
      .turns("hero");
    table.after({ do: "leaveCombat", who: "foe", removed: "hero", to: ["foe"], wasFirst: true, wasActing: true });
    expect(table.has("poisoned", "foe")).toBe(false);
  });

  test("of a spell ends on time when its caster, who was first, has left", () => {
    const hex = spell({ lasts: "round", count: 2, modifiers: [["condition", "poisoned"]] });
    const table = arena("albion", { gear: [hex] }, {}, others)
      .turns("hero")
      .after(cast())
      .turns("foe");
    table.after({ do: "leaveCombat", who: "other", removed: "hero", to: ["foe"], wasFirst: true });
    expect(isPoisonedOn(table, "other", "foe", "other", "foe")).toEqual([true, true, true, false]);
  });
});

test("a tick ends what a removed caster concentrated on", () => {
  const ward = spell({ lasts: "minute", concentration: true, modifiers: [["bonus", "ac", "2"]] });
  const table = arena("albion", { gear: [ward] }).after(cast());
  table.game.creatures.delete("hero");
  expect(table.give({ do: "tick", to: ["foe"] }).keys).toEqual([]);
  expect(table.give({ do: "tick", to: ["foe"], removed: ["hero"] }).keys).toEqual(["spellEnds"]);
});

test("a turn whose bleed a hook has cancelled still ends its conditions", () => {
  const table = arena("underdark", { conditions: ["bleeding"] });
  table.after({ do: "condition", to: "hero", condition: "shaken", lasts: "turnStart" });
  const { keys } = table.give({ do: "turn", who: "hero", cancelled: [0] });
  expect([keys, table.state().hp]).toEqual([["conditionEnds", "bleeds", "cancelledByHook"], 40]);
});

test("a secretly dead character lands prone from a fall, as a dying one does", () => {
  const tables = ["dying", "dead"].map((status) => arena("albion", { hp: 0, state: { status } }));
  expect(tables.map((table) => "prone" in table.after({ do: "fall", who: "hero", feet: 10 }).state().marks)).toEqual([
    true,
    true,
  ]);
});

describe("rests that leave the clock alone", () => {
  const restAlone = rest("long", { moveClock: false, granted: true });
  const restTogether = { do: "partyRest", kind: "long", newDay: true, members: { hero: {} } };

  test.each([restAlone, restTogether])("a torso wound ticks every third camp after a $do", (longRest) => {
    const table = arena("albion").after(hurt(40, { dice: { d100: [30] } }), heal(5), longRest);
    const camp = { do: "camp", dc: 10, check: 10, members: { hero: {} } };
    const tickCounts = Array.from({ length: 6 }, () => table.give(camp).all("afflictionTires").length);
    expect(tickCounts).toEqual([0, 0, 1, 0, 0, 1]);
  });

  test("the party's long rest adds nothing for one who has just had it alone", () => {
    const table = arena("albion").after(hurt(40, { dice: { d100: [30] } }), heal(5), restAlone);
    expect(table.give({ ...restTogether, newDay: false }).all("afflictionTires")).toEqual([]);
  });

  test("seven of them run an addiction as far as seven of the party's", () => {
    const [alone, together] = [restAlone, restTogether].map((longRest) => {
      const table = arena("orion", { gear: [made("supply", "Dust", { use: "drug", dc: 10, quantity: 9 })] });
      for (let dose = 0; dose < 4; dose++)
        table.after({ do: "use", by: "hero", to: "hero", item: "Dust", dice: { d20: [1] } });
      for (let index = 0; index < 7; index++) table.give({ ...longRest, dice: { d20: [20] } });
      return getAffliction(table, "addiction");
    });
    expect(alone).toEqual(together);
    expect(alone.stage).toBe(3);
  });
});

test("under Albion the party takes no short rest without a camp", () => {
  expect(arena("albion").give({ do: "partyRest", kind: "short", members: { hero: {} } }).refusal).toBe("campFirst");
});

describe("a condition that outlasts its combat", () => {
  const poison = { do: "condition", to: "hero", condition: "poisoned", lasts: "rounds", count: 10 };

  test("ends by the clock in the next one", () => {
    const table = arena("orion").turns("foe").after(poison);
    table.endFight();
    table.wait(48);
    table.turns("foe").wait(11);
    expect(table.has("poisoned")).toBe(true);
    table.wait(1);
    expect(table.has("poisoned")).toBe(false);
  });

  test("ends with the combat if the clock has passed it", () => {
    const table = arena("orion").turns("foe").after(poison);
    table.wait(600);
    table.endFight();
    expect(table.has("poisoned")).toBe(false);
  });
});
