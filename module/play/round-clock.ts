// A new round moves the world clock in a write of its own, which may arrive before or after the turn events around it.
import { ROUND } from "../engine/vocabulary";
import type { TurnPosition } from "./turn-history";

const OPTION_KEY = "hardtackRoundStart";

export interface RoundStart {
  round: number;
  time: number;
}

/** Adds the world time at which `round` starts to the `options` of the update that advances `combat` to it. */
export function recordRoundStart(combat: Combat.Implementation, round: number, options: object): void {
  if (combat.round > 0 && round > combat.round)
    Reflect.set(options, OPTION_KEY, { round, time: game.time.worldTime + ROUND * (round - combat.round) });
}

export const readRoundStart = (options: object): RoundStart | undefined =>
  Reflect.get(options, OPTION_KEY) as RoundStart | undefined;

/** The world time of a turn event on either side of `start`. Any other event goes by the clock. */
export function computeEventTime(
  start: RoundStart | undefined,
  { round, turn }: TurnPosition,
  phase: "start" | "end",
): number | undefined {
  if (start && round < start.round) return start.time - ROUND * (start.round - round);
  return round === start?.round && turn === 0 && phase === "start" ? start.time : undefined;
}
