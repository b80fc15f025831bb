import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findSeat } from "../../sandbox/shared/seats";
import { expect, test } from "./table";

const read = (file) => JSON.parse(readFileSync(join("test/worlds", file), "utf8"));
const FILES = readdirSync("test/worlds", { recursive: true }).filter((file) => file.endsWith(".json"));
const ours = ({ name, type, system, items }) => ({ name, type, system, ...(items && { items: items.map(ours) }) });
const named = (documents, name) => documents.find((each) => each.name === name);

for (const file of FILES) {
  test.describe(file, () => {
    const { world, rules, figures } = read(file);
    test.use({ stored: { stored: world } });

    test("opens whole, with the same figures, and its cards can still be undone", async ({ table }) => {
      const gm = await table.sit("gm");
      const opened = await gm.run(
        (ids) => ({
          rules: game.hardtack.rules,
          documents: [...game.actors, ...game.items].map((each) => each.toObject()),
          figures: ids.map((id) => {
            const { items, system } = fromUuidSync(id);
            const { hp, vitality, woundPoints, ac, status } = system;
            return {
              hp: hp.value,
              maxHp: hp.max,
              vitality: vitality.value,
              woundPoints: woundPoints.value,
              ac,
              status,
              items: items.size,
            };
          }),
        }),
        Object.keys(figures),
      );
      expect(opened.rules).toEqual(expect.arrayContaining(rules));
      expect(opened.documents).toMatchObject([...world.Actor, ...world.Item].map(ours));
      expect(opened.figures).toEqual(Object.values(figures));
      await expect(gm.cards.locator(".ht-title")).toHaveCount(world.ChatMessage.length);
      for (const name of ["Fighter", "Rogue", "Goblin"]) await gm.close(await gm.sheet(name));

      // The first card is a blessing that a later attack used, so undoing it replays the stored receipts.
      await gm.cards.first().getByRole("button", { name: "Undo" }).dispatchEvent("click");
      await gm.page.locator(".application.question").getByRole("button", { name: "Yes" }).click();
      await expect(gm.cards.first()).toContainText("Undone");
      await gm.card.getByRole("button", { name: "Undo" }).click();
      await gm.sees("Fighter", { hp: 44 });
    });
  });
}

test.describe("a stored sword", () => {
  const { world } = read("format-1/albion.json");
  const sword = named(world.Item, "Old Sword");
  test.use({ stored: { stored: world, worldPacks: { kept: [sword] } } });

  test("keeps both damage lines in the sidebar, on a character, in a world pack and on an unlinked token", async ({
    table,
  }) => {
    const gm = await table.sit("gm");
    const swords = await gm.run(async () => {
      const packed = await game.packs.get("world.kept").getDocuments();
      const held = [game.items, actor("Fighter").items, actor("Goblin").items].map((items) =>
        items.getName("Old Sword"),
      );
      return [...packed, ...held].map(({ system }) => [
        system.strikes.map(({ formula }) => formula),
        system.enhancement,
      ]);
    });
    expect(swords).toEqual([0, 0, 0, 1].map((enhancement) => [["1d8", "1d6"], enhancement]));
  });
});

test.describe("data that this release cannot use", () => {
  const { world } = read("format-1/orion.json");
  Object.assign(named(world.Actor, "Fighter").system, { version: 2, grit: 3 });
  named(named(world.Actor, "Cleric").items, "Mace").system.version = 2;
  const broken = Object.assign(named(world.Item, "Old Sword"), { system: { strikes: [{ formula: "soup" }] } });
  test.use({ stored: { stored: world } });

  test("is reported, and left as it was", async ({ table }) => {
    const gm = await table.sit("gm");
    await expect(gm.page.locator("#notifications")).toContainText(
      new RegExp(`2 of the actors and items.*${broken._id}`, "s"),
    );
    expect(table.errors.splice(0)).toEqual([expect.stringContaining("not a dice formula")]);
    for (const name of ["Fighter", "Cleric"]) {
      const { reason } = await gm.run((who) => game.hardtack.damage(actor(who), 5), name);
      expect(reason).toContain("newer Hardtack");
    }
    await gm.set("Fighter", { speed: 5 });
    await gm.give("Fighter", "fifth-weapons", "Club");
    await gm.run(async () => {
      const [first, second] = actor("Fighter").items.contents;
      await first.delete();
      await second.update({ name: "Renamed" });
    });
    await expect((await gm.sheet("Fighter")).locator("[data-pool=hp]")).toBeDisabled();
    await gm.run(() => game.hardtack.setRules("albion"));
    await gm.run(() => game.hardtack.wait(1));
    for (const name of ["Fighter", "Cleric"]) expect(named(table.world.Actor, name)).toEqual(named(world.Actor, name));
    expect(table.world.Item).toEqual(world.Item);
  });
});

test.describe("rules from a newer release", () => {
  const { world } = read("format-1/orion.json");
  const setting = world.Setting.find(({ _id }) => _id === "hardtack.rules");
  setting.value = JSON.stringify({ version: 2, preset: "avalon", rules: ["fifth-edition", "fog"] });
  test.use({ stored: { stored: world } });

  test("stop play, and are not overwritten", async ({ table }) => {
    const gm = await table.sit("gm");
    await expect(gm.warning).toContainText("newer Hardtack");
    expect((await gm.run(() => game.hardtack.damage(actor("Ogre"), 5))).status).toBe("refused");
    expect(await gm.run(() => game.hardtack.setRules("albion"))).toBe(false);
    expect(table.world.Setting).toContainEqual(setting);
  });
});

test.describe("a card that names the GM as its author, and that a player wrote", () => {
  const { world } = read("format-1/orion.json");
  const forged = world.ChatMessage.find(({ system }) => JSON.parse(system.record).order.command.do === "attack");
  forged._stats.lastModifiedBy = findSeat("player1").id;
  test.use({ stored: { stored: world } });

  test("is not believed", async ({ table }) => {
    const gm = await table.sit("gm");
    await expect(gm.cards.locator(".ht-title")).toHaveCount(world.ChatMessage.length - 1);
    expect((await gm.run((id) => game.hardtack.undo(id), forged._id)).status).toBe("refused");
  });
});

test("an undo that would pass over a creature with newer data is refused", async ({ table }) => {
  const [gm] = await table.start("orion");
  const { reason } = await gm.run(async () => {
    const { card } = await game.hardtack.damage([actor("Cleric"), actor("Ogre")], 5);
    await actor("Cleric").createEmbeddedDocuments("Item", [{ name: "Relic", type: "supply", system: { version: 2 } }]);
    return game.hardtack.undo(card);
  });
  expect(reason).toContain("newer Hardtack");
  await gm.sees("Ogre", { hp: 54 });
});
