import { isDeepStrictEqual } from "node:util";
import { aged } from "../../../module/engine/moment";
import { splitSteps } from "../../../module/engine/receipt";
import { resolve } from "../../../module/engine/resolve";
import { CONDITIONS } from "../../../module/engine/vocabulary";
import { readRecord } from "../../../module/play/receipt-format";
import { rulesetOf } from "../../../module/rules/catalogue";

export const recordOf = ({ record }) => readRecord(record);

/**
 * All of a state but the countdowns and spent actions among its marks, which turns change without leaving a card.
 * A card lists only the items that it could use, so only the quantities of `counted` are compared.
 */
function ledgerOf({ marks, quantities, ...state }, counted) {
  const conditions = CONDITIONS.filter((id) => id in marks);
  return { ...state, conditions, quantities: counted.map((id) => quantities[id]), wielded: undefined };
}

function differences(where, found, replayed) {
  const counted = Object.keys(found.quantities).filter((id) => id in replayed.quantities);
  const [is, due] = [ledgerOf(found, counted), ledgerOf(replayed, counted)];
  return Object.keys(due)
    .filter((field) => !isDeepStrictEqual(is[field], due[field]))
    .map((field) => `${where}: ${field} is ${JSON.stringify(is[field])}, not ${JSON.stringify(due[field])}`);
}

/** The soak corrects only recent cards, so a correction rewrites fewer than this many. */
const REACH = 30;
const hasCountdown = ({ marks }) => CONDITIONS.some((id) => marks[id]?.phase);

/**
 * An undo or an amendment can leave a condition whose turn has already come, and it then ends with no card. That is
 * allowed only for one that the tracker has run out.
 */
function lessLapsed(state, found, span) {
  const { marks: left } = aged(state, {}, span);
  const kept = Object.entries(state.marks).filter(([id]) => id in found.marks || id in left);
  return { ...state, marks: Object.fromEntries(kept) };
}

/**
 * Plays the steps of the cards that stand, one after another, from the first states, and lists where the table disagrees. Each card
 * is checked too, or a long rest would hide a hit point that was lost before it.
 */
export function faultsIn(first, { states, cards, moment: now }) {
  const ledger = new Map(Object.entries(first));
  const faults = [];
  const [since, places, corrected] = [new Map(), new Map(), new Map()];
  const due = (id, found, to) =>
    corrected.has(id)
      ? lessLapsed(ledger.get(id), found, { from: since.get(id), to, placeOf: (each) => places.get(each) })
      : ledger.get(id);
  const played = cards
    .filter(({ status }) => status === "done" || status === "undone")
    .flatMap((card) => {
      const steps = splitSteps({ ...recordOf(card).order, sequence: card.sequence });
      return steps.map((receipt) => ({ ...card, sequence: receipt.sequence, receipt }));
    });
  for (const { receipt, ...card } of played.sort((a, b) => a.sequence - b.sequence)) {
    const { command, rules, time, moment } = receipt;
    for (const id of ledger.keys()) since.set(id, since.get(id) ?? moment);
    for (const { before } of receipt.creatures) if (before.place !== null) places.set(before.id, before.place);
    if (card.status === "undone" || recordOf(card).amended) {
      const changed = receipt.creatures.filter(
        ({ before, after }) => !CONDITIONS.every((id) => isDeepStrictEqual(before.state.marks[id], after.marks[id])),
      );
      const ids = time.after === time.before ? changed.map(({ before }) => before.id) : ledger.keys();
      for (const id of ids) corrected.set(id, card.sequence);
    }
    if (card.status === "undone") continue;
    const title = `card ${card.sequence} (${command.do})`;
    const creatures = receipt.creatures.map(({ before }) => {
      const { marks, quantities, wielded } = before.state;
      faults.push(...differences(`${before.id} before ${title}`, before.state, due(before.id, before.state, moment)));
      since.set(before.id, moment);
      if (!hasCountdown(before.state) && card.sequence > corrected.get(before.id) + REACH) corrected.delete(before.id);
      return { ...before, state: { ...ledger.get(before.id), marks, quantities, wielded } };
    });
    const table = { ruleset: rulesetOf(rules), creatures, time: time.before, moment };
    const outcome = resolve(table, receipt, { pauseKeys: receipt.pauseKeys });
    if (outcome.result !== "done") return [...faults, `${title} cannot be played again: ${outcome.result}`];
    for (const { before, after } of outcome.receipt.creatures)
      ledger.set(before.id, { ...after, quantities: { ...ledger.get(before.id).quantities, ...after.quantities } });
  }
  const atEnd = (id) => differences(`${id} at the end`, states[id], due(id, states[id], now));
  return [...faults, ...[...ledger.keys()].flatMap(atEnd)];
}
