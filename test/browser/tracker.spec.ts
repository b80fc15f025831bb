import { expect, test } from "./table";

const readMarks = (client, name) =>
  expect.poll(() => client.run((who) => actor(who).system.marks.map(({ id }) => id), name));

async function stepBack(gm, name) {
  const tracker = await gm.sidebar("Combat");
  await tracker.getByRole("button", { name: "Previous turn" }).click();
  await expect(tracker.locator(".combatant.active")).toContainText(name);
}

/** Resolves once the turn events that are under way have been committed. */
const waitForQueue = (gm) =>
  gm.run(() => game.hardtack.check(actor("Skeleton"), "str").then(() => new Promise((done) => setTimeout(done, 300))));

test("a combat that was left inactive does not count, and ending it leaves the active one alone", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.fight("Goblin", "Fighter", "Rogue");
  await gm.run(async () => void (await game.combats.contents[0].update({ active: false })));
  await gm.fight("Fighter", "Ogre");
  await gm.run(() => game.hardtack.attack(actor("Fighter"), "unarmed", actor("Ogre")));
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
  await readMarks(gm, "Fighter").toEqual(["action", "attacks"]);
  await readMarks(gm, "Ogre").toEqual(["reaction"]);
  expect((await gm.run(() => game.hardtack.rest(actor("Rogue"), "short"))).status).toBe("done");
  await gm.run(async () => void (await game.combats.contents[0].delete()));
  await waitForQueue(gm);
  await readMarks(gm, "Fighter").toEqual(["action", "attacks"]);
});

test("Previous turn and then Next turn repeats nothing, within a round and across one", async ({ table }) => {
  const [gm] = await table.start("underdark");
  await gm.run(() => game.hardtack.condition(actor("Fighter"), "bleeding", { amount: 2 }));
  await gm.fight("Ogre", "Fighter");
  await gm.run(() => game.hardtack.condition(actor("Ogre"), "stunned", { lasts: "rounds", count: 2 }));
  await gm.nextTurn("Fighter");
  await gm.sees("Fighter", { hp: 42 });
  await gm.run(() => game.hardtack.attack(actor("Fighter"), "unarmed", actor("Ogre")));
  await stepBack(gm, "Ogre");
  await gm.nextTurn("Fighter");
  await waitForQueue(gm);
  await gm.sees("Fighter", { hp: 42, marks: { standard: {} } });

  await gm.nextTurn("Ogre");
  await gm.sees("Ogre", { marks: { stunned: { turns: 1 } } });
  for (const name of ["Fighter", "Ogre"]) await stepBack(gm, name);
  for (const name of ["Fighter", "Ogre", "Fighter"]) await gm.nextTurn(name);
  await gm.sees("Fighter", { hp: 40 });
  await gm.sees("Ogre", { marks: { stunned: { turns: 1 } } });
});

test("a hook that cancels a bleed cancels nothing else of the turn, and a user's damage whole", async ({ table }) => {
  const [gm] = await table.start("underdark");
  await gm.fight("Ogre", "Fighter");
  await gm.run(async () => {
    await game.hardtack.condition(actor("Fighter"), "bleeding", { amount: 2 });
    await game.hardtack.condition(actor("Fighter"), "shaken", { lasts: "turnStart" });
    Hooks.on("hardtack.preDamage", ({ name }) => name !== "Fighter");
  });
  await gm.nextTurn("Fighter");
  await readMarks(gm, "Fighter").toEqual(["bleeding"]);
  await expect(gm.card).toContainText("Cancelled by a macro or module");
  expect((await gm.run(() => game.hardtack.damage([actor("Ogre"), actor("Fighter")], 3))).status).toBe("refused");
  await gm.sees("Fighter", { hp: 44 });
  await gm.sees("Ogre", { hp: 59 });
});

test("deleting a concentrating caster's token ends its spell", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.give("Ogre", "fifth-spells", "Bless");
  await gm.cast("Ogre", "Bless", "Skeleton");
  await gm.run(async () => void (await actor("Ogre").token.delete()));
  await expect(gm.card).toContainText("Bless ends");
  expect(await gm.run(() => actor("Skeleton").system.spells)).toEqual([]);
});

for (const [when, turnsBefore] of [
  ["during its turn", []],
  ["later in the round", ["Rogue"]],
]) {
  test(`a condition ends on time when the creature that counts it is deleted ${when}`, async ({ table }) => {
    const [gm] = await table.start("orion");
    await gm.fight("Fighter", "Ogre", "Rogue");
    await gm.nextTurn("Ogre");
    await gm.run(() =>
      game.hardtack.condition(actor("Fighter"), "frightened", { lasts: "turnStart", source: actor("Ogre").uuid }),
    );
    for (const name of turnsBefore) await gm.nextTurn(name);
    await gm.run(async () => void (await actor("Ogre").token.delete()));
    await expect.poll(() => gm.run(() => game.combat.turns.length)).toBe(2);
    await gm.nextTurn("Fighter");
    await waitForQueue(gm);
    await readMarks(gm, "Fighter").toEqual(["frightened"]);
    await gm.nextTurn("Rogue");
    await readMarks(gm, "Fighter").toEqual([]);
  });
}

test("a condition of 1 round covers the turn of a target who is next", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.fight("Ogre", "Fighter", "Rogue");
  await gm.run(() => game.hardtack.condition(actor("Fighter"), "poisoned", { lasts: "rounds", count: 1 }));
  for (const name of ["Fighter", "Rogue"]) await gm.nextTurn(name);
  await waitForQueue(gm);
  await readMarks(gm, "Fighter").toEqual(["poisoned"]);
  await gm.nextTurn("Ogre");
  await readMarks(gm, "Fighter").toEqual([]);
});

test("a condition ends on time when its counter and the combatant before it are removed together", async ({
  table,
}) => {
  const [gm] = await table.start("orion");
  await gm.fight("Fighter", "Skeleton", "Ogre", "Rogue");
  await gm.run(async () => {
    await game.hardtack.condition(actor("Fighter"), "frightened", { lasts: "turnStart", source: actor("Ogre").uuid });
    await game.combat.deleteEmbeddedDocuments(
      "Combatant",
      game.combat.turns.slice(1, 3).map(({ id }) => id),
    );
  });
  await waitForQueue(gm);
  await readMarks(gm, "Fighter").toEqual(["frightened"]);
  await gm.nextTurn("Rogue");
  await readMarks(gm, "Fighter").toEqual([]);
});

test("a clock that runs in real time ends nothing within a turn", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.fight("Ogre", "Fighter");
  await gm.run(async () => {
    await game.hardtack.condition(actor("Fighter"), "poisoned", { lasts: "rounds", count: 1 });
    await game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Skeleton"), { distance: 5 });
    for (let second = 0; second < 13; second++) await game.time.advance(1);
  });
  await waitForQueue(gm);
  await readMarks(gm, "Fighter").toEqual(["poisoned"]);
  await readMarks(gm, "Ogre").toEqual(["action", "attacks"]);
  await gm.run(() => game.time.advance(3600));
  await readMarks(gm, "Fighter").toEqual([]);
});

test.describe("after Previous turn", () => {
  async function rewindOneTurn(gm, first, second, ...others) {
    await gm.fight(first, second, ...others);
    await gm.nextTurn(second);
    await waitForQueue(gm);
    await stepBack(gm, first);
  }

  test("one who spends a reaction and then drops has it back, and gets that round's death save", async ({ table }) => {
    const [gm] = await table.start("albion");
    await rewindOneTurn(gm, "Ogre", "Cleric");
    await gm.run(() => game.hardtack.attack(actor("Cleric"), "unarmed", actor("Ogre"), { distance: 5 }));
    await readMarks(gm, "Cleric").toEqual(["reaction"]);
    await gm.dice({ d100: [60] });
    await gm.run(() => game.hardtack.damage(actor("Cleric"), actor("Cleric").system.hp.value));
    await gm.nextTurn("Cleric");
    await expect(gm.card).toContainText("Cleric fights for life");
    await readMarks(gm, "Cleric").not.toContain("reaction");
  });

  test("a second step back refunds nothing that was spent after the first", async ({ table }) => {
    const [gm] = await table.start("orion");
    await gm.fight("Ogre", "Cleric", "Rogue");
    for (const name of ["Cleric", "Rogue"]) await gm.nextTurn(name);
    await waitForQueue(gm);
    await stepBack(gm, "Cleric");
    await gm.run(() => game.hardtack.attack(actor("Cleric"), "unarmed", actor("Ogre"), { distance: 5 }));
    await stepBack(gm, "Ogre");
    await gm.nextTurn("Cleric");
    await waitForQueue(gm);
    await readMarks(gm, "Cleric").toEqual(["action", "attacks"]);
  });

  test("removing the combatant whose turn had begun skips nobody else's", async ({ table }) => {
    const [gm] = await table.start("underdark");
    await gm.run(() => game.hardtack.condition(actor("Fighter"), "bleeding", { amount: 2 }));
    await rewindOneTurn(gm, "Ogre", "Goblin", "Fighter");
    await gm.run(async () => void (await game.combat.turns[1].delete()));
    await gm.nextTurn("Fighter");
    await gm.sees("Fighter", { hp: 42 });
  });

  test("a combat that is started afresh runs its turns again", async ({ table }) => {
    const [gm] = await table.start("underdark");
    await gm.run(() => game.hardtack.condition(actor("Fighter"), "bleeding", { amount: 2 }));
    await gm.fight("Ogre", "Fighter");
    for (const name of ["Fighter", "Ogre"]) await gm.nextTurn(name);
    await gm.sees("Fighter", { hp: 42 });
    await gm.run(async () => {
      for (const method of ["previousRound", "previousRound", "startCombat"]) await game.combat[method]();
    });
    await gm.nextTurn("Fighter");
    await gm.sees("Fighter", { hp: 40 });
  });

  test("Peripeteia grants one extra turn", async ({ table }) => {
    const [gm] = await table.start("orion");
    await gm.set("Fighter", { inspiration: { value: 3 } });
    await rewindOneTurn(gm, "Ogre", "Rogue", "Fighter");
    await gm.dice({ d20: [18], d8: [1, 1] });
    await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
    await gm.card.getByRole("button", { name: /^\W*No$/ }).click();
    await gm.card.getByRole("button", { name: /Peripeteia/ }).click();
    await expect.poll(() => gm.run(() => game.combat.turns.length)).toBe(4);
    await gm.nextTurn("Fighter");
    await gm.run(() => game.hardtack.condition(actor("Rogue"), "poisoned", { lasts: "rounds", count: 1 }));
    await gm.nextTurn("Rogue");
    await waitForQueue(gm);
    await readMarks(gm, "Rogue").toEqual(["poisoned"]);
    for (const name of ["Fighter", "Ogre"]) await gm.nextTurn(name);
    await expect.poll(() => gm.run(() => game.combat.turns.length)).toBe(3);
  });
});

test("a 1-round effect of the first combatant ends in the next round, and the last one's lasts to its next turn", async ({
  table,
}) => {
  const [gm] = await table.start("orion");
  const countSpells = (name) => expect.poll(() => gm.run((who) => actor(who).system.spells.length, name));
  await gm.give("Cleric", "fifth-spells", "Bless", { source: "innate", lasts: "round" });
  await gm.give("Rogue", "fifth-spells", "Bless", { source: "innate", lasts: "nextTurn" });
  await gm.fight("Cleric", "Rogue");
  await gm.cast("Cleric", "Bless", "Cleric");
  await gm.nextTurn("Rogue");
  await gm.cast("Rogue", "Bless", "Rogue");
  await countSpells("Cleric").toBe(1);
  await gm.nextTurn("Cleric");
  await countSpells("Cleric").toBe(0);
  await countSpells("Rogue").toBe(1);
  for (const name of ["Rogue", "Cleric"]) await gm.nextTurn(name);
  await countSpells("Rogue").toBe(0);
});

test("a condition that outlasts its combat is removed by undoing its card", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.fight("Ogre", "Cleric");
  const { card } = await gm.run(() =>
    game.hardtack.condition(actor("Cleric"), "poisoned", { lasts: "rounds", count: 5 }),
  );
  await gm.run(async () => void (await game.combat.delete()));
  await expect(gm.card).toContainText("Still Poisoned");
  await gm.run((id) => game.hardtack.undo(id), card);
  await readMarks(gm, "Cleric").toEqual([]);
});
