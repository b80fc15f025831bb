import type { ClassLevels } from "../../engine/classes";
import { scoreModifier } from "../../engine/creature";
import type { Figures } from "../../engine/stages";

/** For each class level, a digit for each spell level from the first. Open Game Content: see NOTICE.md. */
const PREPARED =
  "1 2 21 32 321 332 4321 4332 44321 44332 444321 444332 4444321 4444332 44444321 44444332 444444321 444444332 444444433 444444444";
const OWN_TABLES = {
  none: "",
  prepared: PREPARED,
  domain: PREPARED,
  spontaneous:
    "3 4 5 63 64 653 664 6653 6664 66653 66664 666653 666664 6666653 6666664 66666653 66666664 666666653 666666664 666666666",
  sixLevels: "1 2 3 31 42 43 431 442 543 5431 5442 5543 55431 55442 55543 555431 555442 555543 555554 555555",
  fourLevels: "   0 1 1 10 11 21 210 211 221 3210 3211 3221 3321 4321 4322 4332 4433",
};
/** The fifth edition's tables count as their nearest. */
const TABLES: Record<ClassLevels["spellTable"], string> = {
  ...{ ...OWN_TABLES, full: PREPARED, pact: OWN_TABLES.sixLevels },
  ...{ half: OWN_TABLES.fourLevels, third: OWN_TABLES.fourLevels },
};

export const casterLevelOf = ({ levels, spellTable }: ClassLevels): number =>
  spellTable === "fourLevels" ? levels - 3 : levels;

export const leastScoreFor = (spellLevel: number): number => 10 + spellLevel;

/** Slots of each spell level from the first, with those that a high score adds. */
export function spellsPerDay({ scores }: Figures, { levels, spellTable, ability }: ClassLevels): number[] {
  const row = TABLES[spellTable].split(" ")[Math.min(20, levels) - 1] ?? "";
  return Array.from(row, (digit, index) => {
    const level = index + 1;
    const bonus = Math.max(0, Math.floor((scoreModifier(scores[ability]) - level) / 4) + 1);
    return scores[ability] < leastScoreFor(level) ? 0 : Number(digit) + bonus + Number(spellTable === "domain");
  });
}
