import { describe, expect, test } from "vitest";
import { computeLevelledPools } from "../../module/engine/level-change";
import { normalise } from "../../module/engine/normalise";
import { undo } from "../../module/engine/undo";
import { rulesetOf } from "../../module/rules/catalogue";
import { PRESETS } from "../../module/rules/presets";
import { arena, d20, handsWith, made, swing, weapon, wizard } from "../rules/arena";
import { heal, hurt, rest } from "../table";

const HOUR = 3600;
const inspire = { do: "adjust", who: "hero", pool: "inspiration", by: 1 };
const foeAttack = (more) => swing({ by: "foe", to: "hero", ...more });
const club = { str: 10, gear: [weapon({ damage: ["14 bludgeoning"] })] };
const endurance = made("feature", "Endurance", { modifiers: [["endure"]], uses: { max: "1" } });
const undoCard = (table, { receipt }, options) => table.game.undo(receipt.id, handsWith(options));
const amendCard = (table, { receipt }, change, hands = handsWith()) =>
  table.game.undo(receipt.id, hands, { ...receipt, command: { ...receipt.command, ...change } });
const setState = (table, change) => table.game.setState("hero", { ...table.state(), ...change });

describe("a later card that this engine plays differently", () => {
  test.each([
    ["another result", (receipt) => (receipt.creatures[0].after = { ...receipt.creatures[0].after, vitality: 1 })],
    ["another clock", (receipt) => (receipt.time = { ...receipt.time, after: 6 })],
    ["a rule that no longer exists", (receipt) => (receipt.rules = [...receipt.rules, "fog"])],
    ["another rule", (receipt) => (receipt.rules = PRESETS.underdark)],
  ])("blocks an undo through it by name: %s", (_name, change) => {
    const table = arena("orion");
    const [award, damage] = [table.give(inspire), table.give(hurt(12))];
    change(table.game.receipts.at(-1));
    const before = table.state();
    expect(undoCard(table, award)).toMatchObject({
      reason: { key: "cannotReplay" },
      blocker: { id: damage.receipt.id },
    });
    expect(amendCard(table, damage, { half: true }).reason.key).toBe("cannotReplay");
    expect(table.state()).toBe(before);
  });

  test("can still be undone newest first", () => {
    const table = arena("orion");
    const [award, damage] = [table.give(inspire), table.give(hurt(12))];
    table.game.receipts.at(-1).rules = ["fog"];
    [damage, award].forEach((card) => undoCard(table, card));
    expect(table.state()).toMatchObject({ hp: 40, inspiration: 0 });
  });
});

describe("an offer that only a replay makes", () => {
  test("gets its default when a miss is amended to a hit", () => {
    const table = arena("albion", { hp: 8, gear: [endurance] }, club);
    amendCard(table, table.give(foeAttack(d20(2))), { outcome: "hit" });
    expect(table.state()).toMatchObject({ hp: 1, status: "up" });
  });

  test("gets its default when the heal before a hit is undone", () => {
    const table = arena("albion", { hp: 8, gear: [endurance] }, club);
    const healing = table.give(heal(20));
    undoCard(table.after(foeAttack(d20(19))), healing);
    expect(table.state()).toMatchObject({ hp: 1, status: "up" });
  });

  test("gets the standing answer before the default", () => {
    const table = arena("albion", { hp: 8, gear: [endurance] });
    table.after(heal(20), hurt(14));
    const [undone, ...later] = table.game.receipts;
    const history = { undone, later, newAnswers: {}, rulesetOf, getStandingAnswer: () => false };
    const outcome = undo(history, { ...table.game, find: (id) => table.game.creatures.get(id) });
    expect(outcome.need).toMatchObject({ kind: "dice", size: 100 });
  });

  test("is asked where neither settles it", () => {
    const table = arena("orion", { inspiration: 2 }, club);
    const asked = [];
    amendCard(table, table.give(foeAttack(d20(2))), { outcome: "hit" }, handsWith({ accept: ["shrug-it-off"] }, asked));
    expect([asked.map(({ question }) => question), table.state().hp]).toEqual([["shrug-it-off"], 33]);
  });
});

describe("a change that nobody typed", () => {
  function gainLevel(table) {
    const from = table.game.creatures.get("hero");
    const to = { ...from, level: from.level + 1, classes: [{ ...from.classes[0], levels: from.level + 1 }] };
    table.edit("hero", { ...to, state: { ...from.state, ...computeLevelledPools(table.ruleset, from, to) } });
  }

  test.each([[[]], [[hurt(3)]]])("a level is carried through undo, with later cards %j", (later) => {
    const table = arena("underdark", { gear: [wizard(5)] });
    const fullHp = table.state().hp;
    const damage = table.give(hurt(10));
    gainLevel(table);
    const gained = table.state().hp - (fullHp - 10);
    expect(undoCard(table.after(...later), damage).notes).toEqual([]);
    expect([gained, table.state().hp]).toEqual([6, fullHp + 6 - 3 * later.length]);
  });

  test("a combat round on the clock is carried through the undo of a rest", () => {
    const table = arena("orion");
    const longRest = table.give(rest("long"));
    table.turns("hero", "foe", "hero");
    undoCard(table, longRest);
    expect(table.game.time).toBe(6);
  });

  test("a condition that turns have counted down moves with the clock", () => {
    const table = arena("orion");
    const longRest = table.give(rest("long"));
    table.turns("hero").after({ do: "condition", to: "hero", condition: "poisoned", lasts: "rounds", count: 5 });
    table.turns("foe", "hero");
    table.game.receipts = table.game.receipts.filter(({ log }) => log.some(({ quiet }) => !quiet));
    undoCard(table, longRest);
    expect(table.state().marks.poisoned).toMatchObject({ turns: 4, time: 36 });
  });

  test("a change of rules is carried too", () => {
    const table = arena("orion", { inspiration: 4 });
    const award = table.give(inspire);
    const albion = rulesetOf(PRESETS.albion);
    Object.assign(table.game, { ruleset: albion });
    table.edit("hero", normalise(albion, table.game.creatures.get("hero")));
    undoCard(table, award);
    expect(normalise(table.ruleset, table.game.creatures.get("hero")).state.inspiration).toBe(4);
  });
});

describe("the notes of an undo", () => {
  const readNotes = ({ notes }) => notes.map(({ key, values }) => ({ key, ...values }));

  test("name a typed value that was left, and no other", () => {
    const table = arena("orion");
    const damage = table.give(hurt(20));
    setState(table, { hp: 33, tempHp: 5 });
    expect(readNotes(undoCard(table, damage))).toEqual([{ key: "poolKept", name: "hero", pool: "hp", value: 33 }]);
  });

  test("name a quantity that was left", () => {
    const table = arena("orion", { gear: [made("supply", "Flask", { use: "potion", quantity: 3 })] });
    const drink = table.give({ do: "use", by: "hero", to: "hero", item: "Flask" });
    setState(table, { quantities: { flask: 9 } });
    expect(readNotes(undoCard(table, drink))).toEqual([{ key: "quantityKept", name: "hero", item: "Flask", value: 9 }]);
  });

  test("say that a clock which was set back stays", () => {
    const table = arena("orion");
    const longRest = table.give(rest("long"));
    table.game.time = HOUR;
    expect([readNotes(undoCard(table, longRest)), table.game.time]).toEqual([[{ key: "clockKept" }], HOUR]);
  });

  test("count the death saves that an undone heal has let pass", () => {
    const table = arena("albion", { hp: 0 }).turns("foe");
    const healing = table.give(heal(5));
    table.turns("hero", "foe", "hero", "foe", "hero", "foe");
    expect(readNotes(undoCard(table, healing))).toEqual([
      { key: "missedTurns", name: "hero", label: "deathSave", count: 3 },
    ]);
  });

  test("tell of missed turns when the combat has ended", () => {
    const table = arena("underdark", { conditions: ["bleeding"], hp: 9 }).turns("foe");
    const healing = table.give(heal(5));
    table.endFight();
    expect(readNotes(undoCard(table, healing))).toEqual([
      { key: "missedTurnsUncounted", name: "hero", label: "bleeding" },
    ]);
  });
});
