import type { Source } from "./log";

export const BONUS_TYPES = [
  "alchemical",
  "armour",
  "circumstance",
  "competence",
  "deflection",
  "dodge",
  "enhancement",
  "hide",
  "insight",
  "luck",
  "morale",
  "natural",
  "profane",
  "racial",
  "resistance",
  "sacred",
  "shield",
  "size",
] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

const STACKING: readonly BonusType[] = ["circumstance", "dodge", "racial"];

/** Of bonuses of one type, only the largest counts. Penalties and untyped bonuses all do. */
export function stackedBy<Each extends Source>(all: readonly Each[], valueOf: (each: Each) => number): Each[] {
  const best = new Map<BonusType, Each>();
  for (const each of all) {
    const rival = each.kind && best.get(each.kind);
    if (each.kind && (!rival || valueOf(each) > valueOf(rival))) best.set(each.kind, each);
  }
  return all.filter(
    (each) => !each.kind || STACKING.includes(each.kind) || valueOf(each) <= 0 || best.get(each.kind) === each,
  );
}

export const stacked = <Each extends Source & { value: number }>(terms: readonly Each[]): Each[] =>
  stackedBy(terms, ({ value }) => value);
