import { parseFormula, type Formula } from "./formula";
import type { Modifier } from "./modifiers";
import { scale, type Scope } from "./scaled";
import type { Charge } from "./uses";
import { ABILITIES, DAY, HOUR, MINUTE, ROUND, SAVES } from "./vocabulary";
import type { Ability, BodySlot, DamageType } from "./vocabulary";

/** `long` is a minute or more. A feature that is `passive` has no action. */
export const CASTING_TIMES = [
  "standard",
  "bonus",
  "reaction",
  "free",
  "legendary",
  "round",
  "long",
  "passive",
] as const;
export type CastingTime = (typeof CASTING_TIMES)[number];
/** `touch` and `ray` need an attack roll. */
export const AIMS = ["target", "personal", "area", "touch", "ray"] as const;
export const SPELL_EFFECTS = ["none", "heal", "damage", "tempHp", "roll", "stabilise", "revive", "action"] as const;
export const SPELL_SAVES = [...SAVES, ...ABILITIES.map((id) => `${id}-save` as const)];
export type SpellSave = (typeof SPELL_SAVES)[number];
/** `nextTurn` is until its user's next turn ends, and `theirTurn` until its target's does. */
export const DURATIONS = {
  instant: 0,
  nextTurn: ROUND,
  theirTurn: ROUND,
  round: ROUND,
  minute: MINUTE,
  tenMinutes: 10 * MINUTE,
  hour: HOUR,
  day: DAY,
  permanent: null,
};
export const METAMAGIC = [
  "empower",
  "maximize",
  "enlarge",
  "extend",
  "heighten",
  "quicken",
  "silent",
  "still",
  "widen",
] as const;
export type Metamagic = (typeof METAMAGIC)[number];
/** `always` takes a slot and no preparing. `innate` takes neither. */
export const SPELL_SOURCES = ["slot", "always", "innate"] as const;

/** What a spell does. A feature's action and what a weapon does on a hit have the same terms. */
export interface SpellTerms {
  level: number;
  casting: CastingTime;
  aim: (typeof AIMS)[number];
  harmful: boolean;
  /** It does nothing to undead, constructs or objects. */
  livingOnly: boolean;
  effect: (typeof SPELL_EFFECTS)[number];
  /** The roll is `formula`, and `step` again for each `stepLevels` caster levels begun, at most `mostSteps` times. */
  formula: string;
  step: string;
  stepLevels: number;
  mostSteps: number;
  type: DamageType;
  /** Damage of a second type. */
  extra: string;
  extraType: DamageType;
  /** How many times the roll is made, shared among the targets. Blank is once for them all. */
  darts: string;
  /** How many it may be aimed at. Blank is any number. */
  targets: string;
  save: SpellSave | null;
  /** A save halves the damage. Otherwise it stops the whole spell. */
  half: boolean;
  /** Its victim saves again as each of its turns ends. */
  repeatSave: boolean;
  /** These three replace what its user would have. */
  ability: Ability | null;
  dc: number | null;
  toHit: number | null;
  lasts: keyof typeof DURATIONS;
  /** How many of those. Empty is one, or in Pathfinder one for each caster level. */
  count: number | null;
  concentration: boolean;
  /** It ends with the first roll that it bears on. */
  once: boolean;
  /** What it takes to use it again, with no slot, while it lasts. */
  again: CastingTime | null;
  modifiers: Modifier[];
}

export interface Spell extends SpellTerms {
  name: string;
}

/** A spell that a creature knows, or the action of one of its features. */
export interface Power extends Spell {
  id: string;
  source: (typeof SPELL_SOURCES)[number] | "feature";
  prepared: boolean;
  ritual: boolean;
  /** It has components, and none is somatic. */
  still: boolean;
  /** The names of the classes that it may belong to, likeliest first. */
  classes: string[];
  /** The ids of the weapons that it attacks with, in order. */
  routine: string[];
  charge: Charge | null;
}

/** A spell that is on a creature. */
export interface LastingSpell {
  level: number;
  harmful: boolean;
  /** A world time. In a fight it then waits for this `phase` of a turn of `of`. */
  until: number | null;
  of: string;
  phase: "start" | "end";
  /** The creatures whose concentration keeps it up, if any. */
  holders: string[];
  once: boolean;
  /** The save that ends it. */
  save: SpellSave | null;
  dc: number;
  modifiers: Modifier[];
  /** The slot whose item it holds down, and whether the player has had their say in that. */
  suppresses: BodySlot | null;
  chosen: boolean;
}

/** A spell that its caster concentrates on, or can use again. */
export interface HeldSpell {
  slot: number;
  until: number | null;
  concentration: boolean;
  /** The creatures that it was laid on. */
  on: string[];
}

export const NO_TERMS: SpellTerms = {
  ...{ level: 1, casting: "standard", aim: "target", harmful: false, livingOnly: false, effect: "none", formula: "" },
  ...{ step: "", stepLevels: 1, mostSteps: 5, type: "untyped", extra: "", extraType: "untyped", darts: "" },
  ...{ targets: "", save: null, half: false, repeatSave: false, ability: null, dc: null, toHit: null },
  ...{ lasts: "instant", count: null, concentration: false, once: false, again: null, modifiers: [] },
};
export const NO_SPELL: Spell = { name: "", ...NO_TERMS };
export const NO_ACTION: SpellTerms = { ...NO_TERMS, level: 0, casting: "passive" };
export const NO_POWER: Power = {
  ...NO_SPELL,
  ...{ id: "", source: "slot", prepared: true, ritual: false, still: false, classes: [], routine: [], charge: null },
};

export const doesSomething = ({ effect, save, modifiers }: SpellTerms): boolean =>
  effect !== "none" || !!save || modifiers.length > 0;

/** Damage is harmful whether or not `harmful` is set. */
export const isHarmful = ({ harmful, effect }: SpellTerms): boolean => harmful || effect === "damage";

/** A reaction that is offered to its owner when an attack hits them. */
export const isGuard = ({ casting, aim, modifiers }: SpellTerms): boolean =>
  casting === "reaction" &&
  aim === "personal" &&
  modifiers.some(({ effect, on }) => ["parry", "soften", "halveHit"].includes(effect) || on === "ac");

export const needsAttack = ({ aim }: SpellTerms): boolean => aim === "touch" || aim === "ray";

export function spellFormula({ formula, step, stepLevels, mostSteps }: SpellTerms, scope: Scope): Formula | null {
  const steps = Math.min(mostSteps, Math.ceil((scope.level ?? 1) / stepLevels));
  const [base, each] = [scale(formula || "0", scope), parseFormula(step)];
  return (
    base && {
      dice: [...base.dice, ...(each?.dice ?? []).map((dice) => ({ ...dice, count: dice.count * steps }))],
      flat: base.flat + (each?.flat ?? 0) * steps,
    }
  );
}
