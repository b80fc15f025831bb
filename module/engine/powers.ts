// Reads the items that a creature can switch on or act with.
import type { Creature, Feature } from "./creature";
import { parseFormula, printFormula } from "./formula";
import { namesUnarmed, UNARMED } from "./hands";
import { inUseAmong, type Gear, type GearOf } from "./items";
import { copyModifiers, modifierOf } from "./modifiers";
import { isHarmful, NO_POWER, NO_TERMS, type Power, type Spell, type SpellTerms } from "./spell";
import type { Charge } from "./uses";

export interface Owner extends Pick<Creature, "level" | "classes"> {
  gear: readonly Gear[];
}

export function spellOf(name: string, terms: SpellTerms): Spell {
  const fields = Object.keys(NO_TERMS).map((key) => [key, terms[key as keyof SpellTerms]]);
  return {
    ...(Object.fromEntries(fields) as SpellTerms),
    name,
    harmful: isHarmful(terms),
    modifiers: copyModifiers(terms.modifiers),
  };
}

export function levelsByClass({
  lists,
  level,
}: Pick<GearOf<"spell">["system"], "lists" | "level">): Map<string, number> {
  return new Map(
    lists.map((entry) => {
      const [, name = entry, own = level] = /^(.*) (\d)$/.exec(entry) ?? [];
      return [name, Number(own)];
    }),
  );
}

const levelIn = (ofClass: string, { classes, level }: Owner): number =>
  classes.find(({ name }) => name === ofClass)?.levels ?? level;

export function chargeOf(item: GearOf<"feature" | "spell">, owner: Owner): Charge | null {
  const { from, cost } = item.system.uses;
  const pool = from ? owner.gear.find(({ type, name }) => type === "feature" && name === from) : item;
  if (!pool || !("uses" in pool.system) || !pool.system.uses.max) return null;
  const { max, per, recharge } = pool.system.uses;
  return { id: pool.id, name: pool.name, level: levelIn(pool.system.ofClass, owner), max, per, recharge, cost };
}

/** A feature's dice may grow with level, as Sneak Attack's do. */
export function featureOf(item: GearOf<"feature">, owner: Owner): Feature {
  const { id, name, system } = item;
  const { oncePerTurn, sneak, slot, routine, action } = system;
  const level = levelIn(system.ofClass, owner);
  const times = system.perLevels ? Math.ceil(level / system.perLevels) : 1;
  const modifiers = system.modifiers.map((modifier) => {
    const formula = parseFormula(modifier.value);
    const dice = formula?.dice.map((term) => ({ ...term, count: term.count * times }));
    return { ...modifier, value: formula && dice ? printFormula({ ...formula, dice }) : modifier.value };
  });
  // The attacks of a Multiattack can also be made one at a time, at different targets.
  if (routine.length > 1 && action.casting === "standard")
    modifiers.push(modifierOf("attacks", "", String(routine.length)));
  const charge = modifiers.some(({ effect }) => effect === "autoSave" || effect === "endure")
    ? chargeOf(item, owner)
    : null;
  return { id, name, modifiers, oncePerTurn, sneak, slot, level, charge };
}

/** A name that no weapon has is left as it is, and the attack is refused. */
export function routineOf({ system }: GearOf<"feature">, gear: readonly Gear[]): string[] {
  return system.routine.map((name) => {
    const named = gear.filter((item) => item.type === "weapon" && item.name.toLowerCase() === name.toLowerCase());
    return inUseAmong(named)?.id ?? (namesUnarmed(name) ? UNARMED.id : name);
  });
}

export function powerOf(item: GearOf<"feature"> | GearOf<"spell">, owner: Owner): Power {
  const { id, name, type, system } = item;
  const own = { ...NO_POWER, id, charge: chargeOf(item, owner), classes: [system.ofClass].filter(Boolean) };
  if (type === "feature")
    return { ...own, ...spellOf(name, system.action), source: "feature", routine: routineOf(item, owner.gear) };
  const { source, equipped: prepared, ritual } = system;
  const still = !!system.components && !/\bS\b/i.test(system.components);
  const levels = levelsByClass(system);
  const listed = [...levels.keys()].filter((list) => owner.classes.some((each) => each.name === list));
  const classes = [...own.classes, ...listed];
  const level = levels.get(classes[0] ?? "") ?? system.level;
  return { ...own, ...spellOf(name, system), level, source, prepared, ritual, still, classes };
}
