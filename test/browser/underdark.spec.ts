import { readFileSync } from "node:fs";
import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name }).click();
const tab = (sheet, name) => sheet.locator(".ht-tabs").getByText(name).click();

test("an Underdark evening: a fight, a potion, a wand, a kit and a rest", async ({ table }) => {
  test.slow();
  const [gm, one, two] = await table.start("underdark", "player1", "player2");
  await gm.give("Fighter", "pathfinder-classes", "Fighter", { levels: 6 });
  await gm.give("Fighter", "pathfinder-weapons", "Longsword");
  await gm.give("Fighter", "pathfinder-features", "Power Attack", { equipped: false });
  await gm.give("Fighter", "pathfinder-supplies", "Potion of Cure Light Wounds", { quantity: 2 });
  await gm.give("Cleric", "pathfinder-supplies", "Wand of Cure Light Wounds");
  await gm.fight("Fighter", "Ogre", "Cleric");
  const [sheet, cleric] = [await one.sheet("Fighter"), await two.sheet("Cleric")];

  await test.step("a full Power Attack with a critical in it", async () => {
    await sheet.locator("li", { hasText: "Power Attack" }).getByRole("button", { name: "Off" }).click();
    await one.target("Ogre");
    await one.dice({ d20: [10, 19, 15], d8: [4, 4] });
    await press(sheet.locator("li", { hasText: "Longsword" }), "Full attack +7/+2");
    await gm.sees("Ogre", { hp: 48, woundPoints: 7 });
    await expect(sheet.locator(".ht-conditions")).toContainText("+2");
    await expect(one.cards).toHaveCount(1);
  });

  await test.step("the ogre wounds the Fighter, whose potion is smashed", async () => {
    await gm.nextTurn("Ogre");
    await gm.dice({ d20: [20, 15], d8: [1, 1] });
    await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
    await one.sees("Fighter", { hp: 64, woundPoints: 10 });
    await gm.nextTurn("Cleric");
    await gm.nextTurn("Fighter");
    await tab(sheet, "Supplies");
    await sheet.getByText("Potion of Cure Light Wounds").click();
    await expect(gm.card).toContainText("Does Goblin 1 take an attack of opportunity?");
    for (const answer of ["No", "Yes"]) {
      const asked = await gm.run(() => game.messages.contents.at(-1).system.record);
      await press(gm.card, answer);
      await expect.poll(() => gm.run(() => game.messages.contents.at(-1).system.record)).not.toBe(asked);
    }
    await expect(gm.card).toContainText("Aim at Potion");
    await gm.dice({ d20: [15], d8: [1, 1], d6: [5] });
    await press(gm.card, "Yes");
    await expect(one.card).toContainText("The container is smashed");
    await one.sees("Fighter", { woundPoints: 10 });
    await press(await gm.sidebar("Combat"), "End combat");
  });

  await test.step("the Cleric directs a wand, treats the wounds and gives First Aid", async () => {
    await gm.set("Fighter", { hp: { value: 30 } });
    await two.target("Fighter");
    await tab(cleric, "Supplies");
    await cleric.getByText("Wand of Cure").click({ modifiers: ["Shift"] });
    await two.page.getByLabel("Direct it").selectOption("Spellcraft");
    await two.dice({ d20: [17], d8: [4] });
    await press(two.page.locator(".application.prompt"), "Cast");
    await one.sees("Fighter", { hp: 30, woundPoints: 12 });
    await tab(cleric, "Wounds");
    await two.dice({ d20: [9, 4] });
    await gm.dice({ d6: [2] });
    await press(cleric, "Treat Deadly Wounds");
    await one.sees("Fighter", { woundPoints: 18 });
    await press(cleric, "First Aid");
    await one.sees("Fighter", { hp: 35 });
    expect(await gm.run(() => actor("Cleric").items.getName("Healer's Kit").system.quantity)).toBe(7);
    await expect(sheet.locator(".ht-conditions")).toContainText(/Had First Aid.*Wounds treated/s);
  });

  await press(sheet, "Long Rest");
  await press(one.page.locator(".application.rest"), "Finish rest");
  await one.sees("Fighter", { hp: 64, woundPoints: 20 });
  await expect(sheet.locator(".ht-conditions")).not.toContainText("First Aid");
});

test("a caster casts, brews and crafts, and a curse takes the item that its bearer picks", async ({ table }) => {
  const [gm, two] = await table.start("underdark", "player2");
  await gm.give("Cleric", "pathfinder-classes", "Cleric", { levels: 5 });
  await gm.give("Cleric", "pathfinder-features", "Craft Wondrous Item");
  for (const name of ["Shield", "Cure Light Wounds"]) await gm.give("Cleric", "pathfinder-spells", name);
  const sheet = await two.sheet("Cleric");
  const prompt = two.page.locator(".application.prompt");
  const magic = sheet.locator("section[data-tab=magic]");
  await tab(sheet, "Magic");
  await magic.locator(".ht-name", { hasText: "Shield" }).click();
  await expect(magic).toContainText("DC 13 + spell level");
  await expect(magic.getByLabel("Level 1")).toHaveValue("4");
  await expect(magic.locator("[data-holds=spell]")).toContainText("Shield");
  await press(sheet.locator(".ht-conditions"), "Shield");
  await expect(magic.locator("[data-holds=spell]")).toHaveCount(0);

  await press(magic.locator("li.draggable", { hasText: "Shield" }), "Make an item");
  await press(prompt, "Make");
  await expect(two.warning).toContainText("is personal");
  await two.close(prompt);
  await press(magic.locator("li.draggable", { hasText: "Cure" }), "Make an item");
  await press(prompt, "Make");
  await expect(sheet.locator("section[data-tab=pack]")).toContainText(
    /Potion of Cure Light Wounds\s*Potion Heals 1d8\+5/,
  );
  await press(magic, "Craft a component");
  await prompt.getByLabel("Feat").selectOption("Maximize");
  await press(prompt, "Make");
  await expect(prompt).toHaveCount(0);
  await gm.set("Cleric", { hp: { value: 1 } });
  await two.sees("Cleric", { hp: 1 });
  await magic.getByText("Cure Light Wounds").click({ modifiers: ["Shift"] });
  await prompt.getByLabel("Metamagic component").selectOption("Maximize Component");
  await press(prompt, "Cast");
  await two.sees("Cleric", { hp: 14 });

  await two.target("Ogre");
  await magic.getByText("Cure Light Wounds").click();
  await expect(prompt.getByLabel("Target")).toBeVisible();
  await two.close(prompt);

  await gm.give("Ogre", "pathfinder-spells", "Bane");
  await two.dice({ d20: [1] });
  await gm.run(async () => {
    const slots = "head headband eyes neck shoulders body chest armour shield belt wrists hands feet ring ring".split(
      " ",
    );
    await actor("Cleric").createEmbeddedDocuments(
      "Item",
      slots.map((slot) => ({ type: "feature", name: `Charm of the ${slot}`, system: { slot } })),
    );
    await game.hardtack.command({
      do: "cast",
      by: actor("Ogre").uuid,
      to: [actor("Cleric").uuid],
      item: actor("Ogre").items.getName("Bane").id,
    });
  });
  await press(two.card, "Roll");
  await press(magic.locator("li", { hasText: "Charm of the neck" }), "Suppress this");
  await expect(magic.locator("[data-holds=harm]")).toContainText(/Neck.*Bane.*Charm of the neck/s);
  await gm.run(() => game.time.advance(600));
  await expect(magic.locator("[data-holds=item]")).toHaveCount(15);
});

test("ranks, classes and darkvision are set on the sheet, and the token sees", async ({ table }) => {
  const [gm, one] = await table.start("underdark", "player1");
  const sight = () => gm.run(() => game.scenes.contents[0].tokens.find(({ name }) => name === "Fighter").sight.range);
  expect(await sight()).toBe(10);
  await gm.give("Fighter", "pathfinder-classes", "Fighter", { levels: 5 });
  const sheet = await one.sheet("Fighter");
  await tab(sheet, "Skills");
  await one.typeInto(sheet.getByLabel("Ranks in Ride"), "2");
  await expect(sheet.getByRole("button", { name: "Ride +6" })).toBeVisible();
  await expect(sheet).toContainText("12 of 10 ranks");
  await tab(sheet, "Details");
  await one.typeInto(sheet.getByLabel("Darkvision"), "60");
  await expect.poll(sight).toBe(60);
  await press(sheet.locator("section[data-tab=details]"), "Edit");
  await one.typeInto(one.page.locator(".application.gear").getByLabel("Level 5"), "2");
  await expect(sheet.getByLabel("Max HP")).toHaveValue("52");
});

test("a mix goes to a file and comes back, and a bad file says why", async ({ table }) => {
  const [gm] = await table.start("underdark");
  await press(await gm.sidebar("Settings"), "Choose house rules");
  const screen = gm.page.locator("#hardtack-rules");
  const pick = (text) =>
    screen
      .getByLabel("Import a mix")
      .setInputFiles({ name: "mix.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await screen.locator("#hardtack-rule-darkvision").uncheck();
  const [download] = await Promise.all([gm.page.waitForEvent("download"), press(screen, "Export")]);
  const saved = readFileSync(await download.path(), "utf8");
  await press(screen, "Albion");
  await pick("{ nonsense");
  await expect(gm.warning).toContainText("not a mix");
  await pick(saved.replace("athletics", "juggling"));
  await expect(gm.warning).toContainText("juggling");
  await pick(`\uFEFF${saved}`);
  await press(screen, "Play with this mix");
  await expect.poll(() => gm.run(() => game.hardtack.rules)).toEqual(JSON.parse(saved).rules);
});

test("a suit's row shows the check penalty that is applied, which is less for a magic one", async ({ table }) => {
  const [gm] = await table.start("underdark");
  for (const enhancement of [0, 1]) await gm.give("Fighter", "pathfinder-armour", "Chainmail", { enhancement });
  const rows = (await gm.sheet("Fighter")).locator("[data-item-id]", { hasText: "Chainmail" });
  await expect(rows).toContainText(["Check penalty −5", "Check penalty −4"]);
});
