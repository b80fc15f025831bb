import { modifierOf, type Effect, type Modifier } from "../../engine/modifiers";
import { BONUS_TYPES, stacked, type BonusType } from "../../engine/stacking";
import { sum } from "../../engine/log";
import { ABILITIES, isOneOf } from "../../engine/vocabulary";
import { PATHFINDER_SKILLS } from "../../rules/pathfinder/skills";
import { entryOf, notTooLong, within, wordOf, type Field } from "../field";
import { nameOf, slugOf } from "../prose";
import { SAVE_IDS } from "./classes";
import type { Owner } from "./owner";
import { skillOf } from "./skills";

const BONUSES: Record<string, string> = {
  ...{ ...SAVE_IDS, allSavingThrows: "save", init: "initiative", mhp: "hp", cmb: "manoeuvre" },
  ...{ attack: "attack", bab: "attack", mattack: "melee", rattack: "ranged", landSpeed: "speed", allSpeeds: "speed" },
  ...{ ac: "ac", aac: "ac", sac: "ac", nac: "ac" },
};
const DAMAGE: Record<string, string> = {
  ...{
    damage: "attack",
    wdamage: "attack",
    mdamage: "melee",
    mwdamage: "melee",
    rdamage: "ranged",
    rwdamage: "ranged",
  },
};
const TYPES: Record<string, BonusType> = {
  ...{ enh: "enhancement", resist: "resistance", "aac base": "armour", "sac base": "shield" },
  ...{ "nac enh": "hide", "nac base": "natural", "nac untyped": "natural", "ac haste": "dodge" },
};
const BUILT_IN = /^([ntw]attack|(n|tw)damage|(mDex|acp)[AS]|carry(Str|Mult)|size|nac (?!enh)\w+|[as]ac enh)( |$)/;
/** These only say how many ranks and feats there are to choose. */
const ALLOWANCES = /^bonus(Feats|SkillRanks)$/;

/** Our rules do these themselves. What pf1 leaves to its attack dialog starts off if it would change a figure. */
const KNOWN: Record<string, Modifier> = {
  "power-attack": modifierOf("powerAttack", "melee"),
  "deadly-aim": modifierOf("powerAttack", "ranged"),
  "two-weapon-fighting": modifierOf("twoWeapons"),
  evasion: modifierOf("evasion", "on-success"),
  toughness: modifierOf("toughness"),
};

const knownOf = (item: Field): Modifier | undefined =>
  item.text("type") === "feat" ? entryOf(KNOWN, slugOf(nameOf(item))) : undefined;

export function isActive(item: Field): boolean {
  const system = item.at("system");
  if (item.text("type") === "buff") return system.is("active");
  if (item.text("type") === "implant") return system.is("implanted") && !system.is("disabled");
  return !system.is("disabled") && system.is("equipped", true) && system.number("quantity", 1) > 0;
}

const kindOf = (target: string, type: string): BonusType | null =>
  entryOf(TYPES, `${target} ${type}`) ?? entryOf(TYPES, type) ?? wordOf(BONUS_TYPES, type);

/** The total of the built-in changes to these targets. */
export function builtInto({ built }: Owner, ...targets: string[]): number {
  const changes = built.filter(({ target }) => targets.includes(target));
  return sum(
    stacked(
      changes.map(({ type, value }) => ({ rule: "core", label: "bonus", kind: kindOf("", type) ?? undefined, value })),
    ),
  );
}

function effectOf(target: string): [Effect, string] | undefined {
  if (isOneOf(ABILITIES, target)) return ["score", target];
  if (target === "skills") return ["bonus", target];
  const [bonus, damage] = [entryOf(BONUSES, target) ?? skillOf(target.replace("skill.", "")), entryOf(DAMAGE, target)];
  return damage
    ? ["damage", damage]
    : bonus && (target in BONUSES || target.includes("."))
      ? ["bonus", bonus]
      : undefined;
}

/** Athletics stands for both Climb and Swim, so it takes what an item gives to both. */
function addAthletics({ into }: Owner, item: Field, modifiers: Modifier[]): void {
  const either = modifiers.filter(({ on }) => on === "climb" || on === "swim");
  for (const each of either) {
    const isPaired = either.some(({ on, value }) => on !== each.on && value === each.value);
    if (!isPaired) into.leave("athletics", nameOf(item));
    else if (each.on === "climb") modifiers.push({ ...each, on: "athletics" });
  }
}

export function readChanges(owner: Owner): void {
  const { into, items, built } = owner;
  const changes = items.flatMap((item) =>
    item.list("system.changes").map((change) => ({ item, change, target: change.text("subTarget|target") })),
  );
  /** The largest so far of the types that we do not have, which do not stack either. */
  const largest = new Map<string, number>();
  const isEarly = (target: string): number => Number(isOneOf([...ABILITIES, "size"], target));
  for (const { item, change, target } of notTooLong(changes).sort((a, b) => isEarly(b.target) - isEarly(a.target))) {
    const [formulas, active] = [owner.formulasOf(item), isActive(item) && !into.isLoose];
    const type = change.text("type|modifier").replace("Perm", "") || "untyped";
    const [effect, on] = effectOf(target) ?? [];
    const [key, kind] = [`${target} ${type}`, kindOf(target, type)];
    const isSet = /set|=/.test(change.text("operator"));
    let formula = change.text("formula") || "0";
    if (ALLOWANCES.test(target)) continue;
    if (target === "mhp" && knownOf(item)?.effect === "toughness") {
      if (active) built.push({ target, type, value: formulas.number(formula) });
    } else if (active && !isSet && BUILT_IN.test(key)) {
      built.push({ target, type, value: formulas.number(formula) });
      if (target === "size") owner.size = within(owner.size + formulas.number(formula), 0, 8);
      if (item.text("type") === "buff") into.leave("builtIn", nameOf(item));
    } else if (!effect || (isSet && (effect !== "score" || into.isLoose))) {
      if (!target.endsWith("Speed") || item.text("type") !== "race") into.leave("effect", nameOf(item));
    } else {
      if (isSet) {
        formula = String(formulas.number(formula) - into.scores[on as "str"]);
        into.leave("fixedScore", nameOf(item));
      }
      if (active && /trait|haste|inherent/.test(type)) {
        const [before = 0, value] = [largest.get(key), formulas.number(formula)];
        if (value > 0 && before) formula = String(Math.max(0, value - before));
        largest.set(key, Math.max(before, value));
      }
      const value = formulas.scaled(formula);
      // Our bonus to every check would reach initiative and ability checks too.
      const modifiers = (on === "skills" ? PATHFINDER_SKILLS : [on]).map((each): Modifier => ({
        ...modifierOf(effect, each, value),
        type: kind ?? "weapon",
      }));
      if (value) owner.modifiers.set(item, notTooLong([...(owner.modifiers.get(item) ?? []), ...modifiers]));
      if (active && isOneOf(ABILITIES, on)) {
        built.push({ target, type, value: formulas.number(formula) });
        into.scores[on] = (into.traits.scores?.[on] ?? 0) + builtInto(owner, on);
      }
    }
  }
  for (const item of items) {
    const [known, modifiers = []] = [knownOf(item), owner.modifiers.get(item)];
    if (known && (!modifiers.length || known.effect === "toughness")) modifiers.push({ ...known });
    addAthletics(owner, item, modifiers);
    owner.modifiers.set(item, modifiers);
    const isTimed = /turn|round|minute|hour/.test(item.text("system.duration.units"));
    if (isTimed && modifiers.length && item.is("system.active")) into.leave("timed", nameOf(item));
    if (item.list("system.contextNotes").length) into.leave("reminder", nameOf(item));
    if (item.list("system.scriptCalls").length || item.words("system.changeFlags").length)
      into.leave("effect", nameOf(item));
  }
}
