import { expect, test } from "./table";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const tab = (sheet, name) => sheet.locator(".ht-tabs").getByText(name).click();
const row = (sheet, name) =>
  sheet.locator("[data-item-id]", { has: sheet.page().locator(".ht-name").getByText(name, { exact: true }) });

async function browse(gm, kind) {
  await press(await gm.sidebar("Actors"), "Browse packs");
  const browser = gm.page.locator("#hardtack-browser");
  await browser.getByLabel("Kind").selectOption(kind);
  return browser;
}

/** Drags each from the browser to a square of the second row. */
async function place(gm, kind, names, y = 40) {
  const browser = await browse(gm, kind);
  for (const [index, name] of names.entries()) {
    await browser.getByLabel("Search").fill(name);
    await browser
      .getByText(name, { exact: true })
      .dragTo(gm.page.locator("#board"), { targetPosition: { x: 600 + 80 * index, y } });
    await expect(gm.token(name)).toBeVisible();
  }
  await gm.close(browser);
}

const handTo = (gm, name, user) =>
  gm.run(
    ([wanted, seat]) => void actor(wanted).update({ ownership: { [game.users.getName(seat).id]: 3 } }),
    [name, user],
  );

test("a player creates a character, gives it levels in two classes, and takes one back", async ({ table }) => {
  const [, player] = await table.start("orion", "player1");
  const sheet = await player.sheet("Fighter");
  const builder = player.page.locator(".application.builder");
  await press(sheet, "Create character");
  await builder.locator("[name=ancestry]").selectOption("Hill Dwarf");
  await builder.locator("[name=class]").selectOption("Fighter");
  await player.typeInto(builder.getByLabel("Intelligence"), "15");
  await expect(builder.getByRole("alert")).toContainText("27 points");
  await expect(builder.getByRole("button", { name: "Finish", exact: true })).toBeDisabled();
  await player.typeInto(builder.getByLabel("Intelligence"), "8");
  await expect(builder.getByRole("status")).toContainText("Level 1 (Fighter 1): 14 HP, AC 19");
  await press(builder, "Finish");
  await expect(row(sheet, "Longsword")).toContainText("+4");
  await player.typeInto(sheet.locator("[data-pool=hp]"), "9");
  await player.sees("Fighter", { hp: 9 });
  const stored = () =>
    player.run(() => [actor("Fighter").toObject().system, actor("Fighter").items.map(({ id }) => id)]);
  const before = await stored();

  await press(sheet, "Level up");
  await builder.locator("[name=class]").selectOption("Wizard");
  await expect(builder.getByRole("alert")).toContainText("takes 13 in Intelligence");
  await builder.locator("[name=class]").selectOption("Cleric");
  await player.dice({ d8: [7] });
  await press(builder, "Roll");
  await expect(builder.getByRole("status")).toContainText("Level 2 (Cleric 1): 25 HP");
  await press(builder, "Finish");
  await player.sees("Fighter", { hp: 20 });
  await tab(sheet, "Magic");
  await expect(sheet.getByLabel("Level 1")).toHaveValue("2");

  await tab(sheet, "Details");
  await press(sheet, "Take back the last level");
  await player.page.getByRole("button", { name: "Yes" }).click();
  await expect.poll(stored).toEqual(before);
});

test("a Pathfinder character is created with ranks and a feat", async ({ table }) => {
  const [, player] = await table.start("underdark", "player1");
  const sheet = await player.sheet("Fighter");
  const builder = player.page.locator(".application.builder");
  await press(sheet, "Create character");
  await builder.locator("[name=ancestry]").selectOption("Dwarf");
  await builder.locator("[name=class]").selectOption("Fighter");
  await builder.getByLabel("Feats", { exact: true }).selectOption("Toughness");
  await builder.getByLabel("Skill ranks").selectOption("Survival");
  await press(builder, "Finish, and add a level");
  await expect(builder.getByRole("status")).toContainText("Level 2");
  await press(builder, "Finish");
  await player.sees("Fighter", { hp: 2 * (10 + 3) + 3, woundPoints: 16 + 2 + 3 });
});

test("the browser filters by level, class, challenge and property, and offers the rules' own gear", async ({
  table,
}) => {
  const [gm, player] = await table.start("albion", "player1");
  const browser = await browse(gm, "Monsters");
  const names = browser.locator("li:visible .ht-name");
  await browser.getByLabel("Challenge").selectOption("CR 30");
  await expect(names).toHaveText(["Tarrasque"]);
  await browser.getByLabel("Kind").selectOption("Spells");
  await browser.getByLabel("Level").selectOption("Level 3");
  await browser.locator("[name=list]").selectOption("Wizard");
  await browser.getByLabel("Search").fill("FIRE");
  await expect(names).toHaveText(["Fireball"]);
  await browser.getByLabel("Kind").selectOption("Weapons");
  await browser.getByLabel("Property").selectOption("Cavalry");
  await expect(names).toContainText(["Lance"]);
  await browser.getByLabel("Property").selectOption("Any");
  await expect(browser.getByText("Longsword")).toHaveCount(1);

  const sheet = await player.sheet("Fighter");
  await press(sheet, "Browse weapons");
  const own = player.page.locator("#hardtack-browser");
  await expect(own.getByLabel("Kind")).not.toContainText("Monsters");
  await own.getByLabel("Search").fill("estoc");
  await press(own.locator("li:visible"), "Add to Fighter");
  await expect(row(sheet, "Estoc")).toBeVisible();
});

test("a dragon's breath is one card, on which each player rolls their own save", async ({ table }) => {
  const [gm, one, two] = await table.start("orion", "player1", "player2");
  await place(gm, "Monsters", ["Red Dragon Wyrmling"]);
  expect(await gm.run(() => actor("Red Dragon Wyrmling").prototypeToken.sight.range)).toBe(60);
  const sheet = await gm.sheet("Red Dragon Wyrmling");
  await gm.run(() => {
    for (const token of canvas.tokens.placeables.filter(({ name }) => ["Fighter", "Cleric", "Ogre"].includes(name)))
      token.setTarget(true, { releaseOthers: false });
  });
  await gm.dice({ d6: [4, 4, 4, 4, 4, 4, 4], d20: [2] });
  await row(sheet, "Fire Breath").locator(".ht-use").click();
  await expect(one.card.getByRole("button")).toHaveCount(1);
  await two.dice({ d20: [19] });
  await press(two.card, "Roll");
  await expect(two.card.getByRole("button")).toHaveCount(0);
  await one.dice({ d20: [3] });
  await press(one.card, "Roll");
  await gm.sees("Fighter", { hp: 44 - 28 });
  await gm.sees("Cleric", { hp: 38 - 14 });
  await gm.sees("Ogre", { hp: 59 - 28 });
  await expect(gm.cards).toHaveCount(1);
  await expect(row(sheet, "Fire Breath").getByLabel("Uses left")).toHaveValue("0");

  await gm.card.getByRole("button", { name: "Undo" }).click();
  await gm.sees("Cleric", { hp: 38 });
  await expect(row(sheet, "Fire Breath").getByLabel("Uses left")).toHaveValue("1");
});

test("a hit offers a player Shield, and the GM a knight's Parry", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await place(gm, "Monsters", ["Knight"]);
  await gm.run(async () => {
    const { x, y } = canvas.tokens.placeables.find(({ name }) => name === "Fighter").document;
    await actor("Knight").token.update({ x, y: y - canvas.scene.grid.size });
  });
  await gm.give("Fighter", "fifth-spells", "Shield");
  await gm.target("Fighter");
  await gm.dice({ d20: [8] });
  await row(await gm.sheet("Ogre"), "Greatclub")
    .locator(".ht-use")
    .click();
  await expect(player.card).toContainText("Use Shield for +5 AC");
  await press(player.card, "Yes");
  await gm.sees("Fighter", { hp: 44, spells: { Shield: {} } });
  await expect(player.card.locator(".ht-headline")).toContainText("Miss");

  await player.target("Knight");
  await player.dice({ d20: [13] });
  await (await player.sheet("Fighter")).locator(".ht-use", { hasText: "Unarmed" }).click();
  await expect(gm.card).toContainText("Use Parry for +2 AC");
  await press(gm.card, "Yes");
  await expect(player.card.locator(".ht-headline")).toContainText("Miss");
});

test("a whip disarms a pack's bandit, and the GM gives the weapon back", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await place(gm, "Monsters", ["Bandit"]);
  await gm.run(() => actor("Bandit").token.update({ x: 80, y: 240 }));
  await gm.give("Fighter", "albion-weapons", "Whip");
  await player.dice({ d20: [15, 19], d4: [1] });
  await gm.dice({ d20: [1] });
  await player.run(() => game.hardtack.attack(actor("Fighter"), "Whip", actor("Bandit")));
  await press(player.card, "Disarm");
  const scimitar = row(await gm.sheet("Bandit"), "Scimitar");
  await press(scimitar, "Carried");
  await expect(scimitar.locator(".ht-equip")).toHaveAttribute("aria-pressed", "true");
});

test("a ready cleric upcasts, prepares, and loses a blessing with its concentration", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player2");
  await place(gm, "Ready characters", ["Dwarf Cleric"]);
  await handTo(gm, "Dwarf Cleric", "Player 2");
  const sheet = await player.sheet("Dwarf Cleric");
  await tab(sheet, "Magic");
  await expect(sheet).toContainText("6 of 6 prepared");
  await press(row(sheet, "Command"), "Prepared");
  await expect(sheet).toContainText("5 of 6 prepared");

  await gm.set("Fighter", { hp: { value: 1 } });
  await player.target("Fighter");
  await player.dice({ d4: [2, 3] });
  await press(row(sheet, "Healing Word"), "Upcast, and other options");
  await player.page.getByLabel("Pay with").selectOption("A level 2 slot (2 left)");
  await press(player.page.locator(".application.prompt"), "Cast");
  await player.sees("Fighter", { hp: 9 });
  await expect(sheet.getByLabel("Level 2")).toHaveValue("1");
  await player.typeInto(sheet.getByLabel("Level 2"), "2");
  await player.sees("Dwarf Cleric", { slots: {} });

  await row(sheet, "Bless").locator(".ht-use").click();
  await expect(sheet.locator(".ht-conditions")).toContainText("Concentrating: Bless");
  const blessed = () => player.run(() => "Bless" in game.hardtack.creature(actor("Fighter")).state.spells);
  await gm.set("Dwarf Cleric", { tempHp: { value: 10 } });
  await gm.dice({ d20: [1] });
  expect(await blessed()).toBe(true);
  await gm.run(() => game.hardtack.damage(actor("Dwarf Cleric"), 6));
  await expect(player.card).toContainText("Lets Bless go");
  await expect.poll(blessed).toBe(false);
  await gm.card.getByRole("button", { name: "Undo" }).click();
  await expect.poll(blessed).toBe(true);
});

test("a monster's Multiattack is one click and one card", async ({ table }) => {
  const [gm] = await table.start("albion");
  await place(gm, "Monsters", ["Brown Bear"], 200);
  await gm.run(() =>
    canvas.tokens.placeables.find(({ name }) => name === "Brown Bear").document.update({ x: 320, y: 240 }),
  );
  const sheet = await gm.sheet("Brown Bear");
  await gm.target("Ogre");
  await gm.dice({ d20: [10, 10], d8: [5], d6: [1, 2] });
  await row(sheet, "Multiattack").locator(".ht-use").click();
  await gm.sees("Ogre", { hp: 59 - 9 - 7 });
  await expect(gm.cards).toHaveCount(1);
});

test("a GM builds a feature with uses and an action in the editor, and counts coins", async ({ table }) => {
  const [gm] = await table.start("orion");
  const sheet = await gm.sheet("Fighter");
  await press(sheet, "New feature");
  const editor = gm.page.locator(".application.gear");
  await editor.getByLabel("It takes").selectOption("A bonus action");
  await editor.locator("[name='system.action.effect']").selectOption("Temporary HP");
  await gm.typeInto(editor.getByLabel("Roll", { exact: true }), "soup");
  await expect(gm.warning).toContainText("not a formula");
  await gm.typeInto(editor.getByLabel("Roll", { exact: true }), "level + con");
  await expect(sheet).toContainText("7 temporary HP");
  await gm.typeInto(editor.getByLabel("Uses", { exact: true }), "prof");
  await editor.getByLabel("They come back").selectOption("Short rest");
  await gm.close(editor);
  await row(sheet, "New feature").locator(".ht-use").click();
  await gm.sees("Fighter", { tempHp: 7 });
  await expect(sheet.getByLabel("Uses left")).toHaveValue("2");
  await gm.run(() => game.hardtack.rest(actor("Fighter"), "short"));
  await expect(sheet.getByLabel("Uses left")).toHaveValue("3");

  await tab(sheet, "Supplies");
  await gm.typeInto(sheet.getByLabel("gp"), "100");
  await expect(sheet).toContainText("12 of 240 lb");
});

test("a window left open adds no level, and taking back the first restores the typed sheet", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  const sheets = [await gm.sheet("Fighter"), await player.sheet("Fighter")];
  const [late, first] = [gm, player].map(({ page }) => page.locator(".application.builder"));
  for (const sheet of sheets) await press(sheet, "Create character");
  await first.locator("[name=ancestry]").selectOption("Hill Dwarf");
  await press(first, "Finish");
  await expect(sheets[0].getByRole("button", { name: "Level up" })).toBeAttached();
  await press(late, "Finish");
  await expect(gm.warning).toContainText("has changed");
  await tab(sheets[1], "Details");
  await press(sheets[1], "Take back the last level");
  await player.page.getByRole("button", { name: "Yes" }).click();
  const creature = () => gm.run(() => game.hardtack.creature(actor("Fighter")));
  await expect.poll(creature).toMatchObject({ level: 5, speed: 30, darkvision: 0, scores: { str: 16, dex: 12 } });
});

test("a hidden token is left off a player's card, and the GM can amend a target away", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.give("Cleric", "fifth-spells", "Fireball");
  await gm.dice({ d6: Array(8).fill(1), d20: [1, 1] });
  await gm.run(async () => {
    await actor("Skeleton").token.update({ hidden: true });
    const to = [actor("Ogre").uuid, actor("Skeleton").uuid];
    await game.hardtack.command({
      do: "cast",
      by: actor("Cleric").uuid,
      item: actor("Cleric").items.getName("Fireball").id,
      to,
    });
  });
  await expect(player.card).toContainText("Cleric casts Fireball on Ogre");
  await expect(player.card).not.toContainText("Skeleton");
  await press(gm.card, "Amend");
  const prompt = gm.page.locator(".application.prompt");
  await prompt.getByRole("checkbox", { name: "Ogre" }).uncheck();
  await press(prompt, "Amend");
  await gm.sees("Ogre", { hp: 59 });
  await gm.sees("Skeleton", { hp: 5 });
});

test("a character made on a typed sheet keeps what it holds, and loses its typed attacks", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.give("Fighter", "fifth-weapons", "Greatsword");
  await gm.give("Fighter", "fifth-armour", "Plate");
  await gm.set("Fighter", { hp: { value: 18 } });
  const sheet = await player.sheet("Fighter");
  const builder = player.page.locator(".application.builder");
  await press(sheet, "Create character");
  await builder.locator("[name=class]").selectOption("Fighter");
  await expect(builder).toContainText("starts the character again at level 1");
  await press(builder, "Finish");
  await expect(sheet.locator(".ht-traits")).toContainText("Fighter 1");
  const made = await player.run(() => {
    const { armour, weapons, attacksPerAction, state } = game.hardtack.creature(actor("Fighter"));
    const worn = actor("Fighter").items.filter(({ type, system }) => type === "armour" && system.equipped);
    return [worn.length, [...armour, ...weapons].map(({ name }) => name), attacksPerAction, state.hp > 10];
  });
  expect(made).toEqual([1, ["Plate", "Greatsword"], 1, true]);

  await tab(sheet, "Details");
  await press(sheet, "Take back the last level");
  await press(player.page, "Yes");
  await player.sees("Fighter", { hp: 18 });
});

test("a dragon's sheet and cards say what it is and does, and players get no empty card", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await place(gm, "Monsters", ["Young Green Dragon"]);
  await gm.run(() => actor("Young Green Dragon").token.update({ x: 0, y: 200 }));
  const sheet = await gm.sheet("Young Green Dragon");
  await expect(sheet.locator(".ht-traits")).toHaveText("Large dragon · Challenge 8 · Immune to poison");
  await gm.run(() => game.hardtack.command({ do: "condition", to: [actor("Rogue").uuid], condition: "prone" }));
  await gm.target("Rogue");
  await gm.dice({ d20: [2, 2, 2, 2, 2, 2] });
  await row(sheet, "Multiattack").locator(".ht-use").click();
  await expect(player.card.locator(".ht-blows li")).toHaveText([/^Bite: /, /^Claw: /, /^Claw: /]);
  await expect(player.card).toContainText("(the target: Prone)");

  await gm.cast("Young Green Dragon", "Poison Breath", "Skeleton");
  await gm.fight("Young Green Dragon", "Rogue");
  await expect(gm.card).toContainText("The turn of Young Green Dragon");
  await gm.run(() => game.hardtack.damage(actor("Ogre"), 1));
  await expect(player.card).toContainText("Ogre");
  await expect(player.cards.filter({ hasText: "The turn of" })).toHaveCount(0);
});

test("the attack prompt puts the dead last, and says so", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.run(() => game.hardtack.damage(actor("Ogre"), 100));
  await player.sees("Ogre", { status: "dead" });
  await (await player.sheet("Fighter")).locator(".ht-use", { hasText: "Unarmed" }).click();
  await expect(player.page.locator(".prompt [name=to] option").last()).toHaveText("Ogre (Dead), 5 ft away");
});

test("one who finishes their own rest is left out of the party's", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.set("Fighter", { vitality: { value: 2 } });
  await press(await gm.sidebar("Actors"), "Party");
  await press(gm.page.locator("#hardtack-party"), "Short Rest");
  const prompt = gm.page.locator(".application.prompt");
  await expect(prompt.getByLabel("Fighter")).toBeChecked();
  const rest = (kind) => player.run((given) => game.hardtack.rest(actor("Fighter"), given), kind);
  await rest("recovery");
  await expect(gm.card).toHaveAttribute("data-status", "done");
  await expect(prompt.getByLabel("Fighter")).toBeChecked();
  await rest("short");
  await expect(prompt.getByLabel("Fighter")).not.toBeChecked();
  await press(prompt, "Finish rest");
  await expect(gm.cards).toHaveCount(3);
  await gm.sees("Fighter", { vitality: 5 });
});

test("the camp puts a player's own first, and names their Survival and their class's Hit Die", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "fifth-classes", "Barbarian", { levels: 2 });
  await gm.set("Fighter", { hp: { value: 1 } });
  await press(await gm.sidebar("Actors"), "Party");
  await press(gm.page, "Make camp");
  const first = player.page.locator("[data-camper]").first();
  await player.dice({ d20: [20] });
  await press(first, "Roll Survival +2");
  await expect(first).toContainText(/Fighter.*Roll a Hit Die \(d12, 2 left\)/s);
});

test("leaving Amend by the keyboard gives the focus back to its button", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.run(() => game.hardtack.damage(actor("Ogre"), 1));
  await gm.card.getByRole("button", { name: "Undo" }).focus();
  await gm.page.keyboard.press("Shift+Tab");
  await gm.page.keyboard.press("Enter");
  await expect(gm.page.locator(".application.prompt :focus")).toHaveCount(1);
  await gm.page.keyboard.press("Escape");
  await expect(gm.card.getByRole("button", { name: "Amend" })).toBeFocused();
});
