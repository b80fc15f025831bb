import { expect, test } from "./table";
import { expectItemData, openItemEditor } from "./typing";

/** Drops an item of a pack on `sheet`. With `owner`, the item is one of the pack's actor of that name. */
async function dropFromPack(client, sheet, pack, name, owner) {
  const uuid = await client.run(
    async (given) => {
      const documents = await game.packs.get(`hardtack.${given.pack}`).getDocuments();
      const entry = documents.find((each) => each.name === (given.owner ?? given.name));
      return (given.owner ? entry.items.getName(given.name) : entry).uuid;
    },
    { pack, name, owner },
  );
  await sheet.locator(".ht-vitals").evaluate(
    (element, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { type: "Item", uuid },
  );
  return uuid;
}

const getItemNames = (client, owner, type) =>
  client.run(
    (given) =>
      actor(given.owner)
        .items.filter((item) => !given.type || item.type === given.type)
        .map(({ name }) => name)
        .sort(),
    { owner, type },
  );

async function finishBuilder(client, choices = {}) {
  const builder = client.page.locator(".application.builder");
  for (const [name, value] of Object.entries(choices)) await builder.locator(`[name=${name}]`).selectOption(value);
  await builder.getByRole("button", { name: "Finish", exact: true }).click();
  await expect(builder).toBeHidden();
}

for (const [preset, base, monster, weapon, category] of [
  ["orion", "fifth", "Knight", "Greatsword", "martial"],
  ["underdark", "pathfinder", "Ogre", "Greatclub", "martial"],
]) {
  test.describe(`under ${preset}`, () => {
    test(`the ${monster}'s ${weapon} needs both hands of a character`, async ({ table }) => {
      const [gm] = await table.start(preset);
      const sheet = await gm.sheet("Cleric");
      await gm.set("Cleric", { training: ["simple"] });
      await dropFromPack(gm, sheet, `${base}-monsters`, weapon, monster);
      await expectItemData(gm, "Cleric", weapon).toMatchObject({ equipped: false, category, proficient: false });
      await sheet.locator("[data-item-id]", { hasText: weapon }).locator(".ht-equip").click();
      await expect(sheet.locator("[data-item-id]", { hasText: weapon })).toContainText("Both hands");
      for (const name of ["Mace", "Shield"])
        await expectItemData(gm, "Cleric", name).toMatchObject({ equipped: false });
    });

    test("a second ancestry, feature or spell is refused", async ({ table }) => {
      const [gm] = await table.start(preset);
      const sheet = await gm.sheet("Fighter");
      await sheet.getByRole("button", { name: "Create character" }).click();
      await finishBuilder(gm, { ancestry: "Human", class: "Wizard" });
      const before = await getItemNames(gm, "Fighter");
      const [[feature], [spell]] = [
        await getItemNames(gm, "Fighter", "feature"),
        await getItemNames(gm, "Fighter", "spell"),
      ];
      for (const [pack, name, held] of [
        ["origins", "Half-Orc", "Human"],
        ["features", feature, feature],
        ["spells", spell, spell],
      ]) {
        await dropFromPack(gm, sheet, `${base}-${pack}`, name);
        await expect(gm.warning).toContainText(`Fighter already has ${held}`);
      }
      expect(await getItemNames(gm, "Fighter")).toEqual(before);
    });

    test("creating a character again after deleting its class grants nothing twice", async ({ table }) => {
      const [gm] = await table.start(preset);
      const sheet = await gm.sheet("Fighter");
      const getBuild = async () => ({
        items: await getItemNames(gm, "Fighter"),
        ...(await gm.run(() => {
          const { coins, scores, proficient, ranks, levelUps } = actor("Fighter").toObject().system;
          return { coins, scores, proficient: proficient.sort(), ranks, levelCount: levelUps.length };
        })),
      });
      await sheet.getByRole("button", { name: "Create character" }).click();
      await finishBuilder(gm, { ancestry: "Half-Orc", class: "Rogue" });
      const expected = await getBuild();
      await sheet.getByRole("button", { name: "Level up" }).click();
      await finishBuilder(gm);
      await gm.run(() => actor("Fighter").items.getName("Rogue").delete().then(Boolean));
      await sheet.getByRole("button", { name: "Create character" }).click();
      await expect(gm.page.locator(".builder .ht-notice").first()).toContainText(/It first removes: .*Half-Orc/);
      await finishBuilder(gm, { class: "Rogue" });
      expect(await getBuild()).toEqual(expected);
    });

    test("a weapon proficiency matches in any case", async ({ table }) => {
      const [gm] = await table.start(preset);
      await gm.set("Fighter", { training: ["dagger", "lighthammer"] });
      const sheet = await gm.sheet("Fighter");
      for (const [name, proficient] of Object.entries({ Dagger: true, "Light Hammer": true, Longsword: false })) {
        await dropFromPack(gm, sheet, `${base}-weapons`, name);
        await expectItemData(gm, "Fighter", name).toMatchObject({ proficient });
      }
    });
  });
}

test.describe("with 150 ms of latency", () => {
  test.use({ latency: 150 });

  test("a drop sees the one before it", async ({ table }) => {
    const [gm, player] = await table.start("orion", "player1");
    const sheet = await player.sheet("Fighter");
    for (const name of ["Fireball", "Fireball"]) await dropFromPack(player, sheet, "fifth-spells", name);
    await expect(player.warning).toContainText("already has Fireball");
    await Promise.all(["Greatsword", "Maul"].map((name) => dropFromPack(player, sheet, "fifth-weapons", name)));
    const getEquipped = () =>
      actor("Fighter")
        .items.filter(({ type }) => type === "weapon")
        .map(({ system }) => system.equipped)
        .sort();
    await expect.poll(() => gm.run(getEquipped)).toEqual([false, true]);
    expect(await getItemNames(gm, "Fighter", "spell")).toEqual(["Fireball"]);
  });
});

test("an item keeps its compendium source through a drop, the browser, the builder and a copy", async ({ table }) => {
  const [gm] = await table.start("orion");
  const sheet = await gm.sheet("Fighter");
  const uuid = await dropFromPack(gm, sheet, "fifth-weapons", "Whip");
  await sheet.getByRole("button", { name: "Browse weapons" }).click();
  const browser = gm.page.locator("#hardtack-browser");
  await browser.locator("[data-uuid]", { hasText: "Trident" }).locator("[data-action=add]").click();
  await gm.close(browser);
  await sheet.getByRole("button", { name: "Create character" }).click();
  await finishBuilder(gm);
  const pairs = await gm.run(() =>
    Promise.all(
      actor("Fighter").items.map(async ({ name, _stats }) => [
        name,
        (await foundry.utils.fromUuid(_stats.compendiumSource))?.name,
      ]),
    ),
  );
  expect(pairs.map(([name]) => name)).toEqual(expect.arrayContaining(["Whip", "Trident", "Barbarian", "Rage"]));
  expect(pairs.filter(([name, sourceName]) => name !== sourceName)).toEqual([]);

  await (await openItemEditor(gm, "Fighter", "Whip")).getByRole("button", { name: "Copy to" }).click();
  await gm.page.locator(".prompt").getByLabel("Copy to").selectOption({ label: "Rogue" });
  await gm.page.locator(".prompt [type=submit]").click();
  await expect.poll(() => gm.run(() => actor("Rogue").items.getName("Whip")?._stats.compendiumSource)).toBe(uuid);
});

test("weapons are reordered beside the unarmed strike, and every data-item-id is an item's", async ({ table }) => {
  const [gm] = await table.start("orion");
  const sheet = await gm.sheet("Rogue");
  const weapons = sheet.locator(".ht-items").first().locator("li");
  await weapons.first().locator(".ht-use").dragTo(weapons.nth(1));
  await expect(weapons.locator(".ht-name")).toHaveText(["Shortbow", "Rapier", "Unarmed strike"]);
  await weapons.first().locator(".ht-use").dragTo(weapons.last());
  const ids = await sheet.locator("[data-item-id]").evaluateAll((rows) => rows.map(({ dataset }) => dataset.itemId));
  expect(ids.sort()).toEqual(
    await gm.run(() =>
      actor("Rogue")
        .items.map(({ id }) => id)
        .sort(),
    ),
  );
  await gm.target("Ogre");
  await weapons.last().locator(".ht-use").click();
  await expect(gm.card).toContainText("Unarmed strike");
});
