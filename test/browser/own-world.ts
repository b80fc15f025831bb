// Seats at the world that FOUNDRY_URL names, or else at an empty practice table. Only Foundry's public API is used.
import { test as base, expect } from "@playwright/test";
import { startSeededTable } from "./seeded-table";

export { expect };

const { FOUNDRY_URL, FOUNDRY_GM = "Gamemaster", FOUNDRY_PASSWORD = "", FOUNDRY_PLAYER } = process.env;

async function join(page, url, name, password) {
  // No test needs the map, which is slow to draw without a graphics card.
  await page.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
  await page.goto(`${url.replace(/\/(join|game)?\/?$/, "")}/join`);
  const form = page.locator("form:has([type=password])");
  // The user is chosen from a list, or in later builds of 14 typed.
  const user = form.locator("select, input:not([type=password], [type=hidden])").first();
  if (await user.evaluate(({ localName }) => localName === "select")) await user.selectOption({ label: name });
  else await user.fill(name);
  await form.locator("[type=password]").fill(password);
  await form.locator("[type=password]").press("Enter");
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 60_000 });
}

/** Runs in the page, as do the next two. */
function survey(playerName) {
  if (game.system.id !== "hardtack" || !game.user.isGM) throw new Error("Join a Hardtack world as its Gamemaster.");
  if (game.users.some((user) => user.active && !user.isSelf)) throw new Error("Someone else is in this world.");
  const player = game.users.find((user) => !user.isGM && (!playerName || user.name === playerName));
  if (!player) throw new Error("The world needs a player with no password.");
  // The tests advance the world clock, and setting it back does not restore an effect that has expired.
  const tokenActors = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  const timedActor = [...game.actors, ...tokenActors].find(
    ({ isCreature, system, items }) =>
      isCreature &&
      (system.status === "stable" ||
        system.marks.some(({ time }) => time !== null) ||
        system.spells.length + system.held.length > 0 ||
        items.some(({ type }) => type === "affliction")),
  );
  if (timedActor)
    throw new Error(`Actor "${timedActor.name}" has a timed effect, and the tests advance the world clock. Remove it.`);
  const kinds = ["combats", "scenes", "actors", "macros", "messages"];
  return {
    player: { id: player.id, name: player.name },
    hotbar: { ...player.hotbar },
    activeCombatIds: game.combats.filter(({ active }) => active).map(({ id }) => id),
    camp: game.settings.get("hardtack", "camp"),
    kept: kinds.map((kind) => [kind, game[kind].contents.map(({ id }) => id)]),
    rules: game.settings.get("hardtack", "rules"),
    time: game.time.worldTime,
  };
}

async function furnish({ player }) {
  // Setting the rules directly leaves the world's own tokens as they are.
  await game.settings.set("hardtack", "rules", { version: 1, preset: "orion" });
  await game.settings.set("hardtack", "camp", {});
  await foundry.applications.instances.get("hardtack-rules")?.close();
  const weapons = await game.packs.get("hardtack.fifth-weapons").getDocuments();
  const sword = weapons.find(({ name }) => name === "Longsword").toObject();
  const hero = await Actor.create({
    name: "Test hero",
    type: "character",
    ownership: { [player.id]: 3 },
    system: { maxHp: 30 },
    items: [foundry.utils.mergeObject(sword, { system: { equipped: true } })],
  });
  const ogre = await Actor.create({ name: "Test ogre", type: "npc", system: { maxHp: 50, fixedAc: 11 } });
  const scene = await CONFIG.Scene.documentClass.create({ name: "Test scene" });
  const tokens = await scene.createEmbeddedDocuments("Token", [
    { name: "Test hero", actorId: hero.id, actorLink: true, x: 0, y: 0 },
    { name: "Test ogre", actorId: ogre.id, actorLink: false, x: 100, y: 0 },
  ]);
  const foe = tokens.find(({ actorLink }) => !actorLink).actor;
  return { hero: hero.uuid, foe: foe.uuid, base: ogre.uuid, scene: scene.id };
}

async function tidy({ kept, rules, time, camp, player, hotbar, activeCombatIds }) {
  const user = game.users.get(player.id);
  for (const [slot, macroId] of Object.entries(user.hotbar))
    if (macroId !== hotbar[slot]) await user.assignHotbarMacro(game.macros.get(hotbar[slot]) ?? null, Number(slot));
  for (const [kind, ids] of kept) {
    for (const made of game[kind].filter(({ id }) => !ids.includes(id))) await made.delete();
    // The end of a combat is a command, which may still write a card.
    if (kind === "combats") await new Promise((done) => setTimeout(done, 500));
  }
  if (game.time.worldTime !== time) await game.time.set(time);
  await game.settings.set("hardtack", "rules", rules);
  await game.settings.set("hardtack", "camp", camp);
  // Foundry allows one active combat, so a test's combat deactivates the world's own.
  for (const combat of activeCombatIds.map((id) => game.combats.get(id))) if (!combat.active) await combat.activate();
}

export const test = base.extend({
  generation: [13, { option: true }],
  world: async ({ browser, generation }, use) => {
    const practice = FOUNDRY_URL ? undefined : await startSeededTable({ generation });
    const errors = [];
    const pages = [];
    async function sit(name, password) {
      const page = await browser.newPage();
      pages.push(page);
      // Foundry has complaints of its own about a browser with no screen. Deprecations name their caller.
      const note = (text) => (practice || text.includes("systems/hardtack/")) && errors.push(`${name}: ${text}`);
      page.on("pageerror", (error) => note(String(error.stack)));
      page.on("console", (line) => /error|warning/.test(line.type()) && note(`${line.text()} ${line.location().url}`));
      await join(page, FOUNDRY_URL || practice.url, name, password);
      return page;
    }

    let gm, found;
    try {
      gm = await sit(FOUNDRY_GM, FOUNDRY_PASSWORD);
      found = await gm.evaluate(survey, FOUNDRY_PLAYER);
      const made = await gm.evaluate(furnish, found);
      await use({ gm, player: await sit(found.player.name, ""), ...made });
    } finally {
      if (found) await gm.evaluate(tidy, found);
      await Promise.all(pages.map((page) => page.close()));
      await practice?.close();
    }
    expect(errors).toEqual([]);
  },
});
