import { test as base, expect } from "@playwright/test";
import { starterWorld } from "../../sandbox/starter-world";
import { addShorthand, Seat } from "./seat";
import { startSeededTable } from "./seeded-table";

export { expect };

/** Gives each test its own practice table, and fails it on an error in any user's console. */
export const test = base.extend({
  generation: [13, { option: true }],
  latency: [0, { option: true }],
  stored: [{}, { option: true }],
  table: async ({ browser, generation, latency, stored }, use) => {
    const server = await startSeededTable({ world: starterWorld, generation, latency, ...stored });
    const errors = [];
    const contexts = [];

    async function sit(seat) {
      const context = await browser.newContext();
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(`${seat}: ${error.stack}`));
      page.on("console", (message) => message.type() === "error" && errors.push(`${seat}: ${message.text()}`));
      await page.addInitScript(addShorthand);
      await page.goto(`${server.url}/?seat=${seat}`);
      await page.locator("body[data-ready]").waitFor();
      return new Seat(page);
    }

    /** The GM picks a preset on the first-start screen, and then the others sit down. */
    async function start(preset, ...seats) {
      const gm = await sit("gm");
      await gm.page.locator(`[data-preset=${preset}]`).click();
      await expect(gm.page.locator(`[data-preset=${preset}]`)).toHaveAttribute("aria-pressed", "true");
      await gm.page.getByRole("button", { name: "Play with" }).click();
      await expect(gm.page.locator("#hardtack-rules")).toBeHidden();
      return [gm, ...(await Promise.all(seats.map(sit)))];
    }

    await use({ sit, start, errors, writes: server.writes, world: server.world });
    const seen = [...errors];
    await Promise.all(contexts.map((context) => context.close()));
    await server.close();
    expect(seen).toEqual([]);
  },
});
