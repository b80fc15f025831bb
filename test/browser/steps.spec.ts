// How many clicks, cards and writes the common tasks take. Targeting comes before the count.
import { expect, test } from "./table";

/** Counts the seat's real clicks, and the table's new cards and writes apart from status icons, until all is still. */
async function cost(table, seat, task) {
  await seat.run(() => {
    globalThis.clicks = 0;
    addEventListener("click", (globalThis.countClick ??= () => globalThis.clicks++), true);
  });
  const [cards, writes] = [table.world.ChatMessage.length, table.writes.length];
  await task();
  const isStill = async () => {
    const before = table.writes.length;
    await seat.page.waitForTimeout(400);
    return table.writes.length === before;
  };
  await expect.poll(isStill).toBe(true);
  return {
    clicks: await seat.run(() => globalThis.clicks),
    cards: table.world.ChatMessage.length - cards,
    writes: table.writes.slice(writes).filter(({ documentName }) => documentName !== "ActiveEffect").length,
  };
}

test("an attack until its damage is applied, and its undo", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player2");
  await player.target("Ogre");
  const sheet = await player.sheet("Rogue");
  await player.dice({ d20: [15], d8: [4] });
  const attack = await cost(table, player, async () => {
    await sheet.getByText("Rapier").click();
    await gm.sees("Ogre", { hp: 52 });
  });
  expect(attack).toEqual({ clicks: 1, cards: 1, writes: 3 });
  const undo = await cost(table, gm, async () => {
    await gm.card.getByRole("button", { name: "Undo" }).click();
    await gm.sees("Ogre", { hp: 59 });
  });
  expect(undo).toEqual({ clicks: 1, cards: 0, writes: 3 });
});

test("a fireball on eight monsters", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player2");
  await gm.give("Cleric", "fifth-classes", "Wizard", { levels: 5 });
  await gm.give("Cleric", "fifth-spells", "Fireball");
  await gm.run(async () => {
    const actorId = game.actors.getName("Ogre").id;
    const ogres = Array.from({ length: 7 }, (_, at) => ({ actorId, name: "Ogre", x: 100 * at, y: 600 }));
    await canvas.scene.createEmbeddedDocuments("Token", ogres);
  });
  await expect(player.page.locator(".token[aria-label=Ogre]")).toHaveCount(8);
  await player.run(() => {
    for (const token of canvas.tokens.placeables) token.setTarget(token.name === "Ogre", { releaseOthers: false });
  });
  const sheet = await player.sheet("Cleric");
  const fireball = await cost(table, player, async () => {
    await sheet.getByRole("button", { name: "Magic", exact: true }).click();
    await sheet.getByText("Fireball").click();
    await expect(gm.card).toHaveAttribute("data-status", "done");
  });
  expect(fireball).toEqual({ clicks: 2, cards: 1, writes: 11 });
});

test("a short rest with two dice", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  await gm.set("Fighter", { hp: { value: 10 } });
  await player.dice({ d10: [3, 4] });
  const sheet = await player.sheet("Fighter");
  const rest = await cost(table, player, async () => {
    await sheet.getByRole("button", { name: "Short Rest" }).click();
    for (const rolled of [1, 2]) {
      await player.page.locator(".rest [data-action=roll]").click({ delay: 50 });
      await expect.poll(() => player.run(() => actor("Fighter").system.rolledHitDice.length)).toBe(rolled);
    }
    await player.page.getByRole("button", { name: "Finish rest" }).click();
    await player.sees("Fighter", { hp: 21 });
  });
  expect(rest).toEqual({ clicks: 4, cards: 1, writes: 5 });
});

test("a private death save", async ({ table }) => {
  const [gm, player, other] = await table.start("albion", "player1", "player2");
  await gm.set("Fighter", { hp: { value: 0 }, status: "dying" });
  await player.dice({ d20: [12] });
  const sheet = await player.sheet("Fighter");
  const save = await cost(table, player, async () => {
    await sheet.locator("[data-action=deathSave]").click();
    await gm.sees("Fighter", { successes: 1 });
  });
  expect(save).toEqual({ clicks: 1, cards: 1, writes: 3 });
  await expect(other.cards).toHaveCount(0);
});

test("a dragged weapon is wielded", async ({ table }) => {
  const [, player] = await table.start("orion", "player1");
  const sheet = await player.sheet("Fighter");
  await sheet.getByRole("button", { name: "Browse weapons" }).click();
  const sword = player.page.locator("#hardtack-browser").getByText("Longsword", { exact: true });
  const drag = await cost(table, player, async () => {
    await sword.dragTo(sheet.locator(".ht-vitals"));
    await expect(sheet.locator("[data-item-id]", { hasText: "Longsword" })).toContainText("Main hand");
  });
  expect(drag).toEqual({ clicks: 0, cards: 0, writes: 1 });
});

test("a change of HP redraws only the part that shows it", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  const parts = (await player.sheet("Fighter")).locator("[data-application-part]");
  await parts.evaluateAll((all) => all.forEach((part) => (part.isOld = true)));
  await gm.run(() => game.hardtack.damage(actor("Fighter"), 12));
  await expect(parts.locator("[data-pool=hp]")).toHaveValue("32");
  await expect(player.card).toHaveAttribute("data-status", "done");
  const redrawn = (all) => all.flatMap((part) => (part.isOld ? [] : part.dataset.applicationPart));
  expect(await parts.evaluateAll(redrawn)).toEqual(["vitals"]);
});

for (const [preset, packs] of Object.entries({
  orion: ["fifth-weapons", "fifth-features", "supplies"],
  underdark: ["pathfinder-weapons", "pathfinder-features", "pathfinder-supplies"],
}))
  test(`under ${preset}, criticals between two who have every feature on are a card under 8 kB, which can be undone after a reload`, async ({
    table,
  }) => {
    const [gm] = await table.start(preset);
    await gm.dice({ d20: Array(10).fill(20) });
    const bytes = await gm.run(async (names) => {
      const documents = await Promise.all(names.map((name) => game.packs.get(`hardtack.${name}`).getDocuments()));
      const items = documents.flat().map((item) => item.toObject());
      for (const { type, system } of items) if (type === "feature") system.equipped = true;
      for (const name of ["Rogue", "Ogre"]) {
        await actor(name).createEmbeddedDocuments("Item", items);
        await actor(name).update({ system: { baseAttack: 16, maxHp: 9999, hp: { value: null }, always: ["soften"] } });
      }
      const options = { granted: true, full: names[0].startsWith("pathfinder") };
      const { card } = await game.hardtack.attack(actor("Rogue"), "Rapier", actor("Ogre"), options);
      return new Blob([JSON.stringify(game.messages.get(card))]).size;
    }, packs);
    expect(bytes).toBeLessThan(8000);
    const isHurt = () =>
      ["hp", "woundPoints"].some((id) => actor("Ogre").system[id].value < actor("Ogre").system[id].max);
    expect(await gm.run(isHurt)).toBe(true);
    const back = await table.sit("gm2");
    await back.card.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => gm.run(isHurt)).toBe(false);
  });

test("a player's browser loads at most 170 kB of script at the start, gzipped", async ({ table }) => {
  const [, player] = await table.start("orion", "player1");
  const sizes = await player.run(() => {
    const ours = performance.getEntriesByType("resource").filter(({ name }) => /systems\/.*\.m?js$/.test(name));
    const gzipped = async ({ name }) => {
      const stream = (await fetch(name)).body.pipeThrough(new CompressionStream("gzip"));
      return (await new Response(stream).blob()).size;
    };
    return Promise.all(ours.map(gzipped));
  });
  expect(sizes).not.toHaveLength(0);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(170_000);
});
