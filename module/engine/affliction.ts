import type { Creature } from "./creature";
import type { AfflictionKind } from "./log";
import type { Modifier } from "./modifiers";
import type { Ruleset } from "./ruleset";
import { DAY, HOUR } from "./vocabulary";

export const CLOCK_EFFECTS = ["none", "exhaustion", "damage", "wisdom", "worsen", "mend"] as const;
export const CURES = ["none", "kit", "longRest", "abstinence", "medicine"] as const;
/** How long a habit must go unfed before each save to shake it. */
export const ABSTINENCE = 2 * DAY;

export interface Stage {
  modifiers: Modifier[];
  /** For the GM. In a rule's own afflictions it is the key of a phrase. */
  note: string;
  /** These replace the clock's own while the affliction is at this stage. */
  hours: number | null;
  formula: string;
}

/** What a lasting wound, habit or sickness does. Its item stores this, and a GM can change it. */
export interface AfflictionTerms {
  /** A stage past the last works as the last, which is how scars add up. */
  stages: Stage[];
  clock: { hours: number; effect: (typeof CLOCK_EFFECTS)[number]; formula: string };
  cure: (typeof CURES)[number];
}

export interface AfflictionState {
  kind: AfflictionKind;
  /** The name of the drug behind it, if there is one. */
  of: string;
  /** 0 once it is cured. The item stays, so that undoing the cure loses nothing that was written on it. */
  stage: number;
  /** The Wisdom that it has taken. */
  toll: number;
  dc: number;
  /** Splinted. */
  treated: boolean;
  /** World times. */
  nextTick: number | null;
  nextRecovery: number | null;
}

export interface Affliction extends AfflictionTerms, AfflictionState {
  id: string;
  /** Unknown until its item exists. */
  name?: string;
}

export const CURED = { stage: 0, toll: 0, treated: false, nextTick: null, nextRecovery: null } as const;
export const NO_CLOCK: AfflictionTerms["clock"] = { hours: 24, effect: "none", formula: "1" };

export function stageWith(modifiers: Modifier[], more: Partial<Stage> = {}): Stage {
  return { modifiers, note: "", hours: null, formula: "", ...more };
}

/** The afflictions that are not cured. One that a rule has only just given takes its terms from that rule. */
export function afflictionsOf(ruleset: Ruleset, creature: Creature): Affliction[] {
  return Object.entries(creature.state.afflictions).flatMap(([id, state]) => {
    const terms = creature.afflictions[id] ?? ruleset.afflictions[state.kind];
    return terms && state.stage > 0 ? { ...terms, ...state, id } : [];
  });
}

export function stageOf({ stages, stage }: Pick<Affliction, "stages" | "stage">): Stage | undefined {
  return stages[Math.min(stage, stages.length) - 1];
}

/** Seconds between the strikes of its clock, or nothing if the clock is not running. */
export function periodOf(affliction: Pick<Affliction, "stages" | "stage" | "clock">): number | null {
  const { stage, clock } = affliction;
  return stage > 0 && clock.effect !== "none"
    ? Math.max(1, Math.round((stageOf(affliction)?.hours ?? clock.hours) * HOUR))
    : null;
}
