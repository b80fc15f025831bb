import { expect, test } from "./table";
import { openItemEditor } from "./typing";

const openTab = (sheet, tab) => sheet.locator(`.ht-tabs [data-tab=${tab}]`).click();

for (const generation of [13, 14]) {
  test.describe(`Foundry ${generation}`, () => {
    test.use({ generation });

    test("a player creates, edits, disables and deletes an Active Effect on the sheet", async ({ table }) => {
      const [gm, player] = await table.start("orion", "player1");
      await gm.run(() => game.hardtack.condition(actor("Fighter"), "poisoned"));
      await player.seesIcons("Fighter", ["Poisoned"]);
      const sheet = await player.sheet("Fighter");
      const [tab, ac] = [sheet.locator(".tab[data-tab=effects]"), sheet.locator(".ht-ac strong")];
      await openTab(sheet, "effects");
      await expect(tab).toContainText("No Active Effects");
      await tab.getByRole("button", { name: "New effect" }).click();
      const config = player.page.locator(".active-effect-config");
      await config.getByRole("button", { name: "Add change" }).click();
      await config.getByLabel("Name").fill("Ward");
      await config.getByLabel("Attribute key").fill("system.bonuses.ac");
      await config.getByLabel("Effect value").fill("2");
      await config.getByRole("button", { name: "Submit" }).click();
      await expect(tab.locator("li")).toHaveText(/Ward\s+bonuses\.ac\s+On/);
      await expect(ac).toHaveText("13");

      await tab.getByRole("button", { name: "On", exact: true }).click();
      await expect(ac).toHaveText("11");
      await tab.getByRole("button", { name: "Off", exact: true }).click();
      await expect(ac).toHaveText("13");
      await tab.getByLabel("Edit").click();
      await expect(config.getByLabel("Name")).toHaveValue("Ward");
      await player.close(config);
      await tab.getByLabel("Delete").click();
      await player.page.getByRole("button", { name: "Yes" }).click();
      await expect(tab).toContainText("No Active Effects");
      await expect(ac).toHaveText("11");
    });

    test("the prototype token follows a new name and size, unless it has a name of its own", async ({ table }) => {
      const [gm] = await table.start("orion");
      await gm.run(async () => void (await (await Actor.create({ name: "Brute", type: "npc" })).sheet.render(true)));
      const sheet = gm.page.locator(".application.creature");
      const expectToken = (name) =>
        expect.poll(() => gm.run((given) => game.actors.getName(given)?.toObject().prototypeToken, name));
      await gm.typeInto(sheet.getByLabel("Name", { exact: true }), "Troll");
      await openTab(sheet, "details");
      await sheet.locator('[name="system.size"]').selectOption("large");
      await expectToken("Troll").toMatchObject({ name: "Troll", width: 2, height: 2 });
      await gm.run(() => game.actors.getName("Troll").update({ "prototypeToken.name": "Old Beggar" }).then(Boolean));
      await gm.typeInto(sheet.getByLabel("Name", { exact: true }), "Strahd");
      await expectToken("Strahd").toMatchObject({ name: "Old Beggar", width: 2 });

      await gm.run(() => Actor.create({ name: "Giant", type: "npc", system: { size: "huge" } }).then(Boolean));
      await expectToken("Giant").toMatchObject({ width: 3, height: 3 });
      await gm.set("Goblin", { size: "large" });
      const getWidths = () => canvas.scene.tokens.filter(({ name }) => name === "Goblin").map(({ width }) => width);
      await expect.poll(() => gm.run(getWidths)).toEqual([2, 1, 1]);
    });

    test("a token bar calls the modifyTokenAttribute hook, which can change or cancel the edit", async ({ table }) => {
      const [gm] = await table.start("albion");
      await gm.run(() => {
        globalThis.hookCalls = [];
        Hooks.on("modifyTokenAttribute", (data, updates, { name }) => {
          hookCalls.push([data, { ...updates }, name]);
          if (data.value === -8) updates["system.hp.value"] += 4;
          return data.value !== -20;
        });
      });
      await gm.typeOnBar("Ogre", "-9");
      await gm.sees("Ogre", { hp: 50 });
      await gm.run(async () => {
        for (const value of [-20, -8]) await actor("Ogre").modifyTokenAttribute("hp", value, true, true);
      });
      await gm.sees("Ogre", { hp: 46 });
      const calls = await gm.run(() => hookCalls);
      expect(calls).toHaveLength(3);
      expect(calls[0]).toEqual([
        { attribute: "hp", value: -9, isDelta: true, isBar: true },
        { "system.hp.value": 50 },
        "Ogre",
      ]);
    });
  });
}

test.describe("Foundry 14", () => {
  test.use({ generation: 14 });

  test("what a detached sheet opens is its child, and what an attached sheet opens is not", async ({ table }) => {
    const [gm] = await table.start("orion");
    const sheet = await gm.sheet("Rogue");
    const getParentId = (window) =>
      window.evaluate(({ id }) => foundry.applications.instances.get(id).parent?.id ?? null);
    const prompt = gm.page.locator(".application.prompt");
    await sheet.getByRole("button", { name: "Add condition" }).click();
    expect(await getParentId(prompt)).toBeNull();
    await gm.close(prompt);

    // The practice table opens no second browser window, so the sheet is only marked as detached.
    await gm.run(() => void Object.defineProperty(actor("Rogue").sheet, "window", { value: { windowId: "detached" } }));
    const row = sheet.locator("[data-item-id]", { hasText: "Shortbow" });
    for (const [button, window] of [
      [sheet.getByRole("button", { name: "Add condition" }), prompt],
      [sheet.locator("[data-action=rest][data-kind=short]"), gm.page.locator(".application:not(.creature).hardtack")],
      [sheet.getByRole("button", { name: "Browse weapons" }), gm.page.locator("#hardtack-browser")],
      [sheet.getByRole("button", { name: "Create character" }), gm.page.locator(".application.builder")],
      [row.getByLabel("Edit"), gm.page.locator(".application.gear")],
      [row.getByLabel("Delete"), prompt],
    ]) {
      await button.click();
      expect(await getParentId(window)).toBe(await sheet.getAttribute("id"));
      await gm.close(window);
    }
    await row.getByLabel("Delete").click();
    await prompt.getByRole("button", { name: "Yes" }).click();
    await expect(row).toHaveCount(0);
  });

  test("a hotbar slot that arrives as a string is assigned as a number", async ({ table }) => {
    const [gm] = await table.start("orion");
    const slot = await gm.run(
      () =>
        new Promise((resolve) => {
          game.user.assignHotbarMacro = (_macro, assigned) => resolve(assigned);
          Hooks.call("hotbarDrop", {}, actor("Rogue").items.getName("Rapier").toDragData(), "3");
        }),
    );
    expect(slot).toBe(3);
  });
});

test("every tab fits on the narrowest sheet", async ({ table }) => {
  const [gm] = await table.start("orion");
  const sheet = await gm.sheet("Fighter");
  await sheet.evaluate(({ style }) => (style.width = "0"));
  expect(await sheet.locator(".ht-tabs").evaluate((tabs) => tabs.scrollWidth - tabs.clientWidth)).toBe(0);
});

test("descriptions and notes show at full height, with the actor's roll data", async ({ table }) => {
  const [gm] = await table.start("orion");
  const description = `<p>[[/r 1d20 + @mod.str]]</p>${"<p>A line.</p>".repeat(40)}`;
  await gm.set("Fighter", { notes: description });
  const expectFullText = async (window) => {
    const content = window.locator(".editor-content");
    await expect(content.locator(".inline-roll")).toHaveAttribute("data-formula", "1d20 + 3");
    expect(await content.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
    await window.locator("prose-mirror").getByLabel("Edit").click();
    expect((await content.boundingBox()).height).toBeGreaterThanOrEqual(300);
  };
  const editor = await openItemEditor(gm, "Fighter", "Lore", { type: "feature", system: { description } });
  await expectFullText(editor);
  await gm.close(editor);
  const sheet = await gm.sheet("Fighter");
  await sheet.locator("button.ht-use", { hasText: "Lore" }).click();
  await expect(sheet.locator(".ht-description .inline-roll")).toHaveAttribute("data-formula", "1d20 + 3");
  await openTab(sheet, "notes");
  await expectFullText(sheet);
});
