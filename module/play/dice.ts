import { nextHitDie } from "../engine/classes";
import { principals, type Command } from "../engine/command";
import { hitDieAnswers } from "../engine/procedures/rest";
import { everyoneAsked, facesIn, subjectOf, withFaces } from "../engine/questions";
import type { Answers, Decision, DiceNeed } from "../engine/questions";
import type { Order } from "../engine/receipt";
import { resolve, type Outcome, type Table } from "../engine/resolve";
import { applyRollMode, computeDiceAudience } from "./audience";
import { animateRoll, getRollMode, updateSystem } from "./foundry";
import { sleep } from "./handover";
import { owns } from "./privacy";
import { findActor, loadTable, snapshot } from "./snapshot";

/** Foundry rolls at most 999 dice in one term. */
const DICE_PER_TERM = 500;

/** A browser tab in the background never finishes an animation. */
const ANIMATION_TIMEOUT_MS = 5000;

/** Rolls dice and shows them in 3D. A result is committed only after they have landed. */
export class DiceRoller {
  readonly #animations: Promise<unknown>[] = [];

  /** `byHand` lets Foundry wait for a user who enters physical dice. Nothing in the commit queue may wait for a person. */
  constructor(readonly byHand: boolean) {}

  /** `audience` has the ids of the users who may see the dice, or is empty for everyone. Without it they are not shown. */
  async roll(count: number, size: number, audience?: string[]): Promise<number[]> {
    const terms: string[] = [];
    for (let left = count; left > 0; left -= DICE_PER_TERM) terms.push(`${Math.min(left, DICE_PER_TERM)}d${size}`);
    const isSeenHere = !!audience && (!audience.length || audience.includes(game.user.id));
    const roll = await new Roll(terms.join(" + ")).evaluate({ allowInteractive: this.byHand && isSeenHere });
    const animation = audience && animateRoll(roll, audience);
    if (animation) this.#animations.push(animation);
    return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  async waitForAnimations(): Promise<void> {
    if (this.#animations.length)
      await Promise.race([Promise.allSettled(this.#animations), sleep(ANIMATION_TIMEOUT_MS)]);
  }
}

export function standingAnswer({ subject, question }: Decision): boolean | undefined {
  const system = findActor(subject)?.system;
  // A save waits only for a player who is there to roll it.
  if (question === "save" && !game.users.some((user) => user.active && !user.isGM && owns(user, subject))) return false;
  if (system?.always.includes(question)) return true;
  return system?.never.includes(question) ? false : undefined;
}

export type Dice = Record<string, number[]>;

interface Played {
  order: Order;
  outcome: Outcome;
}

const keysOf = ({ key, also = [] }: DiceNeed): string[] => [key, ...also];

/** The dice among these answers that belong to the creatures picked out. */
export function diceIn(answers: Answers, picks: (subject: string) => boolean = () => true): Dice {
  const dice = Object.entries(answers).filter((entry): entry is [string, number[]] => Array.isArray(entry[1]));
  return Object.fromEntries(dice.filter(([key]) => picks(subjectOf(key) ?? "")));
}

/** The Hit Dice that those resting have already rolled. */
export function diceOnTable(command: Command): Answers {
  const resting =
    command.do === "rest" || command.do === "surge" || "members" in command
      ? principals(command).flatMap((each) => findActor(each) ?? [])
      : [];
  return Object.fromEntries(
    resting.flatMap((actor) => Object.entries(hitDieAnswers(snapshot(actor), actor.system.rolledHitDice))),
  );
}

/** Meets a need from the dice that are offered, and rolls what they lack in one throw. */
async function withDice(order: Order, need: DiceNeed, offered: Dice, roller: DiceRoller): Promise<Answers> {
  const { count, size } = need;
  const given = keysOf(need).map((key) => {
    const used = facesIn(order.answers, key).length;
    return { key, faces: facesIn(offered, key).slice(used, used + count) };
  });
  const lacking = given.reduce((total, { faces }) => total + count - faces.length, 0);
  const subjectIds = keysOf(need).map((key) => subjectOf(key) ?? "");
  const rolled = lacking ? await roller.roll(lacking, size, computeDiceAudience(order, subjectIds)) : [];
  return given.reduce(
    (known, { key, faces }) =>
      withFaces(known, { ...need, key }, [...faces, ...rolled.splice(0, count - faces.length)]),
    order.answers,
  );
}

/** Plays an order on the table as it stands, until it is settled, needs a person's decision, or `roll` gives no dice. */
async function playThrough(
  order: Order,
  roll: (order: Order, need: DiceNeed) => Promise<Answers> | undefined,
  table: Table,
  keepsQuestion = false,
): Promise<Played> {
  const outcome = resolve(table, order);
  if (outcome.result !== "needs") return { order, outcome };
  const { need } = outcome;
  if (keepsQuestion && need.kind === "decision") return { order, outcome };
  const answers = need.kind === "dice" ? await roll(order, need) : withStanding(order.answers, need);
  return answers ? playThrough({ ...order, answers }, roll, table, keepsQuestion) : { order, outcome };
}

function withStanding(answers: Answers, need: Decision): Answers | undefined {
  const standing = everyoneAsked(need)
    .map((decision) => [decision.key, standingAnswer(decision)] as const)
    .filter((entry): entry is [string, boolean] => entry[1] !== undefined);
  return standing.length ? { ...answers, ...Object.fromEntries(standing) } : undefined;
}

/** The sender's part: it stops at the first die of a creature that is not picked out. */
export async function rollOwn(order: Order, picks: (subject: string) => boolean): Promise<Played> {
  const roller = new DiceRoller(true);
  const rollIfOwn = (now: Order, need: DiceNeed): Promise<Answers> | undefined =>
    keysOf(need).every((key) => picks(subjectOf(key) ?? "")) ? withDice(now, need, {}, roller) : undefined;
  const played = await playThrough(order, rollIfOwn, loadTable(order));
  await roller.waitForAnimations();
  return played;
}

/**
 * The committer's part. An offered die is taken only when the rules call for it, so no other reaches the receipt.
 * With `keepsQuestion`, no standing answer is applied.
 */
export async function rollTheRest(order: Order, offered: Dice, table: Table, keepsQuestion: boolean): Promise<Played> {
  const roller = new DiceRoller(false);
  const played = await playThrough(order, (now, need) => withDice(now, need, offered, roller), table, keepsQuestion);
  await roller.waitForAnimations();
  return played;
}

/** Rolls dice for `actor` outside any action, in this user's roll mode. */
export async function rollOwnDice({ uuid }: Actor.Implementation, count: number, size: number): Promise<number[]> {
  const order: Order = { id: "", command: { do: "rest", who: uuid, kind: "short" }, answers: {} };
  const roller = new DiceRoller(true);
  const faces = await roller.roll(
    count,
    size,
    computeDiceAudience(applyRollMode(order, game.user, getRollMode()), [uuid]),
  );
  await roller.waitForAnimations();
  return faces;
}

const rolling = new Set<string>();

/** Rolls one Hit Die for a rest that is not finished yet, and keeps it on the actor. */
export async function rollHitDie(actor: Actor.Implementation): Promise<void> {
  if (rolling.has(actor.uuid)) return;
  rolling.add(actor.uuid);
  try {
    const faces = await rollOwnDice(actor, 1, nextHitDie(snapshot(actor), actor.system.rolledHitDice.length));
    await updateSystem(actor, { rolledHitDice: [...actor.system.rolledHitDice, ...faces] });
  } finally {
    rolling.delete(actor.uuid);
  }
}
