import { readRecord, writeRecord } from "../../module/play/receipt-format";
import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name: new RegExp(`^\\W*${name}$`) }).click();
const ogreAttack = () => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Rogue"));

/** The Ogre's club hits the Rogue for 14, and waits on the Rogue's save against being knocked prone. */
async function declareKnockdown(gm) {
  await gm.run(async () => {
    const modifiers = [{ effect: "condition", on: "prone" }];
    await actor("Ogre")
      .items.getName("Greatclub")
      .update({ system: { rider: { save: "str-save", dc: 11, modifiers } } });
  });
  await gm.dice({ d20: [19], d8: [5, 5] });
  expect((await gm.run(ogreAttack)).status).toBe("asking");
}

async function clearChat(gm) {
  await press(gm.page, "Clear chat log");
  await press(gm.page.locator(".application.dialog"), "Yes");
}

for (const [fate, remove] of [
  ["killed", () => game.hardtack.damage(actor("Ogre"), 99).then(() => true)],
  [
    "deleted",
    () =>
      actor("Ogre")
        .token.delete()
        .then(() => true),
  ],
]) {
  test(`a hit that waits on a save lands after its attacker is ${fate}, as one card with one undo`, async ({
    table,
  }) => {
    const [gm, player] = await table.start("albion", "player2");
    await declareKnockdown(gm);
    await gm.run(remove);
    await player.dice({ d20: [1] });
    await press(player.cards.first(), "Roll");
    await player.sees("Rogue", { hp: 19, marks: { prone: {} } });
    await expect(player.cards.first()).toContainText(/Ogre attacks Rogue.*Hit.*HP 33 → 19/s);
    await press(gm.cards.first(), "Undo");
    await player.sees("Rogue", { hp: 33, lastCard: "" });
  });
}

test("an attack with an open question counts, and the GM can undo it or clear the chat without losing it", async ({
  table,
}) => {
  const [gm, player] = await table.start("orion", "player2");
  await gm.set("Rogue", { inspiration: { value: 4 } });
  await gm.fight("Rogue", "Ogre");
  await player.dice({ d20: [19, 19, 19], d8: [4] });
  const attack = () => game.hardtack.attack(actor("Rogue"), "Rapier", actor("Ogre"));
  await player.run(attack);
  expect((await player.run(attack)).reason).toContain("no attacks left");
  await press(gm.card, "Undo");
  await expect(player.card).toContainText("Undone");

  expect((await player.run(attack)).status).toBe("asking");
  await clearChat(gm);
  await expect(player.cards).toHaveText([/Spend 4 inspiration/]);
  await press(player.card, "No");
  await player.sees("Ogre", { hp: 52 });
});

test("an answer finds the current state of a creature whose spell ended while the question was open", async ({
  table,
}) => {
  const [gm] = await table.start("albion", "player2");
  await gm.give("Ogre", "fifth-spells", "Bless");
  await gm.cast("Ogre", "Bless", "Skeleton");
  await declareKnockdown(gm);
  await gm.run(async () => {
    await game.hardtack.command({ do: "release", who: actor("Ogre").uuid, spell: "Bless" });
    await game.hardtack.damage(actor("Skeleton"), 4);
  });
  await press(gm.cards.nth(1), "Roll");
  await gm.sees("Rogue", { hp: 19 });
  await press(gm.cards.nth(2), "Undo");
  await expect(gm.cards.nth(2)).toContainText("Undone");
  await gm.sees("Skeleton", { hp: 9, spells: { Bless: {} } });
});

test("a hook that cancels an answered action refunds its declaration", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player2");
  await gm.fight("Ogre", "Rogue");
  await declareKnockdown(gm);
  await gm.sees("Ogre", { marks: { attacks: { value: 1 } } });
  await gm.run(() => void Hooks.on("hardtack.preDamage", () => false));
  await press(player.card, "Roll");
  await expect(player.card).toContainText("Undone");
  expect(await gm.run(() => [actor("Ogre").system.marks, actor("Rogue").system.hp.value])).toEqual([[], 33]);
});

test("a late answer that drops a character whose turn has begun brings that round's death save", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player2");
  await gm.set("Rogue", { hp: { value: 5 } });
  await gm.fight("Ogre", "Rogue");
  await declareKnockdown(gm);
  await gm.nextTurn("Rogue");
  await player.dice({ d20: [20, 12], d100: [60] });
  await press(player.card, "Roll");
  await expect(player.card).toContainText("Roll to cling to life");
  await press(player.card, "Yes");
  await gm.sees("Rogue", { status: "dying", successes: 1 });
});

test("a death save that is open when the chat is cleared is still rolled", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player2");
  await gm.set("Rogue", { hp: { value: 0 }, status: "dying" });
  await gm.fight("Rogue", "Ogre");
  await expect(player.card).toContainText("Roll to cling to life");
  const writeCount = table.writes.length;
  await clearChat(gm);
  await expect.poll(() => table.writes.slice(writeCount).map(({ action }) => action)).toEqual(["delete", "create"]);
  await player.dice({ d20: [12] });
  await press(player.card, "Yes");
  await gm.sees("Rogue", { successes: 1 });
});

test("a player whose chat is not showing gets a prompt and a sound", async ({ table }) => {
  const [gm, player, bystander] = await table.start("albion", "player2", "player1");
  const countAlerts = () => practiceTable.playedSounds.filter((src) => src === CONFIG.sounds.notification).length;
  for (const client of [player, bystander]) await press(client.page, "Hide chat");
  await declareKnockdown(gm);
  const prompt = player.page.locator(".application.question");
  await expect(prompt).toContainText("Rogue: Strength save, DC 11");
  expect(await Promise.all([gm, player, bystander].map((client) => client.run(countAlerts)))).toEqual([0, 1, 0]);
  await expect(bystander.page.locator(".application.question")).toHaveCount(0);
  await press(prompt, "Roll");
  await expect(prompt).toBeHidden();
  await player.sees("Rogue", { hp: 19 });
});

test("a player is told when the GM declines a request, and nobody else is", async ({ table }) => {
  const [gm, player, bystander] = await table.start("orion", "player1", "player2");
  const request = () => game.hardtack.damage(actor("Ogre"), 3);
  await player.run(request);
  await press(player.card, "Discard");
  await expect(gm.cards).toHaveCount(0);
  await player.run(request);
  await press(gm.card, "Decline");
  await expect(player.page.locator(".chat-message")).toHaveText([/The GM declined: Damage to Ogre/]);
  await expect(bystander.page.locator(".chat-message")).toHaveCount(0);
});

for (const way of ["Multiattack", "Shocking Grasp"]) {
  async function attackFighter(gm, d20) {
    if (way !== "Multiattack") await gm.give("Ogre", "fifth-spells", way);
    else {
      const system = { action: { casting: "standard" }, routine: ["Greatclub", "Greatclub"] };
      await gm.run(async (data) => void (await actor("Ogre").createEmbeddedDocuments("Item", [data])), {
        name: way,
        type: "feature",
        system,
      });
    }
    await gm.fight("Ogre", "Fighter");
    await gm.dice({ d20, d8: [1, 1, 1, 1] });
    await gm.cast("Ogre", way, "Fighter");
  }

  test(`a hit by ${way} offers Peripeteia`, async ({ table }) => {
    const [gm, player] = await table.start("orion", "player1");
    await gm.set("Fighter", { inspiration: { value: 3 }, never: ["shrug-it-off"] });
    await attackFighter(gm, [19, 19]);
    await player.card.getByRole("button", { name: "Peripeteia" }).click();
    await gm.sees("Fighter", { inspiration: 0, marks: { extraTurn: {} } });
  });

  test(`a natural 1 on ${way} offers to strike back`, async ({ table }) => {
    const [gm, player] = await table.start("albion", "player1");
    await attackFighter(gm, [1, 2]);
    await player.dice({ d20: [19] });
    await player.card.getByRole("button", { name: /^Fighter.* strikes back/ }).click();
    await gm.sees("Ogre", { hp: 55 });
  });
}

test("a Multiattack with a sweeping weapon sweeps on into a neighbour", async ({ table }) => {
  const [gm] = await table.start("albion");
  await gm.set("Fighter", { hp: { value: 1 } });
  await gm.run(async () => {
    await actor("Ogre")
      .items.getName("Greatclub")
      .update({ system: { properties: ["sweeping"] } });
    const system = { action: { casting: "standard" }, routine: ["Greatclub"] };
    await actor("Ogre").createEmbeddedDocuments("Item", [{ name: "Multiattack", type: "feature", system }]);
  });
  await gm.dice({ d20: [19], d8: [5, 5], d100: [100] });
  await gm.cast("Ogre", "Multiattack", "Fighter");
  await press(gm.card, "Yes");
  await gm.sees("Rogue", { hp: 20 });
  await gm.sees("Fighter", { hp: 1, status: "up" });
});

test("a concentration spell does not outlast a caster who was deleted while its save was open", async ({ table }) => {
  const [gm] = await table.start("orion", "player1");
  await gm.give("Skeleton", "fifth-spells", "Hold Person", { source: "innate", dc: 30 });
  await gm.cast("Skeleton", "Hold Person", "Fighter");
  await gm.run(async () => void (await actor("Skeleton").token.delete()));
  await press(gm.card, "Roll");
  await expect(gm.card).toContainText("Hold Person ends");
  expect(await gm.run(() => actor("Fighter").system.spells)).toEqual([]);
});

test("an answer after a change of rules lands under the rules of its card", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.set("Fighter", { inspiration: { value: 5 } });
  await gm.dice({ d20: [19], d8: [8, 8] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
  await gm.run(() => game.hardtack.setRules("albion"));
  await press(gm.card, "Yes");
  await expect(gm.card).toHaveAttribute("data-status", "done");
  await gm.run(() => game.hardtack.setRules("orion"));
  await gm.sees("Fighter", { inspiration: 3 });
});

test("an open question of format 1 is declared when a GM joins, and outlives its attacker", async ({ table }) => {
  const [author, player] = await table.start("albion", "player2");
  await declareKnockdown(author);
  const { order, decision, log } = readRecord(await author.run(() => game.messages.contents.at(-1).system.record));
  await press(author.card, "Undo");
  await expect(author.card).toHaveAttribute("data-status", "undone");
  const id = "formatOneCard001";
  const record = writeRecord({
    order: { id, command: order.command, answers: order.answers, asked: { turns: {} } },
    decision,
    log,
  });
  const message = { _id: id, type: "card", system: { version: 1, status: "asking", sequence: 0, record } };
  await author.run(async (data) => void (await ChatMessage.create(data, { keepId: true })), message);
  for (const { page } of [player, author]) await page.close();

  const gm = await table.sit("gm");
  await expect.poll(() => gm.run((card) => game.messages.get(card).system.version, id)).toBe(2);
  await gm.run(() => game.hardtack.damage(actor("Ogre"), 99));
  await press(gm.page.locator("#chat"), "Roll");
  await gm.sees("Rogue", { hp: 19 });
});
