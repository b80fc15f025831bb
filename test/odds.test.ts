import { expect, test } from "vitest";
import { creatureOf } from "../module/engine/drafts";
import { MOST_ROUNDS, oddsOf, simulate } from "../module/odds/odds";
import { rulesetOf } from "../module/rules/catalogue";
import { PRESETS } from "../module/rules/presets";
import { character, item, monster } from "./cast";

const claw = (damage, more) => item("weapon", "Claw", { category: "natural", damage: [`${damage} slashing`], ...more });
const sure = { attackBonus: 50 };

function fights(preset, hero, foe, { count = 200, endless = true } = {}) {
  const ruleset = rulesetOf(PRESETS[preset]);
  const [first, second] = [hero, foe].map((draft) => creatureOf(ruleset, { name: "", ...draft }));
  return [...simulate(ruleset, { hero: first, foe: second, endless }, count)].filter(Boolean);
}

test("the same match gives the same fights", () => {
  const play = () => fights("orion", character(), monster({}, claw("3d8")), { count: 20 });
  expect(play()).toEqual(play());
  expect(new Set(play().map(({ rounds }) => rounds)).size).toBeGreaterThan(2);
});

test("one blow drops a character, and death saves and the wound table then give their known odds", () => {
  const frail = { ...character(), system: { maxHp: 40 } };
  const { rounds, shares } = oddsOf(fights("albion", frail, monster({}, claw("40", sure)), { count: 800 }));
  // A natural 1 misses, and a d100 of 100 stands them up again.
  expect(rounds.mean).toBeCloseTo(1.06, 1);
  // Death saves kill 40.5% of the 89% who must roll them. The table maims 49%, and 59.5% of those live.
  expect(shares.killed).toBeCloseTo(0.36, 1);
  expect(shares.maimed).toBeCloseTo(0.29, 1);
});

test.each(["orion", "underdark"])("%s's second pool lengthens a fight, and maims nobody", (preset) => {
  const [plain, pooled] = ["albion", preset].map((rules) =>
    oddsOf(fights(rules, character(), monster({}, claw("10", sure)), { count: 30 })),
  );
  expect(pooled.rounds.mean).toBeGreaterThan(plain.rounds.mean + 0.5);
  expect(pooled.shares.maimed).toBe(0);
});

test("a monster uses its best attack, as often as its action allows", () => {
  const nip = { ...claw("1", sure), _id: "Nip", name: "Nip" };
  const foe = monster({ attacksPerAction: 2 }, nip, claw("10", sure));
  expect(oddsOf(fights("albion", character(), foe, { count: 30 })).rounds.low).toBe(2);
});

test("a character who wins is left standing, unless monsters keep coming", () => {
  const [hero, foe] = [character(claw("200", sure)), monster({}, claw("1"))];
  const [one, many] = [false, true].map((endless) => oddsOf(fights("albion", hero, foe, { count: 10, endless })));
  expect([one.shares.standing, one.rounds.low]).toEqual([1, 1]);
  expect([many.shares.standing, many.rounds.low]).toEqual([1, MOST_ROUNDS]);
});

test("a staggered monster, which cannot make a full attack, still makes one", () => {
  const slow = item("feature", "Slow", { modifiers: [["condition", "staggered"]] });
  const foe = monster({}, slow, claw("100", sure));
  expect(oddsOf(fights("underdark", character(), foe, { count: 10 })).rounds.low).toBe(1);
});
