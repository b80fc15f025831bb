import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve as pathOf } from "node:path";
import { expect, test } from "vitest";
import { creatureOf } from "../module/engine/drafts";
import { resolve } from "../module/engine/resolve";
import { Ruleset } from "../module/engine/ruleset";
import { rulesetOf } from "../module/rules/catalogue";
import { PRESETS } from "../module/rules/presets";
import { character } from "./cast";

const read = (page) => readFileSync(page, "utf8");
const PAGES = ["README.md", ...readdirSync("docs", { recursive: true }).map((file) => join("docs", file))];

test.each(PAGES.filter((page) => page.endsWith(".md")))("the links of %s lead to a file and a heading", (page) => {
  const isBroken = ([, path, heading]) => {
    const file = path ? join(dirname(page), path) : page;
    if (!existsSync(file)) return true;
    const slug = ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
    return heading && ![...read(file).matchAll(/^#+ (.+)$/gm)].map(slug).includes(heading);
  };
  const links = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
  expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
});

test("the house rule of the architecture page works as it says", async () => {
  const [, source] = /```ts\n(.*?)```/s.exec(read("docs/architecture.md"));
  const file = join(mkdtempSync(join(tmpdir(), "hardtack-")), "system-shock.ts");
  writeFileSync(file, source.replaceAll('"../', `"${pathOf("module").replaceAll("\\", "/")}/`));
  const ruleset = new Ruleset([...rulesetOf(PRESETS.albion).rules, (await import(file)).systemShock]);
  const creatures = [creatureOf(ruleset, { ...character(), name: "hero" })];

  function exhaustionAfter(amount, d20) {
    const order = { id: "card", command: { do: "damage", to: ["hero"], parts: [{ amount }] }, answers: {} };
    return resolve({ ruleset, creatures, time: 0 }, order, { oracle: () => [d20] }).receipt.creatures[0].after
      .exhaustion;
  }
  expect(ruleset.conflicts()).toEqual([]);
  expect([exhaustionAfter(20, 14), exhaustionAfter(20, 15), exhaustionAfter(19, 1)]).toEqual([1, 0, 0]);
});
