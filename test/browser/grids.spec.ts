import { expect, test } from "./table";

const [GRIDLESS, SQUARE] = [0, 1];
const HEX_TYPES = [2, 3, 4, 5];
const DIAGONALS = { equidistant: 0, exact: 1, approximate: 2, rectilinear: 3, oneTwo: 4, twoOne: 5, illegal: 6 };
const SECRET = -2;

const setGrid = (gm, grid) => gm.run(async (given) => void (await canvas.scene.update({ grid: given })), grid);
const setDiagonals = (gm, rule) =>
  gm.run((value) => game.settings.set("core", "gridDiagonals", value), DIAGONALS[rule]);

/** Puts the top-left space of the first token called `name` at a column and a row. */
function placeToken(gm, name, [column, row], changes = {}, options = { animate: false }) {
  return gm.run(
    async (given) => {
      const { grid, tokens } = canvas.scene;
      const [j, i] = [given.column, given.row];
      const { x, y } = grid.isGridless ? { x: j * grid.size, y: i * grid.size } : grid.getTopLeftPoint({ i, j });
      const changes = { x: Math.round(x), y: Math.round(y), elevation: 0, ...given.changes };
      await tokens.find(({ name }) => name === given.name).update(changes, given.options);
    },
    { name, column, row, changes, options },
  );
}

const parseDistance = (reason) => Number(/ is (\d+) ft away/.exec(reason)?.[1]);

/** Makes an attack that misses. Returns "done", or the distance that the refusal gives. */
async function attackToken(seat, weapon, targetName = "Ogre") {
  await seat.dice({ d20: [2, 2] });
  const { status, reason } = await seat.run(
    (given) => game.hardtack.attack(actor("Fighter"), given.weapon, actor(given.targetName)),
    { weapon, targetName },
  );
  return status === "refused" ? parseDistance(reason) : status;
}

/** Returns the result of `attackToken` with the Ogre at each placement, which is a position and other changes. */
async function attackAt(gm, weapon, ...placements) {
  const results = [];
  for (const [column, row, changes] of placements) {
    await placeToken(gm, "Ogre", [column, row], changes);
    results.push(await attackToken(gm, weapon));
  }
  return results;
}

/** Gives the Fighter `weapon` and puts him at column 10 and row 10, far from the other tokens. */
async function startDuel(table, preset, pack, weapon, ...seats) {
  const [gm, ...players] = await table.start(preset, ...seats);
  await gm.give("Fighter", pack, weapon);
  await placeToken(gm, "Fighter", [10, 10]);
  return [gm, ...players];
}

for (const generation of [13, 14]) {
  test.describe(`in Foundry ${generation}`, () => {
    test.use({ generation });

    test("reach follows the scene's units, scale and grid type", async ({ table }) => {
      const [gm] = await startDuel(table, "orion", "fifth-weapons", "Longsword");
      for (const [distance, units, expected] of [
        [1.5, "m", ["done", 10, 30]],
        [1, "metres", ["done", 7, 20]],
        [2, "m", ["done", 13, 40]],
        [10, "ft", ["done", 20, 60]],
      ]) {
        await setGrid(gm, { distance, units });
        expect(await attackAt(gm, "Longsword", [11, 11], [12, 10], [16, 10]), `${distance} ${units}`).toEqual(expected);
      }

      await setGrid(gm, { type: GRIDLESS, distance: 5, units: "ft" });
      expect(await attackAt(gm, "Longsword", [11, 11], [11.3, 10], [13, 14])).toEqual(["done", "done", 25]);

      for (const type of HEX_TYPES) {
        await setGrid(gm, { type });
        await placeToken(gm, "Fighter", [10, 10]);
        const neighbours = [9, 10, 11].flatMap((column) => [9, 11].map((row) => [column, row]));
        const results = await attackAt(gm, "Longsword", ...neighbours, [9, 10], [11, 10]);
        expect(results.sort(), `grid type ${type}`).toEqual([10, 10, ...Array(6).fill("done")]);
        expect(await attackAt(gm, "Longsword", [14, 14])).toEqual([30]);
      }
    });

    test("size and elevation count, and a token that is still animating is at its destination", async ({ table }) => {
      const [gm] = await startDuel(table, "orion", "fifth-weapons", "Longsword");
      await setGrid(gm, { type: SQUARE, distance: 1.5, units: "m" });
      const large = { width: 2, height: 2 };
      expect(await attackAt(gm, "Longsword", [8, 8, large], [7, 8, large])).toEqual(["done", 10]);
      const heights = [1.5, 9, -3].map((elevation) => [11, 10, { elevation }]);
      expect(await attackAt(gm, "Longsword", ...heights)).toEqual(["done", 30, "done"]);

      await placeToken(gm, "Ogre", [11, 10]);
      const { displayedX, result } = await gm.run(async () => {
        const { token } = actor("Ogre");
        await token.update({ x: 1600 });
        return { displayedX: token.x, result: await game.hardtack.attack(actor("Fighter"), "Longsword", token.actor) };
      });
      expect([displayedX, parseDistance(result.reason)]).toEqual([1100, 30]);
    });

    test("only a move that travels into reach offers a braced attack", async ({ table }) => {
      const [gm, player] = await startDuel(table, "albion", "albion-weapons", "Pike", "player1");
      await setGrid(gm, { distance: 1.5, units: "m" });
      await placeToken(gm, "Skeleton", [16, 10]);
      await gm.fight("Fighter", "Skeleton");
      await (await player.sheet("Fighter")).getByRole("button", { name: "Wind up" }).click();
      await gm.sees("Fighter", { marks: { woundUp: {} } });
      await gm.nextTurn("Skeleton");
      const moveSkeleton = (waypoints, method) =>
        gm.run(async (given) => void (await actor("Skeleton").token.move(...given)), [waypoints, { method }]);

      for (const [action, method] of [
        ["walk", "undo"],
        ["walk", "paste"],
        ["walk", "config"],
        ["blink", "dragging"],
        ["displace", "api"],
      ]) {
        await moveSkeleton([{ x: 1200, action }], method);
        await moveSkeleton([{ x: 1600 }]);
      }
      await moveSkeleton([{ x: 1400 }, { x: 1200, action: "blink" }, { x: 1100, action: "walk" }]);
      await moveSkeleton([{ x: 1600 }]);
      await placeToken(gm, "Skeleton", [12, 10], { disposition: SECRET });
      await placeToken(gm, "Skeleton", [16, 10]);
      await placeToken(gm, "Skeleton", [16, 10], { disposition: -1 });
      // Commands are committed in order, so any offer precedes this card.
      await gm.run(() => game.hardtack.damage(actor("Ogre"), 1));
      const offers = gm.cards.filter({ hasText: "Skeleton comes within reach" });
      await expect(gm.card).toContainText("Ogre");
      await expect(offers).toHaveCount(0);

      await moveSkeleton([
        { x: 1400, action: "blink" },
        { x: 600, action: "walk" },
      ]);
      await expect(player.card).toContainText("Skeleton comes within reach");
      await expect(offers).toHaveCount(1);
    });
  });
}

test("range follows each diagonal rule, and diagonal neighbours are adjacent unless that is illegal", async ({
  table,
}) => {
  const [gm] = await startDuel(table, "orion", "fifth-weapons", "Longsword");
  const results = {};
  for (const rule of Object.keys(DIAGONALS)) {
    await setDiagonals(gm, rule);
    results[rule] = await attackAt(gm, "Longsword", [11, 11], [12, 12], [13, 13]);
  }
  expect(results).toEqual({
    equidistant: ["done", 10, 15],
    exact: ["done", 14, 21],
    approximate: ["done", 15, 23],
    rectilinear: ["done", 20, 30],
    oneTwo: ["done", 15, 20],
    twoOne: ["done", 15, 25],
    illegal: [10, 20, 30],
  });
});

test("with 1/2/1 diagonals, 10 ft of reach covers two diagonal squares in Pathfinder only", async ({ table }) => {
  const [gm] = await startDuel(table, "underdark", "pathfinder-weapons", "Longspear");
  await setDiagonals(gm, "oneTwo");
  expect(await attackAt(gm, "Longspear", [13, 10], [13, 13], [12, 12])).toEqual([15, 20, "done"]);
  expect(await attackToken(gm, "unarmed")).toBe(15);

  await gm.run(() => game.hardtack.setRules("orion"));
  expect(await attackToken(gm, "Longspear")).toBe(15);
});

test("a potion provokes an enemy whose 10 ft of reach covers the second diagonal", async ({ table }) => {
  const [gm] = await startDuel(table, "underdark", "pathfinder-weapons", "Dagger");
  await gm.give("Fighter", "supplies", "Potion of Healing", { quantity: 1 });
  await setDiagonals(gm, "oneTwo");
  await placeToken(gm, "Ogre", [12, 12]);
  await gm.set("Fighter", { hp: { value: 10 } });
  await gm.fight("Fighter", "Ogre");
  const sheet = await gm.sheet("Fighter");
  await sheet
    .locator("[data-item-id]", { hasText: "Potion of Healing" })
    .locator("[data-action]")
    .first()
    .dispatchEvent("click");
  await expect(gm.card).toContainText("Does Ogre take an attack of opportunity?");
});

test("a dagger thrown two diagonal squares in Pathfinder is in its second range increment", async ({ table }) => {
  const [gm] = await startDuel(table, "underdark", "pathfinder-weapons", "Dagger");
  await setDiagonals(gm, "oneTwo");
  expect(await attackAt(gm, "Dagger", [12, 12])).toEqual(["done"]);
  await expect(gm.card).toContainText(/long range/i);
});

test("a secret token does not threaten an archer, and a player's target list treats it as neutral", async ({
  table,
}) => {
  const [gm, player] = await startDuel(table, "orion", "fifth-weapons", "Longbow", "player1");
  await gm.give("Fighter", "supplies", "Arrows", { quantity: 20 });
  const sheet = await player.sheet("Fighter");
  async function observeDisposition(disposition) {
    await placeToken(gm, "Skeleton", [11, 10], { disposition });
    await expect.poll(() => player.run(() => actor("Skeleton").token.disposition)).toBe(disposition);
    await sheet.getByText("Longbow", { exact: true }).click();
    const prompt = player.page.locator(".application", { has: player.page.locator("select[name=to]") });
    await expect(prompt).toBeVisible();
    const targets = await prompt.locator("select[name=to] option").allTextContents();
    await player.close(prompt);
    expect(await attackToken(player, "Longbow")).toBe("done");
    return { targets, d20Count: 2 - (await player.diceLeft()).d20.length };
  }
  const hostile = await observeDisposition(-1);
  expect([hostile.targets[0], hostile.d20Count]).toEqual(["Skeleton, 5 ft away", 2]);
  const neutral = await observeDisposition(0);
  expect(neutral.d20Count).toBe(1);
  expect(neutral.targets[0]).not.toContain("Skeleton");
  expect(await observeDisposition(SECRET)).toEqual(neutral);
});
