import { expect, test } from "./table";

const press = (scope, name) => scope.getByRole("button", { name }).click();

test("the secretly living and the secretly dead look alike on cards and at camp", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  for (const [name, status] of [
    ["Rogue", "stable"],
    ["Cleric", "dead"],
  ])
    await gm.set(name, { hp: { value: 0 }, status, resist: ["fire"] });
  const seen = [];
  for (const name of ["Rogue", "Cleric"]) {
    await gm.run(async (who) => {
      await game.hardtack.damage(actor(who), 1, { type: "fire" });
      // The stable would wake during the rest, which everyone sees.
      if (actor(who).system.status === "stable") await actor(who).update({ system: { status: "dying" } });
      await game.hardtack.command({ do: "partyRest", kind: "long", members: { [actor(who).uuid]: {} } });
    }, name);
    await expect(player.cards).toHaveCount(2 * seen.length + 2);
    seen.push((await player.cards.allTextContents()).slice(-2).join().replaceAll(name, ""));
  }
  expect(seen[0]).toBe(seen[1]);

  await press(await gm.sidebar("Actors"), "Party");
  await press(gm.page, "Make camp");
  for (const name of ["Rogue", "Cleric"])
    await expect(player.page.locator("[data-camper]", { hasText: name })).toHaveText(`${name} Down`);
});

test("damage to a hidden monster is not announced", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.run(async () => {
    await actor("Ogre").token.update({ hidden: true });
    await game.hardtack.damage(actor("Ogre"), 30);
    await game.hardtack.damage(actor("Skeleton"), 1);
  });
  await expect(gm.cards).toHaveCount(2);
  await expect(player.cards).toHaveText([/Skeleton/]);
});

test("a wound's clock does not tell who is secretly alive", async ({ table }) => {
  const [gm, stranger, owner] = await table.start("albion", "player1", "player2");
  await gm.give("Rogue", "albion-wounds", "Torso wound", {});
  await gm.set("Rogue", { hp: { value: 0 }, status: "dying" });
  await gm.run(() => game.hardtack.command({ do: "wait", hours: 24 }));
  await gm.sees("Rogue", { exhaustion: 1 });
  await expect(owner.cards).toHaveCount(2);
  await gm.run(() => game.hardtack.damage(actor("Ogre"), 1));
  await expect(stranger.cards).toHaveText([/1 day/, /Ogre/]);
});

test("a card is not spoken by a hidden token that is first among its targets, or selected", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.token("Ogre").click();
  await gm.run(async () => {
    await actor("Ogre").token.update({ hidden: true });
    await game.hardtack.damage([actor("Ogre"), actor("Skeleton")], 1);
    await game.hardtack.command({ do: "wait", hours: 1 });
  });
  await expect(player.page.locator(".message-sender")).toHaveText(["Gamemaster", "Gamemaster"]);
});

test("a hidden token is not named while it is asked about a reaction", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Ogre", "fifth-spells", "Shield");
  await gm.give("Fighter", "fifth-spells", "Fire Bolt");
  await gm.run(() => actor("Ogre").token.update({ hidden: true }));
  await gm.dice({ d20: [11, 11] });
  await gm.cast("Fighter", "Fire Bolt", "Ogre");
  await expect(player.card).toContainText("is deciding");
  await expect(player.card).not.toContainText("Ogre");
});

test("a monster's save at the end of its turn is shown, unless it is hidden", async ({ table }) => {
  const [gm, player] = await table.start("albion", "player1");
  await gm.give("Fighter", "fifth-spells", "Hold Person");
  await gm.fight("Fighter", "Ogre");
  await gm.dice({ d20: [1, 1, 1] });
  await gm.cast("Fighter", "Hold Person", "Ogre");
  await gm.nextTurn("Ogre");
  await gm.nextTurn("Fighter");
  await expect(player.card).toContainText("Tries to throw off Hold Person");
  await gm.run(() => actor("Ogre").token.update({ hidden: true }));
  await gm.nextTurn("Ogre");
  await gm.nextTurn("Fighter");
  await expect(gm.cards).toHaveCount(3);
  await gm.run(() => game.hardtack.damage(actor("Skeleton"), 1));
  await expect(player.cards).toHaveText([/casts/, /throw off/, /Skeleton/]);
});
