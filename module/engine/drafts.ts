// Documents that Foundry has not created yet: a pack's, an importer's or a new character's.
import { PLAIN_CREATURE, PLAIN_TRAITS, type Creature, type Traits } from "./creature";
import { kitOf } from "./gear";
import { PLAIN_ITEMS, type Gear, type Systems } from "./items";
import type { LevelUp } from "./level-up";
import { normalise } from "./normalise";
import type { Ruleset } from "./ruleset";
import { FRESH_STATE } from "./state";
import type { COINS, Pool } from "./vocabulary";

export type DraftType = keyof typeof PLAIN_ITEMS;
export type DraftOf<Type extends DraftType> = {
  _id?: string;
  name: string;
  type: Type;
  img?: string;
  system: Systems[Type];
  _stats?: { compendiumSource: string | null };
};
export type ItemDraft = { [Type in DraftType]: DraftOf<Type> }[DraftType];

export type Purse = Record<(typeof COINS)[number], number>;

/** What an actor stores besides its traits and what befalls it. */
interface Particulars extends Record<Pool, { value: number | null }> {
  notes: string;
  creatureType: string;
  coins: Purse;
  /** The weapon categories and names that it is proficient with. Empty for every weapon. */
  training: string[];
  /** The part of each score that point buy does not pay for. */
  unbought: number[];
  levelUps: LevelUp[];
  slots: { id: string; spent: number }[];
}

export interface ActorDraft {
  name: string;
  type: Creature["kind"];
  img?: string;
  system: Partial<Omit<Traits, "honorEarned"> & Particulars>;
  items: ItemDraft[];
}

export function itemDraft<Type extends DraftType>(
  type: Type,
  name: string,
  system: Partial<Systems[Type]> = {},
): DraftOf<Type> {
  return { name, type, system: { ...(PLAIN_ITEMS as Systems)[type], ...system } };
}

export const gearIn = (items: readonly ItemDraft[]): Gear[] =>
  items.map((item, index) => ({ ...item, id: item._id ?? String(index) }));

/** The creature that the rules would see, fresh and with all its items. */
export function creatureOf(ruleset: Ruleset, { name, type, system, items }: ActorDraft): Creature {
  const traits = Object.fromEntries(Object.entries(system).filter(([key]) => key in PLAIN_TRAITS));
  const kit = kitOf(gearIn(items), system.level ?? 1, () => true, system.levelUps);
  const state = { ...FRESH_STATE, ...kit.state };
  const countsSupplies = type === "character";
  return normalise(ruleset, {
    ...PLAIN_CREATURE,
    ...traits,
    ...kit,
    id: name,
    name,
    kind: type,
    countsSupplies,
    state,
  });
}
