import { describe, expect, test } from "vitest";
import { attack, strike, table } from "./watched";

const HIT = { d20: [19, 19], d4: [2], d6: [2, 2, 2, 2], d8: [2, 2], d12: [2, 2] };
const armed = (weapons, foe = {}, hero = {}) =>
  table("orion", { hero: { ac: 15, maxHp: 200, ...hero }, foe: { kind: "character", weapons, ...foe } });
const reasons = ({ log }) =>
  log.filter(({ key }) => key === "disadvantage").flatMap(({ sources }) => sources.map(({ label }) => label));

describe("distance", () => {
  test.each([
    ["Longsword", 10, "tooFar"],
    ["Glaive", 15, "tooFar"],
    ["Shortbow", 325, "tooFar"],
    ["Dagger", 65, "tooFar"],
    ["Whip", 10, undefined],
  ])("%s at %i ft: %s", (weapon, distance, key) =>
    expect(armed([weapon]).refusal(attack(weapon, HIT, { distance }))).toBe(key),
  );
  test("the GM can waive it", () => {
    expect(armed(["Club"]).refusal(attack("Club", HIT, { distance: 30, granted: true }))).toBeUndefined();
  });
  test.each([
    [{ distance: 80 }, []],
    [{ distance: 85 }, ["longRange"]],
    [{ distance: 5 }, ["enemyNear"]],
    [{ distance: 30, threatened: true }, ["enemyNear"]],
  ])("a shot with %j is hampered by %j", (facts, why) =>
    expect(reasons(strike("orion", "Shortbow", HIT, facts))).toEqual(why),
  );
  test("cover adds 2 or 5, and total cover stops the attack", () => {
    const hits = (cover, face) => strike("orion", "Club", { d20: [face], d4: [1] }, { cover }).hero.hp < 40;
    expect([
      hits("half", 10),
      hits("half", 11),
      hits("threeQuarters", 13),
      hits("threeQuarters", 14),
      hits("total", 20),
    ]).toEqual([false, true, false, true, false]);
  });
  test("a heavy weapon hampers the small", () => {
    expect(reasons(strike("orion", "Maul", HIT, { foe: { size: "small" } }))).toEqual(["tooHeavy"]);
  });
});

describe("supplies", () => {
  test("each shot takes an arrow, hit or miss, until there are none", () => {
    const { refusal, state } = armed(["Shortbow"], { countsSupplies: true, items: { Arrows: { quantity: 2 } } });
    const shoot = (face) => refusal(attack("Shortbow", { d20: [face], d6: [1] }, { distance: 30 }));
    expect([shoot(2), shoot(19), shoot(19), state("foe").quantities.arrows]).toEqual([
      undefined,
      undefined,
      "noAmmunition",
      0,
    ]);
  });
  test("a weapon is thrown only beyond its reach, and is then gone until it is undone", () => {
    const { game, refusal } = armed(["Handaxe"], { countsSupplies: true });
    const swing = (distance) => refusal(attack("Handaxe", HIT, { distance }));
    expect([swing(5), swing(15), swing(5)]).toEqual([undefined, undefined, "noneLeft"]);
    game.undo("card1", {});
    expect(swing(5)).toBeUndefined();
  });
});

describe("a defence against mundane weapons", () => {
  const taken = (changes, hero = {}) =>
    40 -
    strike("orion", "Club", HIT, { foe: { items: { Club: changes } }, hero: { mundaneDefence: "immune", ...hero } })
      .hero.hp;
  test("gives way to magic", () =>
    expect([taken({}), taken({ magical: true }), taken({ enhancement: 1 })]).toEqual([0, 5, 6]));
  test("gives way to silver only if silver harms it", () => {
    expect([taken({ silvered: true }), taken({ silvered: true }, { silverHarms: true })]).toEqual([0, 5]);
  });
  test("gives way to silvered arrows", () => {
    const cast = {
      distance: 30,
      foe: { items: { Arrows: { silvered: true } } },
      hero: { mundaneDefence: "resist", silverHarms: true },
    };
    expect(strike("orion", "Shortbow", HIT, cast).hero.hp).toBe(38);
  });
});

test("an unarmed strike deals 1 + Strength", () => {
  const { give, state } = armed([]);
  give(attack("unarmed", HIT));
  expect(state().hp).toBe(196);
});

describe("in a fight", () => {
  test("Extra Attack gives two attacks for the action, and the next turn two more", () => {
    const { refusal, turnOf } = armed(["Club"], { attacksPerAction: 2 });
    const turn = () => (turnOf("foe"), [1, 2, 3].map(() => refusal(attack("Club", HIT))));
    expect([turn(), turn()]).toEqual(Array(2).fill([undefined, undefined, "noAttacksLeft"]));
  });
  test("a loading weapon shoots once for the action", () => {
    const { refusal, turnOf } = armed(["Light Crossbow"], { attacksPerAction: 2 });
    turnOf("foe");
    expect([1, 2].map(() => refusal(attack("Light Crossbow", HIT, { distance: 30 })))).toEqual([undefined, "oneShot"]);
  });
  test("an attack out of turn is the round's one reaction", () => {
    const { refusal, turnOf } = armed(["Club"]);
    const swing = () => refusal(attack("Club", HIT));
    turnOf("hero");
    expect([swing(), swing()]).toEqual([undefined, "alreadySpent"]);
    turnOf("foe");
    turnOf("hero");
    expect(swing()).toBeUndefined();
  });
  test("the off hand follows the main hand, for a bonus action and without the ability's damage", () => {
    const { refusal, turnOf, state } = armed(["Shortsword", "Club"]);
    const offHand = () => refusal(attack("Club", HIT, { offHand: true }));
    turnOf("foe");
    expect([offHand(), refusal(attack("Shortsword", HIT)), offHand(), offHand()]).toEqual([
      "mainHandFirst",
      undefined,
      undefined,
      "alreadySpent",
    ]);
    expect(state().hp).toBe(200 - 5 - 2);
  });
  test("two-weapon fighting needs two light weapons, and its style restores the damage", () => {
    expect(armed(["Rapier", "Club"]).refusal(attack("Club", HIT, { offHand: true }))).toBe("notPaired");
    const { give, state } = armed(["Dagger", "Club"], { items: { "Two-Weapon Fighting": {} } });
    give(attack("Club", HIT, { offHand: true }));
    expect(state().hp).toBe(195);
  });
  test("a potion takes the action, or under Albion a bonus action if you drink it yourself", () => {
    const spentBy = (preset, to) => {
      const { give, turnOf, state } = table(preset, { hero: { hp: 1, items: { "Potion of Healing": {} } } });
      turnOf("hero");
      give({ do: "use", by: "hero", to, item: "Potion of Healing", dice: { d4: [1, 1] } });
      return [Object.keys(state().marks), state().hp, state().quantities.potionofhealing];
    };
    expect(spentBy("orion", "hero")).toEqual([["action"], 5, 0]);
    expect(spentBy("albion", "hero")).toEqual([["bonusAction"], 5, 0]);
    expect(spentBy("albion", "foe")).toEqual([["action"], 1, 0]);
  });
  test("one death save a round is offered", () => {
    const { give, refusal, turnOf, state } = table("albion", { hero: { hp: 0 } });
    const offer = { do: "deathSave", who: "hero", offered: true, accept: ["death-save"], dice: { d20: [4] } };
    turnOf("hero");
    give(offer);
    give(offer);
    expect([state().failures, refusal({ do: "deathSave", who: "hero" })]).toEqual([1, "saveAlreadyRolled"]);
  });
});

describe("riders", () => {
  const rogue = { items: { "Sneak Attack": {} }, attacksPerAction: 2 };
  const dealt = (weapon, more) => 40 - strike("orion", weapon, HIT, { foe: rogue, ...more }).hero.hp;
  test("Sneak Attack grows with level, and needs the weapon and the opening", () => {
    expect(dealt("Rapier", { allyNear: true })).toBe(11);
    expect(dealt("Rapier", { allyNear: false, edge: "advantage" })).toBe(11);
    expect(dealt("Rapier", { allyNear: false })).toBe(5);
    expect(dealt("Rapier", { allyNear: true, edge: "disadvantage" })).toBe(5);
    expect(dealt("Morningstar", { allyNear: true })).toBe(5);
  });
  test("Sneak Attack lands once in each turn, anyone's", () => {
    const { give, turnOf, state } = armed(["Rapier"], rogue);
    turnOf("foe");
    give(attack("Rapier", HIT));
    give(attack("Rapier", HIT));
    turnOf("hero");
    give(attack("Rapier", HIT));
    expect(state().hp).toBe(200 - 11 - 5 - 11);
  });
  test("one that is switched off adds nothing, and one of another type is resisted apart", () => {
    const holy = (equipped) => ({
      items: {
        "Improved Divine Smite": {
          equipped,
          modifiers: [{ effect: "damage", on: "melee", value: "2d8", type: "radiant" }],
        },
      },
    });
    expect(dealt("Club", { foe: holy(false) })).toBe(5);
    expect(dealt("Club", { foe: holy(true), hero: { resist: ["radiant"] } })).toBe(7);
  });
});

describe("a lance", () => {
  test("needs both hands on foot", () => {
    const { refusal } = armed(["Lance"], { shield: true });
    expect([false, true].map((mounted) => refusal(attack("Lance", HIT, { mounted, distance: 10 })))).toEqual([
      "lanceOnFoot",
      undefined,
    ]);
  });
});

describe("a net", () => {
  function netted(hero) {
    const fight = armed(["Net", "Scimitar"], {}, hero);
    fight.give(attack("Net", HIT));
    return { ...fight, held: () => fight.figures().conditions.has("restrained") };
  }
  test("holds what is Large or smaller and has a form", () => {
    expect([{ size: "large" }, { size: "huge" }, { formless: true }].map((hero) => netted(hero).held())).toEqual([
      true,
      false,
      false,
    ]);
  });
  test("comes off with a DC 10 Strength check", () => {
    const { give, held } = netted({});
    expect(
      [9, 10].map((face) => (give({ do: "escape", by: "hero", to: "hero", dice: { d20: [face] } }), held())),
    ).toEqual([true, false]);
  });
  test("is cut by 5 slashing damage at AC 10, without harm to its catch", () => {
    const { give, held, state } = netted({});
    const cut = (face) => (give(attack("Scimitar", { d20: [face], d6: [1] }, { atNet: true })), held());
    expect([cut(3), cut(4), cut(4), state().hp]).toEqual([true, true, false, 200]);
  });
});
