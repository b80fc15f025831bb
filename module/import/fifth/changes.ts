// One change of an active effect, or one of the bonuses that an actor stores under the same keys.
import { modifierOf, RIDER_TYPES, type Effect, type Modifier } from "../../engine/modifiers";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, isOneOf } from "../../engine/vocabulary";
import { skills } from "../../rules/fifth/skills";
import { entryOf, wordOf, type Field } from "../field";
import type { Formulas } from "../formulas";

const MODES = ["add", "multiply", "add", "downgrade", "upgrade", "override"];
const SKILL_STARTS: Record<string, string> = { itm: "inti", prc: "perc", prf: "perf", per: "pers", slt: "sle" };
const HANDS: Record<string, string> = { mwak: "melee", rwak: "ranged", msak: "spell", rsak: "spell" };

/** What each way of working out AC has in place of armour. */
export const AC_BASES: Record<string, string> = {
  ...{ mage: "13", draconic: "13", unarmoredMonk: "10+wis", unarmoredBarb: "10+con", unarmoredBard: "10+cha" },
};

/** A valued modifier with no third entry takes the change's value. */
const KEYS: Record<string, [Effect, string, string?]> = {
  "attributes.ac.bonus": ["bonus", "ac"],
  "attributes.ac.cover": ["bonus", "ac"],
  "attributes.hp.max": ["bonus", "hp"],
  "attributes.hp.tempmax": ["bonus", "hp"],
  "attributes.hp.bonuses.overall": ["bonus", "hp"],
  "attributes.init.bonus": ["bonus", "initiative"],
  "attributes.movement.walk": ["bonus", "speed"],
  "attributes.movement.bonus": ["bonus", "speed"],
  "attributes.concentration.bonuses.save": ["bonus", "concentration"],
  "bonuses.abilities.save": ["bonus", "save"],
  "bonuses.abilities.check": ["bonus", "check"],
  "bonuses.spell.dc": ["bonus", "spell-dc"],
  "attributes.ac.min": ["leastAc", ""],
  "flags.dnd5e.weaponCriticalThreshold": ["critRange", ""],
  "flags.dnd5e.meleeCriticalDamageDice": ["criticalDice", "melee"],
  "flags.dnd5e.jackOfAllTrades": ["bonus", "unskilled", "floor(prof/2)"],
  "flags.dnd5e.initiativeAlert": ["bonus", "initiative", "5"],
  "flags.dnd5e.initiativeAdv": ["advantage", "initiative", ""],
};
const ROLLS: Record<string, string> = { init: "initiative", concentration: "concentration", death: "deathSave" };

export interface Change {
  key: string;
  mode: string;
  value: string;
}

export const changesOf = (effect: Field): Change[] =>
  effect.list("changes|system.changes").map((change) => ({
    key: change.text("key").replace(/^(system|data)\.|ranges\./g, ""),
    mode: change.text("type") || (MODES[change.number("mode", 2)] ?? ""),
    value: change.at("value").value === true ? "1" : change.text("value").replace(/^"(.*)"$/, "$1"),
  }));

export const isTimed = (effect: Field): boolean =>
  ["seconds", "rounds", "turns", "value"].some((unit) => effect.is(`duration.${unit}`));

export function skillOf(id: string): string | undefined {
  const start = entryOf(SKILL_STARTS, id) ?? id;
  return Object.keys(skills.tests ?? {}).find((skill) => id.length === 3 && skill.startsWith(start));
}

/** A number becomes a formula, to be worked out when it is read. */
export function changed(old: string | number, { mode, value }: Change): string {
  const [before, after] =
    entryOf(
      { add: ["", "+"], subtract: ["", "-"], multiply: ["", "*"], upgrade: ["max", ","], downgrade: ["min", ","] },
      mode,
    ) ?? [];
  return after ? `${before ?? ""}((${old || 0})${after}(${value || 0}))` : value;
}

export function applyChange(target: Field, path: string, change: Change): void {
  const isSet = /(traits\..*\.value|properties|types|bypasses)$/.test(path);
  const kept = change.mode === "override" ? [] : target.words(path).filter((word) => `-${word}` !== change.value);
  target.set(path, isSet ? [...kept, change.value] : changed(target.text(path), change));
}

function rollOf(key: string): string | undefined {
  const [head, id = ""] = key.split(".");
  if (head === "skills") return skillOf(id);
  if (head === "abilities" && isOneOf(ABILITIES, id)) return key.includes("save") ? `${id}-save` : id;
  return entryOf(ROLLS, id);
}

/** Nothing if no modifier of ours can say it. */
export function modifierFor({ key, mode, value }: Change, formulas: Formulas, isModern: boolean): Modifier | undefined {
  const valued = (effect: Effect, on: string, text = value): Modifier =>
    modifierOf(effect, on, formulas.scaled(mode === "subtract" ? `-(${text})` : text));
  if (mode === "multiply") return undefined;
  const [, hand = "", roll] = /^bonuses\.(\w+)\.(attack|damage)$/.exec(key) ?? [];
  const [tag, test, base] = [entryOf(HANDS, hand), rollOf(key), entryOf(AC_BASES, value)];
  const type = wordOf(RIDER_TYPES, /\[(\w+)\]/.exec(value.slice(0, 200))?.[1]) ?? "weapon";
  if (tag) return roll === "attack" ? valued("bonus", tag) : { ...valued("damage", tag), type };
  if (key === "attributes.hp.bonuses.level") return valued("bonus", "hp", `(${value})*@details.level`);
  if (key === "attributes.ac.calc" && base)
    return modifierOf("armourBase", /Monk|Bard/.test(value) ? "unshielded" : "unarmoured", base);
  if (key.endsWith("initiativeAlert") && isModern) return valued("bonus", "initiative", "prof");
  if (key === "traits.dr.value" && isOneOf(DAMAGE_TYPES, value)) return modifierOf("resist", value);
  if (key === "traits.di.value" && isOneOf(DAMAGE_TYPES, value)) return modifierOf("immune", value);
  if (key === "traits.ci.value" && isOneOf(CONDITIONS, value)) return modifierOf("proof", value);
  if (test && key.endsWith("roll.mode")) return modifierOf(value.startsWith("-") ? "disadvantage" : "advantage", test);
  if (test && /^(skills|abil).*bonuses\.(check|save)$/.test(key)) return valued("bonus", test);
  const [effect, on = "", fixed] = entryOf(KEYS, key) ?? [];
  // A speed or a maximum that is set outright is no bonus.
  return effect && (mode === "add" || mode === "subtract" || !/(walk|\.max)$/.test(key))
    ? valued(effect, on, fixed)
    : undefined;
}
