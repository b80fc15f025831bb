import type { Creature } from "./creature";
import type { Entry, Happening, Reason } from "./log";
import type { Moment } from "./moment";
import type { Answers, Need } from "./questions";
import type { Figures } from "./stages";
import type { State } from "./state";

/** Thrown to leave a procedure early. Only `resolve` catches it. As an Error it would pay for a stack at every die. */
export class Halt {
  constructor(readonly why: { reason: Reason } | { need: Need } | { paused: true }) {}
}

/** What is needed to roll back one application of damage or healing that has not finished. */
export interface Savepoint {
  index: number;
  logLength: number;
  happeningCount: number;
  /** The state of each creature before the application first changed it. */
  states: Map<Creature, State>;
}

/** One run of one command. */
export interface Run {
  id: string;
  granted: boolean;
  creatures: Map<string, Creature>;
  time: number;
  /** The place in the order of turns that the fight has reached. */
  place: number | undefined;
  actingId: Moment["actingId"];
  /** The rounds by which the clock has moved on since the action was declared. */
  roundsLate: number;
  hiddenIds: readonly string[];
  answers: Answers;
  /** Answers on the spot whatever `answers` lacks. */
  oracle: ((need: Need) => Answers[string]) | undefined;
  timesAsked: Map<string, number>;
  /** The occurrence that the first of each answer has, in the blow that is being made. */
  firstOccurrence: number;
  figures: Map<Creature, { state: State; figures: Figures }>;
  log: Entry[];
  happenings: Happening[];
  /** The current step ends when the run reaches one of these answer or savepoint keys. */
  pauseKeys: readonly string[];
  /** Ends the current step: loads the next step's input, or throws a `Halt` if there is none. */
  startNextStep: () => void;
  /** The figures that the acting creature had before a pause during which it became unable to act. */
  declaredFigures: Map<Creature, Figures>;
  savepoint: Savepoint | undefined;
  applicationCount: number;
  /** The indexes of the applications that a hook has cancelled. Undefined if the command is cancelled only whole. */
  cancelledApplications: readonly number[] | undefined;
}

export const getSavepointKey = (index: number): string => `application ${index}`;

/** Reverts the unfinished application, if there is one, and returns the log entries that it had added. */
export function rollBackSavepoint(run: Run): Entry[] {
  const { savepoint } = run;
  if (!savepoint) return [];
  run.savepoint = undefined;
  for (const [creature, state] of savepoint.states) Object.assign(creature.state, state);
  run.happenings.length = savepoint.happeningCount;
  return run.log.splice(savepoint.logLength);
}
