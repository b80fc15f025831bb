import type { Author, Entry, QuestionKey, Values } from "./log";

/** The faces of a roll or a yes or no, by `answerKey`. */
export type Answers = Record<string, number[] | boolean>;

export interface DiceNeed {
  kind: "dice";
  key: string;
  size: number;
  /** How many more to roll. */
  count: number;
  /** Other keys that will each need the same roll. Answering them now saves a replay for each. */
  also?: string[];
}

export interface Decision {
  kind: "decision";
  key: string;
  question: QuestionKey;
  subject: string;
  values?: Values;
  /** The answer if nobody gives one in time. */
  fallback: boolean;
  /** Others who are asked the same, and may answer first. */
  also?: { key: string; subject: string }[];
}

/** A decision that an action waits on, with the log of the step that led to it. */
export interface OpenQuestion {
  decision: Decision;
  log: Entry[];
}

export type Need = DiceNeed | Decision;

/** Keys say what is asked and not when, so a replay that takes another path still finds the dice it shares. */
export function answerKey(rule: Author, name: string, subject: string, size = 0, occurrence = 0): string {
  return [rule, name, subject, size, occurrence].join("|");
}

/** Each blow counts its occurrences from a multiple of this, so one that no longer hits passes no dice to the next. */
export const OCCURRENCES_PER_BLOW = 1000;

/** Some stored cards number the dice of all their blows straight through, and must be replayed that way. */
export const countsAcrossBlows = (answers: Answers): boolean =>
  Object.keys(answers).some((key) => /\|attack\|[^|]*\|20\|1$/.test(key));

export function facesIn(answers: Answers, key: string): number[] {
  const answer = answers[key];
  return Array.isArray(answer) ? answer : [];
}

export function withFaces(answers: Answers, need: DiceNeed, faces: number[]): Answers {
  return { ...answers, [need.key]: [...facesIn(answers, need.key), ...faces] };
}

export const everyoneAsked = ({ also = [], ...first }: Decision): Decision[] => [
  first,
  ...also.map((other) => ({ ...first, ...other })),
];

export const subjectOf = (key: string): string | undefined => key.split("|")[2];
