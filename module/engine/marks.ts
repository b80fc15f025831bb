import type { Creature } from "./creature";
import { CONDITIONS, ROUND } from "./vocabulary";

/** What a creature has used since its turn last started. */
export const SPENT = ["action", "bonusAction", "reaction", "standard", "moveAction", "opportunity"] as const;
export type Spent = (typeof SPENT)[number];
/** What any turn of its own gives back, even an extra one. */
export const PER_TURN = [...SPENT, "attacks", "reloading", "secondParry"] as const;
/** What a card offers for the rest of the turn. After a late answer, that is the turn in which the card appears. */
export const OFFERS = ["stung", "offGuard", "ensnaring"] as const;
/** Marks that matter only while a creature is down. */
export const WHILE_DOWN = ["winded", "fateRevealed"] as const;

/** Marks that only benefit a creature, so that its player may remove them. */
export const BENEFIT_MARKS = ["woundUp", "lucky", "moment", "shrugging"] as const;

export const MARK_IDS = [
  ...CONDITIONS,
  ...PER_TURN,
  ...WHILE_DOWN,
  "ridersUsed",
  "saveRolled",
  "saveOwed",
  "woundUp",
  "ensnaring",
  "offGuard",
  "surged",
  "moment",
  "shrugging",
  "stung",
  "extraTurn",
  "lucky",
  "fumbled",
  "aided",
  "treated",
  "potions",
  "vialBroken",
  "spareAction",
  "legendary",
] as const;
export type MarkId = (typeof MARK_IDS)[number];

/** Something that holds for a while: a condition, a spent reaction, a braced pike. */
export interface Mark {
  value: number;
  /** The id of the creature or item that it concerns. */
  about: string;
  /** The world time at which it ends, if no turn has ended it first. */
  time: number | null;
  /** It ends at this point of a turn of `of` (anyone, if blank), once `turns` of those have come. */
  phase: "start" | "end" | null;
  of: string;
  turns: number;
}

export type Marks = Partial<Record<MarkId, Mark>>;

export const LASTING: Mark = { value: 0, about: "", time: null, phase: null, of: "", turns: 0 };

/** Lasts until the start or end of a creature's next turn, or of the `count`th from now. */
export function untilTurn(now: number, creature: Creature, phase: "start" | "end", count = 1): Partial<Mark> {
  const turns = phase === "end" && creature.turn === "own" ? count + 1 : count;
  // In a fight the clock moves at the top of the round, so it gets a round's grace and never cuts a turn short.
  const rounds = creature.turn ? turns + 1 : count;
  return { phase, of: creature.id, turns, time: now + rounds * ROUND };
}

export function untilThisTurnEnds(now: number): Partial<Mark> {
  return { phase: "end", turns: 1, time: now + ROUND };
}
