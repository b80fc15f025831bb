import type { AfflictionState } from "./affliction";
import type { Marks } from "./marks";
import type { HeldSpell, LastingSpell } from "./spell";
import type { SpentUses } from "./uses";
import type { Pool, Status } from "./vocabulary";

interface Scalars extends Record<Pool, number> {
  status: Status;
  successes: number;
  failures: number;
  /** World times. */
  lastLongRest: number | null;
  lastDowned: number | null;
  lastWounded: number | null;
  /** Its rests have run its afflictions until then, whether or not the clock has followed. */
  restedUntil: number | null;
  stableSince: number | null;
  /** The 1d4 hours after `stableSince` at which the creature wakes, or 0 until that is rolled. */
  wakeHours: number;
  /** Inspiration from a pool, set aside while the rules allow only one. */
  reservedInspiration: number;
  /** The last card that changed this creature. Undo uses it to notice a missing card. */
  lastCard: string;
}

interface Records {
  marks: Marks;
  /** These two are by name. */
  spells: Record<string, LastingSpell>;
  held: Record<string, HeldSpell>;
  /** How many slots of each pool are spent. */
  slots: Record<string, number>;
  /** These four are by item id. */
  uses: Record<string, SpentUses>;
  afflictions: Record<string, AfflictionState>;
  quantities: Record<string, number>;
  wielded: Record<string, boolean>;
}

/** All that a command can change. The entries of its records are replaced, never edited. */
export type State = Scalars & Records;
export type ScalarField = keyof Scalars;
export type RecordField = keyof Records;

/** A creature that nothing has happened to. `normalise` brings the pools down to their maximums. */
const FRESH_SCALARS: Scalars = {
  hp: Infinity,
  tempHp: 0,
  vitality: Infinity,
  woundPoints: Infinity,
  hitDice: Infinity,
  exhaustion: 0,
  inspiration: 0,
  nonlethal: 0,
  status: "up",
  successes: 0,
  failures: 0,
  lastLongRest: null,
  lastDowned: null,
  lastWounded: null,
  restedUntil: null,
  stableSince: null,
  wakeHours: 0,
  reservedInspiration: 0,
  lastCard: "",
};
export const FRESH_STATE: Readonly<State> = {
  ...FRESH_SCALARS,
  marks: {},
  spells: {},
  held: {},
  slots: {},
  uses: {},
  afflictions: {},
  quantities: {},
  wielded: {},
};

export const SCALAR_FIELDS = Object.keys(FRESH_SCALARS) as ScalarField[];
export const RECORD_FIELDS: readonly RecordField[] = [
  "marks",
  "spells",
  "held",
  "slots",
  "uses",
  "afflictions",
  "quantities",
  "wielded",
];
/** These list only the items that a command could touch, so a missing entry is unseen and not gone. */
const PARTIAL: readonly RecordField[] = ["quantities", "wielded"];

type Entries = Record<string, unknown>;

/** Reads a record that is keyed by users' names, where `record[key]` would find `constructor` on the prototype. */
export const getEntry = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

function sameEntry(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object") return a === b;
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  return Object.entries(a).every(([key, value]) => sameEntry(value, (b as Entries)[key]));
}

export function changedKeys(from: State, to: State, field: RecordField): string[] {
  const [was, is]: [Entries, Entries] = [from[field], to[field]];
  if (was === is) return [];
  const keys = Object.keys(PARTIAL.includes(field) ? is : { ...was, ...is });
  return keys.filter((key) => !sameEntry(getEntry(was, key), getEntry(is, key)));
}

export function changedScalars(from: State, to: State): Partial<Scalars> {
  return Object.fromEntries(SCALAR_FIELDS.filter((field) => from[field] !== to[field]).map((key) => [key, to[key]]));
}

const FIELDS = [...SCALAR_FIELDS, ...RECORD_FIELDS];

/** Whether a state still has the very values that a shallow copy of it has. */
export const isUntouched = (copy: State, state: State): boolean =>
  FIELDS.every((field) => copy[field] === state[field]);

export function sameState(a: State, b: State): boolean {
  return (
    SCALAR_FIELDS.every((key) => a[key] === b[key]) && RECORD_FIELDS.every((key) => !changedKeys(a, b, key).length)
  );
}

/** A copy of the record with one entry set, or removed if it is undefined. */
export function withEntry<Kept extends object>(record: Kept, key: string, entry: unknown): Kept {
  const entries = Object.entries({ ...record, [key]: entry });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kept;
}

/** `base`, with whatever changed between `from` and `to` laid over it. */
export function overlay(base: State, from: State, to: State): State {
  const records = RECORD_FIELDS.map((field) => {
    const changes = changedKeys(from, to, field).map((key) => [key, getEntry<unknown>(to[field], key)] as const);
    const entries = Object.entries({ ...base[field], ...Object.fromEntries(changes) });
    return [field, Object.fromEntries(entries.filter(([, value]) => value !== undefined))] as const;
  });
  return { ...base, ...changedScalars(from, to), ...Object.fromEntries(records) };
}
