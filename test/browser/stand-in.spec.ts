// The practice table's own strictness, tested through core classes so that no result depends on the system's code.
import { readFile } from "node:fs/promises";
import { expect, test } from "./table";

/** Renders a core actor sheet of the Rogue whose only part is `html`, as `globalThis.sheet`. */
async function renderSheet(client, html) {
  await client.page.route("**/fixture.hbs", (route) => route.fulfill({ body: html }));
  await client.run(async () => {
    const { api, sheets } = foundry.applications;
    class FixtureSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
      static DEFAULT_OPTIONS = { classes: ["fixture"], position: { width: 400 } };
      static PARTS = { body: { template: "systems/hardtack/fixture.hbs" } };
    }
    globalThis.sheet = await new FixtureSheet({ document: actor("Rogue") }).render(true);
  });
  return client.page.locator(".fixture");
}

for (const generation of [13, 14]) {
  test.describe(`generation ${generation}`, () => {
    test.use({ generation });

    test("sheets: sorting renumbers only without a gap, and throws on a row that is no item", async ({ table }) => {
      const [gm] = await table.start("orion");
      const ids = await gm.run(async () => {
        const updates = actor("Rogue").items.map(({ id }) => ({ _id: id, sort: 0 }));
        await actor("Rogue").updateEmbeddedDocuments("Item", updates);
        return updates.slice(0, 3).map(({ _id }) => _id);
      });
      const createList = (rowIds) =>
        rowIds.map((id) => `<li class="draggable" data-item-id="${id}">${id}</li>`).join("");
      const sheet = await renderSheet(
        gm,
        `<div><ol>${createList(ids)}</ol><ul>${createList([ids[1], "none"])}</ul></div>`,
      );
      const rows = sheet.locator("ol li");
      const getSortValues = () => gm.run((itemIds) => itemIds.map((id) => actor("Rogue").items.get(id).sort), ids);
      await rows.nth(0).dragTo(rows.nth(1));
      await expect.poll(getSortValues).toEqual([200_000, 100_000, 300_000]);
      await rows.nth(2).dragTo(rows.nth(0));
      await expect.poll(getSortValues).toEqual([200_000, 100_000, 150_000]);
      await rows.nth(0).dragTo(sheet.locator("ul li").first());
      await expect.poll(() => table.errors.join()).toContain('data-item-id="none" is not an item');
      table.errors.length = 0;
    });

    test("sheets: focus follows an unescaped id or a name, and the editor does not grow", async ({ table }) => {
      const [gm] = await table.start("orion");
      const editor = `<prose-mirror toggled>${"<p>Line</p>".repeat(40)}</prose-mirror>`;
      const sheet = await renderSheet(
        gm,
        `<div><input id="plain"><input name="a.b"><input id="c.d" name="c.d">${editor}</div>`,
      );
      for (const [index, expectedCount] of [1, 1, 0].entries()) {
        await sheet.locator("input").nth(index).focus();
        await gm.run(async () => void (await globalThis.sheet.render()));
        await expect(sheet.locator("input:focus")).toHaveCount(expectedCount);
      }
      await expect(sheet.locator("prose-mirror")).toHaveCSS("height", "150px");
    });

    test("sheets: an effect is copied by a drop and edited in its window", async ({ table }) => {
      const [gm] = await table.start("orion");
      const sheet = await renderSheet(gm, "<p>Drop target</p>");
      const dataTransfer = await gm.page.evaluateHandle(async () => {
        const [effect] = await actor("Fighter").createEmbeddedDocuments("ActiveEffect", [{ name: "Ward" }]);
        const transfer = new DataTransfer();
        transfer.setData("text/plain", JSON.stringify(effect.toDragData()));
        return transfer;
      });
      await sheet.dispatchEvent("drop", { dataTransfer });
      const getEffects = () =>
        gm.run(() => [...actor("Rogue").allApplicableEffects()].map(({ name, disabled }) => [name, disabled]));
      await expect.poll(getEffects).toEqual([["Ward", false]]);
      const config = gm.page.locator(".active-effect-config");
      const editEffect = async (fillForm) => {
        await gm.run(async () => void (await actor("Rogue").effects.getName("Ward").sheet.render(true)));
        await fillForm();
        await config.getByRole("button", { name: "Submit" }).click();
        await expect(config).toBeHidden();
        return gm.run(() => actor("Rogue").system.bonuses.ac);
      };
      const addChange = async () => {
        await config.getByRole("button", { name: "Add change" }).click();
        await config.getByLabel("Attribute key").fill("system.bonuses.ac");
        await config.getByLabel("Effect value").fill("2");
      };
      expect(await editEffect(addChange)).toBe(2);
      expect(await editEffect(() => config.getByLabel("Disabled").check())).toBe(0);
      expect(await getEffects()).toEqual([["Ward", true]]);
    });

    test("sheets: enrichHTML needs rollData and relativeTo, and only 14 has renderChild", async ({ table }) => {
      const [gm] = await table.start("orion");
      const html = await gm.run(async () => {
        const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
        const text = `<p>[[/r 1d1+@bonus]] [[@bonus]] @UUID[.Item.${actor("Rogue").items.getName("Rapier").id}]</p>`;
        return (
          (await enrichHTML(text)) + (await enrichHTML(text, { rollData: { bonus: 3 }, relativeTo: actor("Rogue") }))
        );
      });
      const sheet = await renderSheet(gm, `<div>${html}</div>`);
      await expect(sheet.locator("p")).toHaveText([/^1d1\+@bonus 0 \.Item\./, "1d1+3 3 Rapier"]);
      await sheet.getByText("1d1+3").click();
      await expect(gm.page.locator(".dice-total")).toHaveText("4");
      const isChild = await gm.run(async () => {
        const child = await globalThis.sheet.renderChild?.(actor("Ogre").sheet);
        return child?.parent === globalThis.sheet;
      });
      expect(isChild).toBe(generation === 14);
    });

    test("chat: a roll obeys its user's mode, and the other generation's names throw", async ({ table }) => {
      const [gm, roller, observer] = await table.start("orion", "player1", "player2");
      const expectedTotals = { Public: "111", Private: "11?", Blind: "1??", Self: "?1?" };
      for (const [index, [label, totals]] of Object.entries(expectedTotals).entries()) {
        await roller.page.getByLabel("Roll mode").selectOption({ label });
        await roller.chat("/r 1d1");
        for (const [clientIndex, { page }] of [gm, roller, observer].entries())
          await expect(page.locator(".dice-total").nth(index)).toHaveText(totals[clientIndex]);
      }
      expect(await gm.run(() => practiceTable.playedSounds)).toEqual(Array(4).fill("sounds/dice.wav"));
      const names = [
        ["rollMode", "applyRollMode", "selfroll"],
        ["messageMode", "applyMode", "self"],
      ];
      const [ownNames, otherNames] = generation === 14 ? names.toReversed() : names;
      const readMode = ([key]) => game.settings.get("core", key);
      const applyMode = ([, method, mode]) => ChatMessage[method]({}, mode);
      await roller.page.reload();
      await roller.page.locator("body[data-ready]").waitFor();
      expect(await roller.run(readMode, ownNames)).toBe(ownNames[2]);
      expect(await gm.run(readMode, ownNames)).toMatch(/^public/);
      expect(await gm.run(applyMode, ownNames)).toEqual({ whisper: ["Gamemaster000001"], blind: false });
      await expect(gm.run(readMode, otherNames)).rejects.toThrow("not a registered setting");
      await expect(gm.run(applyMode, otherNames)).rejects.toThrow(
        generation === 14 ? "use applyMode" : "not a function",
      );
    });

    test("chat: a hidden log shows a notification for 5 seconds, unless it is updated at once", async ({ table }) => {
      const [gm] = await table.start("orion");
      await gm.page.getByRole("button", { name: "Hide chat" }).click();
      await expect(gm.page.locator("#chat")).toBeHidden();
      expect(await gm.run(() => [ui.sidebar.expanded, ui.chat.active])).toEqual([false, true]);
      await gm.run(async () => {
        await ChatMessage.create({ content: "Unchanged" });
        await (await ChatMessage.create({ content: "Draft" })).update({ content: "Updated" });
      });
      const notifications = gm.page.locator("#chat-notifications .message-content");
      await expect(notifications).toHaveText(["Unchanged", "Updated"]);
      await expect(notifications.first()).toBeVisible();
      await expect(gm.page.locator("#chat-notifications [data-message-id]").last()).toHaveCSS("opacity", "0");
      await expect(notifications).toHaveCount(0);
      await gm.page.getByRole("button", { name: "Show chat" }).click();
      await expect(gm.page.locator("#chat").getByText("Updated")).toBeVisible();
    });

    test("chat: an export holds stored content and not what a data model renders", async ({ table }) => {
      const [gm] = await table.start("orion");
      const hookArguments = await gm.run(async () => {
        const message = await ChatMessage.create({ content: "<p>Stored</p>" });
        await ui.chat.updateMessage(message);
        message.system.renderHTML = async () =>
          Object.assign(document.createElement("li"), { textContent: "Rendered" });
        let observed;
        Hooks.once("renderChatMessageHTML", (_message, html, context) => (observed = [html.textContent, context]));
        await message.renderHTML();
        return observed;
      });
      expect(hookArguments).toEqual(["Rendered", undefined]);
      const download = gm.page.waitForEvent("download");
      await gm.page.getByRole("button", { name: "Export chat log" }).click();
      expect(await readFile(await (await download).path(), "utf8")).toMatch(/Gamemaster\nStored$/);
      await gm.page.getByRole("button", { name: "Clear chat log" }).click();
      await gm.page.getByRole("button", { name: "Yes" }).click();
      await expect(gm.page.locator(".chat-message")).toHaveCount(0);
    });

    test("tracker: Previous turn rewinds the clock and runs no event, and Next turn repeats them", async ({
      table,
    }) => {
      const [gm] = await table.start("orion");
      await gm.fight("Ogre", "Fighter");
      await gm.nextTurn("Fighter");
      await gm.run(() => {
        globalThis.turnEvents = [];
        for (const name of ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"])
          game.combat[name] = async () => void turnEvents.push(name);
      });
      const getState = () =>
        gm.run(() => [game.combat.round, game.combat.turn, game.time.worldTime, turnEvents.length]);
      await gm.nextTurn("Ogre");
      await expect.poll(getState).toEqual([2, 0, 6, 4]);
      await gm.page.getByRole("button", { name: "Previous turn" }).click();
      await expect.poll(getState).toEqual([1, 1, 0, 4]);
      await gm.nextTurn("Ogre");
      await expect.poll(getState).toEqual([2, 0, 6, 8]);
    });

    test("tracker: it shows the active combat, without hidden combatants or deleted tokens", async ({ table }) => {
      const [gm, player] = await table.start("orion", "player1");
      await gm.fight("Rogue", "Ogre");
      await gm.fight("Fighter", "Skeleton", "Ogre");
      await (await gm.sidebar("Combat")).getByLabel("Encounter").selectOption({ index: 1 });
      await expect.poll(() => gm.run(() => game.combats.map(({ isActive }) => isActive))).toEqual([false, true]);
      await gm.run(async () => {
        await game.combat.combatants.getName("Skeleton").update({ hidden: true });
        await canvas.scene.tokens.getName("Ogre").delete();
      });
      await expect(gm.page.locator(".combatant .name")).toHaveText(["Fighter", "Skeleton"]);
      await expect(player.page.locator(".combatant .name")).toHaveText(["Fighter"]);
      expect(await gm.run(() => game.combats.map(({ turns }) => turns.length))).toEqual([1, 2]);
      await gm.nextTurn("Skeleton");
      await gm.run(async () => void (await canvas.scene.tokens.getName("Fighter").delete()));
      await expect(gm.page.locator(".combatant")).toHaveCount(1);
      await expect(gm.page.locator(".combatant.active")).toContainText("Skeleton");
    });

    test("scenes: each page views its own, and actors elsewhere are constructed on demand", async ({ table }) => {
      const [gm, player] = await table.start("orion", "player1");
      await gm.run(async () => {
        const token = { name: "Sentry", actorId: actor("Goblin").id, disposition: -2, delta: { name: "Stored" } };
        await Scene.create({ name: "Cave", tokens: [token, token] });
      });
      await expect(player.page.getByLabel("Viewed scene")).toBeVisible();
      const observed = await player.run(() => {
        const initialCount = practiceTable.syntheticActorCount;
        const goblin = game.actors.getName("Goblin");
        const token = game.scenes.getName("Cave").tokens.contents[0];
        const getCount = () => practiceTable.syntheticActorCount - initialCount;
        return {
          tokenCounts: [goblin.getDependentTokens().length, goblin.getActiveTokens().length],
          before: [token._source.delta.name, token.isSecret, token.isLazyDelta, getCount()],
          after: [token.actor.name, getCount()],
        };
      });
      const isLazyDelta = generation === 14 ? true : undefined;
      expect(observed).toEqual({ tokenCounts: [5, 3], before: ["Stored", true, isLazyDelta, 0], after: ["Stored", 1] });
      await gm.fight("Ogre", "Fighter");
      await gm.target("Ogre");
      await gm.run(() => void Hooks.on("canvasReady", ({ scene }) => (globalThis.readySceneName = scene.name)));
      await gm.page.getByLabel("Viewed scene").selectOption({ label: "Cave" });
      await expect(gm.page.locator(".token")).toHaveCount(2);
      const getView = () => [canvas.tokens.placeables.length, game.combat !== null, game.combats.contents[0].isActive];
      expect(await gm.run(getView)).toEqual([2, false, false]);
      expect(await gm.run(() => [readySceneName, game.user.targets.size])).toEqual(["Cave", 0]);
      expect(await player.run(getView)).toEqual([8, true, true]);
      await gm.run(async () => void (await canvas.scene.activate()));
      await expect(player.page.locator(".token")).toHaveCount(2);
    });

    test("scenes: the grid measures by its type, diagonal rule and units", async ({ table }) => {
      const [gm] = await table.start("orion");
      const measure = (grid, path) =>
        gm.run(
          async ([changes, waypoints]) => {
            await canvas.scene.update({ grid: changes });
            return canvas.scene.grid.measurePath(waypoints).distance;
          },
          [grid, path],
        );
      const origin = { i: 0, j: 0 };
      for (const [diagonals, expected] of [20, 26.213, 27.5, 35, 25, 30, 35].entries()) {
        await gm.run((rule) => game.settings.set("core", "gridDiagonals", rule), diagonals);
        expect(await measure({}, [origin, { i: 3, j: 4 }])).toBeCloseTo(expected);
      }
      const metric = { size: 50, distance: 1.5, units: "m", diagonals: 0 };
      expect(
        await measure(metric, [
          { x: 0, y: 0, elevation: 0 },
          { x: 100, y: 50, elevation: 6 },
        ]),
      ).toBe(6);
      expect(
        await measure({ type: 0 }, [
          { x: 0, y: 0 },
          { x: 150, y: 200 },
        ]),
      ).toBe(7.5);
      const getOffsets = (size) =>
        gm.run(
          (width) =>
            canvas.scene.tokens.contents[0].getOccupiedGridSpaceOffsets({ x: 100, y: 100, width, height: width }),
          size,
        );
      expect(await getOffsets(1)).toEqual([]);
      for (const [type, expected] of [
        [2, 3],
        [3, 1.5],
        [4, 3],
        [5, 1.5],
      ]) {
        expect(await measure({ type }, [origin, { i: 1, j: 1 }])).toBe(expected);
        const offset = { i: 3, j: 4 };
        expect(await gm.run((given) => canvas.grid.getOffset(canvas.grid.getCenterPoint(given)), offset)).toEqual(
          offset,
        );
        for (const [size, hexCount] of [
          [1, 1],
          [2, 3],
          [3, 7],
          [4, 12],
        ])
          expect(new Set((await getOffsets(size)).map(({ i, j }) => `${i},${j}`)).size).toBe(hexCount);
      }
      await measure({ type: 1 }, []);
      expect(await getOffsets(1)).toEqual([generation === 14 ? { i: 2, j: 2, k: 0 } : { i: 2, j: 2 }]);
      expect(await getOffsets(2)).toHaveLength(4);
    });

    test("scenes: a move has a method and actions, and x lags behind the source", async ({ table }) => {
      const [gm] = await table.start("orion");
      await gm.run(() => {
        globalThis.moves = [];
        Hooks.on("moveToken", (token, { method, passed }) => {
          const steps = passed.waypoints.map(({ x, action }) => [x, CONFIG.Token.movement.actions[action].teleport]);
          moves.push({ method, steps, x: token.x, sourceX: token._source.x });
        });
      });
      await gm.token("Fighter").dragTo(gm.token("Rogue"), { targetPosition: { x: 40, y: 40 } });
      await expect.poll(() => gm.run(() => canvas.scene.tokens.getName("Fighter").y)).toBe(400);
      await gm.run(async () => {
        const token = canvas.scene.tokens.getName("Fighter");
        await token.move([{ x: 600 }, { x: 900, action: "blink" }]);
        await token.update({ x: 200 }, { isUndo: true, animate: false });
      });
      expect(await gm.run(() => moves)).toEqual([
        { method: "dragging", steps: [[200, false]], x: 200, sourceX: 200 },
        {
          method: "api",
          steps: [
            [600, false],
            [900, true],
          ],
          x: 200,
          sourceX: 900,
        },
        { method: "undo", steps: [[200, false]], x: 200, sourceX: 200 },
      ]);
    });

    test("scenes: of two overlapping clock advances, the later overwrites the earlier", async ({ table }) => {
      const [gm] = await table.start("orion");
      await gm.run(() => Promise.all([game.time.advance(3600), game.time.advance(1)]));
      expect(await gm.run(() => game.time.worldTime)).toBe(1);
    });
  });
}
