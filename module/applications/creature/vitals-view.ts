import { afflictionsOf } from "../../engine/affliction";
import { sum } from "../../engine/log";
import { BENEFIT_MARKS, type Mark } from "../../engine/marks";
import { matching } from "../../engine/modifiers";
import { poolRange } from "../../engine/normalise";
import type { Ruleset } from "../../engine/ruleset";
import type { Figures } from "../../engine/stages";
import { isOneOf, STATUSES, WORKED_OUT_CONDITIONS, type Condition, type Pool } from "../../engine/vocabulary";
import { knowsFate, POOLS_OF_THE_LIVING } from "../../play/privacy";
import { duration, say } from "../../play/words";
import { optionsOf } from "../forms";
import { sumText } from "../log-view";
import { lastingSpells } from "./magic-view";

const BARS = ["hp", "vitality", "woundPoints"] as const;
const COUNTERS = ["tempHp", "nonlethal", "hitDice", "exhaustion", "inspiration"] as const;
/** Those that are not benefits are limits, which only the GM can remove. */
const SHOWN_MARKS = [...BENEFIT_MARKS, "aided", "fumbled", "winded", "surged", "treated"] as const;
/** A maximum past this is no limit that a table would meet, and is not shown. */
const SHOWN_UP_TO = 99_999;

const pips = (filled: number): boolean[] => [1, 2, 3].map((count) => filled >= count);

export function poolViews(figures: Figures): Record<"bars" | "counters", object[]> {
  const { state } = figures.creature;
  const poolView = (pool: Pool): object[] => {
    const terms = figures.max[pool];
    if (!terms) return [];
    const { max } = poolRange(figures, pool);
    const percent = Math.max(0, Math.round((100 * state[pool]) / max));
    const shown = max > SHOWN_UP_TO ? {} : { max, why: sumText(terms) };
    const locked = pool === "inspiration" && !game.user.isGM;
    return [{ pool, label: say(`State.${pool}`), value: state[pool], percent, locked, ...shown }];
  };
  const counters = COUNTERS.filter((pool) => !isOneOf(POOLS_OF_THE_LIVING, pool) || knowsFate(figures));
  return { bars: BARS.flatMap(poolView), counters: counters.flatMap(poolView) };
}

function timeLeft(mark: Mark | undefined): string {
  if (mark?.phase && mark.turns === 1) return say(mark.phase === "start" ? "Lasts.turnStart" : "Lasts.turnEnd");
  if (mark?.phase) return say("Sheet.turnsLeft", { count: mark.turns });
  return mark && mark.time !== null ? duration(Math.max(0, mark.time - game.time.worldTime)) : "";
}

function conditionHint(ruleset: Ruleset, id: Condition): string {
  const own = ruleset.has("pathfinder") && !isOneOf(WORKED_OUT_CONDITIONS, id);
  const phrase = `HARDTACK.${own ? "PathfinderCondition" : "Condition"}.${id}`;
  return game.i18n.has(phrase) ? game.i18n.localize(phrase) : "";
}

/** Conditions, wounds and whatever else is on the creature. Those with a `mark` can be clicked off. */
export function tagViews(ruleset: Ruleset, { creature, modifiers, conditions }: Figures): object[] {
  const { marks } = creature.state;
  const direct = new Set(
    matching(modifiers, "condition").flatMap(({ on, implied }) => (implied ? [] : (on as Condition))),
  );
  for (const id of WORKED_OUT_CONDITIONS) if (conditions.has(id)) direct.add(id);
  return [
    ...[...direct].map((id) => ({
      text: say(`Term.${id}`),
      hint: conditionHint(ruleset, id),
      left: timeLeft(marks[id]),
      mark: marks[id] && id,
    })),
    ...SHOWN_MARKS.filter((id) => marks[id]).map((id) => ({
      text: say(`Term.${id}`),
      left: timeLeft(marks[id]),
      mark: (game.user.isGM || isOneOf(BENEFIT_MARKS, id)) && id,
      tone: isOneOf(BENEFIT_MARKS, id) && "gain",
    })),
    ...afflictionsOf(ruleset, creature).map(({ name, stage }) => ({ text: name, left: stage > 1 && `×${stage}` })),
  ];
}

export function fateView(ruleset: Ruleset, figures: Figures): { status: string; mayRoll: boolean } & object {
  const { state } = figures.creature;
  const known = knowsFate(figures);
  const saves = ruleset.uses("deathSaves");
  return {
    status: known ? state.status : "down",
    mayRoll: known ? state.status === "dying" : figures.fateKnownTo === "gm",
    ...{
      statuses: optionsOf(known ? STATUSES : ["down"], "Status"),
      rollLabel: say(saves ? "Sheet.deathSave" : "Sheet.dyingCheck"),
      saves: known &&
        saves &&
        state.status === "dying" && { ...state, passed: pips(state.successes), failed: pips(state.failures) },
      canReveal: game.user.isGM && figures.fateKnownTo !== "all",
    },
  };
}

export function restViews(rests: Figures["rests"]): object[] {
  return Object.entries(rests).map(([kind, { seconds, needsCamp }]) => ({
    kind,
    needsCamp,
    length: duration(seconds),
  }));
}

/** What inspiration can buy from the sheet now. The other spends are offered on cards. */
function spendViews(ruleset: Ruleset, { creature, max }: Figures): object[] {
  const spends = [
    ["flashback", "Sheet.flashback", 1],
    ["moment", "Rule.the-moment.name", 1],
    ["byAnyMeans", "Rule.by-any-means.name", 8],
  ] as const;
  return spends
    .filter(([action, , cost]) => ruleset.performer(action) && max.inspiration && creature.state.inspiration >= cost)
    .map(([action, label]) => ({ action, label: say(label) }));
}

export function vitalsView(ruleset: Ruleset, figures: Figures): object {
  const { marks } = figures.creature.state;
  return {
    ...poolViews(figures),
    fate: fateView(ruleset, figures),
    ac: { value: sum(figures.ac), why: sumText(figures.ac) },
    speed: { value: Math.max(0, sum(figures.speed)), why: sumText(figures.speed) },
    tags: tagViews(ruleset, figures),
    spells: lastingSpells(figures),
    spends: spendViews(ruleset, figures),
    hasConditions: ruleset.all("conditions").length > 0,
    economy: ruleset.all("actions").map((id) => ({ id, label: say(`Term.${id}`), free: !marks[id] })),
  };
}
