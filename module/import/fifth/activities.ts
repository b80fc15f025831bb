// From 4.0 an item has any number of activities. The one action of an older item is recast as one, and read alike.
import type { Strike } from "../../engine/creature";
import { damageTypeOf } from "../common";
import { Field } from "../field";

function fromAction(item: Field): object[] {
  const system = item.at("system");
  const [kind, mode, more] = [system.text("actionType"), system.text("scaling.mode"), system.text("scaling.formula")];
  if (!kind && !system.has("activation.type")) return [];
  const partOf = (text: string, type: string, index: number): object => {
    const again = mode === "cantrip" ? /\d{0,4}d\d+/.exec(text)?.[0] : "";
    const scaling = { mode: /cantrip|level/.test(mode) && "whole", number: 0, formula: more ? !index && more : again };
    return { custom: { enabled: true, formula: text }, types: [type], scaling };
  };
  const parts = system.list("damage.parts").map((part, index) => partOf(part.text("0"), part.text("1"), index));
  const [scaling, other] = [system.text("save.scaling") || "spell", system.text("formula")];
  const calculation = scaling === "flat" ? "" : scaling.replace("spell", "spellcasting");
  const save = { ability: system.text("save.ability"), dc: { calculation, formula: system.text("save.dc") } };
  const type = { value: kind[0] === "r" ? "ranged" : "melee", classification: kind[1] === "s" ? "spell" : "weapon" };
  const attack = {
    type,
    bonus: system.text("attack.bonus|attackBonus"),
    flat: system.is("attack.flat"),
    ability: system.text("ability"),
  };
  // Only the description says whether a save halves the damage.
  const prose = system.text("description.value");
  const onSave = /half (as much|the|that|damage)|halved/i.test(prose) ? "half" : "none";
  const consumes = system.text("consume.type").replace("charges", "itemUses");
  const targets = [{ type: consumes, target: system.text("consume.target"), value: system.text("consume.amount") }];
  const action = {
    ...Object.fromEntries(["activation", "duration", "range", "target"].map((key) => [key, system.at(key).value])),
    ...{ attack, save, isOld: true, roll: { formula: other }, consumption: { targets } },
  };
  if (!/^[mr][ws]ak$/.test(kind)) return [{ ...action, type: kind === "util" && "utility", damage: { parts, onSave } }];
  const hit = { ...action, type: "attack", damage: { parts } };
  if (item.text("type") !== "weapon") return [hit];
  if (!save.ability) return other ? [hit, { type: "utility", roll: { formula: other }, isOld: true }] : [hit];
  // A venom's dice are in whichever field the weapon has no other use for.
  const venom = other || (system.words("properties").includes("ver") ? "" : system.text("damage.versatile"));
  const damage = {
    parts: venom ? [partOf(venom, /(\w+)\W+damage on a fail/.exec(prose.slice(0, 2000))?.[1] ?? "", 1)] : [],
    onSave,
  };
  return [hit, { type: "save", save, attack, damage, isOld: true }];
}

export function activitiesOf(item: Field): Field[] {
  const riders = item.words("flags.dnd5e.riders.activity");
  const activities = item.list("system.activities").filter((each) => !riders.includes(each.text("_id")));
  if (!activities.length) return fromAction(item).map((each) => new Field(each));
  return activities.sort((a, b) => a.number("sort") - b.number("sort"));
}

/** `steps` is how many times over it is scaled, as a formula. */
export function formulaOf(part: Field, steps = ""): string {
  if (part.has("0")) return part.text("0");
  const faces = part.text("denomination");
  const dice = part.has("number") && faces && faces !== "0" ? `${part.text("number")}d${faces}` : "";
  const isCustom = part.is("custom.enabled");
  const base = isCustom ? part.text("custom.formula") : [dice, part.text("bonus")].filter(Boolean).join("+");
  const mode = part.text("scaling.mode");
  if (!base || !steps || !/whole|half/.test(mode)) return base;
  const die = /^\d+(d\d+)/.exec(base)?.[1];
  const more = [die && `${part.number("scaling.number", 1)}${die}`, part.text("scaling.formula")].filter(Boolean);
  return `${base}+each(${mode === "half" ? `floor(${steps}/2)` : steps},${more.join("+") || 0})`;
}

export const partsOf = (activity: Field): Field[] =>
  [activity.at("healing"), ...activity.list("damage.parts")].filter((part) => formulaOf(part));

export const strikeOf = (part: Field, steps = ""): Strike => ({
  formula: formulaOf(part, steps),
  type: damageTypeOf(part.words("types|1")[0]) ?? "untyped",
});

/** A spell's activities share its casting time, duration, range and target unless they override them. */
export const aspectOf = (item: Field, activity: Field, key: string): Field =>
  item.text("type") === "spell" && !activity.is(`${key}.override`) ? item.at(`system.${key}`) : activity.at(key);
