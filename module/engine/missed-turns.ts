// A turn on which nothing happened leaves no record, so an undo cannot replay what would have happened on it.
import type { Fork } from "./fork";
import type { Entry, Values } from "./log";
import { turnsPassed, type Span } from "./moment";
import type { State } from "./state";

/** What a creature in `state` rolls or suffers on each of its turns. */
function listTurnEffects({ status, marks, spells }: State): { phase: "start" | "end"; values: Values }[] {
  if (status === "dead") return [];
  const repeatedSaves = Object.entries(spells).filter(([, { save }]) => save);
  return [
    ...(status === "dying" ? [{ phase: "start" as const, values: { label: "deathSave" } }] : []),
    ...(marks.bleeding ? [{ phase: "start" as const, values: { label: "bleeding" } }] : []),
    ...repeatedSaves.map(([named]) => ({ phase: "end" as const, values: { label: "bonus", named } })),
  ];
}

/** Counts the turns on which the replayed timeline has an effect that the recorded one lacks. */
export class MissedTurns {
  readonly #counts = new Map<string, { subject: string; values: Values; count: number }>();

  add({ creature, recorded, replayed }: Fork, span: Span): void {
    const { from } = span;
    if (!from || typeof span.placeOf(creature.id) !== "number") return;
    const known = listTurnEffects(recorded).map((effect) => JSON.stringify(effect));
    for (const { phase, values } of listTurnEffects(replayed).filter((each) => !known.includes(JSON.stringify(each)))) {
      const key = JSON.stringify([creature.id, values]);
      const count = (this.#counts.get(key)?.count ?? 0) + turnsPassed({ of: creature.id, phase }, { ...span, from });
      if (count) this.#counts.set(key, { subject: creature.id, values: { ...values, name: creature.name }, count });
    }
  }

  get notes(): Entry[] {
    return [...this.#counts.values()].map(({ subject, values, count }) => ({
      rule: "core",
      subject,
      ...(count < Infinity
        ? { key: "missedTurns", values: { ...values, count } }
        : { key: "missedTurnsUncounted", values }),
    }));
  }
}
