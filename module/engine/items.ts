// Each kind of item as it is stored. The data models in data/item-data.ts have the same fields and defaults.
import type { AfflictionState, AfflictionTerms } from "./affliction";
import type { ClassLevels } from "./classes";
import type { Armour, Feature, Supply, Weapon } from "./creature";
import type { Grant } from "./grants";
import type { Modifier } from "./modifiers";
import { NO_ACTION, NO_SPELL, NO_TERMS, type Spell, type SPELL_SOURCES, type SpellTerms } from "./spell";
import { UNLIMITED, type Uses } from "./uses";
import type { Ability, COINS, Size, WEAPON_CATEGORIES } from "./vocabulary";

export const FEATURE_KINDS = ["feature", "feat", "item"] as const;
export const ORIGIN_KINDS = ["ancestry", "background"] as const;

type Stored<Part, Less extends string = never> = Omit<Part, "id" | "name" | Less> & { description: string };

interface Goods {
  cost: { value: number | null; coin: (typeof COINS)[number] };
  weight: number | null;
  equipped: boolean;
  /** A weapon's or a suit's hold while it is in use, and a drug's for its hours. */
  modifiers: Modifier[];
}

export interface Systems {
  weapon: Stored<Weapon, "natural" | "martial" | "rider"> &
    Goods & { category: (typeof WEAPON_CATEGORIES)[number]; quantity: number; rider: SpellTerms };
  armour: Stored<Armour> & Goods;
  supply: Stored<Supply, "spell"> & Goods & { spell: Spell; quantity: number };
  feature: Stored<Feature, "level" | "charge"> & {
    kind: (typeof FEATURE_KINDS)[number];
    equipped: boolean;
    perLevels: number;
    ofClass: string;
    uses: Uses;
    action: SpellTerms;
    /** The names of the weapons that its action attacks with. */
    routine: string[];
  };
  class: Stored<ClassLevels, "takenAt"> & {
    /** How many spells it prepares, as a scaled formula. Blank for a class that knows its spells. */
    prepares: string;
    /** The scores that must be 13 to multiclass, as in `str or dex` and `dex and wis`. */
    entry: string;
    grants: Grant[];
  };
  origin: {
    description: string;
    kind: (typeof ORIGIN_KINDS)[number];
    size: Size;
    speed: number;
    darkvision: number;
    /** What its spells are cast with. */
    ability: Ability;
    grants: Grant[];
  };
  spell: Stored<SpellTerms> & {
    /** Prepared. */
    equipped: boolean;
    source: (typeof SPELL_SOURCES)[number];
    ofClass: string;
    /** The classes whose lists have it, as `Cleric`, or `Wizard 3` where its level differs. */
    lists: string[];
    ritual: boolean;
    uses: Uses;
    school: string;
    range: string;
    components: string;
  };
  affliction: AfflictionTerms & AfflictionState;
}

const description = "";
const GOODS = {
  ...{ description, cost: { value: null, coin: "gp" as const }, weight: null },
  ...{ equipped: false, magical: false, modifiers: [] },
};

export const PLAIN_ITEMS: Omit<Systems, "affliction"> = {
  weapon: {
    ...GOODS,
    ...{ category: "simple", quantity: 1, enhancement: 0, silvered: false, countsAs: [], special: null },
    ...{ ammunition: null, ranged: false, strikes: [{ formula: "1d6", type: "bludgeoning" }], versatile: "" },
    ...{ range: { normal: null, long: null }, reach: null, properties: [], proficient: true, ability: null },
    ...{ abilityShare: null, attackBonus: 0, threat: 20, multiplier: 2, extra: [], rider: NO_ACTION },
  },
  armour: {
    ...GOODS,
    ...{ category: "light", enhancement: 0, ac: 11, maxDex: null, resist: [], strength: null, noisy: false },
    ...{ checkPenalty: 0, attackPenalty: 0, spellFailure: 0 },
  },
  supply: {
    ...GOODS,
    ...{ use: "other", quantity: 1, silvered: false, formula: "", level: 1, dc: 10, hours: 1 },
    ...{ spell: NO_SPELL, casterLevel: 1, feat: "empower" },
  },
  feature: {
    ...{ description, kind: "feature", equipped: true, modifiers: [], oncePerTurn: false, sneak: false, slot: null },
    ...{ ofClass: "", perLevels: 0, uses: UNLIMITED, action: NO_ACTION, routine: [] },
  },
  class: {
    ...{ description, levels: 1, hitDie: 8, rolls: [], attack: "full", goodSaves: [], skills: [], skillRanks: 2 },
    ...{
      spellTable: "none",
      ability: "wis",
      castsIn: "any",
      arcane: false,
      rituals: "none",
      prepares: "",
      entry: "",
      grants: [],
    },
  },
  origin: { description, kind: "ancestry", size: "medium", speed: 30, darkvision: 0, ability: "cha", grants: [] },
  spell: {
    ...NO_TERMS,
    ...{ description, equipped: true, source: "slot", ofClass: "", lists: [], ritual: false, uses: UNLIMITED },
    ...{ school: "", range: "", components: "" },
  },
};

export type GearOf<Type extends keyof Systems> = { id: string; name: string; type: Type; system: Systems[Type] };
export type Gear = { [Type in keyof Systems]: GearOf<Type> }[keyof Systems];

/** Of several items with one name, the one in use. */
export function inUseAmong<Item extends Gear>(namesakes: readonly Item[]): Item | undefined {
  return namesakes.find(({ system }) => "equipped" in system && system.equipped) ?? namesakes[0];
}
