import type { Armour, Creature, Weapon } from "./creature";
import type { Gear } from "./items";

export const HANDS = 2;

export function handsFor({ type, system }: Gear): number {
  if (type === "armour") return system.category === "shield" ? 1 : 0;
  if (type !== "weapon" || system.category === "natural" || !system.quantity) return 0;
  return system.properties.includes("two-handed") ? 2 : 1;
}

/** One suit and one shield at a time. */
const placeOf = ({ type, system }: Gear): string | null =>
  type === "armour" ? (system.category === "shield" ? "shield" : "suit") : null;

/** What has to be put away before `item` can be wielded or worn. Weapons go before a shield. */
export function inTheWay(item: Gear, gear: readonly Gear[], hands = HANDS): Gear[] {
  const others = gear.filter(({ id, system }) => id !== item.id && "equipped" in system && system.equipped);
  const blocking = others.filter((other) => placeOf(other) && placeOf(other) === placeOf(item));
  const held = others
    .filter((other) => handsFor(other) && !blocking.includes(other))
    .sort((a, b) => Number(a.type === "armour") - Number(b.type === "armour"));
  const needed = (): number => [item, ...held].reduce((total, each) => total + handsFor(each), 0);
  while (handsFor(item) && held.length && needed() > hands) blocking.push(...held.splice(0, 1));
  return blocking;
}

export const isBodyPart = ({ natural, properties }: Weapon): boolean => natural && !properties.includes("held");

export function isReady({ state }: Creature, weapon: Weapon): boolean {
  return isBodyPart(weapon) || (!!state.wielded[weapon.id] && !!state.quantities[weapon.id]);
}

/** A monster has all its `held` weapons to hand, and is taken to be gripping the first that is for melee. */
export const firstForMelee = <Each>(weapons: Each[], isRanged: (weapon: Each) => boolean): Each[] =>
  weapons.toSorted((a, b) => Number(isRanged(a)) - Number(isRanged(b))).slice(0, 1);

/** What a creature's hands are doing. The first weapon is in the main hand. */
export interface Grip {
  hands: number;
  weapons: Weapon[];
  shield: Armour | undefined;
  free: number;
}

/** A creature that has lost a hand keeps its weapon and gives up its shield. */
export function gripOf(creature: Creature, hands: number): Grip {
  const lost = hands < HANDS;
  const ready = creature.weapons.filter((weapon) => !isBodyPart(weapon) && isReady(creature, weapon));
  const counted = ready.filter(({ natural }) => !natural);
  const wielded = counted.length ? counted : firstForMelee(ready, ({ ranged }) => ranged);
  const usable = wielded.filter(({ properties }) => !lost || !properties.includes("two-handed"));
  const weapons = usable.slice(0, hands);
  const left = weapons.reduce((free, { properties }) => free - (properties.includes("two-handed") ? 2 : 1), hands);
  const shield = lost && left < 1 ? undefined : creature.armour.find(({ category }) => category === "shield");
  return { hands, weapons, shield, free: Math.max(0, left - (shield ? 1 : 0)) };
}

export const UNARMED: Weapon = {
  id: "unarmed",
  name: "",
  ranged: false,
  natural: true,
  martial: false,
  proficient: true,
  strikes: [{ formula: "1", type: "bludgeoning" }],
  versatile: "",
  properties: [],
  special: null,
  ammunition: null,
  range: { normal: null, long: null },
  ability: null,
  enhancement: 0,
  magical: false,
  silvered: false,
  countsAs: [],
  attackBonus: 0,
  threat: 20,
  multiplier: 2,
  reach: null,
  abilityShare: null,
  extra: [],
  rider: null,
};

export function reachOf({ properties, reach }: Pick<Weapon, "properties" | "reach">): number {
  return reach ?? (properties.includes("reach") ? 10 : 5);
}

export const namesUnarmed = (name: string): boolean => /^unarmed/i.test(name);

/** A monk's is an item, since its die changes. */
export const isUnarmed = ({ id, name }: Weapon): boolean => id === UNARMED.id || namesUnarmed(name);
