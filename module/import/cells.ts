// Reads the cells of a gear table. Each reader takes a cell in lower case, and throws a BadCell if it cannot.
import type { Strike } from "../engine/creature";
import { parseFormula, printFormula } from "../engine/formula";
import type { RefusalKey } from "../engine/log";
import { COINS, DAMAGE_TYPES, LARGEST_NUMBER, WEAPON_PROPERTIES } from "../engine/vocabulary";
import type { DamageType, WeaponProperty } from "../engine/vocabulary";

export class BadCell extends Error {
  constructor(
    readonly key: RefusalKey,
    readonly text = "",
  ) {
    super(key);
  }
}

export function fail(key: RefusalKey, text?: string): never {
  throw new BadCell(key, text);
}

export const isEmpty = (cell: string): boolean => /^(-*|none|n\/a)$/.test(cell);

const wordsIn = (cell: string): string[] => cell.split(/\s*(?:[,;/&]|\band\b|\bor\b)\s*/).filter(Boolean);

/** Takes `2`, `0.25`, `0,25`, `1/4` and `1 1/2`. */
function numberIn(text: string, fault: RefusalKey, cell: string): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) fail("cellAmbiguous", cell);
  const [, whole = "0", over, under] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) ?? [];
  const plain = /^\d*[.,]?\d+(e[+-]?\d+)?$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  const value = over ? Number(whole) + Number(over) / Number(under) : plain;
  return value <= LARGEST_NUMBER ? value : fail(fault, cell);
}

export function weightIn(cell: string): number | null {
  return isEmpty(cell) ? null : numberIn(cell.replace(/ ?(lbs?|pounds?)\.?$/, ""), "cellWeight", cell);
}

/** Prices are printed with commas between thousands, so it is the point that is in doubt there. */
export function costIn(cell: string): { value: number | null; coin: (typeof COINS)[number] } {
  if (isEmpty(cell)) return { value: null, coin: "gp" };
  const [, amount = "", unit = "gp"] = /^(.*?) ?([a-z]+)?\.?$/.exec(cell) ?? [];
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(amount)) fail("cellAmbiguous", cell);
  const digits = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(amount) ? amount.replace(/[, ]/g, "") : amount;
  return {
    value: numberIn(digits, "cellCost", cell),
    coin: COINS.find((coin) => coin === unit) ?? fail("cellCost", cell),
  };
}

export function strengthIn(cell: string): number | null {
  return isEmpty(cell) ? null : Number(/^(?:str\w* ?)?(\d{1,2})$/.exec(cell)?.[1] ?? fail("cellStrength", cell));
}

export function noisyIn(cell: string): boolean {
  return !isEmpty(cell) && (cell.startsWith("disadv") || fail("cellStealth", cell));
}

export function typesIn(cell: string): DamageType[] {
  const named = (word: string): DamageType => DAMAGE_TYPES.find((type) => type === word) ?? fail("cellType", word);
  return isEmpty(cell) ? [] : wordsIn(cell).map(named);
}

function diceIn(text: string): string {
  return printFormula(parseFormula(text) ?? fail("cellDamage", text));
}

/** `1d10 slashing/piercing (1d6 bludgeoning)` is three ways to strike. */
export function strikesIn(cell: string): Strike[] {
  const groups = isEmpty(cell) ? [] : cell.split(/[()]/).filter((group) => group.trim());
  return groups.flatMap((group) => {
    const [, dice = "", types = ""] = /^ ?([\d d+-]*\d) ?([a-z]{2}.*?) ?$/.exec(group) ?? fail("cellDamage", cell);
    return typesIn(types).map((type) => ({ formula: diceIn(dice), type }));
  });
}

export interface Properties {
  properties: WeaponProperty[];
  versatile: string;
  range: { normal: number | null; long: number | null };
}

export function propertiesIn(cell: string): Properties {
  const read: Properties = { properties: [], versatile: "", range: { normal: null, long: null } };
  for (const listed of isEmpty(cell) ? [] : cell.split(/ ?[,;] ?/).filter(Boolean)) {
    const [, word = "", detail] = /^([^(]*?) ?(?:\((.*)\))?$/.exec(listed) ?? [];
    const id =
      WEAPON_PROPERTIES.find((each) => each.replace("-", "") === word.replace(/[ -]/g, "")) ??
      fail("cellProperty", listed);
    const [, normal, long] = /^ ?(?:range )?(\d{1,5}) ?\/ ?(\d{1,5})(?: ?ft\.?)? ?$/.exec(detail ?? "") ?? [];
    if (id === "versatile") read.versatile = diceIn(detail ?? listed);
    else if (normal) read.range = { normal: Number(normal), long: Number(long) };
    else if (detail !== undefined) fail("cellProperty", listed);
    read.properties.push(id);
  }
  return read;
}

/** `12 + dex (max 2)`, `16`, or a shield's `+2`. */
export function armourClassIn(cell: string): { ac: number; maxDex: number | null; adds: boolean } {
  const [, plus, ac, dex, most] =
    /^(\+?) ?(\d{1,2}) ?(\+ ?dex[a-z]*(?: mod[a-z]*)? ?(?:\( ?max[a-z.]* ?\+?(\d+) ?\))?)?$/.exec(cell) ??
    fail("cellAc", cell);
  return { ac: Number(ac), maxDex: most ? Number(most) : dex || plus ? null : 0, adds: !!plus };
}
