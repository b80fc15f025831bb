import { expect } from "@playwright/test";

/** One user's page at the practice table, and the things that a user does on it. */
export class Seat {
  constructor(page) {
    this.page = page;
    this.cards = page.locator(".ht-card");
    this.card = this.cards.last();
    this.warning = page.locator("#notifications .warn").last();
  }

  run(macro, argument) {
    return this.page.evaluate(macro, argument);
  }

  /** The next dice that this user rolls, such as `{ d20: [12] }`. After those they follow the seed. */
  dice(faces) {
    return this.run((given) => {
      const { prototype } = foundry.dice.terms.Die;
      globalThis.loadedDice = given;
      globalThis.fairFace ??= prototype.randomFace;
      prototype.randomFace = function () {
        return given[`d${this.faces}`]?.shift() ?? globalThis.fairFace.call(this);
      };
    }, faces);
  }

  /** Those of them that this user has not rolled. */
  diceLeft() {
    return this.run(() => loadedDice);
  }

  /** Casts as a macro would, at the tokens with these names, or the first so many of them. */
  cast(name, spell, targets, most) {
    return this.run(
      (given) => {
        const by = actor(given.name);
        const tokens = canvas.tokens.placeables.filter((token) => given.targets.includes(token.name));
        const to = tokens.slice(0, given.most).map((token) => token.actor.uuid);
        return game.hardtack.command({ do: "cast", by: by.uuid, item: by.items.getName(given.spell).id, to });
      },
      { name, spell, targets: [targets].flat(), most },
    );
  }

  /** Sends a request over the socket, past this client's own checks. Gives the refusal's key, or `{ card }`. */
  request(message) {
    return this.run(
      (given) =>
        new Promise((done) => {
          const sent = { id: foundry.utils.randomID(), ...given };
          game.socket.on("system.hardtack", ({ kind, id, reply }) => {
            if (kind === "reply" && id === sent.id) done(reply.reason?.key ?? reply);
          });
          game.socket.emit("system.hardtack", sent);
        }),
      message,
    );
  }

  order(command, dice = {}) {
    return this.request({ kind: "order", command, dice });
  }

  /** The UUID of each creature by its name, and the id of each item as `Rogue.Rapier`. Of several, the first. */
  ids() {
    return this.run(() =>
      Object.fromEntries(
        canvas.tokens.placeables
          .toReversed()
          .flatMap(({ name, actor }) => [
            [name, actor.uuid],
            ...actor.items.map((item) => [`${name}.${item.name}`, item.id]),
          ]),
      ),
    );
  }

  token(name, index = 0) {
    return this.page.locator(`.token[aria-label="${name}"]`).nth(index);
  }

  /** An open sheet may cover the token. */
  target(name, index = 0) {
    return this.run(
      ([wanted, at]) => canvas.tokens.placeables.filter((token) => token.name === wanted)[at].setTarget(true),
      [name, index],
    );
  }

  async sheet(name, index = 0) {
    await this.token(name, index).dispatchEvent("dblclick");
    const sheet = this.page.locator(".application.creature", { has: this.page.locator(`input[value="${name}"]`) });
    await expect(sheet).toBeVisible();
    return sheet;
  }

  async close(window) {
    await window.getByLabel("Close", { exact: true }).click();
    await expect(window).toBeHidden();
  }

  async typeInto(input, text) {
    await input.fill(text);
    await input.press("Enter");
  }

  async typeOnBar(name, text, { bar = "bar1", index = 0 } = {}) {
    await this.token(name, index).click();
    await this.typeInto(this.page.locator(`#token-hud [name=${bar}]`), text);
  }

  async sidebar(tab) {
    await this.page.getByRole("tab", { name: tab }).click();
    return this.page.getByRole("tabpanel", { name: tab });
  }

  async dragGear(sheet, kind, name) {
    await sheet.getByRole("button", { name: `Browse ${kind}` }).click();
    const pack = this.page.locator("#hardtack-browser");
    await pack.getByLabel("Search").fill(name);
    await pack.getByText(name, { exact: true }).dragTo(sheet.locator(".ht-vitals"));
    await this.close(pack);
    const row = sheet.locator("[data-item-id]", { hasText: name }).last();
    await expect(row).toBeVisible();
    return row;
  }

  async chat(text) {
    const messages = this.page.locator(".chat-message:not(:has(.ht-card))");
    const count = await messages.count();
    await this.typeInto(this.page.locator("#chat-message"), text);
    return messages.nth(count);
  }

  /** Gives a creature an item from a pack, as a macro would. */
  give(name, pack, item, system = { equipped: true }) {
    return this.run(
      async (wanted) => {
        const found = (await game.packs.get(`hardtack.${wanted.pack}`).getDocuments()).find(
          (each) => each.name === wanted.item,
        );
        await actor(wanted.name).createEmbeddedDocuments("Item", [
          foundry.utils.mergeObject(found.toObject(), { system: wanted.system }),
        ]);
      },
      { name, pack, item, system },
    );
  }

  /** Starts a fight in which these tokens act in this order. */
  async fight(...order) {
    await this.run(async (names) => {
      const sceneId = canvas.scene.id;
      const combat = await Combat.create({ scene: sceneId, active: true });
      const tokenId = (name) => canvas.tokens.placeables.find((token) => token.name === name).id;
      await combat.createEmbeddedDocuments(
        "Combatant",
        names.map((name, index) => ({ sceneId, tokenId: tokenId(name), initiative: 20 - index })),
      );
      await combat.startCombat();
    }, order);
  }

  async nextTurn(name) {
    const tracker = await this.sidebar("Combat");
    await tracker.getByRole("button", { name: "Next turn" }).dispatchEvent("click");
    await expect(tracker.locator(".combatant.active")).toContainText(name);
  }

  /** The names of the icons on a token. */
  async seesIcons(name, icons, index = 0) {
    const read = () =>
      this.token(name, index)
        .locator(".statuses img")
        .evaluateAll((images) => images.map(({ alt }) => alt).sort());
    await expect.poll(read).toEqual(icons);
  }

  /** Waits until the creature's state has these values. */
  async sees(name, values, index = 0) {
    const read = ([wanted, at]) =>
      game.hardtack.creature(canvas.tokens.placeables.filter((token) => token.name === wanted)[at]).state;
    await expect.poll(() => this.run(read, [name, index])).toMatchObject(values);
  }

  /** Changes an actor as a macro would. */
  set(name, system) {
    return this.run(
      async ([wanted, changes]) => void (await actor(wanted).update({ system: changes })),
      [name, system],
    );
  }
}

/** Lets a test's macros say `actor("Goblin", 2)`. */
export function addShorthand() {
  globalThis.actor = (name, index = 0) => canvas.tokens.placeables.filter((token) => token.name === name)[index].actor;
}
