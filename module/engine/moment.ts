// Most turns leave no receipt. A mark that comes about after the fact, by a replay or a late answer, is aged here by
// the turns that the tracker has passed since.
import { MARK_IDS, type Mark } from "./marks";
import type { LastingSpell } from "./spell";
import { getEntry, withEntry, type State } from "./state";
import { CONDITIONS, isOneOf, ROUND } from "./vocabulary";

/** Where a combat's tracker stands. */
export interface Moment {
  fight: string;
  round: number;
  turn: number;
  /** The creature whose regular turn it is. Recorded only for a command that counts rounds from this turn. */
  actingId?: string;
}

export interface Span {
  from: Moment | undefined;
  to: Moment | undefined;
  /** The world time at `to`. Without it, spells are not aged. */
  time?: number;
  /** A creature's place in the order of turns. */
  placeOf: (id: string) => number | null | undefined;
}

/** The number of turns of `of` that have reached `phase` in the span. Infinity if the combat has ended. */
export function turnsPassed(
  { of, phase }: Pick<Mark, "of" | "phase">,
  { from, to, placeOf }: Span & { from: Moment },
): number {
  if (to?.fight !== from.fight) return Infinity;
  if (!of) return to.round === from.round && to.turn === from.turn ? 0 : 1;
  const place = placeOf(of) ?? 0;
  const count = ({ round, turn }: Moment): number => round + Number(phase === "start" ? turn >= place : turn > place);
  return Math.max(0, count(to) - count(from));
}

/** Whether a turn that would have ended `spell` has passed in the span. */
function hasSpellRunOut({ of, phase, until }: LastingSpell, span: Span & { from: Moment }): boolean {
  const { from, to, time } = span;
  if (!of || until === null || time === undefined || to?.fight !== from.fight) return false;
  const hasPassedThisRound = turnsPassed({ of, phase }, { ...span, from: { ...to, turn: -1 } }) > 0;
  return turnsPassed({ of, phase }, span) > 0 && until <= time - (hasPassedThisRound ? 0 : ROUND);
}

/** `state` with its marks and spells aged, apart from those that `known` has too: the turns themselves see to these. */
export function aged(state: State, known: Partial<Pick<State, "marks" | "spells">>, span: Span): State {
  const { from } = span;
  if (!from) return state;
  let { marks, spells } = state;
  for (const [name, spell] of Object.entries(spells)) {
    const isKnown = JSON.stringify(spell) === JSON.stringify(getEntry(known.spells ?? {}, name));
    if (!isKnown && hasSpellRunOut(spell, { ...span, from })) spells = withEntry(spells, name, undefined);
  }
  for (const id of MARK_IDS) {
    const mark = marks[id];
    if (!mark?.phase || JSON.stringify(mark) === JSON.stringify(known.marks?.[id])) continue;
    const turns = mark.turns - turnsPassed(mark, { ...span, from });
    // A condition outlasts its fight, and the clock ends it.
    if (turns === -Infinity && mark.turns > 1 && isOneOf(CONDITIONS, id)) continue;
    if (turns < mark.turns) marks = withEntry(marks, id, turns > 0 ? { ...mark, turns } : undefined);
  }
  return { ...state, marks, spells };
}
