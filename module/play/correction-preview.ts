import type { Entry, LogKey, Values } from "../engine/log";
import type { Receipt } from "../engine/receipt";
import { changedKeys } from "../engine/state";
import type { Correction, Present } from "../engine/undo";
import { titleOf } from "./titles";

const MAX_LISTED_CARDS = 10;

const createEntry = (key: LogKey, values: Values): Entry => ({ rule: "core", key, values });

/** What `correction` would change: the creatures as a receipt that a card can show, and the rest as log entries. */
export function previewCorrection(
  undone: Receipt,
  { writes, replayed, time, notes }: Correction,
  present: Present,
): { preview: Receipt; log: Entry[] } {
  const creatures = writes.flatMap(({ id, from, to }) => {
    const creature = present.find(id);
    return creature ? { before: { ...creature, state: from }, after: to } : [];
  });
  const spellChanges = creatures.flatMap(({ before: { name, state }, after }) =>
    changedKeys(state, after, "spells").map((item) =>
      createEntry(Object.hasOwn(after.spells, item) ? "spellWouldHold" : "spellWouldEnd", { name, item }),
    ),
  );
  const seconds = Math.abs(time - present.time);
  const unlistedCount = replayed.length - MAX_LISTED_CARDS;
  const log = [
    ...replayed.slice(0, MAX_LISTED_CARDS).map((receipt) => createEntry("playedAgain", { action: titleOf(receipt) })),
    ...(unlistedCount > 0 ? [createEntry("morePlayedAgain", { count: unlistedCount })] : []),
    ...spellChanges,
    ...(seconds ? [createEntry(time < present.time ? "clockWouldGoBack" : "timePasses", { seconds })] : []),
    ...notes.map(({ key, values = {} }) => createEntry(key, values)),
  ];
  const preview = { ...undone, earlier: undefined, rules: present.ruleset.ids, creatures, log: [], happenings: [] };
  return { preview, log };
}
