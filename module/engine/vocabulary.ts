export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const WEAPON_DAMAGE_TYPES = ["bludgeoning", "piercing", "slashing"] as const;
export const DAMAGE_TYPES = [
  ...WEAPON_DAMAGE_TYPES,
  "acid",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "poison",
  "psychic",
  "radiant",
  "thunder",
  "untyped",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const ENERGIES = ["acid", "cold", "fire", "lightning", "thunder"] as const;
/** What a weapon can be made of or sworn to, besides silver. */
export const WEAPON_NATURES = ["cold-iron", "adamantine", "good", "evil", "lawful", "chaotic"] as const;
export const BYPASSES = ["magic", "silver", ...WEAPON_NATURES, ...WEAPON_DAMAGE_TYPES] as const;
export type Bypass = (typeof BYPASSES)[number];

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];
export const MANOEUVRES = ["trip", "grapple", "disarm", "bull-rush", "overrun", "sunder"] as const;

export const ITEM_SLOTS = [
  "head",
  "headband",
  "eyes",
  "neck",
  "shoulders",
  "body",
  "chest",
  "armour",
  "shield",
  "belt",
  "wrists",
  "hands",
  "feet",
  "ring",
] as const;
export const BODY_SLOTS = [...ITEM_SLOTS, "ring2"] as const;
export type BodySlot = (typeof BODY_SLOTS)[number];

export const STATUSES = ["up", "dying", "stable", "dead"] as const;
export type Status = (typeof STATUSES)[number];

export const POOLS = [
  "hp",
  "tempHp",
  "vitality",
  "woundPoints",
  "hitDice",
  "exhaustion",
  "inspiration",
  "nonlethal",
] as const;
export type Pool = (typeof POOLS)[number];
/** The pools with a maximum worth drawing. */
export const BAR_POOLS = ["hp", "vitality", "woundPoints", "exhaustion", "hitDice"] as const;

export const REST_KINDS = ["recovery", "short", "long"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export const BODIES = ["living", "undead", "construct", "object"] as const;
export type Body = (typeof BODIES)[number];

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];
/** The width of a token of each size, in grid spaces. */
export const TOKEN_SPACES: Record<Size, number> = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };

/** Markers that follow from the pools, and cannot be put on or taken off. */
export const WORKED_OUT_CONDITIONS = ["bloodied", "standing"] as const;
export const CONDITIONS = [
  "blinded",
  "charmed",
  "deafened",
  "frightened",
  "grappled",
  "incapacitated",
  "invisible",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "restrained",
  "stunned",
  "unconscious",
  "bleeding",
  "cowering",
  "dazed",
  "dazzled",
  "entangled",
  "exhausted",
  "fatigued",
  "flat-footed",
  "helpless",
  "nauseated",
  "panicked",
  "pinned",
  "shaken",
  "sickened",
  "staggered",
  "netted",
  "mounted",
  "supported",
  ...WORKED_OUT_CONDITIONS,
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const AMMUNITION = ["arrow", "bolt", "bullet", "needle"] as const;
export const SUPPLY_USES = [
  "other",
  ...AMMUNITION,
  "ration",
  "kit",
  "potion",
  "oil",
  "wand",
  "component",
  "glimmer",
  "drug",
] as const;
export type SupplyUse = (typeof SUPPLY_USES)[number];

export const SPECIAL_WEAPONS = ["lance", "net", "parrying-dagger"] as const;
export const MUNDANE_DEFENCES = ["none", "resist", "immune"] as const;

export const WEAPON_CATEGORIES = ["simple", "martial", "exotic", "natural"] as const;
export const ARMOUR_CATEGORIES = ["light", "medium", "heavy", "shield"] as const;
export type ArmourCategory = (typeof ARMOUR_CATEGORIES)[number];

export const WEAPON_PROPERTIES = [
  "ammunition",
  "bow",
  "brace",
  "bypass",
  "cavalry",
  "composite",
  "disarm",
  "double",
  "ensnaring",
  "finesse",
  "finisher",
  "heavy",
  "held",
  "light",
  "loading",
  "monk",
  "nonlethal",
  "parry",
  "puncture",
  "reach",
  "sling",
  "special",
  "sundering",
  "sweeping",
  "thrown",
  "touch",
  "trip",
  "two-handed",
  "versatile",
  "wind-up",
] as const;
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number];

export const COINS = ["cp", "sp", "gp", "pp"] as const;

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** No pool, amount or bonus goes past this. */
export const LARGEST_NUMBER = 1_000_000;

export function isOneOf<Word extends string>(words: readonly Word[], value: unknown): value is Word {
  return words.some((word) => word === value);
}
