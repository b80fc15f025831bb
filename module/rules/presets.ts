import type { RuleId } from "../engine/log";

export const PRESET_IDS = ["orion", "underdark", "albion"] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const PRESETS: Record<PresetId, readonly RuleId[]> = {
  orion: [
    "fifth-edition",
    "vitality",
    "double-dice",
    "death-saves",
    "orion-rests",
    "quick-hit-dice",
    "inspiration-pool",
    "action-potions",
    "fifth-gear",
    "exhaustion",
    "honor",
    "deadly-strike",
    "bruised-and-bloodied",
  ],
  underdark: [
    "pathfinder",
    "wound-points",
    "wound-criticals",
    "dying-check",
    "standard-rests",
    "half-hit-dice",
    "no-inspiration",
    "action-potions",
    "pathfinder-gear",
    "precision-wounds",
    "directed-healing",
    "toughness",
    "next-attack",
  ],
  albion: [
    "fifth-edition",
    "hit-points",
    "maximised-criticals",
    "death-saves",
    "albion-rests",
    "half-hit-dice",
    "single-inspiration",
    "quick-potions",
    "albion-gear",
    "exhaustion",
    "camp",
    "grievous-wounds",
    "getting-up",
    "bloodied",
    "private-saves",
    "critical-failure",
    "skilled-help",
    "flashbacks",
    "glimmer",
    "bypass",
    "cavalry",
    "saddle-penalty",
    "ensnaring",
    "finisher",
    "parry",
    "puncture",
    "sundering",
    "sweeping",
    "wind-up",
  ],
};

/** The preset that has exactly these rules, if one does. */
export function presetOf(ids: readonly string[]): PresetId | undefined {
  return PRESET_IDS.find((id) => PRESETS[id].length === ids.length && PRESETS[id].every((rule) => ids.includes(rule)));
}
