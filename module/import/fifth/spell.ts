import { doesSomething, needsAttack } from "../../engine/spell";
import { ABILITIES } from "../../engine/vocabulary";
import { schoolOf, spendUses } from "../common";
import { Field, within, wordOf } from "../field";
import { nameOf } from "../prose";
import { activitiesOf, partsOf } from "./activities";
import { leaveActivity } from "./features";
import type { Owner } from "./owner";
import { castingOf, termsOf, usesOf } from "./terms";

/** The item and the activity that cast it, if it is only a copy kept for them. */
function casterOf({ byKey }: Owner, spell: Field): [Field, Field] | undefined {
  const [, itemId, id] = /Item\.(\w+)\.Activity\.(\w+)/.exec(spell.text("flags.dnd5e.cachedFor")) ?? [];
  const item = itemId && byKey.get(itemId);
  return item ? [item, activitiesOf(item).find((each) => each.text("_id") === id) ?? new Field({})] : undefined;
}

export function addSpell(owner: Owner, item: Field, description: string): void {
  const { into } = owner;
  const system = item.at("system");
  const activities = activitiesOf(item);
  const all = activities.map((activity) => termsOf(owner, item, activity));
  const casts = activities.map((each) => each.is("consumption.spellSlot", true));
  const isLater = (index: number): boolean => !casts[index] && casts.includes(true);
  // What takes no slot follows the casting, and can stand for it only if it strikes an area or must hit.
  const main =
    [
      all.findIndex((each, index) => doesSomething(each) && !isLater(index)),
      all.findIndex((each) => doesSomething(each) && (system.has("target.template.type") || needsAttack(each))),
      casts.indexOf(true),
    ].find((index) => index >= 0) ?? 0;
  const activity = activities[main] ?? new Field({});
  const terms = all[main] ?? termsOf(owner, item, activity);
  for (const each of activities) leaveActivity(owner, item, each);
  if (
    all.some((each) => each !== terms && doesSomething(each)) ||
    (activity.is("isOld") && partsOf(activity).length && system.has("formula|damage.versatile"))
  )
    into.leave("activity", nameOf(item));
  if (isLater(main)) {
    const { casting, lasts, count } = termsOf(owner, item, item.at("none"));
    Object.assign(terms, { casting, lasts, count, again: terms.again ?? terms.casting });
  }
  if (!terms.modifiers.length && (terms.effect === "none" || (terms.effect === "roll" && terms.save)))
    into.leave("byHand", nameOf(item));

  const [holder, cast] = casterOf(owner, item) ?? [];
  const isScroll = holder?.text("type") === "consumable";
  const [uses, spent] = holder && cast ? usesOf(owner, holder, cast, isScroll) : usesOf(owner, item, activity);
  if (cast?.is("spell.challenge.override"))
    [terms.dc = null, terms.toHit = null] = ["save", "attack"].map(
      (key) => within(cast.number(`spell.challenge.${key}`)) || null,
    );
  if (holder && cast?.is("activation.override")) terms.casting = castingOf(holder, cast);
  if (cast && cast.number("spell.level") > terms.level) into.leave("upcast", nameOf(item));

  const mode = system.text("method|preparation.mode");
  const isAlways = /always|pact/.test(mode) || system.number("prepared") === 2;
  const source = cast || /innate|atwill/.test(mode) ? "innate" : isAlways ? "always" : "slot";
  const casters = into.classes.filter(({ spellTable }) => spellTable !== "none");
  const ofClass =
    owner.classNames.get(system.text("sourceClass|sourceItem").replace(/^\w+:/, "")) ??
    casters.find(({ ability }) => ability === owner.castsWith)?.name ??
    "";
  const ticks = system.words("components|properties");
  const draft = into.add("spell", item, {
    ...{ ...terms, description, source, ofClass, uses, ritual: ticks.includes("ritual") },
    ability:
      wordOf(ABILITIES, cast?.text("spell.ability")) ??
      terms.ability ??
      (casters.length && !ofClass ? owner.castsWith : null),
    // A monster's list is what it has prepared, whatever its ticks say.
    equipped:
      into.kind !== "character" || source !== "slot" || !terms.level || system.is("prepared|preparation.prepared"),
    school: schoolOf(system.text("school")),
    range: `${system.text("range.value")} ${system.text("range.units")}`.trim(),
    components: ["vocal", "somatic", "material"]
      .flatMap((id) => (ticks.includes(id) ? id.charAt(0).toUpperCase() : []))
      .join(", "),
  });
  spendUses(into, draft, spent);
}
