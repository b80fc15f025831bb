import type { Systems } from "../engine/items";
import { ABILITIES, isOneOf, type Ability } from "../engine/vocabulary";

export type Scores = Record<Ability, number>;

/** It costs the usual points in both base games. */
export const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
const ENTRY_SCORE = 13;

const abilitiesIn = (text: string): Ability[] => text.split(/\W+/).filter((word) => isOneOf(ABILITIES, word));

/** Gives the best numbers to the abilities that a class leans on. */
export function arranged(
  numbers: readonly number[],
  { entry, spellTable, ability, goodSaves }: Systems["class"],
): Scores {
  const casts = spellTable !== "none" && spellTable !== "fourLevels";
  const named = abilitiesIn(entry.toLowerCase().split(" or ")[0] ?? "");
  const first: Ability = casts ? ability : goodSaves.includes("reflex") ? "dex" : "str";
  const order = new Set<Ability>([
    ...(named.length ? named : [first]),
    "con",
    ...(spellTable === "fourLevels" ? [ability] : []),
    "dex",
    "wis",
    "str",
    "cha",
    "int",
  ]);
  const sorted = numbers.toSorted((a, b) => b - a);
  return Object.fromEntries([...order].map((id, index) => [id, sorted[index] ?? 10])) as Scores;
}

export function meetsEntry(scores: Scores, { entry }: Systems["class"]): boolean {
  return entry
    .toLowerCase()
    .split(" or ")
    .some((way) => abilitiesIn(way).every((id) => scores[id] >= ENTRY_SCORE));
}
