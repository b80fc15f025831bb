import { expect, test } from "./table";
import { clickSlowly, selectField, typeKeys } from "./typing";

const getButton = (scope, name) => scope.getByRole("button", { name });

async function openSheet(client, name) {
  await client.token(name).dblclick({ delay: 80 });
  const sheet = client.page.locator(".application.creature");
  await expect(sheet.locator(`input[value="${name}"]`)).toBeVisible();
  return sheet;
}

/** Types `name` into the compendium browser's search, drags the entry to `sheet`, and returns the item's row. */
async function dragFromBrowser(client, sheet, kind, name) {
  const { page } = client;
  await clickSlowly(client, getButton(sheet, `Browse ${kind}`));
  const browser = page.locator("#hardtack-browser");
  await selectField(client, browser.getByLabel("Search"));
  await typeKeys(client, name);
  await expect(browser.getByLabel("Search")).toHaveValue(name);
  await browser.getByText(name, { exact: true }).dragTo(sheet.locator(".ht-vitals"), { steps: 10 });
  await clickSlowly(client, browser.getByLabel("Close", { exact: true }));
  await expect(browser).toBeHidden();
  const row = sheet.locator("[data-item-id]", { hasText: name }).last();
  await expect(row).toBeVisible();
  return row;
}

async function typeHitPoints(client, sheet, text) {
  await selectField(client, sheet.locator("[data-pool=hp]"));
  await typeKeys(client, text, "{Enter}");
}

const EVENINGS = [
  {
    preset: "orion",
    armour: "Chain Mail",
    ac: 16,
    bar: "vitality",
    dice: { d20: [20], d8: [6, 5] },
    damage: "14 slashing damage",
    rule: "Double dice",
    ogre: { hp: 45 },
    wounded: { hp: 19, vitality: 12 },
    rested: { hp: 27, vitality: 14, hitDice: 5 },
    rogue: { ogreHp: 52, restedHp: 33 },
  },
  {
    preset: "underdark",
    armour: "Chainmail",
    ac: 17,
    bar: "woundPoints",
    dice: { d20: [19, 12], d8: [6] },
    damage: "11 slashing damage",
    rule: "Wounding criticals",
    ogre: { hp: 59, woundPoints: 9 },
    wounded: { hp: 19, woundPoints: 19 },
    rested: { hp: 27, hitDice: 4 },
    rogue: { ogreHp: 55, restedHp: 33 },
  },
  {
    preset: "albion",
    armour: "Plate",
    ac: 18,
    bar: "exhaustion",
    dice: { d20: [20] },
    damage: "13 slashing damage",
    rule: "Maximum criticals",
    ogre: { hp: 46 },
    wounded: { hp: 19 },
    rested: { hp: 44, hitDice: 5 },
    rogue: { ogreHp: 52, restedHp: 33 },
  },
];

for (const generation of [13, 14]) {
  test.describe(`as Foundry ${generation}`, () => {
    test.use({ generation });

    test.describe("at human speed with 150 ms of latency", () => {
      test.use({ latency: 150 });

      for (const evening of EVENINGS) {
        test(`${evening.preset}: equip, fight, undo and rest`, async ({ table }) => {
          test.slow();
          const [gm, player, rogue] = await table.start(evening.preset, "player1", "player2");
          await expect(player.token("Fighter").locator(".bar2")).toHaveAttribute("aria-label", evening.bar);
          for (const client of [player, rogue]) await clickSlowly(client, client.token("Ogre"));
          const [sheet, rogueSheet] = await Promise.all([openSheet(player, "Fighter"), openSheet(rogue, "Rogue")]);
          const [sword, dagger] = await Promise.all([
            dragFromBrowser(player, sheet, "weapons", "Longsword"),
            dragFromBrowser(rogue, rogueSheet, "weapons", "Dagger"),
          ]);
          await dragFromBrowser(player, sheet, "armour", evening.armour);
          await expect(sword).toContainText(/Main hand|Both hands/);
          await expect(dagger).toContainText("Off hand");
          await expect(sheet.locator(".ht-ac strong")).toHaveText(String(evening.ac));

          await player.dice(evening.dice);
          await clickSlowly(player, sword.getByText("Longsword"));
          await gm.sees("Ogre", evening.ogre);
          await expect(player.cards).toHaveCount(1);
          await expect(player.card).toHaveAttribute("data-status", "done");
          for (const text of ["Critical hit", evening.damage, evening.rule])
            await expect(player.card).toContainText(text);
          await expect(gm.card).toContainText("Armour Class 11");
          await expect(rogue.card).toContainText(evening.damage);
          for (const { card } of [player, rogue]) await expect(card).not.toContainText(/Armour Class|→|Undo/);

          await clickSlowly(gm, getButton(gm.card, "Undo"));
          for (const { card } of [player, rogue]) await expect(card).toContainText("Undone");
          await player.sees("Ogre", { hp: 59, lastCard: "" });

          // The second player's attack commits while the first is typing.
          await rogue.dice({ d20: [15], d8: [4] });
          await Promise.all([
            clickSlowly(rogue, rogueSheet.locator("[data-item-id]").getByText("Rapier", { exact: true })),
            typeHitPoints(player, sheet, "-25"),
          ]);
          await gm.sees("Ogre", { hp: evening.rogue.ogreHp });
          await player.sees("Fighter", evening.wounded);
          await typeHitPoints(rogue, rogueSheet, "-12");
          await gm.sees("Rogue", { hp: 21 });

          const [rest, rogueRest] = [player, rogue].map(({ page }) => page.locator(".application.rest"));
          await clickSlowly(rogue, getButton(rogueSheet, "Long Rest"));
          // Albion's short rest is a camp, which has its own test.
          if (evening.preset === "albion") await clickSlowly(player, getButton(sheet, "Long Rest"));
          else {
            await clickSlowly(player, getButton(sheet, "Short Rest"));
            await player.dice({ d10: [6] });
            await clickSlowly(player, getButton(rest, "Roll a Hit Die"));
            await expect(rest).toContainText("HP 19 → 27");
            await gm.sees("Fighter", { hp: 19 });
          }
          await Promise.all([
            clickSlowly(player, getButton(rest, "Finish rest")),
            clickSlowly(rogue, getButton(rogueRest, "Finish rest")),
          ]);
          await gm.sees("Fighter", evening.rested);
          await expect(sheet.locator("[data-pool=hp]")).toHaveValue(String(evening.rested.hp));
          await gm.sees("Rogue", { hp: evening.rogue.restedHp });
          await expect(rogueSheet.locator("[data-pool=hp]")).toHaveValue(String(evening.rogue.restedHp));
        });
      }
    });

    test("any roll in chat can be applied", async ({ table }) => {
      const [gm] = await table.start("orion");
      await gm.set("Fighter", { resist: ["fire"] });
      await gm.token("Fighter").click();
      await gm.dice({ d8: [8], d6: [6, 5] });
      const roll = await gm.chat("/r 1d8[slashing] + 3 + 2d6[fire]");
      for (const [entry, state] of [
        ["Apply as damage", { hp: 28, vitality: 13 }],
        ["Apply as critical", { hp: 12, vitality: 11 }],
        ["Apply as half damage", { hp: 5, vitality: 11 }],
        ["Apply as healing", { hp: 27, vitality: 11 }],
      ]) {
        await roll.click({ button: "right" });
        await gm.page.getByText(entry, { exact: true }).click();
        await gm.sees("Fighter", state);
      }
      await gm.dice({ d8: [8], d6: [1] });
      await (await gm.chat("/r 1d8[slashing] + 1d6[cold] - 3")).click({ button: "right" });
      await gm.page.getByText("Apply as damage", { exact: true }).click();
      await gm.sees("Fighter", { hp: 21 });
    });
  });
}
