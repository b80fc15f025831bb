import { NO_TERMS, SPELL_SAVES, type CastingTime, type SpellTerms } from "../../engine/spell";
import { UNLIMITED, type Uses } from "../../engine/uses";
import { ABILITIES, type Ability } from "../../engine/vocabulary";
import { damageTerms, damageTypeOf } from "../common";
import { entryOf, within, wordOf, type Field } from "../field";
import { nameOf } from "../prose";
import { aspectOf, partsOf, strikeOf } from "./activities";
import { isTimed } from "./changes";
import { identifierOf, type Boon, type Owner } from "./owner";
import { addUnsaid } from "./unsaid";

const TIMES: Record<string, CastingTime> = {
  ...{ action: "standard", bonus: "bonus", reaction: "reaction", legendary: "legendary", mythic: "legendary" },
  ...{ minute: "long", hour: "long", day: "long" },
};
const CANTRIP_STEPS = "floor((@details.level+1)/6)";

/** dnd5e has its users roll these once for each dart. */
const DARTS: Record<string, string> = {
  ...{ "magic-missile": "3+upcast", "scorching-ray": "3+upcast", "eldritch-blast": `1+${CANTRIP_STEPS}` },
};

export const castingOf = (item: Field, activity: Field): CastingTime =>
  entryOf(TIMES, aspectOf(item, activity, "activation").text("type")) ?? "free";

/** What `@mod` stands for. */
export function abilityOf(owner: Owner, activity: Field): Ability {
  const named =
    wordOf(ABILITIES, activity.text("attack.ability")) ?? wordOf(ABILITIES, activity.text("save.dc.calculation"));
  const isBlow = activity.text("type") === "attack" && activity.text("attack.type.classification") !== "spell";
  if (named || !isBlow || activity.text("attack.ability") === "spellcasting") return named ?? owner.castsWith;
  return activity.text("attack.type.value") === "ranged" ? "dex" : "str";
}

/**
 * The effects that it lays on its targets. An older item does not say which, so any that is not simply on, or that
 * runs out, as a rage does.
 */
export function laidBy({ boons }: Owner, item: Field, activity: Field): Boon[] {
  const linked = activity.list("effects").map((link) => link.text("_id"));
  const isSpell = item.text("type") === "spell";
  const isStarted =
    activity.has("duration.value") && activity.text("target.affects.type|target.type|range.units") === "self";
  const isLaid = ({ effect, passive }: Boon): boolean =>
    linked.includes(effect.text("_id")) ||
    (!linked.length && (isSpell || (passive ? isStarted && isTimed(effect) : activity.is("isOld"))));
  return boons.filter((boon) => boon.item === item && boon.modifiers.length && isLaid(boon));
}

function durationOf(duration: Field, effect: Field | undefined): Pick<SpellTerms, "lasts" | "count"> {
  const units = duration.text("units").replace("turn", "round");
  const lasts = wordOf(["round", "minute", "hour", "day"], units);
  const rounds = effect?.number("duration.rounds|duration.turns") || (effect?.number("duration.seconds") ?? 0) / 6;
  if (lasts) return { lasts, count: within(duration.number("value"), 1) };
  if (/perm|disp|dstr|month|year/.test(units)) return { lasts: "permanent", count: null };
  return rounds ? { lasts: "round", count: within(rounds, 1) } : { lasts: "instant", count: null };
}

/** dnd5e also keeps as damage what is only to be rolled, such as a pool of hit points or the harm of a mishap. */
function isOnlyRolled(item: Field, activity: Field, parts: Field[], target: string): boolean {
  const types = parts.flatMap((part) => part.words("types"));
  if (!parts.length || activity.text("type") === "attack" || /healing|temphp/.test(types[0] ?? "")) return false;
  if (item.text("type") === "spell" && (/^(self|willing)$/.test(target) || castingOf(item, activity) === "long"))
    return true;
  return !activity.words("save.ability").length && (activity.text("type") === "utility" || !types.some(damageTypeOf));
}

export function termsOf(owner: Owner, item: Field, activity: Field): SpellTerms {
  const { into } = owner;
  const formulas = owner.formulasOf(item);
  const [isSpell, level] = [item.text("type") === "spell", within(item.number("system.level"), 0, 9)];
  const named = activity.text("attack.ability") || item.text("system.ability");
  const ability = (isSpell && wordOf(ABILITIES, named)) || abilityOf(owner, activity);
  const mod = into.scope[ability];
  const darts = (isSpell && entryOf(DARTS, identifierOf(item))) || "";
  // A monster's level is its Hit Dice, which its cantrips do not go by.
  const byLevel = (text: string): string =>
    into.kind === "npc" && !into.classes.length
      ? text.replace("@details.level", String(into.traits.casterLevel || (into.traits.challenge ?? 0)))
      : text;
  const steps = !isSpell || darts ? "" : level ? "upcast" : byLevel(CANTRIP_STEPS);

  const parts = partsOf(activity);
  const healing = parts[0]?.words("types")[0] ?? "";
  const target = aspectOf(item, activity, "target").text("template.type|affects.type|type");
  const attacks = activity.text("type") === "attack";
  const isRoll = isOnlyRolled(item, activity, parts, target);
  const isWilling = /^(object|willing|ally)$/.test(target);
  // Unless it is against damage, the save of an object or a friend is for the odd case.
  const isUnopposed = isWilling && (isRoll || !parts.length);
  const save = isUnopposed ? null : wordOf(SPELL_SAVES, `${activity.words("save.ability")[0] ?? ""}-save`);
  const [first, ...others] = laidBy(owner, item, activity);
  const afflicts = first?.modifiers.some(({ effect, on }) => effect === "condition" && on !== "invisible");
  // With no save or attack, it is the roll that says who suffers a condition.
  const isPool = afflicts && !save && !attacks && (isRoll || activity.has("roll.formula"));
  const laid = isPool ? undefined : first;
  if (others.length) into.leave("effect", nameOf(item));
  // Sneak Attack's dice join the weapon's, and take its type.
  if (identifierOf(item) !== "sneak-attack") {
    if (isPool || isRoll) into.leave("byHand", nameOf(item));
    else if (parts.some((part) => part.words("types").length > 1)) into.leave("damageType", nameOf(item));
  }
  const calculation = activity.text("save.dc.calculation");
  const saveAbility = wordOf(ABILITIES, calculation);
  // An older item's damage and DC may go by different abilities.
  const own = (text: string): string =>
    saveAbility && saveAbility !== ability ? text.replaceAll("@mod", ability) : text;
  const strikes = parts.map((part) => strikeOf(part, steps)).map((each) => ({ ...each, formula: own(each.formula) }));
  const roll = laid || parts.length ? "" : formulas.scaled(activity.text("roll.formula"), mod);
  const terms: SpellTerms = {
    ...{ ...NO_TERMS, level, casting: castingOf(item, activity), modifiers: laid?.modifiers ?? [] },
    ...damageTerms(into, formulas, strikes, mod),
    ...(/healing|temphp/.test(healing) && { effect: healing === "temphp" ? "tempHp" : "heal" }),
    ...(isRoll && { effect: "roll" }),
    ...(roll && { effect: "roll", formula: roll }),
    ...durationOf(aspectOf(item, activity, "duration"), laid?.effect),
    darts: formulas.scaled(byLevel(darts)),
    save,
    ability: saveAbility ?? (isSpell ? wordOf(ABILITIES, named) : ability),
    concentration:
      activity.is("duration.concentration") ||
      item.words("system.components|system.properties").includes("concentration"),
  };
  if (terms.save) {
    terms.half = terms.effect === "damage" && activity.text("damage.onSave") === "half";
    if (!calculation) terms.dc = within(formulas.number(activity.text("save.dc.formula"), mod)) || null;
  }
  // A passing bonus needs some time to be borne in.
  if (terms.lasts === "instant" && terms.modifiers.some(({ effect }) => effect !== "condition"))
    terms.lasts = "nextTurn";

  const [bonus, isFlat] = [activity.text("attack.bonus") || "0", activity.is("attack.flat")];
  if (attacks && (isFlat || bonus !== "0")) terms.toHit = formulas.number(isFlat ? bonus : `mod+prof+${bonus}`, mod);
  const range = aspectOf(item, activity, "range").text("units");
  const isOnSelf = (target || range) === "self";
  const isHostile = (!!afflicts || (isRoll && !laid)) && !isOnSelf && !isWilling;
  terms.harmful = attacks || terms.effect === "damage" || ((!!save || isHostile) && terms.effect !== "heal");
  if (attacks)
    terms.aim =
      activity.text("attack.type.value") === "ranged" ||
      (isSpell && range === "ft" && !activity.has("attack.type.value"))
        ? "ray"
        : "touch";
  else if (/cone|cube|cylinder|line|radius|sphere|square|wall|circle/.test(target)) terms.aim = "area";
  else if (!terms.harmful && isOnSelf) terms.aim = "personal";
  if (terms.aim === "target" && !darts && /creature|enemy|ally|willing/.test(target)) {
    // An older spell's count does not say what a higher slot adds.
    const count = aspectOf(item, activity, "target").text(isSpell && level ? "affects.count" : "affects.count|value");
    terms.targets = formulas.scaled(count);
  }
  addUnsaid(owner, item, terms, isOnSelf);
  return terms;
}

/** An older item with a period of its own may have a stray recharge too. */
const rechargeOf = (item: Field): number =>
  item.has("system.uses.per") && !/^0?$/.test(item.text("system.uses.max")) ? 0 : item.number("system.recharge.value");

function recoveryOf(owner: Owner, item: Field, uses: Field): Pick<Uses, "per" | "recharge"> {
  const ways = uses.list("recovery");
  const way = ways.find((each) => each.text("type") !== "formula") ?? ways[0];
  const isPartial = uses.text("recovery") || ways.some((each) => each.text("type") === "formula");
  if (isPartial) owner.into.leave("recovery", nameOf(item));
  const period = way?.text("period") ?? uses.text("per");
  const recharge = period === "recharge" ? way?.number("formula", 6) : rechargeOf(item);
  if (recharge) return { per: "recharge", recharge: within(recharge, 1, 6) };
  const per = /lr|day|dawn|dusk/.test(period) ? "long" : /turn|round/.test(period) ? "turn" : "never";
  return { per: /sr|initiative/.test(period) ? "short" : per, recharge: UNLIMITED.recharge };
}

/** The uses that an activity draws on, and how many of them are spent. `isMain` is for the one that keeps the item's. */
export function usesOf(owner: Owner, item: Field, activity: Field, isMain = true): [Uses, number] {
  const { into, byKey, pools } = owner;
  const formulas = owner.formulasOf(item);
  const isCharged = rechargeOf(item) > 0;
  const itemHas = isCharged || !/^0?$/.test(item.text("system.uses.max"));
  const uses =
    activity.has("uses.max") && !(isMain && itemHas) ? activity.at("uses") : isMain && item.at("system.uses");
  const max = uses ? formulas.scaled(uses.text("max")) || (isCharged ? "1" : "") : "";
  const own = { ...UNLIMITED, max, ...(uses && max && recoveryOf(owner, item, uses)) };
  const left = isCharged ? Number(item.is("system.recharge.charged")) : uses && uses.number("value", null);
  const spent =
    uses &&
    (uses.number("spent", null) ?? (typeof left === "number" ? formulas.number(uses.text("max") || "1") - left : 0));

  const [target] = activity.list("consumption.targets").filter((each) => !/^(ammo)?$/.test(each.text("type")));
  const [type, id = ""] = [target?.text("type"), target?.text("target")];

  const isLegendary = castingOf(item, activity) === "legendary";
  const source = type === "itemUses" && (id ? byKey.get(id.replace(/^\w+:/, "")) : item);
  const from = source ? nameOf(source) : pools.get(isLegendary ? "legact" : (id.split(".")[1] ?? ""));
  if (target && !from && type !== "activityUses") into.leave("cost", nameOf(item));
  const cost = isLegendary ? activity.number("activation.value|activation.cost", 1) : (target?.number("value", 1) ?? 1);
  // A negative cost gives uses back, which ours cannot.
  if (cost < 0) into.leave("cost", nameOf(item));
  else if (from && !(max && isLegendary)) {
    own.cost = activity.is("consumption.scaling.allowed") && item.text("type") === "feat" ? 0 : within(cost, 1, 1000);
    if (from !== nameOf(item) || !isMain) own.from = from;
  }
  return [own, spent || 0];
}
