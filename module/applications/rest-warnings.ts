// What a rest would do to those who take it besides resting them, worked out before anyone commits to it.
import type { Command } from "../engine/command";
import { derive } from "../engine/derive";
import type { Entry, LogKey } from "../engine/log";
import type { Answers, Need } from "../engine/questions";
import type { Receipt } from "../engine/receipt";
import { resolve } from "../engine/resolve";
import { party } from "../play/party";
import { knowsFate } from "../play/privacy";
import { activeRules } from "../play/settings";
import { tableFor } from "../play/snapshot";
import { orderFor } from "../play/submit";
import { say } from "../play/words";

const NO_BENEFIT_KEYS: readonly LogKey[] = ["noRest", "noRestSoSoon", "noRestWithoutHp"];
const AFFLICTION_KEYS: readonly LogKey[] = ["afflictionTires", "afflictionHurts", "wisdomLost", "afflicted"];

/** Every save fails, every other die shows its maximum, and every offer gets its default answer. */
function answerWorstCase(need: Need): Answers[string] {
  return need.kind === "decision" ? need.fallback : Array<number>(need.count).fill(need.size === 20 ? 1 : need.size);
}

function listCreatureWarnings(
  { before, after }: Receipt["creatures"][number],
  entries: Entry[],
  isCertain: boolean,
): string[] {
  const { name } = before;
  const ticks = Map.groupBy(
    entries.filter(({ key }) => AFFLICTION_KEYS.includes(key)),
    ({ values }) => say("Card.label", values),
  );
  const dies = after.status === "dead" && before.state.status !== "dead";
  return [
    ...entries.filter(({ key }) => NO_BENEFIT_KEYS.includes(key)).map(({ key }) => `${name}: ${say(`Log.${key}`)}.`),
    ...[...ticks].map(([item, { length: count }]) =>
      say(dies ? (isCertain ? "Rest.woundKills" : "Rest.woundMayKill") : "Rest.woundTicks", { name, item, count }),
    ),
    ...(dies && !ticks.size ? [say(isCertain ? "Rest.dies" : "Rest.mayDie", { name })] : []),
  ];
}

/** Names each creature that would gain nothing from `command`, and each wound that would tick or kill during it. */
export function listRestWarnings(command: Command, delaySeconds = 0): string[] {
  const table = tableFor(command);
  let rollCount = 0;
  const oracle = (need: Need): Answers[string] => (rollCount++, answerWorstCase(need));
  const outcome = resolve({ ...table, time: table.time + delaySeconds }, orderFor(command), { oracle });
  if (outcome.result !== "done") return [];
  const { creatures, log } = outcome.receipt;
  return creatures
    .filter(({ before }) => knowsFate(derive(activeRules(), before)))
    .flatMap((pair) => {
      const entries = log.filter(({ subject }) => subject === pair.before.id);
      return listCreatureWarnings(pair, entries, !rollCount);
    });
}

/** The same for the party's members that are not among `restingIds`, while the clock moves on by `seconds`. */
export function listIdleWarnings(restingIds: readonly string[], seconds: number): string[] {
  const to = party().flatMap(({ uuid }) => (restingIds.includes(uuid) ? [] : uuid));
  return listRestWarnings({ do: "tick", to }, seconds);
}
