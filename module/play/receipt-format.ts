// A stored receipt leaves out whatever has its plain value. That keeps cards small, and gives a field that a later
// release adds a value on the cards stored before it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { PLAIN_CREATURE, type Creature } from "../engine/creature";
import { UNARMED } from "../engine/hands";
import type { Order, Receipt, Step } from "../engine/receipt";
import { NO_POWER } from "../engine/spell";
import { FRESH_STATE } from "../engine/state";

type Pair = Receipt["creatures"][number];

const PLAIN_ARMOUR = {
  maxDex: null,
  enhancement: 0,
  magical: false,
  resist: [],
  strength: null,
  noisy: false,
  checkPenalty: 0,
  spellFailure: 0,
  attackPenalty: 0,
};
/** The plain entry of each of a creature's lists. */
const PLAIN_PARTS = {
  weapons: UNARMED,
  armour: PLAIN_ARMOUR,
  spells: NO_POWER,
  features: { id: "", oncePerTurn: false, sneak: false, slot: null, level: 1, charge: null },
  classes: {
    rolls: [],
    attack: "full",
    goodSaves: [],
    skills: [],
    skillRanks: 2,
    castsIn: "any",
    arcane: false,
    rituals: "none",
  },
};
const PLAIN_ENTRY = { rule: "core" };

function without(plain: object, whole: object): object {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(Reflect.get(plain, key));
  return Object.fromEntries(Object.entries(whole).filter(differs));
}

function withParts(creature: Partial<Creature>, change: (plain: object, part: object) => object): Partial<Creature> {
  const lists = Object.entries(PLAIN_PARTS).map(([list, plain]) => [
    list,
    (creature[list as keyof typeof PLAIN_PARTS] ?? []).map((part) => change(plain, part)),
  ]);
  return { ...creature, ...(Object.fromEntries(lists) as object) };
}

function pack({ before, after }: Pair): object {
  // A long list, and only a skill in which it has ranks can matter.
  const ranked = (skill: string): boolean => skill in before.ranks || skill === "climb" || skill === "swim";
  const classes = before.classes.map((each) => ({ ...each, skills: each.skills.filter(ranked) }));
  return {
    before: without(PLAIN_CREATURE, {
      ...withParts({ ...before, classes }, without),
      state: without(FRESH_STATE, before.state),
    }),
    after: without(before.state, after),
  };
}

function unpack({ before, after }: { before: Partial<Creature>; after: object }): Pair {
  const state = { ...FRESH_STATE, ...before.state };
  const whole = withParts(before, (plain, part) => ({ ...plain, ...part }));
  return { before: { ...PLAIN_CREATURE, ...whole, state }, after: { ...state, ...after } };
}

/** A receipt, or one of its earlier steps. */
const isStep = (value: unknown): value is Step & Pick<Order, "rules"> =>
  !!value && typeof value === "object" && "creatures" in value && Array.isArray(value.creatures);

/** Ids are long, so a line names its subject by its place among the creatures. */
function packReceipt(_key: string, value: unknown): unknown {
  if (!isStep(value)) return value;
  const places = new Map(value.creatures.map(({ before }, index) => [before.id, index]));
  const about = (line: { subject?: string }): object => ({ ...line, subject: places.get(line.subject ?? "") });
  const log = value.log.map((entry) => without(PLAIN_ENTRY, about(entry)));
  const { creatures, happenings, rules } = value;
  return {
    ...value,
    creatures: creatures.map(pack),
    rules: rules && [rules.join()],
    log,
    happenings: happenings.map(about),
  };
}

function unpackReceipt(_key: string, value: unknown): unknown {
  if (!isStep(value)) return value;
  const creatures = value.creatures.map(unpack);
  const about = (line: { subject?: string }): object => {
    const subject = creatures[Number(line.subject)]?.before.id;
    return { ...line, ...(subject !== undefined && { subject }) };
  };
  const log = value.log.map((entry) => ({ ...PLAIN_ENTRY, ...about(entry) }));
  const rules = value.rules && { rules: value.rules.join().split(",") };
  return { ...value, creatures, log, ...rules, happenings: value.happenings.map(about) };
}

/** With its quotes escaped and its message around it, this much JSON is still under 8 kB. */
const LONGEST_PLAIN = 5000;

/** A card's record is JSON or, if that is long, the JSON deflated and in base64. */
export function writeRecord(record: object): string {
  const json = JSON.stringify(record, packReceipt);
  return json.length > LONGEST_PLAIN ? btoa(strFromU8(deflateSync(strToU8(json)), true)) : json;
}

export function readRecord(text: string): object {
  const json = text.startsWith("{") ? text : strFromU8(inflateSync(strToU8(atob(text), true)));
  return JSON.parse(json, unpackReceipt) as object;
}
