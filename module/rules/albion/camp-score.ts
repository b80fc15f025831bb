import type { CommandOf } from "../../engine/command";
import { sum, type Term } from "../../engine/log";
import { totalOf } from "../../engine/procedures/supplies";
import type { Figures } from "../../engine/stages";
import { DAY, isOneOf } from "../../engine/vocabulary";

export const ENVIRONMENT_DCS = [0, 5, 10, 15, 20, 25, 30] as const;

/** The last two are not in the table. They are the GM's word that there is cover, or food that costs no rations. */
export const PARTY_FACTORS = {
  "safe-location": 3,
  "permanent-structure": 1,
  "proper-camp": 1,
  hidden: 1,
  guards: 1,
  "magical-dome": 0,
  "bad-weather": -1,
  "extreme-weather": -2,
  "dangerous-location": -3,
  shelter: 0,
  provisions: 0,
} as const;
export const OWN_FACTORS = {
  inspired: 2,
  satiated: 1,
  hungry: -1,
  "disturbed-slumber": -1,
  "taking-watch": -1,
} as const;
const WORKED_OUT = { "great-success": 2, "pass-check": 0, "failed-camp": -2, uninjured: 1, defeated: -2 } as const;
export const FACTORS = { ...PARTY_FACTORS, ...OWN_FACTORS, ...WORKED_OUT };
export type Factor = keyof typeof FACTORS;
export const FACTOR_IDS = Object.keys(FACTORS) as Factor[];

export const OPPOSITES: readonly (readonly [Factor, Factor])[] = [
  ["safe-location", "dangerous-location"],
  ["bad-weather", "extreme-weather"],
  ["hungry", "satiated"],
];

/** From worst to best, each with the lowest score in it. */
export const BANDS = [
  ["weary", -Infinity],
  ["restless", -4],
  ["rested", 0],
  ["tranquil", 5],
] as const;

export interface CampScore {
  terms: Term[];
  band: (typeof BANDS)[number][0];
  rations: number;
}

type Camp = Pick<CommandOf<"camp">, "dc" | "factors"> & { check?: number };

function dropCancelled(factors: Set<Factor>): void {
  const dome = factors.has("magical-dome");
  if (dome || factors.has("permanent-structure") || factors.has("shelter")) {
    factors.delete("bad-weather");
    factors.delete("extreme-weather");
  }
  if (dome && factors.delete("dangerous-location")) {
    factors.delete("hidden");
    factors.delete("guards");
  }
}

/** One character's score. Before the check is rolled, it is the score without it. */
export function campScore(
  { dc, check, factors: shared = [] }: Camp,
  own: readonly string[],
  figures: Figures,
  now: number,
): CampScore {
  const { creature, max } = figures;
  const { state } = creature;
  const factors = new Set(
    [...shared, ...own].filter((id) => isOneOf(FACTOR_IDS, id) && !(id in WORKED_OUT)) as Factor[],
  );
  dropCancelled(factors);
  if (!max.inspiration || !state.inspiration) factors.delete("inspired");

  const eatsOwnFood = creature.countsSupplies && !factors.has("provisions");
  const larder = totalOf(creature, "ration");
  if (eatsOwnFood && larder < 2) factors.delete("satiated");
  if (eatsOwnFood && larder < 1) factors.add("hungry");

  if (check !== undefined) factors.add(check >= dc + 10 ? "great-success" : check >= dc ? "pass-check" : "failed-camp");
  if (state.hp >= sum(max.hp ?? [])) factors.add("uninjured");
  if (state.lastDowned !== null && now - state.lastDowned <= DAY) factors.add("defeated");

  const counted = FACTOR_IDS.filter((id) => factors.has(id) && id !== "shelter" && id !== "provisions");
  const terms = counted.map((label): Term => ({ rule: "camp", label, value: FACTORS[label] }));
  const [band] = BANDS.findLast(([, least]) => sum(terms) >= least) ?? BANDS[0];
  return { terms, band, rations: !eatsOwnFood || factors.has("hungry") ? 0 : factors.has("satiated") ? 2 : 1 };
}
