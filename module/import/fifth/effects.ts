import { EFFECTS, modifierOf, type Modifier } from "../../engine/modifiers";
import { ABILITIES, CONDITIONS, isOneOf, WORKED_OUT_CONDITIONS } from "../../engine/vocabulary";
import { spaced } from "../common";
import { Field, within, wordOf } from "../field";
import { nameOf } from "../prose";
import { applyChange, changed, changesOf, isTimed, modifierFor, type Change } from "./changes";
import { isEnchantment } from "./enchantments";
import { lacksAttunement, type Boon, type Owner } from "./owner";

/** What has no modifier is written into the actor's data before that is read. */
const TRAIT =
  /^(attributes\.(ac\.(calc|flat|formula)|hp\.max|(senses|movement)\.[a-z]+)|traits\.(size|\w+\.(value|bypasses))|skills\.\w+\.value|abilities\.\w+\.proficient)$/;
const STORED = /^(bonuses\.|flags\.|attributes\.(init|hp\.tempmax))|\.bonuses\.|\.roll\.mode$/;
const ORDER = ["multiply", "add", "downgrade", "upgrade", "override"];

function isSuppressed(item: Field): boolean {
  const isUsedUp =
    item.text("type") === "consumable" &&
    !/rod|trinket|wand/.test(item.text("system.type.value|system.consumableType"));
  return (!isUsedUp && !item.is("system.equipped", true)) || lacksAttunement(item);
}

/** Before 3.0 an item's effect worked through a copy on the actor, and later files may still have that copy. */
function findBoons({ into, items, release, boons, byKey }: Owner): void {
  const own = into.isLoose ? [] : into.source.list("effects");
  const origins = new Map(
    own.map((each) => [each, byKey.get(/Item\.(\w+)$/.exec(each.text("origin").slice(-40))?.[1] ?? "")]),
  );
  for (const item of items) {
    const copies = own.filter((each) => origins.get(each) === item);
    const isOld = release < 3 && !into.isLoose && !Array.isArray(item.at("system.properties").value);
    const riders = item.words("flags.dnd5e.riders.effect");
    for (const effect of item.list("effects")) {
      if (isEnchantment(effect) || riders.includes(effect.text("_id"))) continue;
      const passive = effect.is("transfer", true);
      const copy = copies.find((each) => passive && own.includes(each) && nameOf(each) === nameOf(effect));
      if (copy) own.splice(own.indexOf(copy), 1);
      const isOn = passive && !(copy ?? effect).is("disabled") && (!!copy || !isOld);
      boons.push({
        effect: copy ?? effect,
        item,
        passive,
        modifiers: [],
        active: isOn && (into.isLoose || !isSuppressed(item)),
      });
    }
  }
  for (const effect of own) {
    const from = release < 3 && origins.get(effect);
    boons.push({
      effect,
      passive: true,
      modifiers: [],
      active: !effect.is("disabled") && !(from && isSuppressed(from)),
    });
  }
}

function storedChanges(field: Field, key: string, depth = 0): Change[] {
  const value = field.value === true ? "1" : field.text();
  if (value) return STORED.test(key) && value !== "0" ? [{ key, value, mode: "add" }] : [];
  return depth > 4
    ? []
    : field.entries().flatMap(([name, each]) => storedChanges(each, key ? `${key}.${name}` : name, depth + 1));
}

/** Scores come first, since any other formula may name them. */
function readScores(owner: Owner): void {
  const { into, boons } = owner;
  const changes = boons.flatMap((boon) => changesOf(boon.effect).map((change) => ({ ...change, boon })));
  for (const change of changes.sort((a, b) => ORDER.indexOf(a.mode) - ORDER.indexOf(b.mode))) {
    const { item = into.source, modifiers, active } = change.boon;
    const id = wordOf(ABILITIES, /^abilities\.(\w+)\.value$/.exec(change.key)?.[1]);
    if (!id) continue;
    const score = within(owner.formulasOf(item).number(changed(into.scores[id], change)), 1, 100);
    // We can only add to a score, and a loose item has no owner to measure from.
    if (into.isLoose && change.mode !== "add") into.leave("effect", nameOf(change.boon.effect));
    else if (score !== into.scores[id]) modifiers.push(modifierOf("score", id, String(score - into.scores[id])));
    if (!into.isLoose && !/add|subtract/.test(change.mode))
      into.leave("fixedScore", nameOf(change.boon.item ?? change.boon.effect));
    if (active) into.scores[id] = score;
  }
}

/** Melee and ranged spell attacks are one thing to us, and are usually given the same bonus. */
function addModifier(modifiers: Modifier[], modifier: Modifier): void {
  const twin =
    modifier.on === "spell" && modifiers.some(({ effect, on }) => effect === modifier.effect && on === "spell");
  if (!twin && (modifier.value || !EFFECTS[modifier.effect].valued)) modifiers.push(modifier);
}

/** Our bonuses only add up, so one that is set outright can be carried over only where it replaces no other. */
function replacesAnother({ effect }: Modifier, { key, mode }: Change, inForce: number): boolean {
  const isSum = (effect === "bonus" || effect === "damage") && !key.startsWith("flags.");
  return isSum && mode !== "add" && mode !== "subtract" && (mode === "downgrade" || inForce > 0);
}

/** `inForce` counts the changes of each key that are stored on the actor or active. */
function readBoon(owner: Owner, boon: Boon, addsHp: boolean, inForce: ReadonlyMap<string, number>): void {
  const { effect, item, modifiers, active } = boon;
  const { into } = owner;
  const isModern = item?.text("system.source.rules") === "2024";
  for (const change of changesOf(effect)) {
    const { key } = change;
    if (/^abilities\.\w+\.value$/.test(key) || (!addsHp && key.includes("hp.bonuses"))) continue;
    const modifier = modifierFor(change, owner.formulasOf(item ?? into.source), isModern);
    const isTrait = active && !into.isLoose && TRAIT.test(key);
    const others = (inForce.get(key) ?? 0) - Number(active);
    if (modifier && !replacesAnother(modifier, change, others)) addModifier(modifiers, modifier);
    else if (modifier || !isTrait) into.leave("effect", nameOf(item ?? effect));
    if (isTrait && (!modifier || key.endsWith("calc"))) applyChange(into.system, key, change);
  }
  for (const status of effect.words("statuses|flags.core.statusId")) {
    if (!isOneOf(CONDITIONS, status)) into.leave("effect", status === "exhaustion" ? "" : nameOf(item ?? effect));
    else if (!isOneOf(WORKED_OUT_CONDITIONS, status)) modifiers.push(modifierOf("condition", status));
  }
  // An export does not say what time it is in its world.
  if (active && !into.isLoose && isTimed(effect) && (modifiers.length || changesOf(effect).length))
    into.leave("timed", nameOf(effect));
}

export function readEffects(owner: Owner): void {
  const { into, items } = owner;
  const { system, source } = into;
  // dnd5e ignores these bonuses once a maximum is typed in.
  const addsHp = !system.has("attributes.hp.max");
  findBoons(owner);
  readScores(owner);
  const isModern = items.some((item) => item.text("system.source.rules") === "2024");
  const flags = new Field({ flags: { dnd5e: source.at(into.isLoose ? "none" : "flags.dnd5e").value } });
  const stored = [...storedChanges(system, ""), ...storedChanges(flags, "")];
  for (const change of stored) {
    if (!addsHp && change.key.includes("hp.bonuses")) continue;
    const modifier = modifierFor(change, owner.formulasOf(source), isModern);
    const [, flag] =
      /^flags\.dnd5e\.(\w+(Lucky|Accuracy|Talent|Athlete|Soul|Feat|Build|Threshold))$/.exec(change.key) ?? [];
    if (modifier) addModifier(into.adjustments, modifier);
    else if (flag || change.key.includes("bonuses")) into.leave("bonus", spaced(flag ?? change.key));
  }
  const inForce = new Map<string, number>();
  for (const { key } of [...stored, ...owner.boons.flatMap(({ active, effect }) => (active ? changesOf(effect) : []))])
    inForce.set(key, (inForce.get(key) ?? 0) + 1);
  for (const boon of owner.boons) readBoon(owner, boon, addsHp, inForce);
}
