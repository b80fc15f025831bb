import type { ClassLevels } from "./classes";
import type { Ability } from "./vocabulary";

/** What one level added to a character's own fields. The actor keeps it, so that the level can be taken back. */
export interface LevelUp {
  /** The id of the class. */
  of: string;
  items: string[];
  scores: { id: Ability; by: number }[];
  proficient: string[];
  expert: string[];
  training: string[];
  ranks: string[];
  gold: number;
  /** The fields that the level overwrote, as JSON. Only a first level overwrites any. */
  was?: string;
}

/** Whether a character's first record is of level 1, and not of a level added to typed or imported ones. */
export const isCreationRecord = ({ was }: LevelUp): boolean => was !== "{}";

/**
 * Sets `takenAt` on each of several classes from `levelUps`. Levels with no record count in the order of `classes`:
 * after the recorded levels if those start at level 1, and otherwise before them.
 */
export function assignLevelOrder(classes: ClassLevels[], levelUps: readonly LevelUp[]): ClassLevels[] {
  const [first] = levelUps;
  if (classes.length < 2 || !first) return classes;
  const remaining = new Map(classes.map(({ id, levels }) => [id, levels]));
  const recorded: string[] = [];
  for (const { of } of levelUps) {
    const count = remaining.get(of);
    if (!count) continue;
    remaining.set(of, count - 1);
    recorded.push(of);
  }
  const unrecorded = [...remaining].flatMap(([id, count]) => Array<string>(count).fill(id));
  const order = isCreationRecord(first) ? [...recorded, ...unrecorded] : [...unrecorded, ...recorded];
  return classes.map((each) => ({ ...each, takenAt: order.flatMap((id, index) => (id === each.id ? index + 1 : [])) }));
}
