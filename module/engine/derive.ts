import { afflictionsOf, stageOf } from "./affliction";
import { proficiencyOf, scoreModifier, type Creature } from "./creature";
import { gripOf, HANDS } from "./hands";
import { sum, type Source, type Term } from "./log";
import { matching, modifierOf, numberIn, type ActiveModifier, type Effect, type Modifier } from "./modifiers";
import { Reader, type Ruleset } from "./ruleset";
import { isPlain, workedOut, type Scope } from "./scaled";
import { BONUS_TYPES, stacked } from "./stacking";
import type { Figures } from "./stages";
import { getEntry } from "./state";
import { ABILITIES, CONDITIONS, isOneOf, LARGEST_NUMBER, type Condition } from "./vocabulary";

/** In feet. Halving a speed never leaves less. */
const SQUARE = 5;

export const isProofAgainst = (creature: Creature, modifiers: readonly ActiveModifier[], condition: string): boolean =>
  isOneOf(creature.conditionImmune, condition) || matching(modifiers, "proof", [condition]).length > 0;

function modifiersOf(core: Reader, creature: Creature): ActiveModifier[] {
  const { marks } = creature.state;
  const conditions = CONDITIONS.filter((id) => marks[id]).map((id) => ({
    ...modifierOf("condition", id),
    source: core.source(id),
  }));
  // A switch that stands in for a spell does not add to the spell itself.
  const isCast = (name: string, { effect, on }: Modifier): boolean =>
    !!getEntry(creature.state.spells, name)?.modifiers.some((each) => each.effect === effect && each.on === on);
  const features = creature.features.flatMap(({ id, name, modifiers, level }) =>
    modifiers
      .filter((modifier) => !isCast(name, modifier))
      .map((modifier) => ({ ...modifier, source: core.source("bonus", name), feature: id, level })),
  );
  const afflictions = afflictionsOf(core.ruleset, creature).flatMap((affliction) =>
    (stageOf(affliction)?.modifiers ?? []).map((modifier) => ({
      ...modifier,
      source: core.source(affliction.kind, affliction.name),
    })),
  );
  const spells = Object.entries(creature.state.spells).flatMap(([name, { modifiers }]) =>
    modifiers.map((modifier) => ({ ...modifier, source: core.source("bonus", name) })),
  );
  const all = [...conditions, ...features, ...spells, ...afflictions];
  const supported = matching(all, "condition", ["supported"]).length > 0;
  const modifiers = all.map((modifier) => {
    if (isOneOf(BONUS_TYPES, modifier.type)) modifier.source.kind = modifier.type;
    if (modifier.effect !== "lame") return modifier;
    return { ...modifier, ...(supported ? modifierOf("halfSpeed") : modifierOf("condition", "prone")) };
  });
  const immune = ({ effect, on }: ActiveModifier): boolean =>
    effect === "condition" && isProofAgainst(creature, all, on);
  return core.ruleset.read("modifiers", { creature, modifiers: modifiers.filter((each) => !immune(each)) }).modifiers;
}

export function scopeOf(creature: Creature, scores: Creature["scores"]): Scope & { level: number } {
  const modifiers = Object.fromEntries(ABILITIES.map((id) => [id, scoreModifier(scores[id])]));
  return { ...modifiers, level: creature.level, prof: proficiencyOf(creature) };
}

function inNumbers(modifiers: ActiveModifier[], creature: Creature, scores: Creature["scores"]): ActiveModifier[] {
  if (modifiers.every(({ value }) => isPlain(value))) return modifiers;
  const scope = scopeOf(creature, scores);
  return modifiers.map((each) => workedOut(each, { ...scope, level: each.level ?? scope.level }));
}

export function bonusesTo(modifiers: readonly ActiveModifier[], figure: string, effect: Effect = "bonus"): Term[] {
  return stacked(
    matching(modifiers, effect, [figure]).map((modifier) => ({ ...modifier.source, value: numberIn(modifier) })),
  );
}

function scoresOf(creature: Creature, modifiers: readonly ActiveModifier[], toll: number): Figures["scores"] {
  const scores = { ...creature.scores, wis: creature.scores.wis - toll, honor: 0 };
  for (const ability of ABILITIES)
    scores[ability] = Math.max(1, scores[ability] + sum(bonusesTo(modifiers, ability, "score")));
  return scores;
}

/** An Armour Class, held up to any least figure. Call it again after changing the sum. */
export function floored(ac: readonly Term[], modifiers: readonly ActiveModifier[]): Term[] {
  const terms = ac.filter(({ label }) => label !== "leastAc");
  for (const least of matching(modifiers, "leastAc")) {
    const value = numberIn(least) - sum(terms);
    if (value > 0) terms.push({ ...least.source, label: "leastAc", value });
  }
  return terms;
}

/** Each limit joins the sum as the feet that it takes away. */
function limitSpeed({ speed, modifiers }: Figures): void {
  const limit = (source: Source, most: number): void => {
    if (sum(speed) > most) speed.push({ ...source, value: Math.max(0, most) - sum(speed) });
  };
  for (const modifier of matching(modifiers, "speedLimit")) limit(modifier.source, numberIn(modifier));
  for (const { source } of matching(modifiers, "halfSpeed"))
    limit(source, Math.max(SQUARE, Math.floor(sum(speed) / 2)));
}

export function derive(ruleset: Ruleset, creature: Creature): Figures {
  const core = new Reader(ruleset, "core");
  const written = modifiersOf(core, creature);
  const toll = Object.values(creature.state.afflictions).reduce(
    (total, each) => total + (each.stage ? each.toll : 0),
    0,
  );
  const scores = scoresOf(creature, inNumbers(written, creature, creature.scores), toll);
  const modifiers = inNumbers(written, creature, scores);
  const lostHands = Math.max(0, matching(modifiers, "loseHand").length - matching(modifiers, "gainHand").length);
  const figures = ruleset.read("derive", {
    creature,
    modifiers,
    conditions: new Set(matching(modifiers, "condition").map(({ on }) => on as Condition)),
    scores,
    attacks:
      Math.max(creature.attacksPerAction, ...matching(modifiers, "attacks").map(numberIn)) +
      sum(bonusesTo(modifiers, "attacks")),
    darkvision: creature.darkvision,
    step: 0,
    grip: gripOf(creature, Math.max(0, HANDS - lostHands)),
    ac: [],
    speed: [core.term("base", creature.speed), ...bonusesTo(modifiers, "speed")],
    proficiency: 0,
    max: {
      hp: [core.term("base", creature.maxHp)],
      tempHp: [core.term("base", LARGEST_NUMBER)],
      hitDice: [core.term("level", creature.level)],
    },
    negativeWounds: false,
    downed: creature.state.hp <= 0,
    doomed: false,
    fateKnownTo: "all",
    vulnerabilityFactor: 2,
    rests: {},
  });
  if (creature.bonuses.ac) figures.ac.push(core.term("bonus", creature.bonuses.ac));
  figures.ac = floored(stacked([...figures.ac, ...bonusesTo(modifiers, "ac")]), modifiers);
  limitSpeed(figures);
  if (creature.state.hp === 0 && creature.state.status === "up" && !figures.conditions.has("unconscious"))
    figures.conditions.add("standing");
  return figures;
}
