import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitSteps } from "../../module/engine/receipt";
import { isReproducible } from "../../module/engine/replay";
import { readRecord, writeRecord } from "../../module/play/receipt-format";
import { rulesetOf } from "../../module/rules/catalogue";
import { arena, cast, d20, feature, handsWith, made, spell, swing, weapon, wizard } from "../rules/arena";
import { commitStep, createAnswer, declare } from "../rules/steps";
import { heal, hurt } from "../table";
import { handsOf, history, newGame } from "./histories";

const PRONE = ["condition", "prone"];
const bite = weapon({ damage: ["7 piercing"], rider: { save: "str-save", dc: 11, modifiers: [PRONE] } });
const foeAttack = (more = d20(19)) => swing({ by: "foe", to: "hero", ...more });
const killFoe = hurt(999, { to: "foe" });
const endurance = made("feature", "Endurance", { modifiers: [["endure"]], uses: { max: "1" } });
const undo = (table, id, options) => table.game.undo(id, handsWith(options));

describe("an action that waits on a question", () => {
  test("lands after its attacker is killed", () => {
    const table = arena("orion", {}, { str: 10, gear: [bite] });
    const attack = declare(table, foeAttack());
    table.after(killFoe);
    attack.answer(false, d20(1));
    expect([table.state().hp, table.has("prone"), table.state("foe").status]).toEqual([33, true, "dead"]);
  });

  test("lands after its attacker is deleted", () => {
    const table = arena("orion", {}, { str: 10, gear: [bite] });
    const attack = declare(table, foeAttack());
    table.game.creatures.delete("foe");
    attack.answer(false, d20(20));
    expect(table.state().hp).toBe(33);
  });

  test("applies to the target's current hit points", () => {
    const table = arena("orion", {}, { str: 10, gear: [bite] });
    const attack = declare(table, foeAttack());
    table.after(hurt(9));
    attack.answer(false, d20(20));
    const { before, after } = attack.getReceipt().creatures.find((pair) => pair.before.id === "hero");
    expect([table.state().hp, before.state.hp, after.hp]).toEqual([24, 31, 24]);
  });

  test("has spent its attack, so a third of two is refused and the first still lands", () => {
    const hero = { inspiration: 4, gear: [weapon({ damage: ["5 slashing"] })], traits: { attacksPerAction: 2 } };
    const table = arena("orion", hero).turns("hero");
    const first = declare(table, swing(d20(19)));
    expect([table.give(swing(d20(2))).refusal, table.give(swing(d20(2))).refusal]).toEqual([
      undefined,
      "noAttacksLeft?",
    ]);
    first.answer(false);
    expect(table.state("foe").hp).toBe(55);
  });

  test("has spent its action and its slot", () => {
    const fireball = spell({ source: "slot", level: 1, effect: "damage", formula: "6", save: "dex-save" });
    const table = arena("orion", { gear: [wizard(5), fireball, spell({ level: 0 }, "Bolt")] }, { kind: "character" });
    declare(table.turns("hero"), cast());
    expect([Object.values(table.state().slots), table.give(cast({ item: "Bolt" })).refusal]).toEqual([
      [1],
      "alreadySpent?",
    ]);
  });

  test("has reserved its potion", () => {
    const potion = made("supply", "Flask", { use: "potion", quantity: 1, formula: "5" });
    const table = arena("underdark", { hp: 10, gear: [potion] }, { gear: [weapon({})] });
    const drink = { do: "use", by: "hero", to: "hero", item: "Flask", threats: [{ id: "foe", weapon: "blade" }] };
    const first = declare(table, drink);
    expect(table.give(drink).refusal).toBe("noneLeft");
    first.answer(false);
    expect([table.state().hp, table.state().quantities.flask]).toEqual([15, 0]);
  });

  describe("a Multiattack", () => {
    const multiattack = made("feature", "Spell", { action: { casting: "standard" }, routine: ["Blade", "Blade"] });
    const create = () => arena("orion", {}, { str: 10, gear: [bite, multiattack] }).turns("foe");
    const step = cast({ by: "foe", to: "hero", ...d20(19) });

    test("has spent all its attacks", () => {
      const table = create();
      declare(table, step);
      expect(table.give(foeAttack()).refusal).toBe("noAttacksLeft?");
    });

    test("makes its second attack as declared after its attacker is killed", () => {
      const table = create();
      const attack = declare(table, step);
      table.after(killFoe);
      attack.answer(false, d20(20, 19, 1));
      expect(attack.answer(false, d20(20))).not.toContain("disadvantage");
      expect(table.state().hp).toBe(26);
    });

    test("ends with a line when its weapon is gone", () => {
      const table = create();
      const attack = declare(table, step);
      table.edit("foe", { weapons: [] });
      expect(attack.answer(false, d20(20))).toContain("interrupted");
      expect(table.state().hp).toBe(33);
    });
  });

  test("drops an offer that can no longer be paid for, and still deals its damage", () => {
    const table = arena("orion", { inspiration: 4, gear: [weapon({ damage: ["1d8 slashing"] })] });
    const [first, second] = [declare(table, swing(d20(19))), declare(table, swing(d20(19)))];
    first.answer(true);
    expect(second.answer(true)).toContain("offerLapsed");
    expect([table.state().inspiration, table.state("foe").hp]).toEqual([0, 54]);
  });

  test("commits no damage while Relentless Endurance is open, and drops its target on a no", () => {
    const table = arena("albion", { hp: 8, gear: [endurance] });
    const damage = declare(table, hurt(14));
    expect([damage.getQuestion(), table.state().hp, table.state().status]).toEqual(["endure", 8, "up"]);
    expect(damage.answer(false)).toContain("woundRoll");
    expect(table.state().status).toBe("dying");
  });

  test("does not spend Relentless Endurance on a target that was healed meanwhile", () => {
    const table = arena("albion", { hp: 8, gear: [endurance] });
    const damage = declare(table, hurt(14));
    table.after(heal(20));
    damage.answer(true);
    expect([table.state().hp, table.state().uses]).toEqual([14, {}]);
  });

  test("takes its targets' saves in any order", () => {
    const blast = spell({ effect: "damage", formula: "8", save: "dex-save", half: true, dc: 11 });
    const table = arena("albion", { gear: [blast] }, { kind: "character" }, { other: { maxHp: 20 } });
    const casting = declare(table, cast({ to: ["foe", "other"] }));
    casting.answer(false, { subject: "other", ...d20(20) });
    const keys = casting.answer(false, { subject: "foe", ...d20(1) });
    expect(keys.filter((key) => key === "passed" || key === "failed")).toEqual(["passed", "failed"]);
    expect([table.state("foe").hp, table.state("other").hp]).toEqual([52, 16]);
  });
});

describe("undo", () => {
  function createInterleaved() {
    const hero = { inspiration: 4, gear: [weapon({ damage: ["5 slashing"] })] };
    const table = arena("orion", hero).turns("hero");
    const attack = declare(table, swing(d20(19)));
    const between = table.give(hurt(9, { to: "foe" })).receipt.id;
    return { table, attack, between };
  }

  test("removes every step of an action, and keeps what came between them", () => {
    const { table, attack } = createInterleaved();
    attack.answer(true);
    undo(table, attack.id);
    expect([table.state("foe").hp, table.state().inspiration, table.state().marks]).toEqual([51, 4, {}]);
  });

  test("of what came between the steps replays the later one", () => {
    const { table, attack, between } = createInterleaved();
    attack.answer(false);
    undo(table, between);
    expect(table.state("foe").hp).toBe(55);
    undo(table, attack.id);
    expect([table.state("foe").hp, table.state().marks]).toEqual([60, {}]);
  });

  test("passes over an attacker that was hurt and deleted while its question was open", () => {
    const table = arena("orion", {}, { str: 10, gear: [bite] });
    const damage = table.give(hurt(5, { to: ["hero", "foe"] })).receipt.id;
    const attack = declare(table, foeAttack());
    table.after(hurt(3, { to: "foe" })).game.creatures.delete("foe");
    attack.answer(false, d20(20));
    expect([undo(table, damage).notes, table.state().hp]).toEqual([[], 33]);
  });

  test("refunds an action whose question is still open", () => {
    const { table, attack } = createInterleaved();
    undo(table, attack.id);
    expect([table.state().marks, table.state("foe").hp]).toEqual([{}, 51]);
  });

  test("finishes an open action whose question it makes moot", () => {
    const table = arena("orion", { inspiration: 3, gear: [weapon({ damage: ["5 slashing"] })] });
    const award = table.give({ do: "adjust", who: "hero", pool: "inspiration", by: 1 }).receipt.id;
    const attack = declare(table, swing(d20(19)));
    expect(undo(table, award).questions).toEqual({});
    expect([table.state("foe").hp, attack.getReceipt().pauseKeys]).toEqual([55, undefined]);
  });

  test("leaves open a question that still applies", () => {
    const table = arena("orion", { gear: [feature("None")] }, { str: 10, gear: [bite] });
    const damage = table.give(hurt(5)).receipt.id;
    const attack = declare(table, foeAttack());
    expect(undo(table, damage).questions[attack.id].decision.question).toBe("save");
    attack.answer(false, d20(20));
    expect(table.state().hp).toBe(33);
  });
});

test("answering step by step gives what one run gives, and every stored step can be reproduced", () => {
  let pauseCount = 0;
  const readStates = ({ creatures }) => [...creatures.values()].map(({ state }) => ({ ...state, lastCard: "" }));
  const property = fc.property(history, (given) => {
    const [whole, stepped] = [newGame(given), newGame(given)];
    for (const [index, { command, luck }] of given.steps.entries()) {
      const [id, hands] = [String(index), handsOf(luck)];
      // An action that would be refused only after a question has been declared by then.
      if (whole.play(id, command, hands).result === "refused") continue;
      let outcome = commitStep(stepped, { id, command, answers: {} }, hands);
      for (; outcome.need; pauseCount++)
        outcome = commitStep(stepped, createAnswer(stepped, id, outcome.need.key, hands.decide(outcome.need)), hands);
      expect(readStates(stepped)).toEqual(readStates(whole));
      const { order } = readRecord(writeRecord({ order: outcome.receipt }));
      expect(splitSteps(order).filter((step) => !isReproducible(step, rulesetOf))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 20270108, numRuns: 400 });
  expect(pauseCount).toBeGreaterThan(50);
});

describe("an answer that comes after the tracker has moved on", () => {
  const parrier = { ac: 15, gear: [weapon({ properties: ["parry"] }, "Guard")] };
  const blade = weapon({ damage: ["7 piercing"] });

  test.each(["nextTurn", "theirTurn", "round"])("ends an effect that lasts %s as a prompt answer would", (lasts) => {
    const poison = spell({ effect: "none", save: "wis-save", dc: 15, lasts, modifiers: [["condition", "poisoned"]] });
    const [prompt, late] = [false, true].map((isLate) => {
      const table = arena("orion", {}, { gear: [poison] }).turns("hero", "foe");
      const casting = declare(table, cast({ by: "foe", to: "hero" }));
      if (isLate) table.turns("hero");
      casting.answer(false, d20(1));
      if (!isLate) table.turns("hero");
      return [table.has("poisoned"), ...["foe", "hero", "foe"].map((id) => table.turns(id).has("poisoned"))];
    });
    expect(late).toEqual(prompt);
    expect([late[0], late[3]]).toEqual([true, false]);
  });

  test("deals a once-per-turn rider once for two hits of one turn", () => {
    const sneak = made("feature", "Sneak", {
      equipped: true,
      oncePerTurn: true,
      modifiers: [["damage", "attack", "10"]],
    });
    const gear = [sneak, weapon({ damage: ["1 slashing"] })];
    const table = arena("orion", { str: 10, inspiration: 4, gear, traits: { attacksPerAction: 2 } }).turns("hero");
    const [first, second] = [declare(table, swing(d20(19))), declare(table, swing(d20(19)))];
    first.answer(false);
    table.turns("foe");
    second.answer(false);
    expect(table.state("foe").hp).toBe(48);
  });

  test("parries one of two attacks with the old reaction, and leaves the new one", () => {
    const table = arena("albion", parrier, { str: 10, gear: [blade], traits: { attacksPerAction: 2 } }).turns("foe");
    const attacks = [0, 1].map(() => declare(table, foeAttack(d20(12))));
    table.turns("hero");
    for (const attack of attacks) attack.answer(true);
    expect([table.state().hp, table.state().marks.reaction]).toEqual([33, undefined]);
  });

  test("offers no second Parry within a Multiattack", () => {
    const multiattack = made("feature", "Spell", { action: { casting: "standard" }, routine: ["Blade", "Blade"] });
    const table = arena("albion", parrier, { str: 10, gear: [blade, multiattack] }).turns("foe");
    const attack = declare(table, cast({ by: "foe", to: "hero", ...d20(12) }));
    table.turns("hero");
    attack.answer(true, d20(12));
    expect([attack.getQuestion(), table.state().hp]).toEqual([undefined, 33]);
  });
});

describe("an action that waited while another card changed its target", () => {
  test("sweeps on with what is left over from the target's current hit points", () => {
    const axe = weapon({ damage: ["20 slashing"], properties: ["sweeping"] });
    const table = arena(
      "albion",
      { hp: 15, gear: [endurance] },
      { str: 10, gear: [axe] },
      { other: { maxHp: 40, ac: 5 } },
    );
    const attack = declare(table, foeAttack({ sweep: ["other"], ...d20(15) }));
    table.after(hurt(10));
    attack.answer(false);
    attack.answer(true);
    expect(table.state("other").hp).toBe(25);
  });

  test("keeps its order through an amendment that changes nothing", () => {
    const table = arena("albion", { hp: 8, gear: [endurance] });
    const damage = declare(table, hurt(14));
    table.after(heal(20));
    damage.answer(false);
    const { id, command, answers } = damage.getReceipt();
    expect(table.game.undo(id, handsWith(), { id, command, answers }).result).toBe("done");
    expect([table.state().hp, table.state().afflictions]).toEqual([14, {}]);
  });

  test("keeps its open save when an undo removes the question before it", () => {
    const multiattack = made("feature", "Spell", { action: { casting: "standard" }, routine: ["Blade", "Blade"] });
    const table = arena("orion", {}, { str: 10, gear: [bite, multiattack] });
    const { id } = table.give({ do: "adjust", who: "hero", pool: "inspiration", by: 2 }).receipt;
    const attack = declare(table, cast({ by: "foe", to: "hero", ...d20(19) }));
    attack.answer(false, d20(20, 19));
    attack.answer(false, d20(19));
    expect(Object.keys(undo(table, id, d20(1)).questions)).toEqual([attack.id]);
    expect(table.has("prone")).toBe(false);
  });
});
