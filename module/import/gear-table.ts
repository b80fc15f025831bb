import type { Reason } from "../engine/log";
import { BadCell, fail } from "./cells";
import { gearFrom, type Column, type ImportedGear, type Row } from "./gear-rows";
import { linesOf, type Line } from "./table-lines";

export const LARGEST_FILE = 20_000_000;
const MOST_ROWS = 10_000;
const LONGEST_CELL = 200;
/** The questions that a title may answer, by the words that answer each. */
const CATEGORIES = ["simple|martial|exotic|natural", "melee|ranged", "light|medium|heavy|shields?"];
const CATEGORY = `(${CATEGORIES.join("|")})`;
const SECTION = new RegExp(
  `^((weapons|armou?r)\\W+)?${CATEGORY}(\\b.*(weapons?|armou?r|melee|ranged|shields?))?( ?\\(.*\\)|\\))?:?$`,
);

export interface GearTable {
  items: ImportedGear[];
  faults: { line: number; reason: Reason }[];
  /** The headings of columns that mean nothing to Hardtack. */
  unread: string[];
}

/** Fractions come apart into digits, and every kind of dash becomes one. */
const plain = (cell: string): string =>
  cell
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replace(/⁄/g, "/")
    .replace(/[‐-―−]/g, "-")
    .toLowerCase();

function readRow(
  { cells, brokenQuote }: Line,
  columns: readonly (Column | undefined)[],
  section: string,
): ImportedGear[] {
  if (brokenQuote) fail("cellQuote");
  const last = columns.findLastIndex(Boolean);
  const spilled = cells.slice(columns.length).filter(Boolean);
  // A list typed between commas with no quotes around it runs on past its column.
  if (spilled.length && columns[last] !== "properties") fail("cellsTooMany", spilled[0]);
  const row: Row = { category: section };
  for (const [index, column] of columns.entries()) {
    const cell = [cells[index] ?? "", ...(index === last ? spilled : [])].join(", ");
    if (column && cell.length > LONGEST_CELL) fail("cellTooLong", cell);
    if (column) row[column] = column === "category" ? plain(cell) || section : plain(cell);
  }
  return gearFrom(cells[columns.indexOf("name")] ?? "", row);
}

const hasManyCells = (line: Line | undefined): boolean => !!line && line.cells.filter(Boolean).length > 1;

const hasFigures = (line: Line | undefined): boolean =>
  hasManyCells(line) && !!line?.cells.some((cell) => /^\+?\d/.test(cell));

const hasDice = ({ cells }: Line): boolean =>
  cells.some((cell) => cell.length < LONGEST_CELL && /d\d|\+ ?dex/i.test(cell));

const follows = (line: Line | undefined, before: Line | undefined): boolean =>
  line?.number === (before?.number ?? NaN) + 1;

/** A line of one cell starts some text, unless it is plainly a row that has lost its figures or its separators. */
function isBrokenRow(before: Line | undefined, line: Line, next: Line | undefined): boolean {
  const goesOn =
    follows(next, line) && !next?.header && (hasFigures(next) || (!!next && hasDice(next) && !hasManyCells(next)));
  return follows(line, before) && (hasDice(line) || goesOn || (!next && !/[.:]$/.test(line.cells.join(""))));
}

const overlap = (a: string, b: string): boolean =>
  CATEGORIES.some((words) => [a, b].every((title) => new RegExp(`\\b(${words})\\b`).test(title)));

/** Reads weapon and armour tables, with any titles and paragraphs between them. */
export function readGearTable(text: string): GearTable | Reason {
  if (text.length > LARGEST_FILE) return { key: "fileTooLarge" };
  const lines = linesOf(text, 2 * MOST_ROWS);
  if (lines && !lines.some(({ header }) => header)) return { key: "noHeader" };
  if (!lines || lines.filter((line) => hasManyCells(line) && !line.header).length > MOST_ROWS)
    return { key: "tooManyRows", values: { most: MOST_ROWS } };

  const table: GearTable = { items: [], faults: [], unread: [] };
  let [columns, section, inProse] = [undefined as Line["header"], "", false];
  // A title with no rows of its own, such as "Martial Weapons", holds for the titles under it.
  let [outer, hasRows] = ["", false];
  for (const [index, line] of lines.entries()) {
    const { cells, number, brokenQuote, header } = line;
    const [before, next] = [lines[index - 1], lines[index + 1]];
    const title = plain((cells.find(Boolean) ?? "").slice(0, LONGEST_CELL)).replace(/[ ,;]+$/, "");
    const isTitle = !hasManyCells(line) && !brokenQuote;
    const startsRows = next?.header ?? (hasFigures(next) && !follows(line, before));
    // A colon may also end a sentence that leads from a title to its table.
    const isLeadIn = title.endsWith(".") || (title.endsWith(":") && (!hasRows || title.split(" ").length > 4));
    if (header) {
      [columns, inProse] = [header, false];
      table.unread = [...new Set([...table.unread, ...cells.filter((cell, at) => cell && !header[at])])];
    } else if (isTitle && (SECTION.test(title) || (startsRows && !hasDice(line) && !isLeadIn))) {
      if (!hasRows) outer = section;
      if (overlap(outer, title) || !overlap(title, title)) outer = "";
      [section, inProse, hasRows] = [title, false, false];
    } else if (columns) {
      if (isTitle && !isBrokenRow(before, line, next)) inProse = true;
      // After some text, a row of mere words over rows of another width is the header of some other table.
      const isHeading = hasManyCells(line) && !cells.some((cell) => /\d/.test(cell)) && cells.length !== columns.length;
      if (
        isHeading &&
        (inProse || !follows(line, before)) &&
        follows(next, line) &&
        next?.cells.length === cells.length
      ) {
        columns = undefined;
        continue;
      }
      const isRow =
        hasFigures(line) || brokenQuote || (cells.length === columns.length && hasManyCells(line) && hasDice(line));
      if (inProse && !isRow) continue;
      hasRows = true;
      try {
        table.items.push(...readRow(line, columns, `${outer} ${section}`));
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        table.faults.push({ line: number, reason: { key: error.key, values: { text: error.text.slice(0, 60) } } });
      }
    }
  }
  return table.items.length || table.faults.length ? table : { key: "noRows" };
}
