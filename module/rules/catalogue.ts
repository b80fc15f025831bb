import { Ruleset, type Rule } from "../engine/ruleset";
import { albionGear } from "./albion/albion-gear";
import { albionRests } from "./albion/albion-rests";
import { gettingUp } from "./albion/getting-up";
import { doubledMaximum, maximisedCriticals, maximumPlusRoll } from "./albion/maximised-criticals";
import { bloodied } from "./albion/bloodied";
import { camp } from "./albion/camp";
import { criticalFailure } from "./albion/critical-failure";
import { flashbacks } from "./albion/flashbacks";
import { glimmer } from "./albion/glimmer";
import { grievousWounds } from "./albion/grievous-wounds";
import { privateSaves, savesForGmOnly } from "./albion/private-saves";
import { bypass } from "./albion/properties/bypass";
import { cavalry, saddlePenalty } from "./albion/properties/cavalry";
import { ensnaring } from "./albion/properties/ensnaring";
import { finisher } from "./albion/properties/finisher";
import { parry } from "./albion/properties/parry";
import { puncture } from "./albion/properties/puncture";
import { sundering } from "./albion/properties/sundering";
import { sweeping } from "./albion/properties/sweeping";
import { longWindUp, windUp } from "./albion/properties/wind-up";
import { quickPotions } from "./albion/quick-potions";
import { skilledHelp } from "./albion/skilled-help";
import { actionPotions } from "./fifth/potions";
import { deathSaves } from "./fifth/death-saves";
import { fifthGear, hitPoints, noInspiration } from "./fifth/defaults";
import { doubleDice } from "./fifth/double-dice";
import { exhaustion } from "./fifth/exhaustion";
import { fifthEdition } from "./fifth/fifth-edition";
import { halfHitDice } from "./fifth/half-hit-dice";
import { inspirationPool, singleInspiration } from "./fifth/inspiration";
import { standardRests } from "./fifth/standard-rests";
import { bruisedAndBloodied } from "./orion/bruised-and-bloodied";
import { deadlyStrike } from "./orion/deadly-strike";
import { addiction } from "./orion/addiction";
import { byAnyMeans } from "./orion/by-any-means";
import { fractures } from "./orion/fractures";
import { healingSurge } from "./orion/healing-surge";
import { peripeteia } from "./orion/peripeteia";
import { pointBuy } from "./orion/point-buy";
import { shrugItOff } from "./orion/shrug-it-off";
import { theMoment } from "./orion/the-moment";
import { honor } from "./orion/honor";
import { orionRests } from "./orion/orion-rests";
import { quickHitDice } from "./orion/quick-hit-dice";
import { fullWear, vitality } from "./orion/vitality";
import { dyingCheck } from "./pathfinder/dying-check";
import { multipliedCriticals } from "./pathfinder/multiplied-criticals";
import { pathfinder } from "./pathfinder/pathfinder";
import { pathfinderGear } from "./pathfinder/pathfinder-gear";
import { directedHealing } from "./underdark/directed-healing";
import { athletics } from "./underdark/athletics";
import { bodySlots } from "./underdark/body-slots";
import { darkvision } from "./underdark/darkvision";
import { fullHitDice } from "./underdark/full-hit-dice";
import { firstAid, treatWounds } from "./underdark/heal-skill";
import { levelPerception } from "./underdark/level-perception";
import { metamagicComponents } from "./underdark/metamagic-components";
import { movePotions } from "./underdark/move-potions";
import { naturalStep } from "./underdark/natural-step";
import { nextAttack } from "./underdark/next-attack";
import { precisionWounds } from "./underdark/precision-wounds";
import { toughness } from "./underdark/toughness";
import { woundCriticals } from "./underdark/wound-criticals";
import { charactersOnlyWounds, woundPoints } from "./underdark/wound-points";

/** Every rule. Within a stage they run in this order, so a rule stands after those it builds on. */
export const CATALOGUE: readonly Rule[] = [
  fifthEdition,
  pathfinder,

  hitPoints,
  vitality,
  woundPoints,

  doubleDice,
  multipliedCriticals,
  woundCriticals,
  maximisedCriticals,
  doubledMaximum,
  maximumPlusRoll,

  deathSaves,
  dyingCheck,

  standardRests,
  orionRests,
  albionRests,

  halfHitDice,
  quickHitDice,

  noInspiration,
  singleInspiration,
  inspirationPool,

  actionPotions,
  quickPotions,
  movePotions,

  fifthGear,
  pathfinderGear,
  albionGear,

  exhaustion,

  fullWear,
  healingSurge,
  theMoment,
  bruisedAndBloodied,
  shrugItOff,
  peripeteia,
  deadlyStrike,
  byAnyMeans,
  honor,
  pointBuy,
  addiction,
  fractures,

  precisionWounds,
  directedHealing,
  toughness,
  nextAttack,
  charactersOnlyWounds,
  firstAid,
  treatWounds,
  bodySlots,
  metamagicComponents,
  athletics,
  levelPerception,
  fullHitDice,
  darkvision,
  naturalStep,

  camp,
  grievousWounds,
  gettingUp,
  bloodied,
  privateSaves,
  savesForGmOnly,
  criticalFailure,
  skilledHelp,
  flashbacks,
  glimmer,
  bypass,
  cavalry,
  saddlePenalty,
  ensnaring,
  finisher,
  parry,
  puncture,
  sundering,
  sweeping,
  windUp,
  longWindUp,
];

const built = new Map<string, Ruleset>();

/** Every card names its rules, and nearly all name the same ones, so each list is built once. */
export function rulesetOf(ids: readonly string[]): Ruleset {
  const key = ids.join();
  const ruleset = built.get(key) ?? new Ruleset(CATALOGUE.filter(({ id }) => ids.includes(id)));
  built.set(key, ruleset);
  return ruleset;
}

/** For what an item may hold under any rules. */
export const EVERY_RULE = new Ruleset(CATALOGUE);
