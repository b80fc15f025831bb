// These can be pointed at a real Foundry, so they touch nothing of the practice table's own screen.
import { expect, test } from "./own-world";

const hp = (page, uuid) => expect.poll(() => page.evaluate((id) => fromUuidSync(id).system.hp.value, uuid));

/** Foundry's tours and notices may lie over a button, and its sidebar may be folded away. */
const press = (button) => button.first().dispatchEvent("click");

const locateCard = (scope, messageId) => scope.locator(`[data-message-id="${messageId}"] .ht-card`).first();

/** Runs in the page. Unlike `toBeVisible`, it is false for an opacity of 0. */
const isPainted = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

async function openSheet(page, uuid) {
  await page.evaluate(async (id) => void (await fromUuidSync(id).sheet.render(true)), uuid);
  return page.locator(".hardtack.creature");
}

/** Dispatches the events of a drag with one `DataTransfer`, so that overlapping windows cannot intercept it. */
async function dispatchDrag(source, target) {
  const dataTransfer = await source.page().evaluateHandle(() => new DataTransfer());
  await source.dispatchEvent("dragstart", { dataTransfer });
  for (const type of ["dragover", "drop"]) await target.dispatchEvent(type, { dataTransfer });
}

/** Returns the previous value of the roll mode setting. `names` has the new value for each generation. */
function setRollMode(page, names) {
  return page.evaluate(async (values) => {
    const [key, value] = game.release.generation < 14 ? ["rollMode", values[13]] : ["messageMode", values[14]];
    const previous = game.settings.get("core", key);
    await game.settings.set("core", key, value);
    return { 13: previous, 14: previous };
  }, names);
}

test("a player's attack on an unlinked token is committed by the GM, who can undo it", async ({ world }) => {
  const { gm, player, hero, foe, base } = world;
  await player.evaluate(
    async ([by, to]) => {
      foundry.dice.terms.Die.prototype.randomFace = function () {
        return this.faces === 20 ? 15 : 6;
      };
      await game.hardtack.attack(fromUuidSync(by), "Longsword", fromUuidSync(to), { distance: 5 });
    },
    [hero, foe],
  );
  await hp(player, foe).toBe(44);
  await hp(gm, base).toBe(50);
  const card = player.locator(".ht-card", { hasText: "Test hero" }).last();
  await expect(card).toContainText("6 slashing damage");
  await expect(card).not.toContainText("Undo");
  await press(gm.locator(".ht-card", { hasText: "Test hero" }).last().locator("[data-card-action=undo]"));
  await hp(player, foe).toBe(50);
  await expect(card).toContainText("Undone");
});

test("the sheet saves a field, and its box and a token bar both deal damage", async ({ world }) => {
  const { gm, player, hero } = world;
  const sheet = await openSheet(player, hero);
  for (const [box, text, left] of [
    ["[name='system.maxHp']", "40", 40],
    ["[data-pool=hp]", "-7", 33],
  ]) {
    await sheet.locator(box).fill(text);
    await sheet.locator(box).blur();
    await hp(gm, hero).toBe(left);
    await expect(sheet.locator("[data-pool=hp]")).toHaveValue(String(left));
  }
  await player.evaluate(async (id) => void (await fromUuidSync(id).modifyTokenAttribute("hp", -3, true)), hero);
  await expect(sheet.locator("[data-pool=hp]")).toHaveValue("30");
  await press(sheet.locator("[data-action=tab][data-tab=skills]"));
  await expect(sheet.locator(".tab[data-tab=skills]")).toBeVisible();
});

test("cards reach the notification pane, and obey the roll mode", async ({ world }) => {
  const { gm, player, hero } = world;
  const rollCheck = (page) => page.evaluate(async (id) => (await game.hardtack.check(id, "str")).card, hero);

  await test.step("with the sidebar collapsed, each card is posted to the pane once and then removed", async () => {
    // Foundry omits the pane in a narrow window.
    await player.setViewportSize({ width: 1920, height: 1080 });
    await player.evaluate(() => ui.sidebar.collapse());
    const cards = player.locator("#chat-notifications .ht-card");
    await rollCheck(gm);
    await expect.poll(() => cards.first().evaluate(isPainted)).toBe(true);
    await gm.evaluate((id) => game.hardtack.damage(id, 4, { type: "fire" }), hero);
    await expect(cards.filter({ hasText: "4 fire damage" })).toHaveAttribute("data-status", "done");
    await expect.poll(() => cards.last().evaluate(isPainted)).toBe(true);
    await expect(cards).toHaveCount(0);
  });

  for (const [title, roller, names, viewers] of [
    ["a player's private roll is shown to the player and the GM", player, { 13: "gmroll", 14: "gm" }, [gm, player]],
    ["a player's blind roll is shown only to the GM", player, { 13: "blindroll", 14: "blind" }, [gm]],
    ["a player's self roll is not shown to the GM", player, { 13: "selfroll", 14: "self" }, [player]],
    ["the GM's private roll is not shown to the player", gm, { 13: "gmroll", 14: "gm" }, [gm]],
  ]) {
    await test.step(title, async () => {
      const previousNames = await setRollMode(roller, names);
      const messageId = await rollCheck(roller).finally(() => setRollMode(roller, previousNames));
      // The log renders in order, so the absence of a card is checked once a later one has appeared.
      const publicMessageId = await rollCheck(gm);
      for (const page of [gm, player]) {
        await expect(locateCard(page, publicMessageId)).toBeAttached();
        await expect(locateCard(page, messageId)).toHaveCount(viewers.includes(page) ? 1 : 0);
      }
    });
  }
});

test("the sheet takes a drop, reorders, keeps its focus and fills the hotbar", async ({ world }) => {
  const { gm, player, hero } = world;
  const sheet = await openSheet(player, hero);
  const rows = sheet.locator("[data-tab=gear] .draggable[data-item-id]");
  const [sword, dagger] = ["Longsword", "Dagger"].map((hasText) => rows.filter({ hasText }));

  await test.step("a weapon is dragged from a compendium", async () => {
    await press(sheet.getByRole("button", { name: "Browse weapons" }));
    const browser = player.locator("#hardtack-browser");
    await browser.getByLabel("Search").fill("Dagger");
    await dispatchDrag(browser.getByText("Dagger", { exact: true }).first(), sheet.locator(".ht-vitals"));
    await expect(rows.locator(".ht-name")).toHaveText(["Longsword", "Dagger"]);
  });

  await test.step("a row is dragged above another", async () => {
    await dispatchDrag(dagger, sword);
    await expect(rows.locator(".ht-name")).toHaveText(["Dagger", "Longsword"]);
  });

  await test.step("another user's update leaves the focus and the typed text", async () => {
    const input = sheet.locator("[name='system.maxHp']");
    await input.selectText();
    await player.keyboard.type("4");
    await gm.evaluate((id) => game.hardtack.damage(id, 5), hero);
    await expect(sheet.locator("[data-pool=hp]")).toHaveValue("25");
    await expect(input).toBeFocused();
    await player.keyboard.type("2");
    await input.blur();
    await expect.poll(() => gm.evaluate((id) => fromUuidSync(id).system.maxHp, hero)).toBe(42);
  });

  // A weapon's macro needs a target, and the canvas is off.
  await test.step("armour is dragged to the hotbar, and a click on the slot equips it", async () => {
    await gm.evaluate(async (id) => {
      await fromUuidSync(id).createEmbeddedDocuments("Item", [{ name: "Test armour", type: "armour" }]);
    }, hero);
    const expectEquipped = () =>
      expect.poll(() => gm.evaluate((id) => fromUuidSync(id).items.getName("Test armour").system.equipped, hero));
    const slot = player.locator('#hotbar [data-slot="1"]');
    await dispatchDrag(rows.filter({ hasText: "Test armour" }), slot);
    const getMacroCommand = () => game.macros.get(game.user.hotbar[1])?.command ?? "";
    await expect.poll(() => player.evaluate(getMacroCommand)).toContain(hero);
    await expectEquipped().toBe(false);
    await press(slot);
    await expectEquipped().toBe(true);
  });
});

test("conditions end with their turns, through Previous turn and a removed combatant", async ({ world }) => {
  const { gm, player, hero, foe, base, scene } = world;
  const expectStatuses = () => expect.poll(() => player.evaluate((id) => [...fromUuidSync(id).statuses].sort(), hero));
  const addCondition = (name, options) =>
    gm.evaluate((values) => game.hardtack.condition(...values), [hero, name, options]);
  const combatId = await gm.evaluate(
    async ([sceneId, baseId]) => {
      const map = game.scenes.get(sceneId);
      await map.createEmbeddedDocuments("Token", [{ name: "Test ally", actorId: fromUuidSync(baseId).id, x: 200 }]);
      const initiatives = { "Test ogre": 20, "Test hero": 10, "Test ally": 5 };
      const combat = await Combat.create({ scene: sceneId, active: true });
      const combatants = map.tokens.contents.map(({ id: tokenId, actorId, name }) => {
        return { sceneId, tokenId, actorId, initiative: initiatives[name] };
      });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
      return combat.id;
    },
    [scene, base],
  );

  /** Calls `method` on the combat. Foundry does not await turn events, so a fixed delay lets them commit. */
  async function changeTurn(method) {
    await gm.evaluate(async ([id, name]) => void (await game.combats.get(id)[name]()), [combatId, method]);
    await gm.waitForTimeout(500);
  }

  await test.step("a condition shows as a status, and ends with its turn", async () => {
    await addCondition("stunned", { lasts: "turnStart" });
    await expectStatuses().toContain("stunned");
    await changeTurn("nextTurn");
    await expectStatuses().toEqual([]);
  });

  await test.step("Previous turn and then Next turn does not start the turn again", async () => {
    await addCondition("poisoned", { lasts: "turnStart" });
    for (const method of ["previousTurn", "nextTurn"]) await changeTurn(method);
    await expectStatuses().toEqual(["poisoned"]);
  });

  await test.step("a condition ends on time when the combatant that counts it is removed", async () => {
    await addCondition("frightened", { lasts: "turnStart", source: foe });
    await gm.evaluate(async (id) => void (await fromUuidSync(id).token.delete()), foe);
    await expect.poll(() => gm.evaluate((id) => game.combats.get(id).turns.length, combatId)).toBe(2);
    await changeTurn("nextTurn");
    await expectStatuses().toEqual(["frightened", "poisoned"]);
    await changeTurn("nextTurn");
    await expectStatuses().toEqual([]);
  });
});

test("a rest is undone, the rules change, and the party makes camp", async ({ world }) => {
  const { gm, player, hero } = world;
  const sheet = await openSheet(player, hero);
  const getWorldTime = () => player.evaluate(() => game.time.worldTime);
  await gm.evaluate((id) => game.hardtack.damage(id, 5), hero);

  await test.step("a long rest heals, and the GM undoes it", async () => {
    await hp(player, hero).toBe(25);
    await press(sheet.getByRole("button", { name: "Long Rest" }));
    await press(player.locator(".hardtack.rest").getByRole("button", { name: "Finish rest" }));
    await hp(gm, hero).toBe(30);
    const messageId = await gm.evaluate(() => game.messages.contents.at(-1).id);
    await press(locateCard(gm, messageId).locator("[data-card-action=undo]"));
    await hp(player, hero).toBe(25);
    await expect(locateCard(player, messageId)).toContainText("Undone");
  });

  await test.step("a change of rules redraws the player's open sheet", async () => {
    await expect(sheet.locator("[data-pool=vitality]")).toHaveCount(1);
    // `game.hardtack.setRules` would also rewrite the bars of the world's own tokens.
    await gm.evaluate(
      async () => void (await game.settings.set("hardtack", "rules", { version: 1, preset: "albion" })),
    );
    await expect(sheet.locator("[data-pool=vitality]")).toHaveCount(0);
    await expect(sheet.locator("[data-pool=hp]")).toHaveValue("25");
  });

  await test.step("a camp opens for the player, and advances the clock by 8 hours", async () => {
    const startTime = await getWorldTime();
    await press((await openSheet(gm, hero)).getByRole("button", { name: /Short Rest|camp/i }));
    const [gmCamp, playerCamp] = [gm, player].map((page) => page.locator("#hardtack-camp"));
    await expect(playerCamp).toBeVisible();
    // The world's own characters are left out of the camp.
    for (const checkbox of await gmCamp.locator(`[data-list=members]:not([value="${hero}"])`).all())
      await press(checkbox);
    await expect(gmCamp.locator("[data-camper]")).toHaveCount(1);
    await press(playerCamp.locator(`[data-camper="${hero}"] [data-action=rollCheck]`));
    await press(gmCamp.locator("[data-action=finish]:enabled"));
    await expect(playerCamp).toBeHidden();
    await expect.poll(getWorldTime).toBe(startTime + 8 * 3600);
  });
});
