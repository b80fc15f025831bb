import { readFileSync } from "node:fs";
import { readRecord, writeRecord } from "../../module/play/receipt-format";
import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name: new RegExp(`^\\W*${name}$`) }).click();
const getTime = (client) => expect.poll(() => client.run(() => game.time.worldTime));
const ogreAttack = () => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter"));

async function amend(gm, card, change) {
  const prompt = gm.page.locator(".application.prompt");
  await press(card, "Amend");
  await change(prompt);
  await press(prompt, "Amend");
  await expect(prompt).toBeHidden();
}

test("an undo through a card that this version plays differently is refused by name", async ({ table }) => {
  const [gm] = await table.start("albion");
  await gm.run(() => game.hardtack.command({ do: "adjust", who: actor("Rogue").uuid, pool: "inspiration", by: 1 }));
  await gm.dice({ d20: [20] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Rogue")));
  await gm.sees("Rogue", { hp: 13 });
  const { order } = readRecord(await gm.run(() => game.messages.contents.at(-1).system.record));
  const rules = order.rules.map((id) => (id === "maximised-criticals" ? "doubled-maximum" : id));
  const record = writeRecord({ order: { ...order, rules } });
  await gm.run(async (text) => void (await game.messages.contents.at(-1).update({ system: { record: text } })), record);

  await press(gm.cards.first(), "Undo");
  await expect(gm.warning).toContainText(/"Ogre attacks Rogue with Greatclub" was recorded under rules/);
  await gm.sees("Rogue", { hp: 13, inspiration: 1 });
  for (const card of [gm.card, gm.cards.first()]) await press(card, "Undo");
  await gm.sees("Rogue", { hp: 33, inspiration: 0 });
});

test.describe("cards of an older release", () => {
  const { world } = JSON.parse(readFileSync("test/worlds/format-1/orion.json", "utf8"));
  test.use({ stored: { stored: world } });

  test("are replayed only after the GM has seen what would change and agreed", async ({ table }) => {
    const [gm, player] = [await table.sit("gm"), await table.sit("player1")];
    const readActors = () => JSON.stringify(table.world.Actor);
    const before = readActors();
    const prompt = gm.page.locator(".application.question");
    await gm.cards.first().getByRole("button", { name: "Undo" }).dispatchEvent("click");
    await expect(prompt).toContainText("older Hardtack release");
    await expect(prompt).toContainText(/Played again: Fighter attacks.*Fighter: Bless would end/s);
    await expect(player.page.locator("#chat")).not.toContainText("older Hardtack release");
    await press(prompt, "No");
    await expect(prompt).toBeHidden();
    await expect(gm.cards).toHaveCount(world.ChatMessage.length);
    expect(readActors()).toBe(before);
  });

  test("are undone newest first with no question", async ({ table }) => {
    const gm = await table.sit("gm");
    const undoAll = async () => {
      const statuses = [];
      for (const { id } of game.messages.contents.toSorted((a, b) => b.system.sequence - a.system.sequence))
        statuses.push((await game.hardtack.undo(id)).status);
      return statuses;
    };
    expect(await gm.run(undoAll)).toEqual(world.ChatMessage.map(() => "undone"));
  });
});

test("an offer that only an amendment makes is put to its player, unless a standing answer settles it", async ({
  table,
}) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.set("Fighter", { inspiration: { value: 2 } });
  await gm.dice({ d20: [2], d8: [5, 5] });
  await gm.run(ogreAttack);
  const toResult = (option) => (prompt) => prompt.getByLabel("Result").selectOption(option);
  await amend(gm, gm.card, toResult("hit"));
  await expect(player.card).toContainText(/Spend 2 inspiration.*waits on this answer/s);
  await player.sees("Fighter", { hp: 44 });
  await press(player.card, "Yes");
  await player.sees("Fighter", { hp: 37, inspiration: 0 });
  await expect(player.cards).toHaveText([/Amended/]);

  await press(gm.card, "Undo");
  await gm.set("Fighter", { always: ["shrug-it-off"] });
  await gm.dice({ d20: [2], d8: [5, 5] });
  await gm.run(ogreAttack);
  await amend(gm, gm.card, toResult("hit"));
  await player.sees("Fighter", { hp: 37, inspiration: 0 });
});

test("damage is undone across a level", async ({ table }) => {
  const [gm] = await table.start("orion");
  const uuid = await gm.run(async () => {
    const characters = await game.packs.get("hardtack.orion-characters").getDocuments();
    const fighter = await Actor.create(characters.find(({ items }) => items.getName("Fighter")).toObject());
    await game.hardtack.damage(fighter, 5);
    await fighter.sheet.render(true);
    return fighter.uuid;
  });
  const getHp = () => gm.run((id) => ({ ...fromUuidSync(id).system.hp }), uuid);
  const { max } = await getHp();
  await press(gm.page, "Level up");
  const builder = gm.page.locator(".application.builder");
  await press(builder, "Finish");
  await expect.poll(async () => (await getHp()).value).toBeGreaterThan(max - 5);
  await gm.card.getByRole("button", { name: "Undo" }).dispatchEvent("click");
  await expect(gm.card).toContainText("Undone");
  const hp = await getHp();
  expect([hp.value, hp.max > max]).toEqual([hp.max, true]);
});

test("an undone rest takes its hours off the clock, and leaves a combat's round", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.run(() =>
    game.hardtack.command({ do: "partyRest", kind: "long", members: { [actor("Fighter").uuid]: {} } }),
  );
  await gm.fight("Ogre", "Fighter");
  for (const name of ["Fighter", "Ogre"]) await gm.nextTurn(name);
  await getTime(gm).toBe(8 * 3600 + 6);
  await press(gm.cards.first(), "Undo");
  await getTime(gm).toBe(6);
});

test("an undone card says which typed value was left, and which death saves were missed", async ({ table }) => {
  const [gm] = await table.start("albion");
  await gm.run(() => game.hardtack.damage(actor("Fighter"), 10));
  await gm.set("Fighter", { hp: { value: 20 } });
  await press(gm.card, "Undo");
  await expect(gm.card).toContainText("Fighter: HP was typed over since, and is left at 20.");

  await gm.set("Rogue", { hp: { value: 0 }, status: "dying" });
  await gm.fight("Ogre", "Rogue");
  await gm.run(() => game.hardtack.heal(actor("Rogue"), 5));
  for (const name of ["Rogue", "Ogre", "Rogue", "Ogre", "Rogue", "Ogre"]) await gm.nextTurn(name);
  await press(gm.card, "Undo");
  await expect(gm.card).toContainText("Rogue has had turns since (3) that were played without this: Death save.");
});

test("an amendment tells namesakes apart, adds a target, and leaves a trace", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.give("Cleric", "fifth-spells", "Fireball");
  await gm.dice({ d20: [1, 1, 1, 1], d6: Array(8).fill(1) });
  await gm.cast("Cleric", "Fireball", "Goblin");
  await amend(gm, gm.card, async (prompt) => {
    for (const name of ["Goblin 1", "Goblin 2", "Goblin 3"])
      await expect(prompt.getByLabel(name, { exact: true })).toBeChecked();
    await prompt.getByLabel("Goblin 2: Dex").fill("20");
    await prompt.getByLabel("Add a target").selectOption({ label: "Ogre" });
  });
  await gm.sees("Goblin", { hp: 3 }, 1);
  await gm.sees("Ogre", { hp: 51 });
  await expect(player.card).toContainText("Amended");
});

test.describe("with 150 ms of latency", () => {
  test.use({ latency: 150 });

  /** Deals 10 damage to the Fighter at 30 HP, and `delayMs` later takes 3 off as a macro would. */
  async function raceMacro(gm, delayMs) {
    await gm.set("Fighter", { hp: { value: 30 } });
    await gm.run(async (delay) => {
      const fighter = actor("Fighter");
      const edit = () => fighter.update({ system: { hp: { value: fighter.system.hp.value - 3 } } });
      const edited = delay < 0 ? edit() : new Promise((done) => setTimeout(done, delay)).then(edit);
      await Promise.all([game.hardtack.damage(fighter, 10), edited]);
    }, delayMs);
  }

  test("a macro's update that arrives before a card's write is kept, and the card is worked out again", async ({
    table,
  }) => {
    const [gm] = await table.start("albion");
    await raceMacro(gm, -1);
    await gm.sees("Fighter", { hp: 17 });
    await expect(gm.cards).toHaveText([/HP 27 → 17/]);
  });

  for (const delayMs of [75, 225]) {
    test(`a macro's update that crosses a card's write, sent after ${delayMs} ms, is never lost silently`, async ({
      table,
    }) => {
      const [gm] = await table.start("albion");
      await raceMacro(gm, delayMs);
      const hp = await gm.run(() => actor("Fighter").system.hp.value);
      const warnings = await gm.page.locator("#notifications").textContent();
      expect(hp === 17 || warnings.includes("HP was edited while a card was changing it from 30 to 20")).toBe(true);
    });
  }

  test("a wait keeps its hours when another large step of the clock is in flight", async ({ table }) => {
    const [gm] = await table.start("orion");
    await gm.run(() => Promise.all([game.time.advance(86_400), game.hardtack.wait(1)]));
    await getTime(gm).toBe(86_400 + 3600);
  });

  for (const delayMs of [-1, 75, 225]) {
    test(`a wait keeps its hours with a calendar's tick sent after ${delayMs} ms`, async ({ table }) => {
      const [gm] = await table.start("orion");
      const time = await gm.run(async (delay) => {
        const tick = () => game.time.advance(1);
        const ticked = delay < 0 ? tick() : new Promise((done) => setTimeout(done, delay)).then(tick);
        await Promise.all([game.hardtack.wait(8), ticked]);
        return game.time.worldTime;
      }, delayMs);
      expect([8 * 3600, 8 * 3600 + 1]).toContain(time);
    });
  }
});
