import { afflictionsOf } from "../affliction";
import { hitDiceLeft, nextHitDie } from "../classes";
import type { CommandOf } from "../command";
import type { Context } from "../context";
import { scoreModifier, type Creature } from "../creature";
import { sum, type LogKey, type Reason } from "../log";
import { answerKey, type Answers, type Need } from "../questions";
import type { Rest, RestTerms } from "../stages";
import { DAY, MINUTE, type RestKind } from "../vocabulary";
import { cure } from "./afflict";
import { advanceRestedTime } from "./clocks";
import { settle } from "./status";
import { catchUp } from "./time";

/** Turns Hit Dice that a player rolled while deciding into the answers that the rest will ask for. */
export function hitDieAnswers(creature: Creature, faces: readonly number[]): Answers {
  const sizes = hitDiceLeft(creature).slice(0, faces.length);
  const keys = sizes.map((size, index) => answerKey("core", "hitDie", creature.id, size, index - sizes.indexOf(size)));
  return Object.fromEntries(keys.map((key, index) => [key, faces.slice(index, index + 1)]));
}

export const isHitDieNeed = ({ key }: Need): boolean => key.startsWith("core|hitDie|");

/** Heals by up to `count` Hit Dice, one at a time. Only `share` of their sum counts. */
export function spendHitDice(context: Context, creature: Creature, count: number, share = 1): void {
  const { state } = creature;
  let rolled = 0;
  for (let left = Math.min(count, state.hitDice); left > 0 && canRest(creature); left--) {
    if (state.hp >= context.max(creature, "hp")) return context.note(creature, "hitDiceKept");
    const hitDie = nextHitDie(creature);
    const rolls = context.as("core").roll(creature, "hitDie", 1, hitDie);
    const die = { ...context.term("hitDie", Math.max(...rolls)), formula: `1d${hitDie}`, rolls };
    const terms = [die, context.term("con", scoreModifier(context.figures(creature).scores.con))];
    const total = Math.max(0, sum(terms));
    context.shift(creature, "hitDice", -1, "hitDieSpent", { values: { total }, terms });
    const healing = Math.floor((rolled + total) * share) - Math.floor(rolled * share);
    context.shift(creature, "hp", healing, share < 1 ? "healedByHalf" : "healed");
    rolled += total;
    // Waking may lower the maximum, and so the need for another die.
    settle(context, creature);
  }
}

export function restTerms(context: Context, creature: Creature, kind: RestKind): RestTerms {
  return context.figures(creature).rests[kind] ?? context.refuse("noSuchRest", { rest: kind });
}

export const canRest = ({ state }: Creature): boolean => state.status === "up" || state.status === "stable";

function longRestLimit(context: Context, { creature, kind, terms }: Rest, newDay = false): Reason | undefined {
  const { name, state } = creature;
  if (kind !== "long") return undefined;
  if (state.hp < 1) return { key: "longRestNeedsHp", values: { name } };
  const seconds = state.lastLongRest === null ? 0 : state.lastLongRest + DAY - (context.time + terms.seconds);
  return seconds > 0 && !newDay ? { key: "longRestTooSoon", values: { name, seconds } } : undefined;
}

/** Each night's relief comes before a clock that strikes at the same moment, so a rest never kills by a tie. */
function sleep(context: Context, { creature, terms }: Rest, lead: number): void {
  for (let night = 1; night <= terms.nights; night++) {
    catchUp(context, creature, context.time + (terms.seconds * night) / terms.nights - 1, lead);
    if (canRest(creature)) context.stage("slept", creature);
  }
}

/** Lets a rest's time pass for a creature that gains nothing from it, for the reason `key`. */
export function skipRest(context: Context, creature: Creature, { seconds }: RestTerms, key: LogKey): void {
  context.note(creature, key, { open: true });
  catchUp(context, creature, context.time + seconds);
}

/** Gives one creature what a rest gives, and runs its clocks for that long. Its limits have been checked. */
export function takeRest(context: Context, rest: Rest): void {
  const { creature, kind, terms } = rest;
  const fillHp = (): number => context.shift(creature, "hp", Infinity, "allHpBack");
  if (kind === "long") {
    context.set(creature, "lastLongRest", context.time + terms.seconds, "longRestRecorded", { quiet: true });
    context.set(creature, "tempHp", 0, "tempHpEnd");
    fillHp();
  } else spendHitDice(context, creature, Math.min(rest.hitDice, terms.hitDice), rest.share);
  settle(context, creature);
  const lead = advanceRestedTime(context, creature, terms.seconds);
  sleep(context, rest, lead);

  // Waking, or a wound left untreated, can be the last straw.
  if (canRest(creature)) {
    context.stage("rested", rest);
    if (kind === "long") {
      for (const each of afflictionsOf(context.ruleset, creature))
        if (each.cure === "longRest") cure(context, creature, each);
      // The rest may have lifted something that held the maximum down.
      fillHp();
    }
    settle(context, creature);
  }
  catchUp(context, creature, context.time + terms.seconds, lead);
  context.note(creature, "rested", { values: { seconds: terms.seconds }, open: true });
  context.announce("rest", creature);
}

export function rest(context: Context, command: CommandOf<"rest">): void {
  const { kind, hitDice = 0, vitalityDie, ifAble, moveClock } = command;
  const creature = context.creature(command.who);
  const { name, state } = creature;
  if (!canRest(creature)) context.refuse("cannotRest", { name });
  const terms = restTerms(context, creature, kind);
  const draft: Rest = { creature, kind, terms, hitDice, vitalityDie, ifAble, share: 1 };

  if (creature.turn && terms.seconds > MINUTE && !moveClock) context.limit("inFight", { name });
  if (terms.needsCamp && !moveClock) context.limit("campFirst");
  const limit = longRestLimit(context, draft);
  if (limit) context.limit(limit.key, limit.values);
  if (!ifAble && hitDice > terms.hitDice) context.refuse("tooManyHitDice", { rest: kind, most: terms.hitDice });
  if (!ifAble && hitDice > state.hitDice) context.refuse("noHitDie", { name, left: state.hitDice });
  takeRest(context, draft);
  if (moveClock) context.passTime(terms.seconds);
}

/** One who cannot rest is passed over, and does not stop the others. */
export function partyRest(context: Context, { kind, newDay, members, granted }: CommandOf<"partyRest">): void {
  let seconds = 0;
  for (const [id, { hitDice = 0, vitalityDie }] of Object.entries(members)) {
    const creature = context.creature(id);
    const terms = restTerms(context, creature, kind);
    const draft: Rest = { creature, kind, terms, hitDice, vitalityDie, ifAble: true, share: 1 };
    if (terms.needsCamp && !granted) context.refuse("campFirst");
    const limit = granted ? undefined : longRestLimit(context, draft, newDay);
    if (!canRest(creature)) skipRest(context, creature, terms, "noRest");
    else if (limit)
      skipRest(context, creature, terms, limit.key === "longRestNeedsHp" ? "noRestWithoutHp" : "noRestSoSoon");
    else takeRest(context, draft);
    seconds = terms.seconds;
  }
  if (!seconds) context.refuse("nobodyToRest");
  context.passTime(seconds);
}
