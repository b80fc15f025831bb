import { averageRoll, levelsOf, SPELL_TABLES } from "../../engine/classes";
import { ABILITIES } from "../../engine/vocabulary";
import { addClass } from "../common";
import { entryOf, within, wordOf, type Field } from "../field";
import { nameOf, slugOf } from "../prose";
import { describeItem } from "./description";
import { identifierOf, type Owner } from "./owner";

/** Older files have no formula for how many spells a class prepares. */
const PREPARES: Record<string, string> = {
  ...{ cleric: "level+mod", druid: "level+mod", wizard: "level+mod", paladin: "level/2+mod", artificer: "level/2+mod" },
};

const advancements = (item: Field, type: string): Field[] =>
  item.list("system.advancement").filter((each) => each.text("type") === type);

function readScales({ items, classNames, scales }: Owner): void {
  for (const item of items) {
    const [id, type] = [identifierOf(item), item.text("type")];
    const ofClass = type === "class" ? nameOf(item) : classNames.get(item.text("system.classIdentifier"));
    if (ofClass) classNames.set(id, ofClass);
    for (const scale of advancements(item, "ScaleValue")) {
      const name = scale.text("configuration.identifier") || slugOf(scale.text("title"));
      scales.set(`${id}.${name}`, [ofClass ?? "", scale.at("configuration.scale")]);
    }
  }
}

/** Gives what dnd5e counts for each level: null for one whose hit points were never taken. */
function readClass(owner: Owner, item: Field): (number | null)[] {
  const system = item.at("system");
  const levels = within(system.number("levels", 1), 0, 20);
  const hitDie = within(Number(system.text("hd.denomination|hitDice").replace("d", "")) || 6, 2, 100);
  const [taken] = advancements(item, "HitPoints");
  const rolls = Array.from({ length: levels }, (_, index) => {
    const roll = taken?.text(`value.${index + 1}`);
    return roll === "max" ? hitDie : roll === "avg" ? averageRoll(hitDie) : within(Number(roll)) || null;
  });
  const subclass = owner.items.find((each) => each.text("system.classIdentifier") === identifierOf(item));
  const casting = [subclass, item]
    .map((each) => each?.at("system.spellcasting"))
    .find((each) => each?.has("progression") && each.text("progression") !== "none");
  const progression = casting?.text("progression").replace("artificer", "half");
  const formulas = owner.formulasOf(item);
  formulas.ofClass = nameOf(item);
  const added = addClass(owner.into, item, {
    ...{ levels, hitDie, rolls: rolls.map((roll) => roll && Math.min(hitDie, roll)) },
    description: describeItem(owner, item),
    spellTable: wordOf(SPELL_TABLES, progression) ?? "none",
    ability: wordOf(ABILITIES, casting?.text("ability")) ?? owner.castsWith,
    arcane: /wizard|sorcerer|warlock|artificer/.test(identifierOf(item)) || /third/.test(progression ?? ""),
    // dnd5e lets anyone cast a ritual. The 2024 rules do too, and those of 2014 only some classes.
    rituals:
      identifierOf(item) === "wizard"
        ? "any"
        : casting && (system.text("source.rules") === "2024" || /bard|cleric|druid|artificer/.test(identifierOf(item)))
          ? "prepared"
          : "none",
    prepares:
      formulas.scaled(casting?.text("preparation.formula") ?? "") ||
      ((casting && entryOf(PREPARES, identifierOf(item))) ?? ""),
  });
  owner.into.leave("classLevels", added?.name ?? "");
  return added ? rolls : [];
}

/** An artificer and the half casters of 2024 round their level up, where ours have no slots at first and round down together. */
function roundUp({ into }: Owner, item: Field): void {
  const [progression, name] = [item.text("system.spellcasting.progression"), nameOf(item)];
  if (progression !== "artificer" && (progression !== "half" || item.text("system.source.rules") !== "2024")) return;
  const casters = into.classes.filter(({ spellTable }) => spellTable !== "none" && spellTable !== "pact");
  if (!into.isLoose && into.levelIn("") === 1) {
    into.traits.casterLevel = 1;
    into.leave("casterLevel", name);
  } else if (into.isLoose || casters.length > 1 || into.levelIn(name) === 1) into.leave("halfCaster", name);
}

/** Gives the hit points that dnd5e counts beyond ours, as a scaled formula, or null if no level has any. */
export function readClasses(owner: Owner): string | null {
  const { into, items } = owner;
  const isFirst = (item: Field): number => Number(item.text("_id") === into.system.text("details.originalClass"));
  const classes = items.filter((item) => item.text("type") === "class").sort((a, b) => isFirst(b) - isFirst(a));
  for (const item of classes) owner.classNames.set(identifierOf(item), nameOf(item));
  readScales(owner);
  const theirs = classes.flatMap((item) => readClass(owner, item));
  for (const item of classes) roundUp(owner, item);
  const spent = classes.reduce((total, item) => total + item.number("system.hd.spent|system.hitDiceUsed"), 0);
  if (spent) into.traits.hitDice = { value: within(theirs.length - spent) };
  if (!theirs.some(Boolean)) return null;
  const spare = levelsOf(into.classes).map(({ hitDie, roll }, index) => (theirs[index] ?? 0) - (index ? roll : hitDie));
  const untaken = theirs.filter((roll) => !roll).length;
  return owner.formulasOf(into.source).scaled(`${spare.reduce((a, b) => a + b)}-${untaken}*con`);
}
