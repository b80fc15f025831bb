import type { Creature, Traits } from "./creature";
import { SAVES, type Ability, type Save } from "./vocabulary";

/** Base attack bonus for each level. */
export const ATTACK_RATES = { full: 1, medium: 3 / 4, slow: 1 / 2 };
export const SPELL_TABLES = [
  "none",
  "prepared",
  "domain",
  "spontaneous",
  "sixLevels",
  "fourLevels",
  "full",
  "half",
  "third",
  "pact",
] as const;

export const RITUALS = ["none", "prepared", "any"] as const;

/** A creature's levels in one class. */
export interface ClassLevels {
  id: string;
  name: string;
  levels: number;
  hitDie: number;
  /** What was rolled at each of its levels. A level with no roll takes the average. */
  rolls: (number | null)[];
  /** The character level at which each of its levels was taken. Without it, classes count in the order listed. */
  takenAt?: number[];
  attack: keyof typeof ATTACK_RATES;
  goodSaves: Save[];
  skills: string[];
  skillRanks: number;
  spellTable: (typeof SPELL_TABLES)[number];
  ability: Ability;
  /** The heaviest armour in which its spells never fail. */
  castsIn: "none" | "light" | "any";
  arcane: boolean;
  /** Which of its ritual spells it can cast as rituals. */
  rituals: (typeof RITUALS)[number];
}

/** The figures that classes give, in place of those typed on the sheet. */
export function traitsFrom(classes: readonly ClassLevels[]): Partial<Traits> {
  const [main] = [...classes].sort((a, b) => b.levels - a.levels);
  if (!main) return {};
  const total = (rate: (each: ClassLevels) => number): number =>
    classes.reduce((sum, each) => sum + Math.floor(rate(each)), 0);
  const save = (id: Save): number =>
    total(({ goodSaves, levels }) => (goodSaves.includes(id) ? 2 + levels / 2 : levels / 3));
  return {
    level: total(({ levels }) => levels),
    hitDie: main.hitDie,
    baseAttack: total(({ attack, levels }) => ATTACK_RATES[attack] * levels),
    baseSaves: Object.fromEntries(SAVES.map((id) => [id, save(id)])) as Traits["baseSaves"],
  };
}

export const averageRoll = (hitDie: number): number => Math.floor(hitDie / 2) + 1;

/** Each level, in the order taken. */
export function levelsOf(classes: readonly ClassLevels[]): { name: string; hitDie: number; roll: number }[] {
  return classes
    .flatMap(({ name, levels, hitDie, rolls, takenAt }) =>
      Array.from({ length: levels }, (_, index) => {
        const roll = Math.min(hitDie, Math.max(1, Math.floor(rolls[index] ?? averageRoll(hitDie))));
        return { order: takenAt?.[index] ?? 0, level: { name, hitDie, roll } };
      }),
    )
    .sort((a, b) => a.order - b.order)
    .map(({ level }) => level);
}

/** The size of each Hit Die that a creature has left, in the order that it spends them: largest first. */
export function hitDiceLeft({ classes, level, hitDie, state }: Creature): number[] {
  const sizes = levelsOf(classes).map((each) => each.hitDie);
  const all = sizes.length ? sizes.sort((a, b) => b - a) : Array<number>(level).fill(hitDie);
  return all.slice(Math.max(0, all.length - state.hitDice));
}

/** The size of the Hit Die that comes after so many have been rolled. */
export const nextHitDie = (creature: Creature, rolled = 0): number => hitDiceLeft(creature)[rolled] ?? creature.hitDie;
