import type { DraftOf } from "../../engine/drafts";
import type { Systems } from "../../engine/items";
import { modifierOf } from "../../engine/modifiers";
import { doesSomething, NO_ACTION } from "../../engine/spell";
import { UNLIMITED } from "../../engine/uses";
import { spendUses } from "../common";
import { entryOf, Field } from "../field";
import { nameOf, slugOf } from "../prose";
import { activitiesOf } from "./activities";
import type { Owner } from "./owner";
import { termsOf, usesOf } from "./terms";

type Feature = Partial<Systems["feature"]>;

/** dnd5e leaves these to the table, and our rules can do them. None changes a figure that it shows. */
const KNOWN: Record<string, Feature> = {
  "extra-attack": { modifiers: [modifierOf("attacks", "", "2")] },
  "two-extra-attacks": { modifiers: [modifierOf("attacks", "", "3")] },
  "three-extra-attacks": { modifiers: [modifierOf("attacks", "", "4")] },
  evasion: { modifiers: [modifierOf("evasion", "always")] },
  "pack-tactics": { modifiers: [modifierOf("packTactics")] },
  "magic-resistance": { modifiers: [modifierOf("advantage", "magic")] },
  "undead-fortitude": { modifiers: [modifierOf("undying")] },
  "relentless-endurance": { modifiers: [modifierOf("endure")] },
  "divine-smite": { modifiers: [modifierOf("smite")] },
  "legendary-resistance": { modifiers: [modifierOf("autoSave")] },
};
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

const textOf = (html: string): string =>
  html
    .slice(0, 2000)
    .replace(/<[^>]*>/g, "")
    .toLowerCase();

/** A legendary action may only say which weapon it attacks with. */
function readBlow({ into }: Owner, { system }: DraftOf<"feature">): void {
  const [, named] = /makes (?:an?|one) ([^.]*?) attack/.exec(textOf(system.description)) ?? [];
  const weapon = into.items.find(({ type, name }) => type === "weapon" && name.toLowerCase() === named);
  if (weapon)
    Object.assign(system, { routine: [weapon.name], action: { ...system.action, harmful: true, aim: "target" } });
}

/** Only its description says what a Multiattack is. If that names no weapons, its attacks are made one at a time. */
function readRoutine({ into }: Owner, { name, system }: DraftOf<"feature">): void {
  const [, sentence = ""] = /makes? ([^.]*)/.exec(textOf(system.description)) ?? [];
  const counted = [...sentence.matchAll(new RegExp(`\\b(${COUNTS.join("|")}) (?=(?:\\w+ )?with \\w+ (.*)|(.*))`, "g"))];
  const countOf = (match?: RegExpMatchArray): number => COUNTS.indexOf(match?.[1] ?? "") + 1;
  const weapons = into.items.filter(({ type }) => type === "weapon").map((weapon) => weapon.name);
  const routine = counted.flatMap((match) => {
    const weapon = weapons.find((each) =>
      (match[2] ?? match[3])?.startsWith(each.toLowerCase().replace(/s?( \(.*)?$/, "")),
    );
    return weapon ? Array<string>(countOf(match)).fill(weapon) : [];
  });
  const total = countOf(counted[0]);
  const isWhole = total > 0 && routine.length >= total;
  // "One Bite attack and two Claw attacks" gives no total.
  if (isWhole) system.routine = / or /.test(sentence) ? routine.slice(0, total) : routine;
  else if (total > 1) system.modifiers = [...system.modifiers, modifierOf("attacks", "", String(total))];
  else into.leave("activity", name);
  system.action = isWhole ? { ...NO_ACTION, casting: "standard", harmful: true } : NO_ACTION;
}

/** Summoning, enchanting and the like have no rolls that we could keep. */
export function leaveActivity({ into }: Owner, item: Field, activity: Field): void {
  if (/summon|enchant|transform|check|forward/.test(activity.text("type"))) into.leave("activity", nameOf(item));
}

/** Our features have one action each, so an item's further activities are features of their own. */
export function addActivities(owner: Owner, item: Field, activities: Field[], kind: Feature["kind"]): void {
  const { into } = owner;
  for (const [index, activity] of activities.entries()) {
    if (activity.text("type") === "cast") continue;
    const action = termsOf(owner, item, activity);
    const [uses, spent] = usesOf(owner, item, activity, false);
    leaveActivity(owner, item, activity);
    if (!doesSomething(action) && !uses.from && !uses.max) continue;
    const name = `${nameOf(item)}: ${activity.text("name").slice(0, 100) || index + 2}`;
    const { ofClass = "" } = owner.formulasOf(item);

    spendUses(into, into.add("feature", item, { kind, action, uses, ofClass }, name), spent);
  }
}

export function addFeature(owner: Owner, item: Field, given: Feature): DraftOf<"feature"> {
  const { into } = owner;
  const [first, ...others] = activitiesOf(item).filter((each) => each.text("type") !== "cast");
  const activity = first ?? new Field({});
  const slug = slugOf(nameOf(item).replace(/\(.*/, ""));
  const [terms, [uses, spent]] = [termsOf(owner, item, activity), usesOf(owner, item, activity)];
  const known = entryOf(KNOWN, slug);
  const isAction = first && !known && (doesSomething(terms) || terms.casting !== "free" || uses.max || uses.from);
  const draft = into.add("feature", item, {
    ...given,
    ...structuredClone(known),
    uses,
    action: isAction ? terms : NO_ACTION,
  });
  if (slug === "sneak-attack" && terms.formula) {
    const modifiers = [{ ...modifierOf("damage", "attack", terms.formula), type: "precision" as const }];
    Object.assign(draft.system, { modifiers, sneak: true, oncePerTurn: true, action: NO_ACTION, uses: UNLIMITED });
  }
  if (isAction && terms.save && terms.effect === "none" && !terms.modifiers.length) into.leave("byHand", nameOf(item));
  if (slug === "multiattack") into.later.push(() => readRoutine(owner, draft));
  if (terms.casting === "legendary" && !doesSomething(terms)) into.later.push(() => readBlow(owner, draft));
  // Under the 2014 rules a fighter's one feature grows.
  if (slug === "extra-attack" && owner.classNames.has("fighter")) {
    const attacks = "2+gte(@classes.fighter.levels,11)+gte(@classes.fighter.levels,20)";
    draft.system.modifiers = [modifierOf("attacks", "", owner.formulasOf(item).scaled(attacks))];
  }
  spendUses(into, draft, spent);
  leaveActivity(owner, item, activity);
  addActivities(owner, item, others, given.kind);
  draft.system.ofClass = owner.formulasOf(item).ofClass ?? "";
  return draft;
}
