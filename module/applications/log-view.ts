import type { Change, Entry, LogKey, Term } from "../engine/log";
import { say, signed, sourceName, type Phrase } from "../play/words";
import { CATALOGUE } from "../rules/catalogue";

const MOST_FACES_SHOWN = 30;

/** Lines that a card shows without being unfolded. */
const HIGHLIGHTS: readonly LogKey[] = [
  "advantage",
  "disadvantage",
  "alreadyDead",
  "amended",
  "autoSaves",
  "cancelledByHook",
  "concentrates",
  "concentrationTested",
  "evades",
  "rechargeRoll",
  "ritual",
  "slotSpent",
  "slotSpentOn",
  "spellDropped",
  "armourSpoils",
  "battered",
  "bleeds",
  "blowsLeft",
  "healingDirected",
  "metamagic",
  "noBodySlot",
  "spellEnds",
  "spellHolds",
  "suppressed",
  "vialBroken",
  "wandFails",
  "campScore",
  "comesRound",
  "conditionImmune",
  "conditionStands",
  "damageReduced",
  "disarmed",
  "failsOutright",
  "glimmerPaid",
  "halved",
  "helplessCritical",
  "holdsFirm",
  "immune",
  "interrupted",
  "netCut",
  "netHolds",
  "netSlips",
  "noRest",
  "notLiving",
  "noRestSoSoon",
  "noRestWithoutHp",
  "offerLapsed",
  "offGuard",
  "parries",
  "pulled",
  "resistanceIgnored",
  "resists",
  "riderUnmet",
  "softened",
  "story",
  "strikesAt",
  "sweepStopped",
  "resistsAgain",
  "clingsOn",
  "endures",
  "sweptInto",
  "usedUp",
  "boneSet",
  "bonesGrind",
  "extraTurn",
  "momentGiven",
  "stageNote",
  "wisdomLost",
  "wisdomBack",
  "vulnerable",
  "windsUp",
  "woundRoll",
];

export interface Line {
  who: string;
  text: string;
  sum: string;
  change: string;
  rules: string[];
  highlight: boolean;
}

const isBaseGame = (id: string): boolean => CATALOGUE.some((rule) => rule.id === id && rule.slot === "base");

/** A sum in words: `14 on the d20 + 3 Strength − 2 fumble`. */
export function sumText(terms: readonly Term[]): string {
  return terms
    .map((term, index) => {
      const { value, formula, rolls = [] } = term;
      const number = index ? signed(value).replace(/^./, "$& ") : String(value).replace("-", "−");
      const faces =
        rolls.length > 1 || (rolls.length && rolls[0] !== value) ? rolls.slice(0, MOST_FACES_SHOWN).join(", ") : "";
      const dice = [formula, faces + (rolls.length > MOST_FACES_SHOWN ? "…" : "")].filter(Boolean).join(": ");
      return `${number} ${sourceName(term)}${dice && ` (${dice})`}`;
    })
    .join(" ");
}

export function changeText(change: Change): string {
  if (!("from" in change) || typeof change.from !== "number" || typeof change.to !== "number") return "";
  return `${say(`State.${change.field}` as Phrase)} ${change.from} → ${change.to}`.replaceAll("-", "−");
}

/** Entries in words. With `nameOf`, each says whom it is about. */
export function linesOf(log: readonly Entry[], nameOf?: (id: string) => string, folded?: LogKey): Line[] {
  return log
    .filter(({ quiet }) => !quiet)
    .map(({ rule, key, subject, values, terms = [], sources = [], change }) => {
      // The base game's part in a sum goes without saying; a house rule's does not.
      const authors = new Set([rule, ...[...terms, ...sources].map((source) => source.rule)]);
      const reasons = [...new Set(sources.filter(({ label }) => label !== "innate").map(sourceName))].join(", ");
      return {
        who: (subject !== undefined && nameOf?.(subject)) || "",
        text: say(`Log.${key}`, values) + (reasons && ` (${reasons})`),
        sum: sumText(terms),
        change: change ? changeText(change) : "",
        rules: [...authors].flatMap((id) => (id === "core" || isBaseGame(id) ? [] : say(`Rule.${id}.name`))),
        highlight: HIGHLIGHTS.includes(key) && key !== folded,
      };
    });
}
