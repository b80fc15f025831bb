import { expect, test } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { startSeededTable } from "./seeded-table";
import { act, CORRECTIONS, GM_ACTIONS, PLAYER_ACTIONS, readTable, wrongIcons } from "./soak/actions";
import { deckOf, pick, seeded } from "./soak/random";
import { faultsIn, recordOf } from "./soak/replay";
import { User } from "./soak/user";
import { GMS, PLAYERS, PRESETS, SECOND_TABS, soakWorld } from "./soak/world";

// The seed fixes the rules, who does what, the dice and the mishaps. How they interleave is up to the machine.
const isLong = process.env.npm_lifecycle_event === "soak";
const ACTIONS = Number(process.env.SOAK_ACTIONS ?? (isLong ? 1000 : 60));
const SEED = Number(process.env.SOAK_SEED ?? (isLong ? Math.floor(Math.random() * 1e9) : 3));
const ACTIONS_PER_MISHAP = 25;

const tagged = (who, weights) => Object.entries(weights).map(([kind, count]) => [`${who} ${kind}`, count]);

async function play(random, gms, players) {
  const weights = [...tagged("player", PLAYER_ACTIONS), ...tagged("gm", { ...GM_ACTIONS, ...CORRECTIONS, turn: 6 })];
  const nextAction = deckOf(random, Object.fromEntries(weights));
  const nextLeavers = deckOf(random, { first: 2, second: 1, all: 1, player: 2 });
  const nextDeadMs = deckOf(random, { 0: 1, 700: 1 });
  const confirmed = [];
  for (let count = 1; count <= ACTIONS; count++) {
    const [who, kind] = nextAction().split(" ");
    // Two GMs who both ran the tracker would trip over each other in Foundry itself.
    const user = kind === "turn" ? gms[1] : pick(random, who === "gm" ? gms : players);
    await user.start(act, { kind, seed: random() * 2 ** 31 }, (result) => {
      if (result?.status === "done") confirmed.push(result.card);
    });
    if (count % 100 === 0) console.log(`${count} actions in ${Math.round(process.uptime())} s`);
    if (count % ACTIONS_PER_MISHAP) continue;
    const leavers = {
      first: [pick(random, [gms[0], gms[2]])],
      second: [gms[1]],
      all: gms,
      player: [pick(random, players)],
    }[nextLeavers()];
    for (const leaver of leavers) await leaver.leave(Number(nextDeadMs()));
  }
  await Promise.all([...gms, ...players].map((user) => user.idle()));
  return confirmed;
}

/** Waits until questions have timed out and nothing more is written. */
async function settle(server, { page }) {
  const open = () => game.messages.filter(({ system }) => ["asking", "writing", "undoing"].includes(system.status));
  async function isQuiet() {
    const writes = server.writes.length;
    await page.waitForTimeout(1500);
    return writes === server.writes.length && !(await page.evaluate(`(${open})().length`));
  }
  await expect.poll(isQuiet, { timeout: 90_000, intervals: [0] }).toBe(true);
}

function tally(cards) {
  const counts = {};
  for (const card of cards) {
    const { order, amended } = recordOf(card);
    const asked = Object.values(order.answers).some((answer) => typeof answer === "boolean");
    const concentration = Object.keys(order.answers).some((key) => key.includes("con-save"));
    const kinds = { [card.status === "done" ? order.command.do : card.status]: true, amended, asked, concentration };
    for (const kind of Object.keys(kinds).filter((each) => kinds[each])) counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

test("six users in eight tabs on bad lines end where a serial replay of their cards does", async ({ context }) => {
  test.setTimeout(120_000 + ACTIONS * 3000);
  const preset = PRESETS[SEED % PRESETS.length];
  console.log(`Soak: ${ACTIONS} actions of ${preset}, SOAK_SEED=${SEED}`);
  const random = seeded(SEED);
  const server = await startSeededTable({ world: soakWorld(preset), latency: 5 });
  const errors = [];
  const users = [...GMS, SECOND_TABS.gm, ...PLAYERS, SECOND_TABS.player].map(
    (seat) => new User(seat, server.url, seeded(random() * 2 ** 31), errors),
  );
  try {
    await Promise.all(users.map((user) => user.sit(context)));
    const [gm] = users;
    const first = (await gm.page.evaluate(readTable)).states;
    const confirmed = await play(random, users.slice(0, GMS.length + 1), users.slice(GMS.length + 1));
    await settle(server, gm);

    const table = await gm.page.evaluate(readTable);
    console.log(`${server.writes.length} writes, ${table.cards.length} cards:`, JSON.stringify(tally(table.cards)));
    // The timing cannot be had again, so the evidence is kept.
    writeFileSync(test.info().outputPath("table.json"), JSON.stringify({ first, table, writes: server.writes }));
    expect.soft(errors).toEqual([]);
    expect(faultsIn(first, table).slice(0, 10)).toEqual([]);
    expect(await gm.page.evaluate(wrongIcons)).toEqual([]);
    for (const { page } of users) expect(await page.evaluate(readTable)).toEqual(table);
    expect(table.cards.map(({ id }) => id)).toEqual(expect.arrayContaining(confirmed));

    // Neither an idle table nor a blind check may pass.
    expect(table.cards.length).toBeGreaterThan(ACTIONS / 5);
    const arrows = Object.values(table.states).flatMap(({ quantities }) => Object.values(quantities));
    if (isLong) expect(Math.min(...arrows)).toBeLessThan(500);
    const [[id, state]] = Object.entries(table.states);
    const oneLost = { ...table.states, [id]: { ...state, hp: state.hp - 1 } };
    expect(faultsIn(first, { ...table, states: oneLost })).toHaveLength(1);
  } finally {
    await context.close();
    await server.close();
  }
});
