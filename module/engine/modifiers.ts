import { parseFormula } from "./formula";
import type { Source } from "./log";
import { BONUS_TYPES } from "./stacking";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES } from "./vocabulary";

const HANDS = ["main-hand", "off-hand"];
const KINDS_OF_HIT = ["attack", "melee", "ranged"];
const ATTACKS = [...KINDS_OF_HIT, "ranged-weapon", "one-handed", "spell", ...HANDS];
/** What a player owns up to doing on a bad leg. */
export const EFFORTS = ["overreach", "stand", "move"] as const;
/** A roll also answers to the id of its skill, which the base game supplies. */
const ROLLS = [
  ...ATTACKS,
  "check",
  "save",
  "initiative",
  "deathSave",
  "unskilled",
  "concentration",
  "magic",
  ...["charmed", "frightened", "paralyzed", "poisoned"].map((id) => `against-${id}`),
  ...ABILITIES.flatMap((id) => [id, `${id}-save`]),
];
const AGAINST = ["attacked", "attacked-near", "attacked-far"];

/** Each effect, with what it can bear on and whether it takes a number or dice. */
export const EFFECTS = {
  score: { on: ABILITIES, skills: false, valued: true },
  bonus: {
    on: [...ROLLS, "manoeuvre", "ac", "ac-armoured", "attacks", "speed", "hp", "spell-dc"],
    skills: true,
    valued: true,
  },
  damage: { on: ATTACKS, skills: false, valued: true },
  advantage: { on: [...ROLLS, ...AGAINST], skills: true, valued: false },
  disadvantage: { on: [...ROLLS, ...AGAINST], skills: true, valued: false },
  fail: { on: ROLLS.filter((id) => !ATTACKS.includes(id)), skills: true, valued: false },
  critical: { on: AGAINST, skills: false, valued: false },
  condition: { on: CONDITIONS, skills: false, valued: false },
  resist: { on: DAMAGE_TYPES, skills: false, valued: false },
  immune: { on: DAMAGE_TYPES, skills: false, valued: false },
  reduce: { on: DAMAGE_TYPES, skills: false, valued: true },
  harm: { on: [...HANDS, ...EFFORTS], skills: false, valued: true },
  speedLimit: { on: [], skills: false, valued: true },
  halfSpeed: { on: [], skills: false, valued: false },
  lame: { on: [], skills: false, valued: false },
  loseHand: { on: [], skills: false, valued: false },
  offHandAbility: { on: [], skills: false, valued: false },
  powerAttack: { on: ["melee", "ranged"], skills: false, valued: false },
  brawler: { on: [], skills: false, valued: false },
  finesse: { on: [], skills: false, valued: false },
  flank: { on: [], skills: false, valued: false },
  twoWeapons: { on: [], skills: false, valued: false },
  noDexterity: { on: [], skills: false, valued: false },
  gainHand: { on: [], skills: false, valued: false },
  attacks: { on: [], skills: false, valued: true },
  critRange: { on: [], skills: false, valued: true },
  criticalDice: { on: ATTACKS, skills: false, valued: true },
  armourBase: { on: ["unarmoured", "unshielded"], skills: false, valued: true },
  leastAc: { on: [], skills: false, valued: true },
  bearsArmour: { on: [], skills: false, valued: true },
  martialArts: { on: [], skills: false, valued: true },
  evasion: { on: ["always", "on-success"], skills: false, valued: false },
  parry: { on: KINDS_OF_HIT, skills: false, valued: true },
  soften: { on: KINDS_OF_HIT, skills: false, valued: true },
  halveHit: { on: KINDS_OF_HIT, skills: false, valued: false },
  autoSave: { on: [], skills: false, valued: false },
  endure: { on: [], skills: false, valued: false },
  undying: { on: [], skills: false, valued: false },
  smite: { on: [], skills: false, valued: false },
  packTactics: { on: [], skills: false, valued: false },
  regenerate: { on: [], skills: false, valued: true },
  whileAwake: { on: [], skills: false, valued: false },
  proof: { on: CONDITIONS, skills: false, valued: false },
  toughness: { on: [], skills: false, valued: false },
  craft: { on: [], skills: false, valued: false },
} as const;
export type Effect = keyof typeof EFFECTS;
export const EFFECT_IDS = Object.keys(EFFECTS) as Effect[];

/** Extra damage is of the weapon's type unless it names another. */
export const RIDER_TYPES = ["weapon", "precision", ...DAMAGE_TYPES.slice(0, -1)] as const;

/** A bonus of the type `weapon` has no type. */
export const MODIFIER_TYPES = [...RIDER_TYPES, ...BONUS_TYPES] as const;

/** One thing that a feature, an affliction or a condition does. */
export interface Modifier {
  effect: Effect;
  on: string;
  value: string;
  type: (typeof MODIFIER_TYPES)[number];
}

export interface ActiveModifier extends Modifier {
  source: Source;
  /** The feature that it comes from. */
  feature?: string;
  /** The level that its value goes by, if not the creature's. */
  level?: number;
  /** It follows from another condition, so it has no icon of its own. */
  implied?: boolean;
}

export function modifierOf(effect: Effect, on = "", value = ""): Modifier {
  return { effect, on, value, type: "weapon" };
}

export const copyModifiers = (modifiers: readonly Modifier[]): Modifier[] =>
  modifiers.map((modifier) => ({ ...modifier }));

export const numberIn = ({ value }: Modifier): number => parseFormula(value)?.flat ?? 0;

export function matching(
  modifiers: readonly ActiveModifier[],
  effect: Effect,
  tags?: readonly string[],
): ActiveModifier[] {
  return modifiers.filter((modifier) => modifier.effect === effect && (!tags || tags.includes(modifier.on)));
}
