import { expect, test } from "./table";
import { clickSlowly, expectItemData, openItemEditor, selectField, typeKeys } from "./typing";

/** Longer than a write's round trip, so that its render arrives during the press. */
const LONG_PRESS_MS = 600;

const getField = (window, name) => window.locator(`[name="${name}"]`);
const openTab = (sheet, tab) => sheet.locator(`.ht-tabs [data-tab=${tab}]`).click();
const expectActorData = (client, name) =>
  expect.poll(() => client.run((given) => actor(given).toObject().system, name));

async function openBuilder(client) {
  await (await client.sheet("Fighter")).getByRole("button", { name: "Create character" }).click();
  return client.page.locator(".application.builder");
}

test.describe("with 150 ms of latency", () => {
  test.use({ latency: 150 });

  test("the item editor stores each value of a run of typing and tabbing", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player2");
    const editor = await openItemEditor(player, "Rogue", "Rapier");
    await selectField(player, getField(editor, "system.enhancement"));
    await typeKeys(player, "1", "{Tab}");
    await player.page.waitForTimeout(LONG_PRESS_MS);
    await typeKeys(player, "2", "{Tab}");
    await selectField(player, getField(editor, "system.range.normal"));
    await typeKeys(player, "80", "{Tab}", "320", "{Tab}", "10", "{Tab}", "1d10+2", "{Enter}");
    await expectItemData(gm, "Rogue", "Rapier").toMatchObject({
      ...{ enhancement: 1, attackBonus: 2, range: { normal: 80, long: 320 }, reach: 10, versatile: "1d10+2" },
    });
    await expect(getField(editor, "system.versatile")).toBeFocused();
  });

  test("the item editor keeps both the typing and the click that follows it", async ({ table }) => {
    const [gm, player] = await table.start("underdark", "player2");
    const editor = await openItemEditor(player, "Rogue", "Rapier");
    const addRow = editor.locator("[data-action=addRow][data-path=strikes]");
    for (const [index, durationMs] of [50, LONG_PRESS_MS].entries()) {
      await selectField(player, editor.locator(`[data-path="strikes.${index}.formula"]`));
      await typeKeys(player, `${index + 2}d4`);
      await clickSlowly(player, addRow, durationMs);
      await expect(editor.locator(".ht-strike")).toHaveCount(index + 2);
    }
    for (const property of ["light", "reach", "thrown"])
      await clickSlowly(player, editor.locator(`[data-list=properties][value=${property}]`), 30);
    await expectItemData(gm, "Rogue", "Rapier").toMatchObject({
      strikes: [{ formula: "2d4" }, { formula: "3d4" }, { formula: "1d6" }],
      properties: expect.arrayContaining(["light", "reach", "thrown"]),
    });
    await editor.locator('[data-action=deleteRow][data-path="strikes.0"]').dblclick();
    await player.page.waitForTimeout(2 * LONG_PRESS_MS);
    await expect(editor.locator(".ht-strike")).toHaveCount(2);
  });

  test("another user's edit leaves the caret and an open editor as they are", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player2");
    const editor = await openItemEditor(player, "Rogue", "Rapier");
    const setReach = async (reach) => {
      await gm.run(
        (value) => actor("Rogue").items.getName("Rapier").update({ "system.reach": value }).then(Boolean),
        reach,
      );
      await expect(getField(editor, "system.reach")).toHaveValue(String(reach));
    };
    await selectField(player, getField(editor, "system.range.normal"));
    await typeKeys(player, "10", "{ArrowLeft}");
    await setReach(15);
    await typeKeys(player, "2", "{Tab}");
    await editor.locator("prose-mirror").getByLabel("Edit").click();
    await typeKeys(player, "{ControlOrMeta+a}", "Old");
    await setReach(20);
    await typeKeys(player, " steel");
    await editor.getByRole("button", { name: "Save" }).click();
    await expectItemData(gm, "Rogue", "Rapier").toMatchObject({
      range: { normal: 120 },
      description: expect.stringContaining("Old steel"),
    });
  });

  test("the focus stays in the window when a render removes the focused field", async ({ table }) => {
    const [gm] = await table.start("underdark");
    const system = { use: "potion", spell: { name: "Haste" } };
    const editor = await openItemEditor(gm, "Fighter", "Flask", { type: "supply", system });
    await selectField(gm, getField(editor, "system.spell.name"));
    await typeKeys(gm, "{Backspace}", "{Tab}");
    await expect(getField(editor, "system.casterLevel")).toHaveCount(0);
    await expect(editor.locator(":focus")).toHaveCount(1);
  });

  test("the creature sheet stores typed values, and a click after typing uses them", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player1");
    const sheet = await player.sheet("Fighter");
    await selectField(player, getField(sheet, "system.scores.dex"));
    await typeKeys(player, "15", "{Tab}", "{Tab}", "17", "{Tab}", "{Tab}", "20");
    await player.dice({ d20: [11] });
    await clickSlowly(player, sheet.locator("[data-action=check][data-test=int]"));
    await expect(player.card).toContainText("16");

    await selectField(player, getField(sheet, "system.scores.wis"));
    await typeKeys(player, "13");
    await clickSlowly(player, sheet.locator(".ht-tabs [data-tab=pack]"), LONG_PRESS_MS);
    await selectField(player, getField(sheet, "system.coins.pp"));
    await typeKeys(player, "1", "{Tab}", "250", "{Tab}", "37", "{Tab}", "4", "{Enter}");
    await openTab(sheet, "skills");
    for (const skill of ["arcana", "history"])
      await clickSlowly(player, sheet.locator(`[data-action=train][data-test=${skill}]`), 30);
    await expectActorData(gm, "Fighter").toMatchObject({
      scores: { dex: 15, con: 17, int: 20, wis: 13 },
      coins: { pp: 1, gp: 250, sp: 37, cp: 4 },
      proficient: expect.arrayContaining(["arcana", "history"]),
    });
  });

  test("damage that arrives while a pool is being typed in shows at once and keeps the text", async ({ table }) => {
    const [gm, player] = await table.start("albion", "player1");
    const sheet = await player.sheet("Fighter");
    await selectField(player, sheet.locator("[data-pool=tempHp]"));
    await typeKeys(player, "1");
    await gm.run(() => game.hardtack.damage(actor("Fighter"), 4));
    await expect(sheet.locator("[data-pool=hp]")).toHaveValue("40");
    await typeKeys(player, "2", "{Enter}");
    await gm.sees("Fighter", { hp: 40, tempHp: 12 });
  });

  test("the builder takes scores typed with Tab between them, and Finish straight after", async ({ table }) => {
    const [gm, player] = await table.start("albion", "player1");
    const builder = await openBuilder(player);
    await getField(builder, "ancestry").selectOption("Human");
    await selectField(player, getField(builder, "str"));
    await typeKeys(player, "12", "{Tab}", "14", "{Tab}");
    await expect(getField(builder, "con")).toBeFocused();
    await typeKeys(player, "11");
    await clickSlowly(player, builder.getByRole("button", { name: "Finish", exact: true }));
    await expectActorData(gm, "Fighter").toMatchObject({ scores: { str: 13, dex: 15, con: 12 } });
  });

  test("one click commits the score that brings a player within the budget, and finishes", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player1");
    const builder = await openBuilder(player);
    const finish = builder.getByRole("button", { name: "Finish", exact: true });
    await selectField(player, getField(builder, "int"));
    await typeKeys(player, "10", "{Tab}");
    await clickSlowly(player, finish);
    await expect(player.warning).toContainText("27 points");
    await selectField(player, getField(builder, "cha"));
    await typeKeys(player, "8");
    await clickSlowly(player, finish);
    await expectActorData(gm, "Fighter").toMatchObject({ scores: { int: 10 }, levelUps: [{}] });
  });

  test("point buy takes a typed bonus and the click after it", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player1");
    const sheet = await player.sheet("Fighter");
    await openTab(sheet, "details");
    await sheet.locator("[data-action=pointBuy]").click();
    const form = player.page.locator(".application:has(.ht-point-buy)");
    await selectField(player, getField(form, "dex"));
    await typeKeys(player, "2");
    await clickSlowly(player, form.locator("#hardtack-lower-con"));
    await expect(form.locator("[data-total=dex]")).toHaveText("14 (+2)");
    await selectField(player, getField(form, "int"));
    await typeKeys(player, "1", "{Tab}");
    await expect(form.locator("#hardtack-lower-wis")).toBeFocused();
    await clickSlowly(player, form.locator("[type=submit]"));
    await expectActorData(gm, "Fighter").toMatchObject({ scores: { dex: 14, con: 13, int: 11 } });
  });

  test("the browser keeps a search that is typed while a list loads, or before a render", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player1");
    await (await player.sheet("Fighter")).getByRole("button", { name: "Browse weapons" }).click();
    const browser = player.page.locator("#hardtack-browser");
    await getField(browser, "kind").focus();
    await getField(browser, "kind").selectOption("spell");
    await typeKeys(player, "{Tab}", "fireball", "{Enter}");
    const names = browser.locator("[data-uuid]:visible .ht-name");
    await expect(names).toHaveText(["Delayed Blast Fireball", "Fireball"]);
    await gm.run(() => game.hardtack.setRules("underdark"));
    await expect(names).toHaveText(["Fireball"]);
    await expect(getField(browser, "search")).toHaveValue("fireball");
  });

  test("the rules screen takes every click and key while the odds are being drawn", async ({ table }) => {
    const gm = await table.sit("gm");
    const screen = gm.page.locator("#hardtack-rules");
    await clickSlowly(gm, screen.locator("[data-preset=orion]"));
    await clickSlowly(gm, screen.locator("#hardtack-odds"));
    for (const id of ["peripeteia", "deadly-strike"]) await clickSlowly(gm, screen.locator(`#hardtack-rule-${id}`));
    await screen.locator("#hardtack-rule-honor").focus();
    await typeKeys(gm, "{Space}");
    await expect(screen.locator("#hardtack-rule-honor")).toBeFocused();
    await clickSlowly(gm, screen.locator("[type=submit]"), LONG_PRESS_MS);
    await expect(screen).toBeHidden();
    const rules = await gm.run(() => game.hardtack.rules);
    expect(["vitality", "peripeteia", "deadly-strike", "honor"].filter((id) => rules.includes(id))).toEqual([
      "vitality",
    ]);
  });
});

test("the builder warns of a repeated or empty pick before Finish", async ({ table }) => {
  const [gm] = await table.start("albion");
  const builder = await openBuilder(gm);
  await getField(builder, "class").selectOption("Wizard");
  const picks = builder.getByLabel(/^Spells?: Wizard/);
  const warning = builder.locator("footer [role=alert]");
  const spell = await picks.first().inputValue();
  await expect(warning).toHaveCount(0);
  await picks.nth(1).selectOption(spell);
  await expect(gm.warning).toContainText(`${spell} is already chosen`);
  await expect(warning).toContainText(/Not chosen.*Spells?: Wizard/);
  await expect(warning).toBeInViewport();
  await picks.nth(1).selectOption({ label: "Level 1: Identify" });
  await expect(warning).toHaveCount(0);
});

test("the builder warns of an empty feat until one is chosen", async ({ table }) => {
  const [gm] = await table.start("underdark");
  const builder = await openBuilder(gm);
  await expect(builder.locator("footer [role=alert]")).toContainText(/Not chosen.*Feat/);
  await builder.getByLabel(/^Feat/).selectOption({ index: 1 });
  await expect(builder.locator("footer [role=alert]")).toHaveCount(0);
});

test("a prompt names a refused field and its range, and stays open", async ({ table }) => {
  const [gm] = await table.start("underdark");
  const sheet = await gm.sheet("Fighter");
  const prompt = gm.page.locator(".application.prompt");
  const expectRefusal = async (label, text, message) => {
    await gm.typeInto(prompt.getByLabel(label), text);
    await expect(gm.warning).toHaveText(message);
  };
  await openTab(sheet, "skills");
  await sheet.getByRole("button", { name: "Fall" }).click();
  await expectRefusal("Distance (ft)", "5", "Distance (ft): 5 is not a whole number from 10 to 1,000,000.");
  await expectRefusal("Distance (ft)", "12.5", "Distance (ft): 12.5 is not a whole number from 10 to 1,000,000.");
  await expectRefusal("Distance (ft)", "", "Distance (ft): an empty value is not a whole number from 10 to 1,000,000.");
  await gm.close(prompt);
  await sheet.getByRole("button", { name: "Add condition" }).click();
  await expectRefusal("How many", "0", "How many: 0 is not a whole number from 1 to 10,000.");
  await prompt.getByLabel("How many").fill("1");
  await expectRefusal("Bleed each turn", "0", "Bleed each turn: 0 is not a whole number from 1 to 1,000.");
});

test("a new action that damages goes to the target, or asks for one", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  const editor = await openItemEditor(player, "Fighter", "Shout", { type: "feature" });
  await getField(editor, "system.action.casting").selectOption("standard");
  await getField(editor, "system.action.effect").selectOption("damage");
  await player.typeInto(getField(editor, "system.action.formula"), "5");
  await expect(getField(editor, "system.action.harmful")).toBeChecked();
  await player.close(editor);
  const action = (await player.sheet("Fighter")).locator("[data-action=cast]", { hasText: "Shout" });
  await action.click();
  const prompt = player.page.locator(".application.prompt");
  await expect(prompt.getByLabel("Target").locator(":checked")).not.toContainText("Fighter");
  await player.close(prompt);
  await player.target("Ogre");
  await action.click();
  await gm.sees("Ogre", { hp: 54 });
  await gm.sees("Fighter", { hp: 44 });
});

test("harming oneself takes a confirmation from the sheet and the hotbar, and none from the API", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player2");
  const action = { casting: "standard", effect: "damage", formula: "5" };
  await gm.run(
    (system) =>
      actor("Rogue")
        .createEmbeddedDocuments("Item", [{ name: "Shout", type: "feature", system }])
        .then(Boolean),
    { action },
  );
  const sheet = await player.sheet("Rogue");
  await player.target("Rogue");
  const answer = async (name, button) => {
    const dialog = player.page.locator(".dialog", { hasText: `Use ${name} on Rogue?` });
    await dialog.getByRole("button", { name: button, exact: true }).click();
    await expect(dialog).toBeHidden();
  };
  for (const name of ["Rapier", "Unarmed strike", "Shout"]) {
    await sheet.locator("button.ht-use", { hasText: name }).click();
    await answer(name, "No");
  }
  await sheet.locator("button.ht-use", { hasText: "Rapier" }).dragTo(player.page.locator('#hotbar [data-slot="1"]'));
  await player.page.getByRole("navigation", { name: "Hotbar" }).getByLabel("Rapier").click();
  await answer("Rapier", "No");
  await expect(player.cards).toHaveCount(0);

  await sheet.locator("button.ht-use", { hasText: "Shout" }).click();
  await answer("Shout", "Yes");
  await gm.sees("Rogue", { hp: 28 });
  await player.dice({ d20: [2] });
  const result = await player.run(() => game.hardtack.attack(actor("Rogue"), "Rapier", actor("Rogue")));
  expect(result.status).toBe("done");
});

test("only the GM can remove a limit from the sheet", async ({ table }) => {
  const [gm, player] = await table.start("underdark", "player1");
  const limits = ["aided", "fumbled", "surged", "treated"];
  await gm.set("Fighter", { marks: [...limits, "lucky", "prone"].map((id) => ({ id })) });
  const getRemovable = (sheet) =>
    sheet.locator("button.ht-chip").evaluateAll((chips) => chips.map(({ dataset }) => dataset.mark));
  const [gmSheet, playerSheet] = [await gm.sheet("Fighter"), await player.sheet("Fighter")];
  await expect(playerSheet.locator("span.ht-chip")).toHaveCount(limits.length);
  expect(await getRemovable(playerSheet)).toEqual(["prone", "lucky"]);
  expect(await getRemovable(gmSheet)).toEqual(["prone", "lucky", ...limits]);
  await gmSheet.getByRole("button", { name: "Wounds treated" }).click();
  await expect(playerSheet.getByText("Wounds treated")).toHaveCount(0);
});

test("a spell with the name of an object's property is cast, stored, listed and undone", async ({ table }) => {
  const [gm] = await table.start("orion");
  const sheet = await gm.sheet("Fighter");
  await openTab(sheet, "magic");
  const system = {
    source: "innate",
    lasts: "minute",
    concentration: true,
    modifiers: [{ effect: "bonus", on: "ac", value: "2" }],
  };
  for (const name of ["constructor", "__proto__", "a.b|c"]) {
    await gm.run((data) => actor("Fighter").createEmbeddedDocuments("Item", [data]).then(Boolean), {
      name,
      type: "spell",
      system,
    });
    await sheet.locator("button.ht-use", { hasText: name }).click();
    await expect(sheet.locator(".ht-chip")).toContainText([`Concentrating: ${name}`, name]);
    await expect(sheet.locator(".ht-ac strong")).toHaveText("13");
    await expect(gm.card).toContainText(name);
    expect((await gm.run(() => game.hardtack.undo(game.messages.contents.at(-1).id))).status).toBe("undone");
    await expect(sheet.locator(".ht-chip")).toHaveCount(0);
  }
});
