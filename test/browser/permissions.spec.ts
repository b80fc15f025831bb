// A player's own client checks first, so these go straight to the committing GM over the practice table's socket.
import { COMMAND_KINDS } from "../../module/engine/command";
import { readRecord } from "../../module/play/receipt-format";
import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name }).click();
const done = { card: expect.any(String) };
const stateOf = (seat, name) => seat.run((wanted) => game.hardtack.creature(actor(wanted)).state, name);
const recordOf = async (seat, { card }) =>
  readRecord(await seat.run((id) => game.messages.get(id).system.record, card));

/** One of every command, given for `who`. */
function everyCommand(who, other) {
  const [self, pair, crowd] = [{ who }, { by: who, to: other }, { to: [other, who] }];
  const [thing, members] = ["x", { [who]: {} }];
  return {
    forGm: {
      ...{ wait: { hours: 1 }, turn: self, tick: crowd, endCombat: crowd, fracture: { ...crowd, part: "leg" } },
      leaveCombat: { ...self, ...crowd, removed: other },
      ...{ partyRest: { kind: "long", members }, camp: { dc: 10, check: 10, members } },
    },
    forOwner: {
      ...{ damage: { ...crowd, parts: [{ amount: 9 }] }, heal: { ...crowd, amount: 9 }, fall: { who, feet: 30 } },
      ...{ condition: { ...crowd, condition: "prone", source: other }, adjust: { who, pool: "hp", by: -9 } },
      ...{ attack: { ...pair, weapon: "unarmed" }, cast: { by: who, to: [other], item: thing } },
      ...{ use: { ...pair, item: thing }, manoeuvre: { ...pair, aim: "trip" }, mend: { ...pair, affliction: thing } },
      ...{ ensnare: { ...pair, weapon: thing, aim: "trip" }, escape: pair, moment: pair },
      ...{ stabilise: pair, firstAid: pair, treatWounds: pair, deathSave: self, peripeteia: self },
      ...{ check: { who, test: "dex-save" }, rest: { who, kind: "long" }, surge: { who, hitDice: 1 } },
      ...{ release: { who, spell: thing }, suppress: { who, spell: thing, slot: "belt" } },
      ...{ windUp: { who, weapon: thing }, strain: { who, affliction: thing, effort: "overreach" } },
      ...{ glimmer: { who, level: 1 }, byAnyMeans: { who, text: thing }, flashback: { who, text: thing } },
    },
  };
}

test("no command acts for another's creature, or with the GM's authority, whoever it says it is from", async ({
  table,
}) => {
  const [gm, player] = await table.start("orion", "player1");
  const { Fighter: who, Rogue, Ogre } = await player.ids();
  const { card } = await gm.run(() => game.hardtack.damage(actor("Fighter"), 5));
  const before = table.writes.length;
  const gmId = await gm.run(() => game.user.id);
  const order = (command) => player.request({ kind: "order", command, dice: {}, sender: gmId, userId: gmId });

  const own = everyCommand(who, who);
  expect(Object.keys({ ...own.forGm, ...own.forOwner }).sort()).toEqual(COMMAND_KINDS.toSorted());
  for (const [kind, rest] of Object.entries(own.forGm)) expect(await order({ do: kind, ...rest }), kind).toBe("gmOnly");
  for (const [kind, rest] of Object.entries(own.forOwner))
    expect(await order({ do: kind, ...rest, granted: true }), kind).toBe("gmOnly");
  for (const stranger of [Rogue, Ogre])
    for (const [kind, rest] of Object.entries(everyCommand(stranger, who).forOwner))
      expect(await order({ do: kind, ...rest }), kind).toBe("notYours");

  const attack = { do: "attack", by: who, to: Ogre, weapon: "unarmed" };
  for (const [command, refusal] of [
    ...[{ outcome: "critical" }, { half: true }, { blow: 0 }, { blows: [{ outcome: "hit" }] }, { atVial: true }].map(
      (more) => [{ ...attack, ...more }, "gmOnly"],
    ),
    [{ do: "cast", by: who, to: [Ogre], item: "x", outcome: "critical" }, "gmOnly"],
    [{ do: "rest", who, kind: "long", moveClock: true }, "gmOnly"],
    [{ do: "firstAid", by: who, to: who, check: 30 }, "gmOnly"],
    [{ do: "treatWounds", by: who, to: who, check: 30 }, "gmOnly"],
    [{ do: "flashback", who, text: "x", test: "str", dc: 0 }, "gmOnly"],
    [{ do: "adjust", who, pool: "inspiration", by: 1 }, "gmOnly"],
    [{ do: "mend", by: who, to: Rogue, affliction: "x", magic: true }, "notYours"],
    [{ ...attack, helper: Ogre }, "notYours"],
    [{ ...attack, precision: "999" }, "notInRange"],
    [{ ...attack, precision: "7d6" }, "notInRange"],
    [{ ...attack, bonus: 21 }, "notInRange"],
    [{ ...attack, user: gmId }, "unknownOption"],
    ...[{ distance: -5 }, { distance: 1e9 }, { iteration: 4 }, { cover: "none" }].map((more) => [
      { ...attack, ...more },
      "badCommand",
    ]),
    [{ do: "cast", by: who, to: [Ogre], item: "x", facts: { [Ogre]: { distance: -5 } } }, "badCommand"],
    [{ do: "cast", by: who, to: [Ogre], item: "x", facts: { [Ogre]: { outcome: "hit" } } }, "unknownOption"],
    [{ do: "cast", by: who, to: [Ogre], item: "x", points: -5 }, "badCommand"],
  ])
    expect(await order(command), JSON.stringify(command)).toBe(refusal);
  for (const face of [0, 21, 1.5])
    expect(await player.order(attack, { [`core|attack|${who}|20|0`]: [face] })).toBe("badDie");

  for (const request of [
    { kind: "undo" },
    { kind: "finish" },
    { kind: "resume", options: {} },
    { kind: "amend", command: attack, answers: {} },
  ])
    expect(await player.request({ ...request, card })).toBe("gmOnly");
  expect(table.writes).toHaveLength(before);
  expect(await player.run((id) => game.messages.get(id).isOwner, card)).toBe(false);
});

test("naming others in a command spends nothing of theirs, and buys no extra blow", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player2");
  for (const spell of ["Fire Bolt", "Bless"]) await gm.give("Cleric", "fifth-spells", spell);
  await gm.give("Cleric", "fifth-features", "Lay on Hands");
  await gm.give("Ogre", "fifth-spells", "Bless");
  await gm.cast("Ogre", "Bless", "Cleric");
  await gm.fight("Rogue", "Cleric", "Fighter", "Goblin", "Skeleton");
  const { Rogue, Cleric, Fighter, Goblin, Skeleton, Ogre, ...items } = await gm.ids();
  const bystanders = () => Promise.all(["Fighter", "Goblin"].map((name) => stateOf(gm, name)));
  const before = await bystanders();

  const attack = { do: "attack", by: Rogue, to: Skeleton, weapon: items["Rogue.Rapier"] };
  const extras = { helper: Fighter, sweep: [{ id: Goblin, beside: [Skeleton] }], full: true, iteration: 1 };
  await gm.dice({ d20: [15, 15], d8: [8] });
  expect(await player.order({ ...attack, ...extras, precision: "2d6+6" })).toEqual(done);
  await expect(gm.card).toContainText("Hit");
  for (const more of [{}, { full: true }, { iteration: 1 }, { paired: true }])
    expect(await player.order({ ...attack, ...more })).toBe("noAttacksLeft");
  expect(await player.order({ do: "condition", to: [Rogue], condition: "prone", source: Goblin })).toEqual(done);
  expect(await player.order({ do: "release", who: Cleric, spell: "Bless" })).toBe("notHeld");

  await gm.nextTurn("Cleric");
  const cast = (item, more) => player.order({ do: "cast", by: Cleric, to: [Ogre], item: items[item], ...more });
  expect(await cast("Ogre.Bless")).toBe("itemGone");
  expect(await cast("Cleric.Lay on Hands", { points: 1000 })).toBe("noUses");
  expect(await cast("Cleric.Fire Bolt", { pay: "ritual" })).toBe("notRitual");
  expect(await cast("Cleric.Fire Bolt")).toEqual(done);
  expect(await cast("Cleric.Fire Bolt")).toBe("alreadySpent");
  expect(await bystanders()).toEqual(before);
});

test("a threat strikes only on the GM's word and dice, and a full attack is all there is", async ({ table }) => {
  const [gm, player] = await table.start("underdark", "player2");
  await gm.fight("Ogre", "Cleric", "Rogue");
  await gm.nextTurn("Cleric");
  const { Cleric, Rogue, Ogre, ...items } = await gm.ids();
  const threats = [{ id: Ogre, weapon: items["Ogre.Greatclub"] }];
  const drink = { do: "use", by: Cleric, to: Cleric, item: items["Cleric.Potion of Healing"], threats };
  const asking = await player.order(drink, { [`core|attack|${Ogre}|20|0`]: [1] });
  const { key } = (await recordOf(gm, asking)).decision;
  expect(await player.request({ kind: "answer", ...asking, key, yes: true })).toBe("notYourQuestion");
  expect((await stateOf(gm, "Ogre")).marks.opportunity).toBeUndefined();
  await gm.dice({ d20: [17], d8: [1, 1] });
  await press(gm.card, "Yes");
  await expect(gm.card).toContainText("Aim at");
  await press(gm.card, "No");
  await expect(gm.card).toHaveAttribute("data-status", "done");
  expect((await recordOf(gm, asking)).order.answers[`core|attack|${Ogre}|20|0`]).toEqual([17]);

  await gm.nextTurn("Rogue");
  const attack = { do: "attack", by: Rogue, to: Ogre, weapon: items["Rogue.Rapier"] };
  expect(await player.order({ ...attack, iteration: 1 })).toBe("noSuchBlow");
  expect(await player.order({ ...attack, full: true })).toEqual(done);
  expect(await player.order({ ...attack, full: true })).toBe("alreadySpent");
  expect(await player.order({ ...attack, offHand: true })).toBe("noSecondWeapon");
});

test("a player rolls and answers for their own creatures alone", async ({ table }) => {
  const [gm, one, two] = await table.start("orion", "player1", "player2");
  await gm.give("Cleric", "fifth-spells", "Fireball");
  await gm.give("Ogre", "fifth-spells", "Shield of Faith");
  await gm.cast("Ogre", "Shield of Faith", "Ogre");
  const { Cleric, Fighter, Ogre, ...items } = await gm.ids();

  // An honest client leaves the Ogre's dice to the GM, and that costs no write.
  await Promise.all([gm.dice({ d20: [19, 18] }), two.dice({ d20: [1, 1], d6: Array(8).fill(1) })]);
  const before = table.writes.length;
  const honest = await two.cast("Cleric", "Fireball", "Ogre");
  expect([await gm.diceLeft(), await two.diceLeft()]).toEqual([{ d20: [] }, { d20: [1, 1], d6: [] }]);
  expect(table.writes.length - before).toBe(3);

  const realKeys = Object.keys((await recordOf(gm, honest)).order.answers);
  const key = (name, who) => realKeys.find((each) => each.includes(`|${name}|`)).replace(Ogre, who);
  const blast = { [key("dice", Cleric)]: Array(8).fill(2) };
  const others = (face) =>
    Object.fromEntries(
      ["dex-save", "con-save"].flatMap((name) => [Fighter, Ogre].map((who) => [key(name, who), [face]])),
    );
  const fireball = { do: "cast", by: Cleric, to: [Fighter, Ogre], item: items["Cleric.Fireball"] };

  await gm.dice({ d20: [19, 18] });
  const asking = await two.order(fireball, { ...blast, ...others(1), [`core|junk|${Cleric}|20|0`]: [99] });
  const question = (await recordOf(gm, asking)).decision.key;
  const answer = (seat, dice, asked = question) =>
    seat.request({ kind: "answer", ...asking, key: asked, yes: false, dice });
  expect(await two.order(fireball, { [question]: false })).toBe("badRequest");
  expect(await answer(two, others(1))).toBe("notYourQuestion");
  expect(await answer(one, {}, question.replace(Fighter, Ogre))).toBe("alreadyAnswered");
  // A refusal must not call the fireball off.
  expect(await answer(one, others(99))).toBe("badDie");
  expect(await answer(one, { ...others(2), [key("dice", Cleric)]: Array(8).fill(1) })).toEqual(asking);
  expect(await answer(one, others(20))).toBe("alreadyAnswered");
  expect((await recordOf(gm, asking)).order.answers).toEqual({
    ...{ ...blast, [question]: false, [key("dex-save", Fighter)]: [2] },
    ...{ [key("dex-save", Ogre)]: [19], [key("con-save", Ogre)]: [18] },
  });
});

test("a card that a player writes carries only the player's authority", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  const { Fighter: who, Ogre } = await gm.ids();
  const real = await gm.run(() => game.hardtack.damage(actor("Fighter"), 5));
  const receipt = (await recordOf(gm, real)).order;
  let forged = 0;
  async function forge(status, { order, ...rest }, sequence = 0) {
    const _id = `Forged${String(++forged).padStart(10, "0")}`;
    const record = JSON.stringify({ order: { id: _id, answers: {}, ...order }, ...rest });
    await player.run(async (data) => void (await ChatMessage.create(data, { keepId: true })), {
      _id,
      type: "card",
      system: { status, sequence, record },
    });
    await expect(gm.cards).toHaveCount(forged + 1);
    return { card: _id };
  }
  const isIgnored = () => expect(gm.card.getByRole("button")).toHaveCount(0);
  const [ogre, fighter] = [await stateOf(gm, "Ogre"), await stateOf(gm, "Fighter")];

  const decision = { kind: "decision", key: "k", question: "parry", subject: who, fallback: true };
  for (const command of [
    { do: "wait", hours: 9 },
    { do: "adjust", who, pool: "inspiration", by: 5 },
  ]) {
    const asking = await forge("asking", { order: { command }, decision, log: [] });
    expect(await player.request({ kind: "answer", ...asking, key: "k", yes: true })).toBe("alreadyAnswered");
  }
  const attack = { do: "attack", by: who, to: Ogre, weapon: "unarmed" };
  for (const command of [
    { ...attack, outcome: "critical" },
    { ...attack, by: Ogre },
  ]) {
    await forge("waiting", { order: { command }, why: { key: "noGm" } });
    await isIgnored();
  }
  const mine = { ...receipt };
  delete mine.id;
  const writes = [{ id: Ogre, from: ogre, to: { ...ogre, hp: 1 } }];
  await forge("undoing", { order: mine, plan: { writes, replayed: [], time: receipt.time } });
  await isIgnored();
  await forge("done", { order: receipt }, 5);
  await isIgnored();
  await forge("done", { order: mine }, Number.MAX_SAFE_INTEGER);
  await isIgnored();
  await forge("asking", { order: { command: { do: "deathSave", who } } });

  // What the GM would be granting is shown, and its dice are still not the player's to give.
  const damage = { do: "damage", to: [Ogre], parts: [{ amount: "1d8" }] };
  const request = await forge("waiting", {
    order: { id: "Request000000001", command: damage, answers: { [`core|dice|${Ogre}|8|0`]: [8] } },
    why: { key: "noGm" },
  });
  await expect(gm.card).toContainText("Ogre belongs to someone else");
  expect(await player.request({ kind: "resume", ...request, options: {} })).toBe("gmOnly");
  await gm.page.reload();
  await gm.page.locator("body[data-ready]").waitFor();
  await gm.dice({ d8: [2] });
  await press(gm.card, "Grant");
  await gm.sees("Ogre", { hp: ogre.hp - 2 });
  expect(await stateOf(gm, "Fighter")).toEqual(fighter);
  expect(await gm.run(() => [game.time.worldTime, game.messages.get("Request000000001").system.sequence])).toEqual([
    0, 6,
  ]);
});

test("a receipt written with no GM becomes the GM's when they return", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.page.close();
  await expect.poll(() => player.run(() => !game.users.activeGM)).toBe(true);
  const { card } = await player.run(() => game.hardtack.damage(actor("Fighter"), 5));
  const mayEdit = () => player.run((id) => game.messages.get(id).isOwner, card);
  expect(await mayEdit()).toBe(true);
  await table.sit("gm");
  await expect.poll(mayEdit).toBe(false);
});

test("nothing malformed, and no rule or hook that throws, blocks the queue", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  const { Fighter: who } = await gm.ids();
  const hit = { do: "damage", to: [who], parts: [{ amount: 1, type: "fire" }] };
  await player.run(() => {
    for (const junk of [
      null,
      7,
      "x",
      [],
      { id: { toString: 1 } },
      { kind: "reply" },
      { kind: "writing" },
      { kind: "handover", id: "x" },
    ])
      game.socket.emit("system.hardtack", junk);
  });
  for (const request of [
    {},
    { kind: "order" },
    { kind: "order", id: "short", command: hit, dice: {} },
    { kind: "answer", card: 7 },
  ])
    expect(await player.request(request)).toBe("badRequest");
  for (const command of [7, null, [], { do: "constructor" }, { ...hit, to: who }, { ...hit, parts: [] }])
    expect(await player.order(command)).toBe("badCommand");
  for (const to of ["__proto__", "Actor.", "Compendium.x.y.Actor.z", `${who}.Item.x`])
    expect(await player.order({ ...hit, to: [to] })).toBe("creatureGone");
  expect(await player.order({ ...hit, parts: [{ amount: "9999d6" }] })).toBe("badFormula");
  expect(table.errors).toEqual([]);

  // The rule for resistances meets a list that a module has broken.
  const breakRule = () => void (actor("Fighter").system.resist = null);
  const hurt = (command) => game.hardtack.command(command);
  await gm.run(breakRule);
  expect(await player.order(hit)).toBe("failed");
  expect((await gm.run(hurt, hit)).reason).toContain("The action failed");
  await gm.run(() => {
    actor("Fighter").reset();
    for (const hook of [
      "hardtack.preDamage",
      "hardtack.damage",
      "preCreateChatMessage",
      "preUpdateActor",
      "updateActor",
    ])
      Hooks.once(hook, () => {
        throw new Error("A module's fault");
      });
  });
  expect(await player.order(hit)).toEqual(done);
  await player.sees("Fighter", { hp: 43 });

  // A write that a module stops is made good before the next action is played.
  await gm.run(() => void Hooks.once("preUpdateActor", () => false));
  expect(await player.order(hit)).toBe("unfinished");
  expect(await player.order(hit)).toEqual(done);
  await player.sees("Fighter", { hp: 41 });
  const expected = (text) => expect.stringContaining(text);
  const causes = [...Array(2).fill("TypeError"), ...Array(5).fill("A module's fault"), "Another module stopped"];
  await expect.poll(() => table.errors).toEqual(causes.map(expected));
  table.errors.length = 0;
});

test("a player sets no mark on another's creature, and harms no monster through its sidebar copy", async ({
  table,
}) => {
  const [gm, player] = await table.start("orion", "player2");
  const { Ogre: who } = await gm.ids();
  const entry = { field: "marks", key: "stunned", value: {} };
  expect(await player.request({ kind: "entry", who, entry })).toBe("notYours");
  const attack = () => game.hardtack.attack(actor("Rogue"), "Rapier", game.actors.getName("Goblin"));
  expect((await player.run(attack)).status).toBe("waiting");
});
