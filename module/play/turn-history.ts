// Foundry runs a turn's events again when the GM steps back and then forward. The furthest turn that has started is
// stored whenever the tracker steps back, so that no event up to there is repeated.
import type { CommandOf } from "../engine/command";
import { getLatestSequence, listStepsAfter } from "./cards";

export interface TurnPosition {
  round: number;
  turn: number;
}

export interface FurthestTurn extends TurnPosition {
  /** The order of turns can change, so this counts before `turn`. */
  combatantId: string;
  /** The latest commit before the tracker stepped back from this turn. */
  sequence: number;
}

export const readFurthestTurn = (combat: Combat.Implementation): FurthestTurn | null =>
  (foundry.utils.getProperty(combat, "flags.hardtack.furthestTurn") as FurthestTurn | null | undefined) ?? null;

/** How often `combat` has been started afresh. The turns of each start have command ids of their own. */
export const readRestartCount = (combat: Combat.Implementation): number =>
  (foundry.utils.getProperty(combat, "flags.hardtack.restartCount") as number | undefined) ?? 0;

/** Positive if `position` comes after `furthest`. A removed combatant stood just before the one that now has its index. */
function compareToFurthest(
  combat: Combat.Implementation,
  position: TurnPosition,
  furthest: FurthestTurn | null,
): number {
  if (!furthest) return 1;
  const index = combat.turns.findIndex(({ id }) => id === furthest.combatantId);
  return position.round - furthest.round || position.turn - (index < 0 ? furthest.turn - 0.5 : index);
}

/** What to store as `combat` steps back to `round`. Going back to before round 1 from a later round starts it afresh. */
export function computeFurthestTurn(combat: Combat.Implementation, round: number): FurthestTurn | null {
  const position = { round: combat.round, turn: combat.turn ?? 0 };
  const current = { ...position, combatantId: combat.combatant?.id ?? "", sequence: getLatestSequence() };
  const stored = readFurthestTurn(combat);
  const furthest = stored && compareToFurthest(combat, position, stored) < 0 ? stored : current;
  return round === 0 && furthest.round > 1 ? null : furthest;
}

/** Whether `phase` of the turn at `position` ran on the way to `furthest`. */
export function hasTurnEventRun(
  combat: Combat.Implementation,
  furthest: FurthestTurn | null,
  position: TurnPosition,
  phase: "start" | "end",
): boolean {
  const order = compareToFurthest(combat, position, furthest);
  return phase === "start" ? order <= 0 : order < 0;
}

/**
 * The marks and spells that actions have set since the tracker stepped back, in turns before this event. A repeated turn
 * event counts only these.
 */
export function listEntriesSince(
  { sequence }: FurthestTurn,
  { round, turn }: TurnPosition,
  phase: "start" | "end",
): NonNullable<CommandOf<"turn">["only"]> {
  const isEarlier = (moment: TurnPosition | undefined): boolean =>
    !moment || (moment.round - round || moment.turn - turn || (phase === "end" ? -1 : 1)) < 0;
  return listStepsAfter(sequence)
    .filter(({ command, moment }) => command.do !== "turn" && isEarlier(moment))
    .flatMap(({ log }) => log)
    .flatMap(({ subject, change }) =>
      subject && change && "entry" in change ? { id: subject, entry: change.entry } : [],
    );
}
