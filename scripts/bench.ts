// Prints the tables of docs/speed.md. An argument picks the rows whose names match it.
import { chromium, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shippedFiles } from "../cli/system-folder";
import { startTable } from "../sandbox/server";
import type { Table, TableOptions } from "../sandbox/server/serve";
import { randomID } from "../sandbox/shared/objects";
import { starterWorld } from "../sandbox/starter-world";
import { chromiumOnPath } from "./chromium";

const WRITE_LATENCY_MS = 5;
const only = process.argv[2] ?? "";
const browser = await chromium.launch({ executablePath: chromiumOnPath() });

interface Allocations {
  selfSize: number;
  children: Allocations[];
}
const bytesIn = ({ selfSize, children }: Allocations): number =>
  children.reduce((total, child) => total + bytesIn(child), selfSize);

const open = (options: Partial<TableOptions>): Promise<Table> => startTable({ ...options, latency: WRITE_LATENCY_MS });

async function sit(table: Table, seat = "gm"): Promise<{ page: Page; table: Table }> {
  const page = await browser.newPage();
  page.on("pageerror", console.error);
  const session = await page.context().newCDPSession(page);
  await page.route("**/bench/*", (route) =>
    route.fulfill({ path: `scripts${new URL(route.request().url()).pathname}` }),
  );
  await page.exposeFunction("takeWrites", () =>
    table.writes.splice(0).filter((each) => each.documentName !== "ActiveEffect"),
  );
  await page.exposeFunction("allocated", async (step: "start" | "stop") => {
    if (step === "stop") return bytesIn((await session.send("HeapProfiler.stopSampling")).profile.head);
    const freed = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    return session.send("HeapProfiler.startSampling", { samplingInterval: 4096, ...freed });
  });
  await page.goto(`${table.url}/?seat=${seat}`);
  await page.locator("body[data-ready]").waitFor({ timeout: 120_000 });
  await page.evaluate(`import("/bench/harness.js").then((harness) => void (globalThis.bench = harness))`);
  return { page, table };
}

function print(headings: string[], rows: (string | number)[][]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  if (rows.length) console.log(`${lines.join("\n")}\n`);
}

async function suite(name: string, headings: string[], seat = "gm"): Promise<void> {
  const gm = await sit(await open({ world: starterWorld }));
  await gm.page.evaluate(`bench.sitDown("orion")`);
  const { page } = seat === "gm" ? gm : await sit(gm.table, seat);
  const rows = await page.evaluate<string[][]>(`(async () => {
    const report = bench.report(${JSON.stringify(only)});
    await (await import("/bench/${name}.js")).${name}(report);
    return report.rows;
  })()`);
  print(headings, rows);
  for (const each of new Set([page, gm.page])) await each.close();
  await gm.table.close();
}

/** The two worlds take turns, so that both meet the same noise. */
async function crowdedWorld(): Promise<void> {
  const attack = `bench.timed(() => bench.toFinishedCard(() => game.hardtack.attack(pair[0], "Club", pair[1])))`;
  const setUp = `(async () => {
    await bench.sitDown("orion");
    globalThis.pair = await bench.creatures(2, "character", [bench.CLUB]);
    await ${attack};
  })()`;
  const empty = await sit(await open({ world: { actors: [] } }));
  await empty.page.evaluate(setUp);
  const { world } = empty.table;
  const copies = (count: number, of = {}): { _id: string }[] =>
    Array.from({ length: count }, () => ({ ...of, _id: randomID() }));
  const stored = { ...world, Actor: copies(2000, world.Actor[0]), ChatMessage: copies(10_000, world.ChatMessage[0]) };
  const seats = [empty, await sit(await open({ stored }))];
  await seats[1]?.page.evaluate(setUp);
  const times = seats.map((): number[] => []);
  for (let run = 0; run < 41; run++)
    for (const [index, { page }] of seats.entries()) times[index]?.push(await page.evaluate<number>(attack));
  const [small = 0, large = 0] = times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
  const figures = [small.toFixed(1), large.toFixed(1), (large / small).toFixed(2)];
  print(["Attack in an empty world, ms", "Among 2,000 actors and 10,000 cards, ms", "Ratio"], [figures]);
  for (const { page, table } of seats) await page.close().then(() => table.close());
}

/** Counts the scripts that a player's page has requested once it is ready. All others load on demand. */
async function printScriptSizes(): Promise<void> {
  const gm = await sit(await open({ world: starterWorld }));
  await gm.page.evaluate(`bench.sitDown("orion")`);
  const { page } = await sit(gm.table, "player1");
  const urls = await page.evaluate<string[]>(`performance.getEntriesByType("resource").map(({ name }) => name)`);
  for (const each of [page, gm.page]) await each.close();
  await gm.table.close();
  const sizes = { start: 0, onDemand: 0 };
  for (const path of shippedFiles("dist").filter((name) => name.endsWith(".mjs"))) {
    const isLoaded = urls.some((url) => url.endsWith(`/systems/hardtack/${path}`));
    sizes[isLoaded ? "start" : "onDemand"] += gzipSync(readFileSync(`dist/${path}`)).length;
  }
  const row = [sizes.start, sizes.onDemand].map((bytes) => (bytes / 1000).toFixed(0));
  print(["Script that a player's browser loads at the start, kB gzipped", "Loaded on demand"], [row]);
}

await suite("actions", ["Action", "Writes", "ms", "Bare writes, ms", "Ratio"]);
await suite("player", ["Player's action", "Writes", "ms", "Bare writes, ms", "Ratio"], "player2");
await suite("growth", ["Job", "Size", "ms", "Time ×", "Memory ×"]);
await suite("windows", ["Window", "ms", "Of which script, ms"]);
if (new RegExp(only, "i").test("world")) await crowdedWorld();
await printScriptSizes();
await browser.close();
