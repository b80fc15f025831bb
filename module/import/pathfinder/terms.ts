import type { Strike } from "../../engine/creature";
import { NO_TERMS, type CastingTime, type SpellTerms } from "../../engine/spell";
import { damageTerms, damageTypeOf } from "../common";
import { entryOf, within, wordOf, type Field } from "../field";
import { SAVE_IDS } from "./classes";
import type { Owner } from "./owner";

/** These do the undead no good, even where their healing has no type to say so. */
const CURES = /\bcure \w+ wounds\b|^heal\b/i;

const TIMES: Record<string, CastingTime> = {
  ...{ swift: "bonus", move: "bonus", immediate: "reaction", aoo: "reaction", free: "free", nonaction: "free" },
  ...{ full: "round", round: "round", minute: "long", hour: "long", passive: "passive" },
};

export const typesOf = (part: Field): Strike["type"][] => {
  const types = part.words("types|type.values").flatMap((word) => damageTypeOf(word) ?? []);
  return types.length ? [...new Set(types)] : ["untyped"];
};

export const partsOf = (action: Field): Field[] =>
  [...action.list("damage.parts"), ...action.list("damage.nonCritParts")].filter((part) => part.has("formula"));

/** It is usually prose, such as `10 min./level`. */
function durationOf(duration: Field): Partial<SpellTerms> {
  const text = `${duration.text("value").slice(0, 100)} ${duration.text("units")}`.toLowerCase();
  const lasts = wordOf(
    ["round", "minute", "hour", "day", "permanent"],
    /round|min|hour|day|perm/.exec(text)?.[0].replace("min", "minute").replace("perm", "permanent"),
  );
  const count = within(Number(/\d+/.exec(text)?.[0]), 1);
  if (!lasts) return {};
  if (!/level|@cl/.test(text)) return { lasts, count };
  return { lasts: lasts === "minute" && count === 10 ? "tenMinutes" : lasts };
}

export function termsOf(owner: Owner, item: Field, action: Field): SpellTerms {
  const formulas = owner.formulasOf(item);
  const [kind, isSpell] = [action.text("actionType"), item.text("type") === "spell"];
  const strikes = partsOf(action).map((part) => ({
    formula: part.text("formula"),
    type: typesOf(part)[0] ?? "untyped",
  }));
  const saveText = action.text("save.description");
  const isHarmless = kind === "heal" || action.is("save.harmless") || /harmless/i.test(saveText);
  const save = isHarmless ? null : (entryOf(SAVE_IDS, action.text("save.type")) ?? null);
  const darts = action.text("extraAttacks.formula.count|formulaicAttacks.count.formula");
  // Magic Missile cannot miss, which pf1 says with a vast bonus.
  const attacks = /^[mrt][ws]ak$/.test(kind) && action.number("attackBonus") < 100;
  const harmful = kind !== "heal" && (attacks || !!save || strikes.length > 0);
  const place = action.has("measureTemplate.type")
    ? "area"
    : action.text("range.units") === "personal"
      ? "personal"
      : "target";
  // Positive energy heals the living and harms the undead, and negative energy the other way about.
  const energy = partsOf(action).map((part) => part.words("types|type.values").join());
  const isAll = (type: string): boolean => energy.length > 0 && energy.every((each) => each === type);
  const [ofLiving, ofUndead] = kind === "heal" ? ["positive", "negative"] : ["negative", "positive"];
  if (isAll(ofUndead))
    owner.into.leave("undead", `${formulas.name} (${action.text("name").slice(0, 100) || ofUndead})`);
  if (isSpell && !strikes.length) owner.into.leave("byHand", formulas.name);
  return {
    ...{ ...NO_TERMS, level: isSpell ? within(item.number("system.level", 1), 0, 9) : 0, harmful, save },
    ...damageTerms(owner.into, formulas, strikes),
    ...(kind === "heal" && strikes.length > 0 && { effect: "heal" }),
    livingOnly: isAll(ofLiving) || (kind === "heal" && CURES.test(item.text("name"))),
    ...durationOf(action.at("duration")),
    casting: entryOf(TIMES, action.text("activation.type")) ?? "standard",
    aim: attacks ? (kind[0] === "m" ? "touch" : "ray") : place,
    darts: darts && formulas.scaled(`1+${darts}`),
    half: !!save && /hal[fv]/i.test(saveText),
    dc: save && !isSpell ? within(formulas.number(action.text("save.dc"))) || null : null,
  };
}
