import { derive } from "../engine/derive";
import { MARK_IDS } from "../engine/marks";
import { poolRange } from "../engine/normalise";
import { sum } from "../engine/log";
import { SPELL_SAVES } from "../engine/spell";
import { RECOVERIES } from "../engine/uses";
import {
  ABILITIES,
  BAR_POOLS,
  BODIES,
  BODY_SLOTS,
  BYPASSES,
  ENERGIES,
  SAVES,
  CONDITIONS,
  DAMAGE_TYPES,
  MUNDANE_DEFENCES,
  POOLS,
  SIZES,
  STATUSES,
} from "../engine/vocabulary";
import { activeRules } from "../play/settings";
import { snapshot } from "../play/snapshot";
import { noteBuiltActor } from "../play/stored-creatures";
import { PATHFINDER_SKILLS } from "../rules/pathfinder/skills";
import { choice, choiceOrNone, choices, figure, flag, FORMAT_VERSION, text, whole, modifiers, names } from "./fields";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

/** Empty until something first changes it, so a new creature is full whatever its maximum is then set to. */
const pool = () => new SchemaField({ value: figure({ integer: true }) });
const score = () => whole(10, 1, 100);

const wholes = (keys: readonly string[]) =>
  new SchemaField(Object.fromEntries(keys.map((key) => [key, whole(0, 0, 100)])));

const lastingSpell = () =>
  new SchemaField({
    name: text(),
    level: whole(0),
    harmful: flag(),
    until: figure({}),
    of: text(),
    phase: choice(["start", "end"] as const),
    holders: names(),
    once: flag(),
    save: choiceOrNone(SPELL_SAVES),
    dc: whole(0),
    modifiers: modifiers(),
    suppresses: choiceOrNone(BODY_SLOTS),
    chosen: flag(),
  });

const mark = () =>
  new SchemaField({
    id: choice(MARK_IDS),
    value: whole(0),
    about: text(),
    time: figure({}),
    phase: choiceOrNone(["start", "end"] as const),
    of: text(),
    turns: whole(0),
  });

const levelUp = () =>
  new SchemaField({
    of: text(),
    items: names(),
    scores: new ArrayField(new SchemaField({ id: choice(ABILITIES), by: whole(0) })),
    proficient: names(),
    expert: names(),
    training: names(),
    ranks: names(),
    gold: whole(0),
    /** The fields that a first level overwrote, as JSON. */
    was: text(),
  });

const creatureSchema = () => ({
  version: whole(FORMAT_VERSION),
  notes: new HTMLField(),

  level: whole(1, 1, 100),
  hitDie: whole(8, 2, 100),
  maxHp: whole(8, 1),
  scores: new SchemaField({ str: score(), dex: score(), con: score(), int: score(), wis: score(), cha: score() }),
  honorBackground: whole(0, -2, 2),
  honorAwards: new ArrayField(new SchemaField({ amount: whole(0), reason: text() })),
  body: choice(BODIES),
  size: choice(SIZES, "medium"),
  speed: whole(30, 0),
  proficient: new ArrayField(text()),
  expert: new ArrayField(text()),
  attacksPerAction: whole(1, 1, 100),
  arcaneLevel: whole(0, 0, 9),
  challenge: figure({ min: 0 }),
  creatureType: text(),
  casterLevel: whole(0, 0, 100),
  castsWith: choice(ABILITIES, "cha"),
  coins: new SchemaField({ cp: whole(0, 0), sp: whole(0, 0), gp: whole(0, 0), pp: whole(0, 0) }),
  training: names(),
  /** What each guided level gave, so that it can be taken back. */
  levelUps: new ArrayField(levelUp()),
  fixedAc: figure(),
  critRange: whole(20, 2, 20),
  baseAttack: whole(0, 0, 100),
  baseSaves: wholes(SAVES),
  ranks: wholes([...PATHFINDER_SKILLS, "athletics"]),
  naturalArmour: whole(0, 0, 100),
  naturalReach: figure(),
  darkvision: whole(0, 0, 10_000),
  damageReduction: whole(0, 0),
  reductionBypass: choices(BYPASSES),
  bypassNeedsAll: flag(),
  energyResistance: wholes(ENERGIES),
  toughness: flag(),
  hasVitality: flag(),
  diesLikeCharacter: flag(),
  thickHide: flag(),
  formless: flag(),
  countsSupplies: flag(true),
  conditionImmune: choices(CONDITIONS),
  mundaneDefence: choice(MUNDANE_DEFENCES),
  silverHarms: flag(),
  resist: choices(DAMAGE_TYPES),
  vulnerable: choices(DAMAGE_TYPES),
  immune: choices(DAMAGE_TYPES),
  /** For Active Effects. */
  bonuses: new SchemaField({
    ac: whole(0),
    attack: whole(0),
    damage: whole(0),
    initiative: whole(0),
    checks: whole(0),
    saves: whole(0),
  }),

  // Every pool is kept whether or not its rule is on, so that changing rules loses nothing.
  hp: pool(),
  tempHp: pool(),
  vitality: pool(),
  woundPoints: pool(),
  hitDice: pool(),
  exhaustion: pool(),
  inspiration: pool(),
  nonlethal: pool(),
  status: choice(STATUSES),
  successes: whole(0, 0, 3),
  failures: whole(0, 0, 3),
  marks: new ArrayField(mark()),
  spells: new ArrayField(lastingSpell()),
  slots: new ArrayField(new SchemaField({ id: text(), spent: whole(0, 0) })),
  held: new ArrayField(
    new SchemaField({ name: text(), slot: whole(0), until: figure({}), concentration: flag(), on: names() }),
  ),
  uses: new ArrayField(
    new SchemaField({ id: text(), name: text(), per: choice(RECOVERIES), recharge: whole(5), spent: whole(0, 0) }),
  ),
  lastDowned: figure({}),
  lastWounded: figure({}),
  restedUntil: figure({}),
  stableSince: figure({}),
  wakeHours: whole(0, 0, 4),
  reservedInspiration: whole(0, 0),
  lastLongRest: figure({}),
  lastCard: text(),

  /** Rolled in the rest dialog and not yet spent. Kept so that closing the dialog is no reroll. */
  rolledHitDice: new ArrayField(whole(1, 1)),
  tradesHitDie: flag(),
  /** The part of each score that point buy does not pay for. */
  unbought: new ArrayField(whole(0)),
  /** What the player has ticked on the screen of the camp with this id. */
  camp: new SchemaField({ id: text(), factors: new ArrayField(text()) }),
  /** Questions that the player has answered once and for all. */
  always: new ArrayField(text()),
  never: new ArrayField(text()),
});

type CreatureSchema = ReturnType<typeof creatureSchema>;

export class CreatureData extends foundry.abstract.TypeDataModel<CreatureSchema, Actor.Implementation> {
  static override defineSchema(): CreatureSchema {
    return creatureSchema();
  }

  /** Shows token bars, macros and modules what the engine sees. Foundry hides a bar whose maximum is 0. */
  override prepareDerivedData(): void {
    noteBuiltActor(this.parent);
    const figures = derive(activeRules(), snapshot(this.parent));
    const { state } = figures.creature;
    for (const name of POOLS) this[name].value = figures.max[name] ? state[name] : 0;
    for (const name of BAR_POOLS) Object.assign(this[name], { max: poolRange(figures, name).max });
    Object.assign(this, {
      ac: sum(figures.ac),
      movement: sum(figures.speed),
      honor: figures.scores.honor,
      status: state.status,
    });
  }
}
