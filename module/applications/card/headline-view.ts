import type { Entry, Values } from "../../engine/log";
import { isOneOf } from "../../engine/vocabulary";
import { say } from "../../play/words";

interface Figure {
  value: Values[string];
  label: string;
  tone?: string;
  isDamage?: true;
  isAttack?: boolean;
  /** The id of the creature that an attack was at, if this user may know. */
  at?: string | undefined;
}

const MOST_FIGURES = 9;
const HITS = ["hit", "criticalHit"];
const VERDICTS = ["hit", "miss", "criticalHit", "passed", "failed"] as const;

/** The first verdict in these entries, unless another roll comes before it. */
function verdictOn(later: readonly Entry[]): Entry | undefined {
  const next = later.find(
    ({ key, values }) => isOneOf(VERDICTS, key) || (key === "roll" && values?.label !== "confirmation"),
  );
  return next?.key === "roll" ? undefined : next;
}

function figuresIn(log: readonly Entry[], names: ReadonlyMap<string, string>): Figure[] {
  const isContest = new Set(log.flatMap(({ key, subject }) => (key === "roll" ? subject : []))).size > 1;
  return log.flatMap(({ key, subject = "", values = {} }, index): Figure | [] => {
    const { total: value = "", type = "untyped", label } = values;
    if (key === "roll" && label !== "confirmation") {
      const verdict = verdictOn(log.slice(index + 1));
      return {
        value,
        label: verdict
          ? say(`Log.${verdict.key}`, verdict.values)
          : (isContest && names.get(subject)) || say("Card.label", values),
        tone: verdict?.key,
        isAttack: label === "attack",
        at: verdict?.subject,
      };
    }
    if (key === "damageRoll" || key === "damageGiven") {
      return { value, label: type === "untyped" ? say("Card.damage") : say("Card.typed", { type }), isDamage: true };
    }
    if (key === "campCheck") {
      const tone = Number(value) < Number(values.dc) ? "failed" : "passed";
      return { value, label: say(`Log.${tone}`, values), tone };
    }
    // A monster's total is hidden, and how it fared is not.
    if ((key === "passed" || key === "failed") && !["roll", "clingsOn"].includes(log[index - 1]?.key ?? ""))
      return { value: "", label: say(`Log.${key}`, values), tone: key };
    if (key === "totalGiven") return { value, label: say("Card.rolled") };
    return key === "healingGiven" ? { value, label: say("Card.healing") } : [];
  });
}

/** The few figures that a card leads with. Several blows are summed up, and each has a line beneath. */
export function headlineOf(
  log: readonly Entry[],
  names: ReadonlyMap<string, string>,
  hasUnseen: boolean,
): { headline: Figure[]; blows?: { name: string; figures: Figure[] }[] } {
  const figures = figuresIn(log, names);
  const starts = figures.flatMap(({ isAttack }, index) => (isAttack ? index : []));
  if (starts.length < 2) return { headline: figures.slice(0, MOST_FIGURES) };
  const blows = starts.map((start, index) => figures.slice(index && start, starts[index + 1]));
  const hits = blows.filter((blow) => blow.some(({ tone, isDamage }) => isDamage ?? isOneOf(HITS, tone))).length;
  const damage = figures.reduce((total, { value, isDamage }) => total + (isDamage ? Number(value) : 0), 0);
  // A blow that waits for an answer has no verdict yet, and so no known target.
  const targets = starts.map((start) => names.get(figures[start]?.at ?? "") ?? (hasUnseen && say("Card.unseen")));
  const weapons = log.flatMap(({ key, values }) => (key === "swings" ? String(values?.item) : []));
  const isMixed = new Set(weapons).size > 1;
  const isSpread = new Set(targets.filter(Boolean)).size > 1;
  return {
    headline: [
      {
        value: say("Card.outOf", { count: hits, total: starts.length }),
        label: say("Log.hit"),
        tone: hits ? "hit" : "miss",
      },
      ...(damage ? [{ value: damage, label: say("Card.summed") }] : []),
    ],
    blows: blows.map((blow, index) => ({
      name: [isMixed && weapons[index], isSpread && targets[index]].filter(Boolean).join(" → "),
      figures: blow,
    })),
  };
}
