import type { GearOf } from "../engine/items";
import { ARMOUR_CATEGORIES, SPECIAL_WEAPONS, WEAPON_CATEGORIES, type AMMUNITION } from "../engine/vocabulary";
import * as cells from "./cells";

export const COLUMNS = {
  name: /^(name|weapon|armou?r|item)$/,
  category: /^(category|type)$/,
  cost: /^(cost|price)$/,
  weight: /^weight( \(lbs?\.?\))?$/,
  damage: /^damage$/,
  properties: /^propert(y|ies)$/,
  ac: /^(ac|armou?r class( \(ac\))?)$/,
  strength: /^(str|strength)$/,
  stealth: /^stealth$/,
  resistance: /^resistances?$/,
};
export type Column = keyof typeof COLUMNS;
export type Row = Partial<Record<Column, string>>;

type Imported<Type extends "weapon" | "armour"> = Pick<GearOf<Type>, "name" | "type"> & {
  system: Partial<GearOf<Type>["system"]>;
};
export type ImportedGear = Imported<"weapon"> | Imported<"armour">;

/** A table does not say what a weapon shoots, so its name has to. */
const SHOOTS: Record<(typeof AMMUNITION)[number], RegExp> = {
  bolt: /crossbow|arbalest/,
  bullet: /sling/,
  needle: /blowgun/,
  arrow: /bow/,
};

export const ammunitionFor = (name: string): (typeof AMMUNITION)[number] | null =>
  (Object.keys(SHOOTS) as (keyof typeof SHOOTS)[]).find((id) => SHOOTS[id].test(name)) ?? null;

const hasWord = (text: string, word: string): boolean => new RegExp(`\\b${word}s?\\b`).test(text);

function weaponFigures({ name = "", damage = "", properties = "", category = "" }: Row): Imported<"weapon">["system"] {
  const read = cells.propertiesIn(properties);
  const shoots = read.properties.includes("ammunition");
  const special = SPECIAL_WEAPONS.find(
    (id) => read.properties.includes("special") && hasWord(name, id.replace("-", " ")),
  );
  return {
    ...read,
    strikes: cells.strikesIn(damage || cells.fail("cellDamage")),
    category: WEAPON_CATEGORIES.find((id) => hasWord(category, id)) ?? "simple",
    ranged: shoots || hasWord(category, "ranged"),
    ammunition: shoots ? ammunitionFor(name) : null,
    special: special ?? null,
  };
}

function armourFigures({
  ac = "",
  strength = "",
  stealth = "",
  resistance = "",
  category = "",
}: Row): Imported<"armour">["system"] {
  const { adds, ...figures } = cells.armourClassIn(ac);
  const byDexterity = figures.maxDex === null ? "light" : figures.maxDex ? "medium" : "heavy";
  // A spreadsheet drops the sign from a shield's +2.
  const isShield = adds || figures.ac < 5;
  return {
    ...figures,
    ...(isShield && { maxDex: null }),
    category: isShield ? "shield" : (ARMOUR_CATEGORIES.slice(0, -1).find((id) => hasWord(category, id)) ?? byDexterity),
    strength: cells.strengthIn(strength),
    noisy: cells.noisyIn(stealth),
    resist: cells.typesIn(resistance),
  };
}

/** A name in one case throughout says nothing about its capitals. */
function capitalised(name: string): string {
  if (!/^([\p{Ll} ,'’-]+|[\p{Lu} ,'’-]+)$/u.test(name)) return name;
  return name.toLowerCase().replace(/(?<=^|[ -])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** A table may have columns for both kinds, and a row that fills both, as a spiked shield does, is one of each. */
export function gearFrom(name: string, row: Row): ImportedGear[] {
  const common = { cost: cells.costIn(row.cost ?? ""), weight: cells.weightIn(row.weight ?? "") };
  const title = capitalised(name) || cells.fail("cellName");
  const weapon = (goods = {}): ImportedGear => ({
    name: title,
    type: "weapon",
    system: { ...goods, ...weaponFigures(row) },
  });
  if ("damage" in row && cells.isEmpty(row.ac ?? "")) return [weapon(common)];
  const armour: ImportedGear = { name: title, type: "armour", system: { ...common, ...armourFigures(row) } };
  return cells.isEmpty(row.damage ?? "") ? [armour] : [armour, weapon()];
}
