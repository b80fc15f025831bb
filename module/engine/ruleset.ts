import type { AfflictionTerms } from "./affliction";
import type { Command, CommandOf } from "./command";
import type { Context } from "./context";
import type { AfflictionKind, Author, QuestionKey, Reason, RuleId, Source, Term, TermKey } from "./log";
import type { Gear } from "./items";
import type { Grant } from "./grants";
import type { Spent } from "./marks";
import type { ActingStages, ReadingStages, TestTerms } from "./stages";
import type { Condition, WeaponProperty } from "./vocabulary";

/** A legal mix has exactly one rule in each slot. */
export const SLOTS = [
  "base",
  "health",
  "criticals",
  "dying",
  "rests",
  "hitDice",
  "inspiration",
  "potions",
  "gear",
] as const;
export type Slot = (typeof SLOTS)[number];

/** Something that sheets show only while a rule that uses it is on. */
export type Feature =
  | "actions"
  | "advantage"
  | "armourCheck"
  | "armourDemands"
  | "baseAttack"
  | "body"
  | "bodySlots"
  | "classes"
  | "components"
  | "fullAttack"
  | "provoking"
  | "ranks"
  | "spells"
  | "charge"
  | "damageReduction"
  | "deathSaves"
  | "directedHealing"
  | "flatCritical"
  | "honor"
  | "nonlethal"
  | "pointBuy"
  | "proficiency"
  | "thickHide"
  | "threat"
  | "toughness"
  | "upcasting"
  | "vitality";

/** All that a rule may do in a stage that only reads. */
export class Reader {
  constructor(
    readonly ruleset: Ruleset,
    readonly rule: Author,
  ) {}

  source(label: TermKey, name?: string): Source {
    return name === undefined ? { rule: this.rule, label } : { rule: this.rule, label, name };
  }

  term(label: TermKey, value: number, name?: string): Term {
    return name === undefined ? { rule: this.rule, label, value } : { rule: this.rule, label, name, value };
  }
}

export type Procedures = { [Kind in Command["do"]]?: (context: Context, command: CommandOf<Kind>) => void };

/** What a rule does. A base game has several of these, one to a file. */
export interface Behaviour {
  uses?: Feature[];
  /** The questions that it asks, which a player may answer once and for all. */
  asks?: QuestionKey[];
  /** What sheets offer while it is on. */
  properties?: WeaponProperty[];
  conditions?: Condition[];
  /** What a creature has to spend in a round. */
  actions?: Spent[];
  /** A later rule takes a test away by leaving it undefined. */
  tests?: Partial<Record<TermKey, TestTerms>>;
  packs?: Partial<Record<Gear["type"] | "character" | "npc", string>>;
  /** What every character gains, by its total level. */
  grants?: Grant[];
  afflictions?: Partial<Record<AfflictionKind, AfflictionTerms>>;
  /** The cures whose recovery it runs in `recoveryDue`. */
  cures?: AfflictionTerms["cure"][];
  reads?: { [Stage in keyof ReadingStages]?: (draft: ReadingStages[Stage], reader: Reader) => void };
  on?: { [Stage in keyof ActingStages]?: (draft: ActingStages[Stage], context: Context) => void };
  /** Commands that exist only under this rule. */
  performs?: Procedures;
}

export interface Rule extends Behaviour {
  id: RuleId;
  /** A rule with no slot is a tick-box. */
  slot?: Slot;
  needs?: RuleId[];
  parts?: Behaviour[];
}

/** The rules in force, in the order that they run within a stage. */
export class Ruleset {
  readonly ids: RuleId[];
  readonly behaviours: (Behaviour & { id: RuleId })[];
  readonly features: Partial<Record<Feature, true>>;
  readonly tests: NonNullable<Behaviour["tests"]>;
  readonly afflictions: NonNullable<Behaviour["afflictions"]>;
  readonly #hooked = new Map<string, (Behaviour & { id: RuleId })[]>();

  constructor(readonly rules: readonly Rule[]) {
    this.ids = rules.map((rule) => rule.id);
    this.behaviours = rules.flatMap((rule) => [rule, ...(rule.parts ?? []).map((part) => ({ ...part, id: rule.id }))]);
    this.features = Object.fromEntries(this.all("uses").map((feature) => [feature, true]));
    const tests = new Map<string, TestTerms | undefined>(
      this.behaviours.flatMap((each) => Object.entries(each.tests ?? {})),
    );
    this.tests = Object.fromEntries([...tests].filter(([, terms]) => terms));
    this.afflictions = Object.fromEntries(
      this.behaviours.flatMap(({ afflictions = {} }) => Object.entries(afflictions)),
    );
  }

  has(id: RuleId): boolean {
    return this.ids.includes(id);
  }

  uses(feature: Feature): boolean {
    return feature in this.features;
  }

  all<List extends "uses" | "asks" | "properties" | "conditions" | "actions" | "grants" | "cures">(
    list: List,
  ): NonNullable<Behaviour[List]>[number][] {
    return this.behaviours.flatMap((behaviour): NonNullable<Behaviour[List]>[number][] => behaviour[list] ?? []);
  }

  /** The packs that hold these rules' items of a type. */
  packsOf(type: keyof NonNullable<Behaviour["packs"]>): string[] {
    return [...new Set(this.behaviours.flatMap(({ packs }) => packs?.[type] ?? []))];
  }

  performer(kind: Command["do"]): (Behaviour & { id: RuleId }) | undefined {
    return this.behaviours.find(({ performs }) => performs?.[kind]);
  }

  /** The behaviours that take part in a stage. */
  hooking(stage: keyof ReadingStages | keyof ActingStages): (Behaviour & { id: RuleId })[] {
    let hooked = this.#hooked.get(stage);
    if (!hooked) {
      hooked = this.behaviours.filter(({ reads = {}, on = {} }) => stage in reads || stage in on);
      this.#hooked.set(stage, hooked);
    }
    return hooked;
  }

  read<Stage extends keyof ReadingStages>(stage: Stage, draft: ReadingStages[Stage]): ReadingStages[Stage] {
    for (const { id, reads } of this.hooking(stage)) reads?.[stage]?.(draft, new Reader(this, id));
    return draft;
  }

  /** Why this mix cannot be played; empty if it can. */
  conflicts(): Reason[] {
    const crowded = SLOTS.flatMap((slot): Reason[] => {
      const [first, second] = this.rules.filter((rule) => rule.slot === slot);
      if (!first) return [{ key: "slotEmpty", values: { slot } }];
      return second ? [{ key: "slotShared", values: { rule: first.id, otherRule: second.id } }] : [];
    });
    const unmet = this.rules.flatMap((rule) =>
      (rule.needs ?? [])
        .filter((need) => !this.has(need))
        .map((need): Reason => ({ key: "ruleNeeds", values: { rule: rule.id, otherRule: need } })),
    );
    return [...crowded, ...unmet];
  }
}
