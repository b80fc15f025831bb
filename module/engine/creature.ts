import type { AfflictionTerms } from "./affliction";
import type { ClassLevels } from "./classes";
import type { Modifier } from "./modifiers";
import type { Metamagic, Power, Spell } from "./spell";
import type { Charge } from "./uses";
import { FRESH_STATE, type State } from "./state";
import type {
  Ability,
  ArmourCategory,
  Body,
  BodySlot,
  Bypass,
  Save,
  Condition,
  DamageType,
  Size,
  SupplyUse,
  WeaponProperty,
} from "./vocabulary";
import type { AMMUNITION, ENERGIES, MUNDANE_DEFENCES, SPECIAL_WEAPONS } from "./vocabulary";

/** One way to hit with a weapon. A weapon that deals no damage, such as a net, has none. */
export interface Strike {
  formula: string;
  type: DamageType;
}

export interface Weapon {
  id: string;
  name: string;
  ranged: boolean;
  /** It needs no hand, and unless it is `held` cannot be dropped. */
  natural: boolean;
  /** Neither simple nor natural. */
  martial: boolean;
  proficient: boolean;
  strikes: Strike[];
  /** Replaces the strike's formula when a versatile weapon is swung in two hands. */
  versatile: string;
  properties: WeaponProperty[];
  special: (typeof SPECIAL_WEAPONS)[number] | null;
  ammunition: (typeof AMMUNITION)[number] | null;
  range: { normal: number | null; long: number | null };
  /** Replaces the ability that the base game would pick for the attack roll. */
  ability: Ability | null;
  enhancement: number;
  magical: boolean;
  silvered: boolean;
  countsAs: Bypass[];
  attackBonus: number;
  threat: number;
  multiplier: number;
  /** In feet, if not what its properties give. */
  reach: number | null;
  /** How much of the ability's modifier its damage adds, if not what the grip gives. */
  abilityShare: number | null;
  /** Damage that every hit adds. */
  extra: Strike[];
  /** What else a hit does. */
  rider: Spell | null;
}

export interface Armour {
  name: string;
  category: ArmourCategory;
  /** Armour Class before Dexterity; for a shield, what it adds. */
  ac: number;
  maxDex: number | null;
  enhancement: number;
  magical: boolean;
  resist: DamageType[];
  strength: number | null;
  noisy: boolean;
  checkPenalty: number;
  spellFailure: number;
  attackPenalty: number;
}

export interface Supply {
  id: string;
  name: string;
  use: SupplyUse;
  /** What a potion heals. */
  formula: string;
  /** The spell slot that one dose of Glimmer pays for. */
  level: number;
  /** A drug's save, and how long its effects last. */
  dc: number;
  hours: number;
  /** What a potion, an oil or a wand holds. */
  spell: Spell | null;
  casterLevel: number;
  feat: Metamagic;
  magical: boolean;
  silvered: boolean;
}

/** A feat, class feature or spell that is switched on. */
export interface Feature {
  /** Blank unless a rule has to tell it from the others. */
  id: string;
  name: string;
  modifiers: Modifier[];
  /** These two limit its extra damage. */
  oncePerTurn: boolean;
  sneak: boolean;
  /** Where it is worn, if it is a magic item. */
  slot: BodySlot | null;
  /** The level that its figures go by. */
  level: number;
  /** The uses that its modifiers spend. */
  charge: Charge | null;
}

/** What an actor's sheet says of it, under the same names. */
export interface Traits {
  body: Body;
  size: Size;
  level: number;
  hitDie: number;
  maxHp: number;
  speed: number;
  scores: Record<Ability, number>;
  /** Its background and its awards together. */
  honorEarned: number;
  /** Skills and saves, by test id. */
  proficient: string[];
  expert: string[];
  fixedAc: number | null;
  critRange: number;
  attacksPerAction: number;
  baseAttack: number;
  baseSaves: Record<Save, number>;
  /** Only the skills that have any. */
  ranks: Record<string, number>;
  naturalArmour: number;
  naturalReach: number | null;
  darkvision: number;
  damageReduction: number;
  reductionBypass: Bypass[];
  bypassNeedsAll: boolean;
  energyResistance: Record<(typeof ENERGIES)[number], number>;
  /** The highest spell slot of an arcane class, or 0. */
  arcaneLevel: number;
  /** A monster's proficiency follows this, and not its level. */
  challenge: number | null;
  /** These two are for a caster with no class. */
  casterLevel: number;
  castsWith: Ability;
  toughness: boolean;
  hasVitality: boolean;
  diesLikeCharacter: boolean;
  thickHide: boolean;
  formless: boolean;
  countsSupplies: boolean;
  bonuses: { ac: number; attack: number; damage: number; initiative: number; checks: number; saves: number };
  resist: DamageType[];
  vulnerable: DamageType[];
  immune: DamageType[];
  conditionImmune: Condition[];
  /** Against weapon damage that is not magical, nor silvered if silver harms it. */
  mundaneDefence: (typeof MUNDANE_DEFENCES)[number];
  silverHarms: boolean;
}

export interface Creature extends Traits {
  /** At the table, the actor's UUID. */
  id: string;
  name: string;
  kind: "character" | "npc";
  /** Whose turn it is, if the creature is in a fight. */
  turn: "own" | "extra" | "other" | null;
  /** Its place in the order of turns. */
  place: number | null;
  /** A receipt stores its creatures, so they carry only what is in use and what the command may use. */
  armour: Armour[];
  weapons: Weapon[];
  supplies: Supply[];
  features: Feature[];
  classes: ClassLevels[];
  spells: Power[];
  afflictions: Record<string, AfflictionTerms & { name: string }>;
  state: State;
}

export const PLAIN_TRAITS: Readonly<Traits> = {
  body: "living",
  size: "medium",
  level: 1,
  hitDie: 8,
  maxHp: 8,
  speed: 30,
  scores: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  honorEarned: 0,
  proficient: [],
  expert: [],
  fixedAc: null,
  critRange: 20,
  attacksPerAction: 1,
  baseAttack: 0,
  baseSaves: { fortitude: 0, reflex: 0, will: 0 },
  ranks: {},
  naturalArmour: 0,
  naturalReach: null,
  darkvision: 0,
  damageReduction: 0,
  reductionBypass: [],
  bypassNeedsAll: false,
  energyResistance: { acid: 0, cold: 0, fire: 0, lightning: 0, thunder: 0 },
  arcaneLevel: 0,
  challenge: null,
  casterLevel: 0,
  castsWith: "cha",
  toughness: false,
  hasVitality: false,
  diesLikeCharacter: false,
  thickHide: false,
  formless: false,
  countsSupplies: true,
  bonuses: { ac: 0, attack: 0, damage: 0, initiative: 0, checks: 0, saves: 0 },
  resist: [],
  vulnerable: [],
  immune: [],
  conditionImmune: [],
  mundaneDefence: "none",
  silverHarms: false,
};

export const PLAIN_CREATURE: Readonly<Creature> = {
  ...PLAIN_TRAITS,
  id: "",
  name: "",
  kind: "character",
  turn: null,
  place: null,
  armour: [],
  weapons: [],
  supplies: [],
  features: [],
  classes: [],
  spells: [],
  afflictions: {},
  state: FRESH_STATE,
};

export const scoreModifier = (score: number): number => Math.floor((score - 10) / 2);

export function modifier(creature: Creature, ability: Ability): number {
  return scoreModifier(creature.scores[ability]);
}

/** Whether being downed starts a fight for life. Anyone else is simply dead. */
export function clingsToLife(creature: Creature): boolean {
  return creature.kind === "character" || creature.diesLikeCharacter;
}

/** Undead have no Constitution to speak of, so force of will holds them together. */
export function staminaAbility(creature: Creature): Ability {
  return creature.body === "undead" ? "cha" : "con";
}

export const proficiencyOf = ({ challenge, level }: Creature): number =>
  2 + Math.floor((Math.max(1, Math.ceil(challenge ?? level)) - 1) / 4);

/** What a monster's Hit Dice give on average. */
export const averageHitPoints = (count: number, size: number, stamina: number): number =>
  Math.max(1, Math.floor((count * (size + 1)) / 2) + count * scoreModifier(stamina));
