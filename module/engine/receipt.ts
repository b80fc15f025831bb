import type { Command } from "./command";
import type { Creature } from "./creature";
import type { MarksById } from "./late-marks";
import type { Entry, Happening, RuleId } from "./log";
import type { Moment } from "./moment";
import type { Answers } from "./questions";
import { overlay, type State } from "./state";

export const ROLL_MODES = ["gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

export interface Roller {
  mode: RollMode;
  userId: string;
}

/** Who may see an action. The engine only copies it from an order to its receipt. */
export interface Privacy {
  /** The ids of the creatures whose tokens were hidden. */
  hidden?: string[];
  /** Foundry's roll mode, unless it was public, and the user who had chosen it. */
  roller?: Roller;
  /** The same for each creature whose player rolled its saving throw in a private mode, by the creature's id. */
  saveRollers?: Record<string, Roller>;
  /** The names of the creatures by id, on an order that has no record of them. */
  names?: Record<string, string>;
}

/** One commit of an action. An action that waits on a question has a step for its declaration and for each answer. */
export interface Step {
  id: string;
  creatures: { before: Creature; after: State }[];
  time: { before: number; after: number };
  moment?: Moment;
  log: Entry[];
  happenings: Happening[];
  /** Its position among all commits, once it is stored. */
  sequence?: number;
  /** The keys at which it stopped for a question. Absent on the step that completes the action. */
  pauseKeys?: string[];
  /** On a late step, the limits of the turn that asked as it found them, and as it left them. */
  lateMarks?: MarksById;
  expiredMarks?: MarksById;
}

/** A command on its way to becoming a receipt. It is plain JSON, so a pause survives a reload. */
export interface Order {
  id: string;
  command: Command;
  answers: Answers;
  /** Whose turn it was when it stopped for a question. A late answer still belongs to that turn. */
  asked?: { moment: Moment | undefined; turns?: Record<string, Creature["turn"]> };
  /** The steps that are already committed, oldest first. */
  earlier?: Step[];
  /** The rules that those steps were played under. */
  rules?: RuleId[];
  privacy?: Privacy;
  lateMarks?: MarksById;
}

/** The latest step of an order, with all that it takes to play it again. */
export interface Receipt extends Order, Step {
  rules: RuleId[];
}

export const isReceipt = (order: Order): order is Receipt => "creatures" in order;

/** The ids of the creatures in the order's latest committed step. Its next step loads them all again. */
export const listCommittedIds = ({ earlier }: Order): string[] =>
  earlier?.at(-1)?.creatures.map(({ before }) => before.id) ?? [];

/** The `lastCard` that an order's step writes on the creatures that it changes. */
export const createStamp = ({ id, earlier = [] }: Order): string => (earlier.length ? `${id}.${earlier.length}` : id);

export const parseStampedCardId = (stamp: string): string => stamp.replace(/\..*/, "");

/** The order for the step after `receipt`, which is paused. */
export function createContinuation(receipt: Receipt): Order {
  const { id, command, answers, privacy, rules, earlier = [], moment } = receipt;
  const { creatures, time, log, happenings, sequence, pauseKeys, lateMarks, expiredMarks } = receipt;
  const step = { id, creatures, time, moment, log, happenings, sequence, pauseKeys, lateMarks, expiredMarks };
  return { id, command, answers, privacy, rules, asked: receipt.asked ?? { moment }, earlier: [...earlier, step] };
}

/** The receipt as it stood after each of its steps, oldest first. */
export function splitSteps(receipt: Receipt): Receipt[] {
  const { earlier = [] } = receipt;
  const absent = { moment: undefined, sequence: undefined, lateMarks: undefined, expiredMarks: undefined };
  return [
    ...earlier.map((step, index) => ({ ...receipt, ...absent, ...step, earlier: earlier.slice(0, index) })),
    receipt,
  ];
}

/** All of an action's steps as one, for display. What other actions changed between the steps is left out. */
export function mergeSteps(receipt: Receipt): Receipt {
  if (!receipt.earlier?.length) return receipt;
  const steps = [...receipt.earlier, receipt];
  const pairsByStep = steps.map(({ creatures }) => new Map(creatures.map((pair) => [pair.before.id, pair])));
  const creatures = receipt.creatures.map(({ before: latest }) => {
    const pairs = pairsByStep.flatMap((byId) => byId.get(latest.id) ?? []);
    const state = pairs.reduceRight((base, { before, after }) => overlay(base, after, before.state), latest.state);
    const final = pairs.reduce((base, { before, after }) => overlay(base, before.state, after), latest.state);
    return { before: { ...latest, state }, after: final };
  });
  const [log, happenings] = [steps.flatMap((step) => step.log), steps.flatMap((step) => step.happenings)];
  return { ...receipt, earlier: undefined, creatures, log, happenings };
}
