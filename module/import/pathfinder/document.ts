// pf1 10 and later.
import { scoreModifier } from "../../engine/creature";
import { bonusesTo } from "../../engine/derive";
import { sum } from "../../engine/log";
import { ABILITIES } from "../../engine/vocabulary";
import { loadsOf, weightOf } from "../../rules/carrying";
import { biographyOf, finishActor, readScoresAndCoins, spendSlots, stowWeapons } from "../common";
import type { Conversion } from "../conversion";
import { notTooLong, within, wordOf, type Field } from "../field";
import { nameOf } from "../prose";
import { builtInto, readChanges } from "./changes";
import { readClasses, SAVE_IDS } from "./classes";
import { addItem } from "./items";
import { Owner } from "./owner";
import { readTraits } from "./traits";
import { pairAttacks } from "./weapon";

/** A container holds whole items of its own, which are not in use. */
function unpacked(items: Field[], depth = 0): Field[] {
  return items.flatMap((item) => {
    if (depth) item.set("system.equipped", false);
    const contents = depth < 5 ? item.list("system.items|system.inventoryItems") : [];
    const weighsNothing =
      !item.is("system.carried", true) || item.number("system.weight.reduction.percent|system.weightReduction") >= 100;
    if (weighsNothing) for (const each of contents) each.set("system.carried", false);
    return [item, ...unpacked(contents, depth + 1)];
  });
}

/** Ability damage lowers only the modifier, by 1 for every 2. */
function readHarm(into: Conversion): void {
  const { system } = into;
  for (const id of ABILITIES) {
    const lost = (key: string): number => within(Math.abs(system.number(`abilities.${id}.${key}`)), 0, 100);
    into.adjust(id, -lost("drain") - 2 * ((lost("damage") >> 1) + (lost("userPenalty") >> 1)), "score");
  }
  const drained = within(system.number("attributes.energyDrain"), 0, 100);
  for (const on of ["attack", "save", "check"]) into.adjust(on, -drained);
  into.adjust("hp", -5 * drained);
  for (const [id, save] of Object.entries(SAVE_IDS))
    into.adjust(save, within(system.number(`attributes.savingThrows.${id}.base`), -100, 100));
  into.adjust("initiative", within(system.number("attributes.init.value"), -100, 100));
}

/** pf1 lets a load limit the Dexterity in AC, or another ability stand in for it. */
function settleAc(owner: Owner): void {
  const { into, items } = owner;
  const { system } = into;
  const figures = into.figures();
  const carried = items.filter((item) => item.is("system.carried", true) && !item.is("system.weightless"));
  const coins = { pp: 0, gp: 0, sp: 0, cp: sum(system.list("currency").map((each) => ({ value: each.number("") }))) };
  const weight =
    sum(carried.map((item) => ({ value: item.number("system.weight.value") * item.number("system.quantity", 1) }))) +
    weightOf([], coins);
  const str = figures.scores.str + builtInto(owner, "carryStr") + system.number("details.carryCapacity.bonus.user");
  const times =
    (system.is("attributes.quadruped") ? 1.5 : 1) *
    (1 + builtInto(owner, "carryMult") + system.number("details.carryCapacity.multiplier.user"));
  const [light = 0, medium = 0] = loadsOf(into.ruleset, { ...figures, scores: { ...figures.scores, str } }).map(
    ({ most }) => most * times,
  );
  const limits = [
    weight > medium ? 1 : weight > light ? 3 : null,
    ...figures.creature.armour.map(({ maxDex }) => maxDex),
  ];
  const ability = wordOf(ABILITIES, system.text("attributes.ac.normal.ability")) ?? "dex";
  const theirs = Math.min(scoreModifier(figures.scores[ability]), ...limits.map((limit) => limit ?? Infinity));
  into.adjust("ac", theirs - sum(figures.ac.filter(({ label }) => label === "dex")));
}

function settleHp(into: Conversion, stored: number): void {
  const { system, traits, classes } = into;
  const hp = system.at("attributes.hp");
  const { max, modifiers, scores, creature } = into.figures();
  const stamina =
    system
      .at("attributes")
      .entries()
      .find(([key]) => key === "hpAbility")?.[1]
      .text() ?? "con";
  const ability = wordOf(ABILITIES, stamina);
  const perLevel = ability && classes.length ? scoreModifier(scores[ability]) * creature.level : 0;
  const bonuses = sum(bonusesTo(modifiers, "hp"));
  const base = within(hp.number("base") + stored + perLevel, 1 - bonuses);
  if (classes.length) into.adjust("hp", base + bonuses - sum(max.hp ?? []));
  else traits.maxHp = within(base, 1);
  const value = within(hp.has("offset") ? base + bonuses + hp.number("offset") : hp.number("value", base + bonuses));
  // A house rule may raise the maximum, and the unhurt must be full under it too.
  traits.hp = { value: value < base + bonuses ? value : null };
  traits.tempHp = { value: within(hp.number("temp")) };
  traits.nonlethal = { value: within(hp.number("nonlethal")) };
}

/** A prepared caster counts the castings of each spell, and a spontaneous one the slots of each level. */
function readSlots(owner: Owner): void {
  const { into, items, classNames } = owner;
  spendSlots(into, into.figures(), ({ of, level, most }) => {
    const name = into.classes.find(({ id }) => id === of)?.name;
    const book = into.system
      .list("attributes.spells.spellbooks")
      .find((each) => classNames.get(each.text("class")) === name);
    if (book?.text("spellPreparationMode") !== "prepared")
      return most - (book?.number(`spells.spell${level}.value`, most) ?? most);
    const spells = items.filter(
      (item) =>
        item.text("type") === "spell" &&
        owner.bookOf(item).value === book.value &&
        item.number("system.level", 1) === level,
    );
    return sum(
      spells.map((spell) => ({
        value: spell.number("system.preparation.max") - spell.number("system.preparation.value"),
      })),
    );
  });
}

export function readPathfinder(into: Conversion, isKnown: (item: Field) => boolean): void {
  const { source, kind } = into;
  const items = notTooLong(unpacked(kind ? source.list("items") : [source]));
  into.leave("item", ...items.filter((item) => !isKnown(item)).map(nameOf));
  const owner = new Owner(into, items.filter(isKnown));
  readScoresAndCoins(into);
  const stored = readClasses(owner);
  readChanges(owner);
  if (kind) readTraits(owner);
  const attacks = pairAttacks(owner.items);
  const taken = new Set(attacks.values());
  for (const item of owner.items) if (!taken.has(item)) addItem(owner, item, attacks.get(item));
  stowWeapons(into);
  if (!kind) return;

  readHarm(into);
  settleAc(owner);
  settleHp(into, stored + builtInto(owner, "mhp"));
  readSlots(owner);
  finishActor(into, owner.describe(source, biographyOf(into)));
}
