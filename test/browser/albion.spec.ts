import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name }).click();

test("an Albion evening: a fight, a wound, private saves and a camp", async ({ table }) => {
  test.slow();
  const [gm, one, two] = await table.start("albion", "player1", "player2");
  const sheet = await one.sheet("Fighter");
  const sword = await one.dragGear(sheet, "weapons", "Greatsword");
  await one.dragGear(sheet, "armour", "Chain Shirt");
  await gm.set("Fighter", { hp: { value: 12 } });
  await gm.set("Ogre", { hp: { value: 6 } });
  await gm.fight("Goblin", "Ogre", "Fighter", "Cleric");

  await test.step("a goblin's blow is parried", async () => {
    await gm.dice({ d20: [9] });
    await gm.run(() => game.hardtack.attack(actor("Goblin"), "Scimitar", actor("Fighter")));
    await expect(two.card).toContainText("Fighter is deciding");
    await press(one.card, "Yes");
    await expect(two.card).toContainText("Parries");
    await expect(sheet.getByRole("button", { name: "reaction" })).toHaveAttribute("aria-pressed", "false");
  });

  await test.step("the ogre downs the Fighter, and only their player and the GM follow the saves", async () => {
    await gm.nextTurn("Ogre");
    await gm.dice({ d20: [20], d100: [48] });
    await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Fighter")));
    await expect(two.card).toContainText(/48 on the d100: Torso wound.*Down/s);
    await expect(two.card).not.toContainText("Dying");
    await one.dice({ d20: [4] });
    const seenByOthers = await two.page.locator(".chat-message").count();
    await gm.nextTurn("Fighter");
    await press(one.card, "Yes");
    await expect(one.card).toContainText("Failures 0 → 1");
    await two.sees("Fighter", { failures: 1 });
    await expect(two.page.locator(".chat-message")).toHaveCount(seenByOthers);
    await two.seesIcons("Fighter", ["Down"]);
  });

  await test.step("the Cleric gives a potion, and the Fighter gets up exhausted", async () => {
    await gm.nextTurn("Cleric");
    await two.target("Fighter");
    const cleric = await two.sheet("Cleric");
    await cleric.getByText("Supplies", { exact: true }).first().click();
    await two.dice({ d4: [3, 3] });
    await cleric.getByText("Potion of Healing").click();
    await one.sees("Fighter", { hp: 8, exhaustion: 1, status: "up" });
    await expect(two.card).not.toContainText("Failures");
    await two.seesIcons("Fighter", ["Bloodied", "Exhaustion", "Prone"]);
    await press(sheet.locator(".ht-conditions"), "Prone");
    await two.seesIcons("Fighter", ["Bloodied", "Exhaustion"]);
  });

  await test.step("the Fighter fells the ogre and sweeps into a goblin", async () => {
    for (const name of ["Goblin", "Ogre", "Fighter"]) await gm.nextTurn(name);
    await one.target("Ogre");
    await one.dice({ d20: [15], d6: [6, 6] });
    await sword.getByText("Greatsword").click();
    await expect(one.card).toContainText("Sweep on into Goblin?");
    await press(one.card, "Yes");
    await gm.sees("Goblin", { status: "dead" });
    await expect(one.card).not.toContainText(/left over|Armour Class/);
    expect(await gm.run(() => Math.max(...game.messages.map((card) => JSON.stringify(card).length)))).toBeLessThan(
      8000,
    );
    await press(await gm.sidebar("Combat"), "End combat");
  });

  await test.step("a kit treats the wound", async () => {
    await two.page.getByText("Healer's Kit", { exact: true }).click();
    await expect(one.card).toContainText("Torso wound is cured");
  });

  await test.step("the party camps", async () => {
    await press(sheet, "Short Rest");
    await press(one.page.locator(".dialog"), "Yes");
    await press(gm.card, "Make camp");
    const [gms, ones, twos] = [gm, one, two].map(({ page }) => page.locator("#hardtack-camp"));
    const camper = (screen, name) => screen.getByRole("group", { name, exact: true });
    await gms.getByLabel("Environment").selectOption("15");
    await gms.getByLabel("Dangerous Location").check();
    await gms.getByLabel("Safe Location").check();
    await expect(ones.getByLabel("Dangerous Location")).not.toBeChecked();
    await expect(camper(ones, "Rogue").getByLabel("Taking Watch")).toBeDisabled();
    await expect(gms.getByRole("button", { name: "Sleep" })).toBeDisabled();

    await camper(twos, "Cleric").getByLabel("Helps with the check").check();
    await camper(twos, "Rogue").getByLabel("Satiated").check();
    await expect(camper(ones, "Rogue").locator(".ht-score")).toHaveText("+5");
    await one.dice({ d20: [12], d10: [7] });
    await press(ones, "Roll Survival");
    await expect(twos).toContainText("Camping check 15 against DC 15");
    await expect(twos.getByRole("button", { name: "Roll Survival" })).toHaveCount(0);
    await expect(camper(twos, "Fighter")).toContainText("3 Safe Location + 0 Pass Check − 2 Defeated");
    await press(ones, "Roll a Hit Die");
    await expect(camper(gms, "Fighter")).toContainText("HP 8 → 17");

    const [cards, time] = [await gm.cards.count(), await gm.run(() => game.time.worldTime)];
    await gms.getByRole("button", { name: "Sleep" }).dblclick();
    await expect(ones).toBeHidden();
    await one.sees("Fighter", { hp: 17, exhaustion: 0, hitDice: 4 });
    await one.sees("Rogue", { inspiration: 1 });
    const rations = () =>
      gm.run(() => [
        game.time.worldTime,
        ...["Fighter", "Rogue"].map((name) => actor(name).items.getName("Rations").system.quantity),
      ]);
    await expect.poll(rations).toEqual([time + 8 * 3600, 4, 3]);
    await expect(gm.cards).toHaveCount(cards + 1);
    await press(gm.card, "Undo");
    await expect.poll(rations).toEqual([time, 5, 5]);
    await one.sees("Fighter", { hp: 8, exhaustion: 1 });
  });
});

test("a fumble offers the other side a blow, and an ensnaring hit offers a trip", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "albion-weapons", "Battleaxe");
  await gm.dice({ d20: [1] });
  await gm.run(() => game.hardtack.attack(actor("Ogre"), "Greatclub", actor("Rogue")));
  await expect(player.card.getByRole("button")).toHaveText(["Fighter strikes back: Battleaxe"]);
  await player.dice({ d20: [15, 18], d8: [4] });
  await press(player.card, "strikes back");
  await gm.sees("Ogre", { hp: 52 });
  await expect(player.card.getByRole("button")).toHaveText(["Trip", "Disarm", "Pull"]);
  await gm.dice({ d20: [2] });
  await press(player.card, "Trip");
  await player.seesIcons("Ogre", ["Prone"]);
  expect(await gm.diceLeft()).toEqual({ d20: [] });
});

test("a braced pike is offered its attack when an enemy runs through its reach", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "albion-weapons", "Pike");
  await gm.fight("Fighter", "Skeleton");
  await press(await player.sheet("Fighter"), "Wind up");
  await gm.sees("Fighter", { marks: { woundUp: {} } });
  await gm.nextTurn("Skeleton");
  await player.dice({ d20: [15], d10: [1, 1, 1, 1] });
  await gm.token("Skeleton").dragTo(gm.page.locator("#board"), { targetPosition: { x: 0.5 * 80, y: 6.5 * 80 } });
  await expect(player.card).toContainText("Skeleton comes within reach");
  await press(player.card, "Yes");
  await gm.sees("Skeleton", { hp: 6 });
});

test("the GM hands out, edits and removes wounds, and their clocks run", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "albion-weapons", "Maul");
  const sheet = await gm.sheet("Fighter");
  await sheet.getByText("Wounds", { exact: true }).click();
  for (const wound of ["Lost eye", "Lost eye", "Torso wound", "Lost arm"]) await gm.dragGear(sheet, "wounds", wound);
  await player.seesIcons("Fighter", ["Blinded"]);
  await player.run(() => game.hardtack.attack(actor("Fighter"), "Maul", actor("Ogre")));
  await expect(player.warning).toHaveText("Fighter has lost an arm, and has no hand for Maul.");

  const torso = sheet.locator("[data-item-id]", { hasText: "Torso wound" });
  await torso.getByLabel("Edit").click();
  const editor = gm.page.locator(".application.gear");
  await press(editor, "Add an effect");
  await editor.getByLabel("Applies to").selectOption("Speed");
  await expect(editor.getByLabel("Applies to")).toHaveValue("speed");
  await gm.typeInto(editor.getByPlaceholder("Number or dice"), "-10");
  await expect(sheet.locator(".ht-speed")).toHaveText("20 ft");
  await gm.close(editor);
  await gm.run(() => game.time.advance(49 * 3600));
  await player.sees("Fighter", { exhaustion: 2 });

  await sheet.locator("[data-item-id]", { hasText: "Lost eye" }).getByLabel("Delete").click();
  await press(gm.page.locator(".dialog"), "Yes");
  await player.seesIcons("Fighter", ["Exhaustion"]);
  await expect((await player.sheet("Fighter")).locator("[data-tab=wounds]").getByLabel("Delete")).toHaveCount(0);
});

test("the party view shows everyone, awards inspiration for a flashback, reveals a fate and rests", async ({
  table,
}) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.dice({ d100: [60], d20: [10, 10, 10, 17] });
  await gm.run(async () => {
    await game.hardtack.damage(actor("Rogue"), 33);
    for (let saves = 0; saves < 3; saves++) await game.hardtack.deathSave(actor("Rogue"));
    await game.hardtack.damage(actor("Cleric"), 9);
  });
  await player.seesIcons("Rogue", ["Down"]);
  await press(await gm.sidebar("Actors"), "Party");
  const party = gm.page.locator("#hardtack-party");
  const row = (name) => party.locator("li", { hasText: name });
  await expect(row("Rogue")).toContainText(/Stable.*0 \/ 33.*Scar/s);
  await press(row("Rogue"), "Reveal fate");
  await player.seesIcons("Rogue", ["Stable"]);

  await press(row("Fighter"), "Inspire");
  const sheet = await player.sheet("Fighter");
  await press(sheet, "Flashback");
  await player.page.getByLabel("What did you do earlier?").fill("I bribed <b>the</b> gaoler");
  await press(player.page, "Ask the GM");
  await expect(gm.card).toContainText("I bribed <b>the</b> gaoler");
  await press(gm.card, "Set the roll");
  await gm.page.locator(".application.prompt").getByRole("combobox", { name: "Roll" }).selectOption("Persuasion");
  await press(gm.page.locator(".application.prompt"), "Roll");
  await expect(player.card).toContainText(/16\s*Passes DC 15.*Inspiration 1 → 0/s);

  await press(party, "Long Rest");
  await press(gm.page, "Finish rest");
  await expect(row("Cleric")).toContainText("38 / 38");
  await expect(gm.card).toContainText("Rogue: Needs 1 hit point");
});

test("Glimmer pays for a slot, and players can read the rules and the wound table", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.set("Fighter", { arcaneLevel: 2 });
  await gm.give("Fighter", "albion-glimmer", "Pinch of Glimmer");
  const sheet = await player.sheet("Fighter");
  await sheet.getByText("Supplies", { exact: true }).first().click();
  await sheet.getByText("Pinch of Glimmer").click();
  await press(player.page, "Pay");
  await expect(gm.card).toContainText("Pinch of Glimmer 1 → 0.5");
  await player.close(sheet);

  for (const [pack, entry, text] of [
    ["House Rules", "Albion", "Puncture"],
    ["Albion Tables", "Grievous wounds", "20–49: Torso wound"],
  ]) {
    await press(await player.sidebar("Compendiums"), pack);
    await player.page.locator(".compendium-directory").last().getByText(entry, { exact: true }).click();
    await expect(player.page.locator(".application.reading").last()).toContainText(text);
  }
});

test("an undone camping check can be rolled again, and a camp's factors can be amended", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await press(await gm.sidebar("Actors"), "Party");
  await press(gm.page, "Make camp");
  await press(player.page, "Roll Survival");
  await gm.card.getByRole("button", { name: "Undo" }).dispatchEvent("click");
  await player.dice({ d20: [8] });
  await press(player.page, "Roll Survival");
  await press(gm.page, "Sleep");
  await gm.close(gm.page.locator("#hardtack-party"));
  await press(gm.card.filter({ hasText: "makes camp" }), "Amend");
  const prompt = gm.page.locator(".application.prompt");
  await prompt.getByLabel("DC", { exact: true }).fill("25");
  for (const factor of ["Dangerous Location", "Extreme Weather"]) await prompt.getByLabel(factor).check();
  await press(prompt, "Amend");
  await player.sees("Fighter", { exhaustion: 1 });
});
