import type { Modifier } from "../engine/modifiers";
import type { Reader } from "../engine/ruleset";
import type { ReadingStages } from "../engine/stages";
import type { Condition } from "../engine/vocabulary";

export type ConditionTable = Partial<Record<Condition, Modifier[]>>;

/** Adds what each condition does. One may bring another, so the list is read as it grows. */
export function expandConditions(
  { creature, modifiers }: ReadingStages["modifiers"],
  reader: Reader,
  table: ConditionTable,
): void {
  const seen = new Set<Condition>(creature.conditionImmune);
  for (const { effect, on } of modifiers) {
    const condition = on as Condition;
    if (effect !== "condition" || seen.has(condition)) continue;
    seen.add(condition);
    modifiers.push(
      ...(table[condition] ?? []).map((each) => ({ ...each, source: reader.source(condition), implied: true })),
    );
  }
}
