import { readRecord } from "../../module/play/receipt-format";
import { readScenario } from "../../scripts/scenario/format";
import { handsFor, playScenario } from "../../scripts/scenario/play";
import { commandFor, creatureFor, gearFor, report, rulesFor } from "../../scripts/scenario/translate";
import { scenarios } from "../scenarios";
import { POOLS } from "../../module/engine/vocabulary";
import { expect, test } from "./table";

function actorData(ruleset, id, spec) {
  const { kind, state, ...system } = creatureFor(ruleset, id, spec);
  const pools = Object.fromEntries(POOLS.filter((pool) => pool in spec).map((pool) => [pool, { value: state[pool] }]));
  const items = gearFor(ruleset, spec).map((item) => ({ ...item, flags: { hardtack: { id: item.id } } }));
  const marks = Object.keys(state.marks).map((mark) => ({ id: mark }));
  return { name: id, type: kind, system: { ...system, ...pools, marks }, items };
}

/** Plays one step through `game.hardtack`, and answers its questions on the card. */
async function playStep(gm, command, { accept, dice }) {
  await gm.dice(dice);
  const { card } = await gm.run((given) => {
    if (given.do === "undo") return game.hardtack.undo(given.card);
    const weapon =
      given.weapon && cast[given.by ?? given.who]?.items.find(({ flags }) => flags.hardtack?.id === given.weapon)?.id;
    const named = JSON.stringify({ ...given, weapon }).replace(/"([^"]+)"/g, (text, id) =>
      cast[id] ? `"${cast[id].uuid}"` : text,
    );
    return game.hardtack.command(JSON.parse(named));
  }, command);
  const waitUntilWritten = () =>
    expect.poll(() => gm.run((id) => game.messages.get(id)?.system.status, card)).not.toBe("writing");
  async function question() {
    const { status, record } = await gm.run((id) => ({ ...game.messages.get(id)?.system }), card);
    return status === "asking" && readRecord(record).decision;
  }
  for (let asked = await question(); asked; asked = await question()) {
    const answer = handsFor({ accept, dice }).decide(asked) ? "yes" : "no";
    await gm.page.locator(`[data-message-id="${card}"] [data-card-action=${answer}]`).click();
    await expect.poll(question).not.toEqual(asked);
    await waitUntilWritten();
  }
  await waitUntilWritten();
  // Queued behind whatever the clock set off.
  await gm.run(() => game.hardtack.command({ do: "tick", to: Object.values(cast).map(({ uuid }) => uuid) }));
  return card;
}

for (const preset of ["orion", "underdark", "albion"]) {
  test(`the built system gives the worked cases' numbers: ${preset}`, async ({ table }) => {
    test.slow();
    const [gm] = await table.start(preset);
    for (const scenario of scenarios.filter((each) => each.preset === preset).map(readScenario)) {
      await test.step(scenario.name, async () => {
        const ruleset = rulesFor(scenario);
        const actors = Object.entries(scenario.creatures).map(([id, spec]) => actorData(ruleset, id, spec));
        await gm.run(async (data) => {
          await Actor.deleteDocuments(Object.values(globalThis.cast ?? {}).map(({ id }) => id));
          globalThis.cast = Object.fromEntries((await Actor.create(data)).map((actor) => [actor.name, actor]));
        }, actors);

        const cards = [];
        for (const step of scenario.steps) {
          cards.push(
            await playStep(
              gm,
              step.do === "undo"
                ? { do: "undo", card: cards[step.step] }
                : commandFor(step, Object.keys(scenario.creatures)),
              step,
            ),
          );
        }

        const creatures = await gm.run(() => Object.values(cast).map((actor) => game.hardtack.creature(actor)));
        const reports = Object.fromEntries(creatures.map((creature) => [creature.name, report(ruleset, creature)]));
        expect(reports).toMatchObject(scenario.expect);
        expect(reports).toEqual(playScenario(scenario).creatures);
      });
    }
  });
}
