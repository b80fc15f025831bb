// The literal values were recorded once. A run that differs from them has a source of randomness that is not seeded.
import { expect, test } from "./table";

const rollDice = (seat) =>
  seat.run(async () => (await new Roll("6d20").evaluate()).dice[0].results.map(({ result }) => result));

test("unfixed dice depend on the title and the seat, in every tab and after a reload", async ({ table }) => {
  const [gm, player] = await table.start("orion", "player1");
  const [gmFaces, playerFaces] = [await rollDice(gm), await rollDice(player)];
  expect([gmFaces, playerFaces]).toEqual([
    [20, 7, 16, 14, 11, 7],
    [2, 20, 8, 14, 7, 12],
  ]);

  await player.page.reload();
  await player.page.locator("body[data-ready]").waitFor();
  const secondTab = await table.sit("player1");
  const ids = await Promise.all([player, secondTab].map((seat) => seat.run(() => foundry.utils.randomID())));
  expect(ids[0]).not.toBe(ids[1]);
  expect(await rollDice(player)).toEqual(playerFaces);

  await secondTab.dice({ d20: [20, 20] });
  expect(await rollDice(secondTab)).toEqual([20, 20, ...playerFaces.slice(0, 4)]);
});

test("tied initiative has the same order in every run", async ({ table }) => {
  const [gm] = await table.start("orion");
  const turnOrder = await gm.run(async () => {
    const sceneId = canvas.scene.id;
    const combat = await Combat.create({ scene: sceneId, active: true });
    const combatants = canvas.tokens.placeables.map(({ id }) => ({ sceneId, tokenId: id, initiative: 10 }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat.turns.map(({ tokenId }) => combatants.findIndex((each) => each.tokenId === tokenId));
  });
  expect(turnOrder).toEqual([3, 7, 2, 0, 4, 1, 6, 5]);
});
