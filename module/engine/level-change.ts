import type { Creature } from "./creature";
import { derive } from "./derive";
import { poolRange } from "./normalise";
import type { Ruleset } from "./ruleset";
import type { State } from "./state";

const LEVELLED_POOLS = ["hp", "vitality", "woundPoints", "hitDice"] as const;
type LevelledPools = Partial<Pick<State, (typeof LEVELLED_POOLS)[number]>>;

/** The pools of `from` that move with their maximums when it becomes `to`, so that a level heals and harms nobody. */
export function computeLevelledPools(ruleset: Ruleset, from: Creature, to: Creature): LevelledPools {
  const { state } = from;
  // A typed maximum and a first level's are unrelated, so between them the pools stay as stored.
  if (!from.classes.length || !to.classes.length || state.status !== "up") return {};
  const [before, after] = [derive(ruleset, from), derive(ruleset, { ...to, state })];
  const moved = LEVELLED_POOLS.flatMap((pool) => {
    const gained = poolRange(after, pool).max - poolRange(before, pool).max;
    const min = Math.min(state[pool], pool === "hitDice" ? 0 : 1);
    return gained ? [[pool, Math.max(min, state[pool] + gained)] as const] : [];
  });
  return Object.fromEntries(moved);
}
