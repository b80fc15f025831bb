import { expect, test } from "./table";
import { clickSlowly, selectField, typeKeys } from "./typing";

const press = (scope, name) => scope.getByRole("button", { name }).click();
const wait = (hours) => game.hardtack.wait(hours);
const setRules = (preset) => game.hardtack.setRules(preset);

async function openParty(gm, button) {
  await press(await gm.sidebar("Actors"), "Party");
  await press(gm.page.locator("#hardtack-party"), button);
}

test("a pool of inspiration survives a spend under Albion", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.set("Fighter", { inspiration: { value: 5 } });
  await gm.run(setRules, "albion");
  await gm.run(() => game.hardtack.check(actor("Fighter"), "str", { inspired: true }));
  await gm.sees("Fighter", { inspiration: 0 });
  await gm.run(setRules, "orion");
  await gm.sees("Fighter", { inspiration: 4 });
  await gm.run(() => game.hardtack.check(actor("Fighter"), "str", { inspired: true }));
  await gm.sees("Fighter", { inspiration: 3 });
});

test("a macro that sets inspiration replaces what Albion had set aside", async ({ table }) => {
  const [gm] = await table.start("orion");
  await gm.set("Fighter", { inspiration: { value: 5 } });
  await gm.run(setRules, "albion");
  await gm.run(() => game.hardtack.check(actor("Fighter"), "str", { inspired: true }));
  await gm.run(setRules, "orion");
  await gm.set("Fighter", { inspiration: { value: 2 } });
  await gm.sees("Fighter", { inspiration: 2 });
});

test("a character's own long rest shows and runs a torso wound, and the clock adds nothing afterwards", async ({
  table,
}) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "albion-wounds", "Torso wound", {});
  await gm.set("Fighter", { exhaustion: { value: 1 } });
  await press(await player.sheet("Fighter"), "Long Rest");
  const rest = player.page.locator(".application.rest");
  await expect(rest.getByRole("alert")).toHaveText("Fighter: Torso wound will take its toll during this rest (×3).");
  await press(rest, "Finish rest");
  await expect(rest).toBeHidden();
  await gm.run(wait, 72);
  await gm.run(() => game.hardtack.check(actor("Rogue"), "str"));
  await gm.sees("Fighter", { exhaustion: 1 });
});

test("a character who is set stable by hand wakes after 1d4 hours of the clock", async ({ table }) => {
  const [gm] = await table.start("albion");
  await gm.set("Fighter", { hp: { value: 0 }, status: "stable" });
  await gm.sees("Fighter", { stableSince: 0 });
  await gm.dice({ d4: [2] });
  await gm.run(wait, 1);
  await gm.sees("Fighter", { status: "stable", wakeHours: 2 });
  await gm.run(wait, 1);
  await gm.sees("Fighter", { status: "up", hp: 1, hitDice: 5 });
});

test("typing fewer wound points is a new wound, which can be treated", async ({ table }) => {
  const [gm] = await table.start("underdark");
  await gm.run(() => game.hardtack.damage(actor("Fighter"), 2, { critical: true }));
  await gm.run(wait, 48);
  const treat = () =>
    game.hardtack.command({ do: "treatWounds", by: actor("Cleric").uuid, to: actor("Fighter").uuid, check: 20 });
  expect((await gm.run(treat)).reason).toContain("more than 24 hours old");
  await gm.typeInto((await gm.sheet("Fighter")).locator("[data-pool=woundPoints]"), "9");
  await gm.sees("Fighter", { woundPoints: 9 });
  await gm.run(treat);
  await gm.sees("Fighter", { woundPoints: 13 });
});

test("a player's request to lift a limit is refused by the committing client", async ({ table }) => {
  const [gm, player] = await table.start("underdark", "player1");
  await gm.set("Fighter", { marks: [{ id: "aided" }] });
  const { Fighter: who } = await player.ids();
  expect(await player.request({ kind: "entry", who, entry: { field: "marks", key: "aided" } })).toBe("gmOnly");
  await gm.sees("Fighter", { marks: { aided: {} } });
});

test("an open rest window follows the clock, and a double click rolls one Hit Die", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await player.run(() => game.hardtack.rest(actor("Fighter"), "long"));
  await gm.set("Fighter", { hp: { value: 1 } });
  const [sheet, rest] = [await player.sheet("Fighter"), player.page.locator(".application.rest")];
  await press(sheet, "Long Rest");
  await expect(rest).toContainText("too recently");
  await gm.run(wait, 24);
  await expect(rest.getByRole("button", { name: "Finish rest" })).toBeEnabled();

  await sheet.getByRole("button", { name: "Short Rest" }).dispatchEvent("click");
  await rest.getByRole("button", { name: "Roll a Hit Die" }).dblclick({ delay: 80 });
  await expect(rest.locator(".ht-die")).toHaveCount(1);
  await press(rest, "Finish rest");
  await gm.sees("Fighter", { hitDice: 5, lastCard: expect.any(String) });
  await expect(player.card.locator(".ht-lines li", { hasText: "A Hit Die gives" })).toHaveCount(1);
});

test("a camp warns of a wound that will kill, and closes when the rules change", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "albion-wounds", "Torso wound", {});
  await gm.set("Fighter", { exhaustion: { value: 5 } });
  await gm.run(wait, 20);
  await openParty(gm, "Make camp");
  for (const { page } of [gm, player])
    await expect(page.locator("#hardtack-camp").getByRole("alert")).toHaveText([/Fighter will die of Torso wound/]);
  await gm.run(setRules, "orion");
  for (const { page } of [gm, player]) await expect(page.locator("#hardtack-camp")).toBeHidden();
  await gm.run(setRules, "albion");
  await expect(gm.page.locator("#hardtack-camp")).toBeHidden();
});

test("the party's long rest warns of those who gain nothing, and of the wounds of those left out", async ({
  table,
}) => {
  const [gm] = await table.start("albion");
  await gm.run(() => game.hardtack.rest(actor("Cleric"), "long"));
  await gm.set("Rogue", { hp: { value: 0 }, status: "stable" });
  await gm.give("Fighter", "albion-wounds", "Torso wound", {});
  await gm.set("Fighter", { exhaustion: { value: 3 } });
  await openParty(gm, "Long Rest");
  const dialog = gm.page.locator(".application.prompt");
  await expect(dialog.getByRole("alert")).toHaveText([
    /Fighter: Torso wound will take its toll/,
    /Rogue: Needs 1 hit point/,
  ]);
  await dialog.getByLabel("Fighter").uncheck();
  await expect(dialog.getByRole("alert")).toHaveText([/Rogue: Needs 1 hit point/, /Fighter will die of Torso wound/]);
});

test("a second on the clock redraws no sheet without a countdown, and builds no token's actor", async ({ table }) => {
  const [first] = await table.start("orion");
  await first.run(async () => {
    const token = { name: "Far goblin", actorId: game.actors.getName("Goblin").id, actorLink: false };
    const scene = await CONFIG.Scene.documentClass.create({ name: "Elsewhere", tokens: Array(20).fill(token) });
    await game.hardtack.condition(scene.tokens.contents[0], "poisoned", { lasts: "minutes", count: 1 });
  });
  await first.page.close();
  const gm = await table.sit("gm");
  const countBuilt = () =>
    practiceTable.syntheticActorCount - canvas.scene.tokens.filter(({ actorLink }) => !actorLink).length;
  await gm.sheet("Fighter");
  const renderCount = await gm.run(async () => {
    const { sheet } = actor("Fighter");
    let count = 0;
    sheet.render = () => count++;
    for (let tick = 0; tick < 3; tick++) await game.time.advance(1);
    return count;
  });
  expect([renderCount, await gm.run(countBuilt)]).toEqual([0, 0]);
  await gm.run(() => game.time.advance(60));
  await expect(gm.card).toContainText("No longer Poisoned");
  await gm.run(setRules, "underdark");
  expect(await gm.run(countBuilt)).toBe(1);
});

test.describe("with 150 ms of latency", () => {
  test.use({ latency: 150 });

  test("a camp uses the total that was typed just before the click", async ({ table }) => {
    const [gm] = await table.start("albion");
    await openParty(gm, "Make camp");
    const camp = gm.page.locator("#hardtack-camp");
    await selectField(gm, camp.locator("[name=check]"));
    await typeKeys(gm, "2", "{Enter}");
    await expect(camp.locator("#hardtack-camp-finish")).toBeEnabled();
    await selectField(gm, camp.locator("[name=check]"));
    await typeKeys(gm, "22");
    await clickSlowly(gm, camp.locator("#hardtack-camp-finish"));
    await expect(gm.card).toContainText(/22\s*Passes/);
  });

  test("a rest trades the Hit Die that was ticked just before the click", async ({ table }) => {
    const [gm] = await table.start("orion");
    await gm.set("Fighter", { vitality: { value: 5 }, hp: { value: 10 } });
    const countHitDice = () => gm.run(() => game.hardtack.creature(actor("Fighter")).state.hitDice);
    const initialCount = await countHitDice();
    await press(await gm.sheet("Fighter"), "Recovery");
    const dialog = gm.page.locator(".application.rest");
    await clickSlowly(gm, dialog.locator("[name=vitalityDie]"));
    await clickSlowly(gm, dialog.getByRole("button", { name: "Finish rest" }));
    await expect.poll(countHitDice).toBe(initialCount - 1);
  });

  test("the party's Long Rest opens one window, however often it is pressed", async ({ table }) => {
    const [gm] = await table.start("orion");
    await openParty(gm, "Long Rest");
    await gm.page.locator("#hardtack-party").getByRole("button", { name: "Long Rest" }).dispatchEvent("click");
    await press(gm.page.locator(".application.prompt"), "Finish rest");
    await expect(gm.page.locator(".application.prompt")).toHaveCount(0);
  });
});
