import { readFileSync } from "node:fs";
import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name: new RegExp(`^\\W*${name}$`) }).click();
const readChat = async ({ page }) => (await page.locator("#chat .chat-message").allTextContents()).join();
const hideOgre = (hidden) =>
  actor("Ogre")
    .token.update({ hidden })
    .then(() => true);

/** A linked NPC named Strahd, whose token is named Old Beggar and stands beside the Fighter. */
async function createStrahd(hidden) {
  const { id } = await Actor.create({ name: "Strahd", type: "npc", system: { maxHp: 50 } });
  const { x, y } = canvas.scene.tokens.getName("Fighter");
  const token = { name: "Old Beggar", actorId: id, actorLink: true, hidden, x: x - canvas.scene.grid.size, y };
  await canvas.scene.createEmbeddedDocuments("Token", [token]);
  await (await CONFIG.Scene.documentClass.create({ name: "Elsewhere" })).view();
}

/** Stands for Dice So Nice: it records each throw, and the dice land when `landDice` is called. */
function installDiceSoNice(waits) {
  const landed = new Promise((done) => (globalThis.landDice = done));
  globalThis.throws = [];
  game.dice3d = {
    showForRoll(_roll, _user, _toAll, whisper, blind) {
      throws.push({ whisper: whisper?.map((id) => game.users.get(id).name) ?? null, blind });
      return waits ? landed : Promise.resolve(true);
    },
  };
}

test("a linked NPC goes by its token's name on cards and in target lists", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.run(createStrahd, false);
  await gm.run(() => game.hardtack.attack(game.actors.getName("Strahd"), "unarmed", game.actors.getName("Fighter")));
  await (await player.sheet("Fighter")).getByRole("button", { name: /^Unarmed/ }).click();
  const prompt = player.page.locator(".application.prompt");
  await prompt.getByLabel("Target").selectOption({ label: "Old Beggar, 5 ft away" });
  await prompt.locator("[type=submit]").click();
  await expect(player.cards).toHaveText([/Old Beggar attacks Fighter/, /Fighter attacks Old Beggar/]);
  expect(await player.page.locator("#chat").innerHTML()).not.toContain("Strahd");
  expect(await player.run(() => game.messages.map(({ content }) => content).join())).not.toContain("Strahd");
});

test("a hidden linked NPC stays hidden while the GM views another scene", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.run(createStrahd, true);
  await gm.run(async () => {
    await game.hardtack.heal(game.actors.getName("Strahd"), 3);
    await game.hardtack.attack(game.actors.getName("Strahd"), "unarmed", game.actors.getName("Fighter"));
  });
  await expect(gm.cards).toHaveCount(2);
  await expect(player.cards).toHaveText([/Someone unseen attacks Fighter/]);
  expect(await readChat(player)).not.toMatch(/Strahd|Beggar/);
});

test("old cards stay as they were shown when a token is revealed or deleted", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.run(hideOgre, true);
  await gm.run(async () => {
    await game.hardtack.damage(actor("Ogre"), 1);
    await game.hardtack.damage(actor("Ogre"), 2);
    await game.hardtack.damage([actor("Ogre"), actor("Fighter")], 3);
  });
  await expect(player.cards).toHaveCount(1);
  const shown = await readChat(player);
  expect(shown).not.toContain("Ogre");
  await gm.run(hideOgre, false);
  await press(gm.cards.first(), "Undo");
  await expect(gm.cards.first()).toContainText("Undone");
  expect(await readChat(await table.sit("player1"))).toBe(shown);
  await gm.run(async () => void (await actor("Ogre").token.delete()));
  expect(await readChat(await table.sit("player1"))).toBe(shown);
});

for (const generation of [13, 14]) {
  test.describe(`as Foundry ${generation}`, () => {
    test.use({ generation });

    test("a player's roll mode holds for the card and its 3D dice", async ({ table }) => {
      const clients = await table.start("orion", "player1", "player2");
      const [gm, player] = clients;
      await player.run(installDiceSoNice, false);
      const gms = ["Gamemaster", "Gamemaster 2"];
      for (const [label, seen, dice] of [
        ["Public", [true, true, true], { whisper: null, blind: false }],
        ["Private", [true, true, false], { whisper: [...gms, "Player 1"], blind: false }],
        ["Blind", [true, false, false], { whisper: gms, blind: true }],
        ["Self", [false, true, false], { whisper: ["Player 1"], blind: false }],
      ]) {
        await player.page.getByLabel("Roll mode").selectOption({ label });
        const { card } = await player.run(() => game.hardtack.check(actor("Fighter"), "stealth"));
        await gm.run(() => ChatMessage.create({ content: "Next" }).then(() => true));
        const isShown = async ({ page }) => {
          await expect(page.locator("#chat .chat-message").last()).toContainText("Next");
          return (await page.locator(`[data-message-id="${card}"]`).count()) > 0;
        };
        await expect.poll(() => Promise.all(clients.map(isShown))).toEqual(seen);
        const [{ whisper, blind }] = await player.run(() => throws.splice(0));
        expect({ whisper: whisper?.sort() ?? null, blind }).toEqual(dice);
      }
    });
  });
}

test("the GM sees what a Self roll changes, and a private attack shows its target only the question", async ({
  table,
}) => {
  const [gm, player] = await table.start("orion", "player1");
  await player.page.getByLabel("Roll mode").selectOption({ label: "Self" });
  await player.run(() => game.hardtack.damage(actor("Fighter"), 1));
  await press(gm.card, "Undo");

  await gm.page.getByLabel("Roll mode").selectOption({ label: "Private" });
  await gm.set("Fighter", { inspiration: { value: 2 } });
  await gm.dice({ d20: [19], d8: [5, 5] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
  await expect(player.card).toContainText("Spend 2 inspiration");
  await expect(player.card).not.toContainText(/14|Hit/);
  await press(player.card, "No");
  await player.sees("Fighter", { hp: 30 });
  await expect(player.cards).toHaveCount(1);
});

test("a result is committed only after its 3D dice have landed", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await player.run(installDiceSoNice, true);
  const checked = player.run(() => game.hardtack.check(actor("Fighter"), "stealth"));
  await expect.poll(() => player.run(() => throws.length)).toBe(1);
  await gm.run(() => game.hardtack.check(actor("Rogue"), "stealth"));
  await expect(gm.cards).toHaveText([/Rogue/]);
  await player.run(() => landDice());
  await checked;
  await expect(gm.cards).toHaveText([/Rogue/, /Fighter/]);
});

test("a fall, a wound's clock and healing look alike on the secretly dying and the secretly dead", async ({
  table,
}) => {
  const [gm, bystander] = await table.start("albion", "player1");
  const names = ["Rogue", "Cleric"];
  for (const [name, status] of [
    ["Rogue", "dying"],
    ["Cleric", "dead"],
  ]) {
    await gm.give(name, "albion-wounds", "Torso wound", {});
    await gm.set(name, { hp: { value: 0 }, status });
    await gm.run(async (who) => void (await actor(who).update({ ownership: { default: 2 } })), name);
  }
  await gm.dice({ d6: [1, 1] });
  for (const name of names)
    await gm.run((who) => game.hardtack.command({ do: "fall", who: actor(who).uuid, feet: 10 }), name);
  await gm.run(() => game.hardtack.wait(30));
  await gm.sees("Rogue", { exhaustion: 1, status: "dying" });
  const sheets = [];
  for (const name of names) {
    await bystander.seesIcons(name, ["Down", "Prone"]);
    const sheet = await bystander.sheet(name);
    await expect(sheet.locator("[data-pool=exhaustion]")).toHaveCount(0);
    sheets.push(await sheet.locator(".tab[data-tab=wounds]").textContent());
  }
  expect(sheets[0]).toBe(sheets[1]);

  for (const name of names) await gm.run((who) => game.hardtack.heal(actor(who), 3), name);
  await expect(bystander.cards).toHaveCount(5);
  const texts = (await bystander.cards.allTextContents()).map((text) => text.replace(/Rogue|Cleric/g, ""));
  expect([texts[0], texts[3]]).toEqual([texts[1], texts[4]]);
});

test("the API page's macros keep a hidden token's fall secret, and give Albion's rest its three days", async ({
  table,
}) => {
  const [gm, player] = await table.start("albion", "player1");
  const [, , inn, herald] = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(
    ([, source]) => source,
  );
  for (const source of [inn, herald]) await gm.run(`(async () => { ${source} })()`);
  expect(await gm.run(() => game.time.worldTime)).toBe(3 * 86_400);
  await gm.run(hideOgre, true);
  await gm.run(() => game.hardtack.damage([actor("Ogre"), actor("Skeleton")], 99));
  await expect(gm.page.locator("#chat")).toContainText("Ogre falls.");
  await expect(player.page.locator("#chat")).toContainText("Skeleton falls.");
  expect(await readChat(player)).not.toContain("Ogre");
});

test("a card stores a summary, a sound and its item, and keeps what modules add", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player2");
  await gm.run(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => html.querySelector(".message-content").append("From a hook"));
    Hooks.on(
      "preCreateChatMessage",
      (message) => void message.updateSource({ content: `${message.content}<p>Stored by a module</p>` }),
    );
  });
  await player.dice({ d20: [15], d8: [4] });
  await player.run(() => game.hardtack.attack(actor("Rogue"), "Rapier", actor("Ogre")));
  const stored = await player.run(() => {
    const [message] = game.messages.contents;
    const isDiceSound = practiceTable.playedSounds.includes(CONFIG.sounds.dice);
    return { text: message.export(), isDiceSound, item: fromUuidSync(message.flags.hardtack.itemUuid).name };
  });
  expect(stored).toEqual({
    text: expect.stringMatching(/Rogue attacks Ogre with Rapier.* 21.*Hit.*7 piercing/),
    isDiceSound: true,
    item: "Rapier",
  });
  expect(stored.text).not.toMatch(/Armour Class|59/);
  await press(gm.card, "Undo");
  await expect(gm.page.locator("#chat .chat-message")).toHaveText([/Undone.*Stored by a module.*From a hook/s]);
});

test("undoing a private attack that waits on a player does not show that player its roll", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.page.getByLabel("Roll mode").selectOption({ label: "Private" });
  await gm.set("Fighter", { inspiration: { value: 2 } });
  await gm.dice({ d20: [19], d8: [5, 5] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
  await expect(player.card).toContainText("Spend 2 inspiration");
  await press(gm.card, "Undo");
  await expect(player.cards).toHaveCount(0);
});

test("a hidden attacker's poison does not name it, and a Blind save hides its die", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.run(hideOgre, true);
  await gm.run(async () => {
    const rider = { save: "con-save", dc: 25, lasts: "minute", modifiers: [{ effect: "condition", on: "poisoned" }] };
    await actor("Ogre").items.getName("Greatclub").update({ system: { rider } });
  });
  await gm.dice({ d20: [19], d8: [1, 1] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
  await player.page.getByLabel("Roll mode").selectOption({ label: "Blind" });
  await Promise.all([gm, player].map((client) => client.dice({ d20: [17] })));
  await press(player.card, "Roll");
  await expect(gm.card).toContainText("17");
  await expect(player.card).toHaveAttribute("data-status", "done");
  expect(await readChat(player)).not.toMatch(/17|Ogre/);
  expect(await player.run(() => actor("Fighter").system.spells.map(({ name }) => name))).toEqual(["Greatclub"]);
});

test("the question of an amendment names a token as its card did", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "fifth-features", "Uncanny Dodge");
  await gm.dice({ d20: [2] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
  await gm.run(async () => void (await actor("Ogre").token.update({ name: "Lich King", hidden: true })));
  await press(gm.card, "Amend");
  const prompt = gm.page.locator(".application.prompt");
  await prompt.getByLabel("Result").selectOption("hit");
  await prompt.locator("[type=submit]").click();
  await expect(player.card).toContainText("Uncanny Dodge");
  expect(await readChat(player)).not.toContain("Lich");
});

test("different effects of hidden attackers' like-named weapons both hold", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.run(hideOgre, true);
  await gm.dice({ d20: [15, 15, 15, 15], d8: [1, 1, 1, 1, 1, 1] });
  await gm.run(async () => {
    for (const on of ["deafened", "poisoned", "poisoned"]) {
      const rider = { lasts: "minute", modifiers: [{ effect: "condition", on }] };
      await actor("Ogre").items.getName("Greatclub").update({ system: { rider } });
      await game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter"));
    }
  });
  expect(await gm.run(() => actor("Fighter").system.spells.map(({ name }) => name))).toEqual([
    "Greatclub",
    "Greatclub (2)",
  ]);
});
