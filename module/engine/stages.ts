import type { Affliction } from "./affliction";
import type { ClassLevels } from "./classes";
import type { CommandOf, RollOptions } from "./command";
import type { Armour, Creature, Strike, Supply, Weapon } from "./creature";
import type { Formula } from "./formula";
import type { Grip } from "./hands";
import type { Author, Source, Term, TermKey } from "./log";
import type { ActiveModifier } from "./modifiers";
import type { Scope } from "./scaled";
import type { Amendment } from "./procedures/blows";
import type { LastingSpell, Metamagic, Power } from "./spell";
import type { Ability, Condition, DamageType, Pool, RestKind } from "./vocabulary";

export interface RestTerms {
  seconds: number;
  /** Nights of proper sleep in it. */
  nights: number;
  /** How many Hit Dice may be spent on hit points. */
  hitDice: number;
  vitalityDie?: true;
  /** A player cannot take it alone. */
  needsCamp?: true;
}

/** Everything that is worked out from a creature rather than stored on it. */
export interface Figures {
  creature: Creature;
  modifiers: ActiveModifier[];
  conditions: Set<Condition>;
  /** As checks use them. */
  scores: Record<Ability | "honor", number>;
  grip: Grip;
  ac: Term[];
  speed: Term[];
  proficiency: number;
  /** In one Attack action. */
  attacks: number;
  /** In feet. A step of 0 is the base game's own. */
  darkvision: number;
  step: number;
  /** The maximum of each pool that the creature has, as a sum. */
  max: Partial<Record<Pool, Term[]>>;
  negativeWounds: boolean;
  /** Its health model has run out. */
  downed: boolean;
  /** Past saving, whatever its pools say. */
  doomed: boolean;
  /** Who may know whether it is dying, stable or dead. */
  fateKnownTo: "all" | "owner" | "gm";
  vulnerabilityFactor: number;
  rests: Partial<Record<RestKind, RestTerms>>;
}

/** A check, skill or save that the rules offer. */
export interface TestTerms {
  kind: "check" | "skill" | "save";
  ability: Ability | "honor";
  /** The skill whose training it uses, if not its own. */
  skill?: string;
  untrainable?: true;
  /** A natural 20 passes and a natural 1 fails. */
  naturals?: true;
}

export interface Edge extends Source {
  side: "advantage" | "disadvantage";
}

/** Dice to roll, or a number to add. */
export interface Line extends Source {
  formula: Formula;
  type?: DamageType;
  precision?: boolean;
  maximised?: boolean;
}

export interface D20Test {
  creature: Creature;
  name: TermKey;
  /** What modifiers know it by, such as `check`, `wis` and `perception`. */
  tags: string[];
  bonus: Term[];
  dice: Line[];
  edges: Edge[];
  /** Why it fails whatever is rolled. */
  doom: Source[];
}

/** What an attack is before any die is rolled, and so what a sheet can show. */
export interface AttackProfile {
  attacker: Creature;
  figures: Figures;
  weapon: Weapon;
  strike: Strike | undefined;
  twoHanded: boolean;
  offHand: boolean;
  /** Which attack of a full attack it is, from 0, and whether both hands fight. */
  iteration: number;
  paired: boolean;
  /** Shot or thrown. */
  ranged: boolean;
  test: D20Test;
  damage: Line[];
  leastDamage: number;
  threat: number;
  multiplier: number;
}

/** What damage is dealt with. Some defences depend on it. */
export interface Means {
  weapon?: Weapon;
  magical: boolean;
  silvered: boolean;
  nonlethal?: boolean;
}

export interface Attack extends AttackProfile {
  command: CommandOf<"attack">;
  target: Creature;
  distance: number;
  means: Means;
  ac: Term[];
  natural: number;
  total: number;
  hit: boolean;
  critical: boolean;
  /** Whether a sneak attack can land, if the base game has said. */
  opening?: boolean;
  /** It is part of a spell or a routine that has taken its action already. */
  paid: boolean;
}

/** All the damage of one type in a hit. `precision` is how much of `amount` is precision damage. */
export interface DamagePart {
  type: DamageType;
  amount: number;
  precision: number;
}

export interface Blow {
  parts: DamagePart[];
  critical: boolean;
  means: Means;
}

export interface Defence {
  kind: "resist" | "immune";
  types: readonly DamageType[];
  source: Source;
  armour?: Armour;
  /** The rule that lets this hit through it. */
  ignoredBy?: Author;
}

export interface Hit extends Blow {
  target: Creature;
  defences: Defence[];
  /** After mitigation. */
  total: number;
  /** How much of the total goes past hit points and temporary hit points. */
  direct: number;
  /** How much temporary hit points took. */
  soaked: number;
  /** How much found no hit points left to take it. */
  over: number;
  /** How much found no pool at all left to take it. */
  excess: number;
}

export interface DamageResult {
  /** The damage that got through mitigation. */
  taken: number;
  /** The target as the damage found it, if that downed it. A rule may have stood it up again. */
  droppedFrom?: Creature;
}

export interface Healing {
  target: Creature;
  directed?: boolean;
  mundane?: boolean;
  /** What no pool has taken yet. */
  left: number;
}

export interface Rest {
  creature: Creature;
  kind: RestKind;
  terms: RestTerms;
  hitDice: number;
  vitalityDie?: boolean;
  ifAble?: boolean;
  /** 1, or a half for a poor night. What is regained is multiplied by it and rounded down. */
  share: number;
}

export interface SlotPool {
  key: string;
  level: number;
  most: number;
  per: "short" | "long";
  /** The id of the one class that may spend it, if only one may. */
  of?: string;
}

export interface Casting {
  caster: Creature;
  figures: Figures;
  spell: Power;
  of: ClassLevels | undefined;
  ability: Ability;
  scope: Scope & { level: number; mod: number };
  dc: number;
  /** With none, it is a touch attack. */
  toHit: Term[] | undefined;
  /** How many times its duration it lasts, unless it says. */
  spans: number;
  /** The level that it is cast at. */
  slot: number;
  /** It was cast earlier, and is being used again. */
  again?: boolean;
  /** The blow that its damage is part of, if it rides on one. */
  blow?: Blow;
  facts?: CommandOf<"cast">["facts"];
  options?: RollOptions & Amendment;
  feats: Metamagic[];
  directed: boolean;
  fizzled: boolean;
}

/** A rule may pay for a spell in place of a slot. */
export interface Payment {
  casting: Casting;
  by: CommandOf<"cast">["pay"];
  paid: boolean;
}

export interface SpellHold {
  target: Creature;
  name: string;
  lasting: LastingSpell;
  holds: boolean;
}

/** A potion or an oil on its way to being used. */
export interface Dose {
  by: Creature;
  to: Creature;
  item: Supply;
  command: CommandOf<"use">;
  stopped: boolean;
  /** Stopped, and used up all the same. */
  lost: boolean;
}

/** Stages that only read. Sheets run them too. */
export interface ReadingStages {
  modifiers: { creature: Creature; modifiers: ActiveModifier[] };
  derive: Figures;
  test: D20Test;
  attackProfile: AttackProfile;
  slots: { figures: Figures; pools: SlotPool[] };
  potency: Casting;
}

/** Stages of the procedures, in the order that each runs them. */
export interface ActingStages {
  d20: { test: D20Test; options: RollOptions };

  attackDeclared: Attack;
  attackAimed: Attack;
  attackRolled: Attack;
  attackDefended: Attack;
  attackImproved: Attack;
  attackHit: Attack;
  criticalDamage: Attack;
  criticalRolled: Attack;
  attackLanding: { attack: Attack; blow: Blow };
  attackLanded: DamageResult & { attack: Attack; blow: Blow };
  attackDone: Attack;

  damageIncoming: Hit;
  damageMitigated: Hit;
  damageRouted: Hit;
  damageSpilled: Hit;
  damageLanded: Hit;

  healingRouted: Healing;
  healingSpilled: Healing;

  adjusted: { creature: Creature; pool: Pool; by: number };
  potion: Dose;
  paying: Payment;
  casting: { casting: Casting; options: Pick<CommandOf<"cast">, "direct" | "component">; item?: Supply };
  released: Casting;
  spellHolding: SpellHold;
  turnStarted: Creature;
  drugTaken: { creature: Creature; drug: Supply };
  fell: { creature: Creature; damage: number };
  recoveryDue: { creature: Creature; affliction: Affliction };
  /** The clock has run on to `until`, or a rest has lasted until then. */
  timePassed: { creature: Creature; until: number };
  downed: Creature;
  deathSave: { creature: Creature; options: RollOptions };
  revived: Creature;
  woke: { creature: Creature; effortless: boolean };
  slept: Creature;
  rested: Rest;
  combatEnded: Creature;
  /** After any command. */
  finished: Creature[];
}
