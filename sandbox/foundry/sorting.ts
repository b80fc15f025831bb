const SORT_SPACING = 100_000;

interface Sortable {
  readonly sort: number;
}

interface SortUpdate<T> {
  target: T;
  update: { sort: number };
}

/**
 * Computes the `sort` values that move `source` next to `target`: before it if `source` sorts later, otherwise after.
 * Only `source` changes if there is an integer gap there. Otherwise every sibling is renumbered.
 */
export function performIntegerSort<T extends Sortable>(
  source: T,
  { target, siblings }: { target: T; siblings: T[] },
): SortUpdate<T>[] {
  const sorted = siblings.map((sibling) => ({ sibling, sort: sibling.sort })).sort((a, b) => a.sort - b.sort);
  const index = sorted.findIndex(({ sibling }) => sibling === target) + (source.sort > target.sort ? 0 : 1);
  const [lower, upper] = [sorted[index - 1]?.sort, sorted[index]?.sort];
  const moveSource = (sort: number): SortUpdate<T>[] => [{ target: source, update: { sort } }];
  if (lower === undefined) return moveSource(upper === undefined ? SORT_SPACING : upper - SORT_SPACING);
  if (upper === undefined) return moveSource(lower + SORT_SPACING);
  if (upper - lower > 1) return moveSource(Math.round((lower + upper) / 2));
  return sorted
    .map(({ sibling }) => sibling)
    .toSpliced(index, 0, source)
    .map((entry, entryIndex) => ({ target: entry, update: { sort: (entryIndex + 1) * SORT_SPACING } }));
}
