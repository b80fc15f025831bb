import { traitsFrom, type ClassLevels } from "./classes";
import type { Armour, Creature, Feature, Supply, Traits, Weapon } from "./creature";
import { firstForMelee, handsFor, HANDS } from "./hands";
import type { Gear, GearOf } from "./items";
import { assignLevelOrder, type LevelUp } from "./level-up";
import { copyModifiers } from "./modifiers";
import { featureOf, powerOf, spellOf } from "./powers";
import { doesSomething } from "./spell";
import type { State } from "./state";

export function weaponOf({ id, name, system }: GearOf<"weapon">): Weapon {
  const { ranged, proficient, versatile, special, ammunition, ability, enhancement, silvered } = system;
  const { attackBonus, threat, multiplier, reach, abilityShare } = system;
  return {
    ...{ id, name, ranged, proficient, versatile, special, ammunition, ability, enhancement, silvered },
    ...{ attackBonus, threat, multiplier, reach, abilityShare },
    extra: system.extra.map(({ formula, type }) => ({ formula, type })),
    rider: doesSomething(system.rider) ? spellOf(name, system.rider) : null,
    countsAs: [...system.countsAs],
    natural: system.category === "natural",
    martial: system.category === "martial" || system.category === "exotic",
    magical: system.magical || enhancement > 0,
    range: { ...system.range },
    strikes: system.strikes.map(({ formula, type }) => ({ formula, type })),
    properties: [...system.properties],
  };
}

export function armourOf({ name, system }: GearOf<"armour">): Armour {
  const { category, ac, maxDex, enhancement, strength, noisy, spellFailure, attackPenalty } = system;
  // Magic armour is masterwork.
  const checkPenalty = Math.max(0, system.checkPenalty - Number(enhancement > 0));
  const magical = system.magical || enhancement > 0;
  return {
    name,
    category,
    ac,
    maxDex,
    enhancement,
    magical,
    strength,
    noisy,
    checkPenalty,
    spellFailure,
    attackPenalty,
    resist: [...system.resist],
  };
}

function supplyOf({ id, name, system }: GearOf<"supply">): Supply {
  const { use, formula, level, dc, hours, magical, silvered, casterLevel, feat } = system;
  const spell = system.spell.name ? spellOf(system.spell.name, system.spell) : null;
  return { id, name, use, formula, level, dc, hours, magical, silvered, spell, casterLevel, feat };
}

function classOf({ id, name, system }: GearOf<"class">): ClassLevels {
  const { levels, hitDie, attack, skillRanks, spellTable, ability, castsIn, arcane, rituals } = system;
  const lists = { rolls: [...system.rolls], goodSaves: [...system.goodSaves], skills: [...system.skills] };
  return { id, name, levels, hitDie, attack, skillRanks, spellTable, ability, castsIn, arcane, rituals, ...lists };
}

/** What a weapon or a suit does for whoever has it in use, besides being one. */
function boonOf({ id, name, system }: GearOf<"weapon" | "armour">, level: number): Feature {
  const modifiers = copyModifiers(system.modifiers);
  return { id, name, modifiers, oncePerTurn: false, sneak: false, slot: null, level, charge: null };
}

/** Ids do not compress, so on a card they would outweigh the features. Most are never looked up. */
function withIdIfNeeded(feature: Feature): Feature {
  const { oncePerTurn, sneak, slot, charge } = feature;
  return oncePerTurn || sneak || slot || charge ? feature : { ...feature, id: "" };
}

function termsOf({ name, system }: GearOf<"affliction">): Creature["afflictions"][string] {
  const stages = system.stages.map((stage) => ({ ...stage, modifiers: copyModifiers(stage.modifiers) }));
  return { name, stages, clock: { ...system.clock }, cure: system.cure };
}

export type Kit = Pick<
  Creature,
  "armour" | "weapons" | "supplies" | "features" | "classes" | "spells" | "afflictions"
> &
  Partial<Traits> & {
    state: Pick<State, "afflictions" | "quantities" | "wielded">;
  };

/** What a creature wears, holds and suffers from, and the items that a command `wants` besides. */
export function kitOf(
  gear: readonly Gear[],
  level: number,
  wants: (item: Gear) => boolean = () => false,
  levelUps: readonly LevelUp[] = [],
): Kit {
  const all = <Type extends Gear["type"]>(type: Type): GearOf<Type>[] =>
    gear.filter((item) => item.type === type) as GearOf<Type>[];
  const byId = <Item extends Gear, Value>(items: Item[], value: (item: Item) => Value): Record<string, Value> =>
    Object.fromEntries(items.map((item) => [item.id, value(item)]));

  const worn = all("armour").filter(({ system }) => system.equipped);
  const suitAndShield = new Map(worn.map((item) => [item.system.category === "shield", item]));
  const held = all("weapon")
    .filter((item) => item.system.equipped && handsFor(item))
    .slice(0, HANDS);
  const toHand = all("weapon").filter(({ system }) => system.equipped && system.properties.includes("held"));
  const gripped = [...held, ...firstForMelee(toHand, ({ system }) => system.ranged)];
  const weapons = all("weapon").filter((item) => gripped.includes(item) || wants(item));
  const supplies = all("supply")
    .filter(wants)
    .sort((a, b) => Number(b.system.equipped) - Number(a.system.equipped));
  const afflictions = all("affliction");
  const classes = assignLevelOrder(all("class").map(classOf), levelUps);
  const classed = traitsFrom(classes);
  const owner = { level, classes, ...classed, gear };
  const features = [
    ...all("feature").flatMap((item) => (item.system.equipped ? featureOf(item, owner) : [])),
    ...[...held, ...suitAndShield.values()].map((item) => boonOf(item, owner.level)),
  ];
  const actions = all("feature").filter(({ system }) => system.action.casting !== "passive");
  return {
    ...classed,
    classes,
    spells: [...all("spell"), ...actions].filter(wants).map((item) => powerOf(item, owner)),
    armour: [...suitAndShield.values()].map(armourOf),
    weapons: weapons.map(weaponOf),
    supplies: supplies.map(supplyOf),
    features: features.filter(({ modifiers, slot }) => modifiers.length || slot).map(withIdIfNeeded),
    afflictions: byId(afflictions, termsOf),
    state: {
      afflictions: byId(afflictions, ({ system: { kind, of, stage, toll, dc, treated, nextTick, nextRecovery } }) => ({
        kind,
        of,
        stage,
        toll,
        dc,
        treated,
        nextTick,
        nextRecovery,
      })),
      quantities: byId([...weapons, ...supplies], ({ system }) => system.quantity),
      wielded: byId(weapons, ({ system }) => system.equipped),
    },
  };
}
