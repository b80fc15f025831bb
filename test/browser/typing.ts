// Keyboard and mouse input at human speed. Instant fills and clicks finish before any render can interrupt them.
import { expect } from "./table";

const KEY_INTERVAL_MS = 140;
const PRESS_DURATION_MS = 120;

/** Presses each key in turn. A step is text, or a key's name in braces such as `{Tab}`. */
export async function typeKeys({ page }, ...steps) {
  for (const key of steps.flatMap((step) => /^{(.+)}$/.exec(step)?.[1] ?? [...step])) {
    await page.keyboard.press(key);
    await page.waitForTimeout(KEY_INTERVAL_MS);
  }
}

/** Presses and releases at the position of `locator`, with no retry if the element is replaced meanwhile. */
export async function clickSlowly({ page }, locator, durationMs = PRESS_DURATION_MS) {
  await locator.hover();
  await page.mouse.down();
  await page.waitForTimeout(durationMs);
  await page.mouse.up();
}

/** Clicks `input` and selects its text, so that the next key replaces it. */
export async function selectField(client, input) {
  await clickSlowly(client, input);
  await client.page.keyboard.press("ControlOrMeta+a");
}

/** Opens the editor of an item of the actor named `owner`, creating the item from `data` if that is given. */
export async function openItemEditor(client, owner, name, data) {
  const id = await client.run(
    async (given) => {
      const parent = actor(given.owner);
      if (given.data) await parent.createEmbeddedDocuments("Item", [{ name: given.name, ...given.data }]);
      return (await parent.items.getName(given.name).sheet.render(true)).id;
    },
    { owner, name, data },
  );
  return client.page.locator(`#${id}`);
}

export function expectItemData(client, owner, name) {
  return expect.poll(() =>
    client.run(([actorName, itemName]) => actor(actorName).items.getName(itemName)?.toObject().system, [owner, name]),
  );
}
