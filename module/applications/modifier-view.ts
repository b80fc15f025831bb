import { EFFECT_IDS, EFFECTS, RIDER_TYPES, type Effect, type Modifier } from "../engine/modifiers";
import type { Ruleset } from "../engine/ruleset";
import { BONUS_TYPES } from "../engine/stacking";
import { isOneOf } from "../engine/vocabulary";
import { say } from "../play/words";
import { optionsOf } from "./forms";

const targetsOf = (ruleset: Ruleset, effect: Effect): string[] => [
  ...EFFECTS[effect].on,
  ...(EFFECTS[effect].skills ? Object.keys(ruleset.tests) : []),
];

const labelled = (effect: Effect, targets: string[]): Record<string, string> =>
  optionsOf(targets, isOneOf(["resist", "immune", "reduce"], effect) ? "DamageType" : "Term");

/** What an effect can bear on under these rules, with labels. */
function modifierTargets(ruleset: Ruleset, effect: Effect): Record<string, string> {
  return labelled(effect, targetsOf(ruleset, effect));
}

export function modifierTags(ruleset: Ruleset, modifiers: readonly Modifier[]): { text: string }[] {
  // A value of 0 waits for a higher level.
  return modifiers
    .filter(({ effect, value }) => value !== "0" || effect === "speedLimit")
    .map(({ effect, on, value, type }) => {
      const shown = (effect === "bonus" || effect === "score") && !value.startsWith("-") ? `+${value}` : value;
      const typed = isOneOf(BONUS_TYPES, type) ? `${shown} (${say(`BonusType.${type}`)})` : shown;
      // Athletics takes the place of two skills that features still name.
      const target = [...targetsOf(ruleset, effect), "climb", "swim"].includes(on) && labelled(effect, [on])[on];
      return { text: say(`Effect.${effect}.told`, { on: target || on, value: typed }) };
    });
}

/** The rows of a modifier editor. `path` is where the list is in the item's data. */
export function modifierRows(ruleset: Ruleset, path: string, modifiers: readonly Modifier[]): object {
  const effects = Object.fromEntries(EFFECT_IDS.map((id) => [id, say(`Effect.${id}.name`)]));
  const types = { ...optionsOf(RIDER_TYPES.slice(0, 2), "Term"), ...optionsOf(RIDER_TYPES.slice(2), "DamageType") };
  const bonusTypes = ruleset.uses("ranks") && { weapon: say("BonusType.none"), ...optionsOf(BONUS_TYPES, "BonusType") };
  const rows = modifiers.map((modifier, index) => {
    const { effect, on } = modifier;
    // A target from other rules is kept on offer, or the next edit would lose it.
    const targets = EFFECTS[effect].on.length > 0 && { ...(on && { [on]: on }), ...modifierTargets(ruleset, effect) };
    return {
      ...modifier,
      path: `${path}.${index}`,
      // Foundry finds the focused box again by a selector made of its id, which a dot would break.
      rowId: `${path}.${index}`.replaceAll(".", "-"),
      effects,
      targets,
      valued: EFFECTS[effect].valued,
      types:
        effect === "damage" ? { ...bonusTypes, ...types } : (effect === "bonus" || effect === "score") && bonusTypes,
    };
  });
  return { path, rows };
}
