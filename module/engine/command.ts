import * as v from "valibot";
import { getFieldConstraints } from "./field-constraints";
import type { Reason } from "./log";
import { EFFORTS } from "./modifiers";
import { BODY_SLOTS, CONDITIONS, DAMAGE_TYPES, LARGEST_NUMBER, MANOEUVRES, POOLS, REST_KINDS } from "./vocabulary";

const MOST_TARGETS = 1000;
const MOST_PARTS = 50;
const LONGEST_TEXT = 1000;

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));
const flag = v.optional(v.boolean());
const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const ids = v.pipe(
  listOf(id, MOST_TARGETS),
  v.transform((list) => [...new Set(list)]),
);
const someIds = v.pipe(ids, v.minLength(1));
/** A number, or a dice formula that the procedure checks and rolls. */
const amount = v.union([whole(0, LARGEST_NUMBER), v.string()]);
const damageType = v.optional(v.picklist(DAMAGE_TYPES));
const hitDice = v.optional(whole(0, 1000));
const factors = v.optional(listOf(id, 30));
const story = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_TEXT));
const dc = whole(0, 100);
/** The skill with which healing is directed to wound points. */
const direct = v.optional(v.picklist(["spellcraft", "use-magic-device"]));

/** With `granted`, the GM waives the limits that would refuse the command. */
const command = <Name extends string, Entries extends v.ObjectEntries>(name: Name, entries: Entries) =>
  v.strictObject({ do: v.literal(name), granted: flag, ...entries });

const rollOptions = {
  edge: v.optional(v.picklist(["advantage", "disadvantage"])),
  bonus: v.optional(whole(-100, 100)),
  inspired: flag,
};

/** What the engine cannot see of an attacker and its target. */
const facts = {
  distance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST_NUMBER))),
  threatened: flag,
  allyNear: flag,
  sweep: v.optional(listOf(v.strictObject({ id, beside: ids }), 20)),
};

const ruling = { outcome: v.optional(v.picklist(["miss", "hit", "critical"])), half: flag };
/** What only the GM may say of an attack, or of each of several `blows`. Some stored cards name one `blow`, from 0. */
const amendments = {
  ...ruling,
  blow: v.optional(whole(0, 99)),
  blows: v.optional(listOf(v.strictObject(ruling), 100)),
};

/** The indexes of the applications of damage or healing that a hook has cancelled. */
const cancelled = v.optional(listOf(whole(0, LARGEST_NUMBER), LARGEST_NUMBER));
/** With `check`, the GM gives the total and nothing is rolled. */
const treatment = { by: id, to: id, check: v.optional(whole(-100, 1000)), ...rollOptions };

const schema = v.variant("do", [
  command("attack", {
    by: id,
    to: id,
    weapon: id,
    type: damageType,
    twoHanded: flag,
    offHand: flag,
    thrown: flag,
    precision: v.optional(v.string()),
    helper: v.optional(id),
    ...rollOptions,
    /** Why it is a reaction. An `offered` attack is put to its player first. */
    reaction: v.optional(v.picklist(["opportunity", "fumble"])),
    offered: flag,
    atNet: flag,
    atVial: flag,
    full: flag,
    iteration: v.optional(whole(0, 3)),
    paired: flag,
    /** Nonlethal damage with a lethal weapon, or the reverse. */
    otherHarm: flag,
    ...facts,
    cover: v.optional(v.picklist(["half", "threeQuarters", "total"])),
    mounted: flag,
    charged: flag,
    ...amendments,
  }),
  command("damage", {
    to: someIds,
    parts: v.pipe(listOf(v.strictObject({ amount, type: damageType, precision: flag }), MOST_PARTS), v.minLength(1)),
    critical: flag,
    half: flag,
    magical: flag,
    nonlethal: flag,
  }),
  command("heal", { to: someIds, amount, directed: flag }),
  command("adjust", { who: id, pool: v.picklist(POOLS), by: whole(-LARGEST_NUMBER, LARGEST_NUMBER) }),
  command("check", {
    who: id,
    test: id,
    sense: v.optional(v.picklist(["sight", "hearing"])),
    dc: v.optional(dc),
    helper: v.optional(id),
    ...rollOptions,
  }),
  command("deathSave", { who: id, offered: flag, ...rollOptions }),
  command("condition", {
    to: someIds,
    condition: v.picklist(CONDITIONS),
    /** The creature that causes it, whose turns then count its duration. */
    source: v.optional(id),
    lasts: v.optional(v.picklist(["turnStart", "turnEnd", "rounds", "minutes", "hours"])),
    count: v.optional(whole(1, 10_000)),
    /** The damage of a bleed. */
    amount: v.optional(whole(1, 1000)),
  }),
  /** `threats` are the enemies in reach, each with the weapon that it would strike with. */
  command("use", {
    by: id,
    to: id,
    item: id,
    direct,
    threats: v.optional(listOf(v.strictObject({ id, weapon: id, sweep: facts.sweep }), 8)),
  }),
  /** The item is a spell, a wand or a feature. `as` is a class, and `slot` a higher level to pay with. */
  command("cast", {
    by: id,
    to: ids,
    item: id,
    direct,
    component: v.optional(id),
    as: v.optional(id),
    slot: v.optional(whole(1, 9)),
    pay: v.optional(v.picklist(["ritual", "glimmer"])),
    /** How many uses to spend, where its user chooses. */
    points: v.optional(whole(1, 1000)),
    facts: v.optional(v.record(id, v.strictObject(facts))),
    edge: rollOptions.edge,
    bonus: rollOptions.bonus,
    ...amendments,
  }),
  command("release", { who: id, spell: id }),
  command("suppress", { who: id, spell: id, slot: v.picklist(BODY_SLOTS) }),
  command("manoeuvre", { by: id, to: id, aim: v.picklist(MANOEUVRES), ...rollOptions }),
  command("stabilise", { by: id, to: id, ...rollOptions }),
  command("firstAid", treatment),
  command("treatWounds", treatment),
  command("rest", {
    who: id,
    kind: v.picklist(REST_KINDS),
    hitDice,
    vitalityDie: flag,
    /** Spend as many of those dice as there are, instead of refusing. */
    ifAble: flag,
    moveClock: flag,
  }),
  command("partyRest", {
    kind: v.picklist(REST_KINDS),
    newDay: flag,
    members: v.record(id, v.strictObject({ hitDice, vitalityDie: flag })),
  }),
  command("camp", {
    dc,
    check: whole(-100, 1000),
    factors,
    members: v.record(id, v.strictObject({ factors, hitDice })),
  }),
  command("wait", { hours: v.pipe(v.number(), v.gtValue(0), v.maxValue(LARGEST_NUMBER)) }),
  /** `to` names the others whose marks this turn may end. */
  command("turn", {
    who: id,
    phase: v.optional(v.picklist(["start", "end"])),
    to: v.optional(ids),
    extra: flag,
    opening: flag,
    /** The world time of this event, where the clock may be a round ahead of it or behind. */
    time: v.optional(v.pipe(v.number(), v.finite())),
    /** For a turn that has run before: it counts only these marks and spells, and nothing else happens. */
    only: v.optional(listOf(v.strictObject({ id, entry: v.string() }), LARGEST_NUMBER)),
    cancelled,
  }),
  /** `removed` names the casters that have left play, whose concentration ends. */
  command("tick", { to: ids, removed: v.optional(ids), cancelled }),
  /** Durations that the turns of `removed` counted are counted from now on as the turns of `who` end. */
  command("leaveCombat", { who: id, removed: id, to: ids, wasFirst: flag, wasActing: flag }),
  command("endCombat", { to: ids }),
  command("windUp", { who: id, weapon: id }),
  command("ensnare", { by: id, to: id, weapon: id, aim: v.picklist(["trip", "disarm", "pull"]) }),
  command("escape", { by: id, to: id }),
  command("surge", { who: id, hitDice: whole(0, 1000), ifAble: flag }),
  command("moment", { by: id, to: id }),
  command("peripeteia", { who: id }),
  command("byAnyMeans", { who: id, text: story }),
  command("fall", { who: id, feet: whole(10, LARGEST_NUMBER) }),
  command("fracture", { to: someIds, part: id }),
  command("mend", { by: id, to: id, affliction: id, magic: flag }),
  command("strain", { who: id, affliction: id, effort: v.picklist(EFFORTS) }),
  command("glimmer", { who: id, level: whole(1, 9) }),
  command("flashback", {
    who: id,
    text: story,
    test: v.optional(id),
    dc: v.optional(dc),
  }),
]);

export type Command = v.InferOutput<typeof schema>;
export const COMMAND_KINDS = schema.options.map(({ entries }) => entries.do.literal);
export type CommandOf<Kind extends Command["do"]> = Extract<Command, { do: Kind }>;
export type RollOptions = Pick<CommandOf<"check">, "edge" | "bonus" | "inspired" | "helper">;

/** Commands come from macros and over the socket, so none is believed until it has been through here. */
export function readCommand(input: unknown): { command: Command } | { reason: Reason } {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return { command: result.output };
  const [issue] = result.issues;
  const path = v.getDotPath(issue)?.split(".") ?? [];
  const field = path.findLast((key) => !/^\d+$/.test(key)) ?? "do";
  if (issue.expected === "never") return { reason: { key: "unknownOption", values: { field } } };
  const kind = (input as Partial<Command> | null | undefined)?.do;
  const variant = schema.options.find(({ entries }) => entries.do.literal === kind);
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const constraints = variant && getFieldConstraints(variant, keys);
  // A failed length check receives the length, and not the value.
  const text = (typeof issue.input === "string" ? JSON.stringify(issue.input) : issue.received).slice(0, 60);
  const key = field === "amount" && !constraints ? "badAmount" : "badCommand";
  return { reason: { key, values: { command: variant ? String(kind) : "", field, text, ...constraints } } };
}

/** The creatures that the command is given for. Its sender must own them. */
export function principals(command: Command): string[] {
  if ("who" in command) return [command.who];
  if ("by" in command) return [command.by];
  if ("members" in command) return Object.keys(command.members);
  return "to" in command ? command.to : [];
}

/** The damage or healing that the command names outright. */
export function amountsOf(command: Command): { amount: number | string }[] {
  return command.do === "damage" ? command.parts : command.do === "heal" ? [command] : [];
}

/** Every creature that the command reads or changes, principals first. */
export function participants(command: Command): string[] {
  const {
    to,
    helper,
    source,
    sweep = [],
    threats = [],
  } = command as Partial<CommandOf<"attack">> & Pick<CommandOf<"use">, "threats"> & { source?: string };
  const attacks = command.do === "cast" ? Object.values(command.facts ?? {}) : threats;
  const swept = [...sweep, ...attacks.flatMap((each) => each.sweep ?? [])];
  const others = [to, helper, source, [...threats, ...swept].map((other) => other.id)].flat();
  return [...new Set([...principals(command), ...others.filter((other) => other !== undefined)])];
}
