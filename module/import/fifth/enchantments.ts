// An enchantment changes its item, so it is written into the item's data before that is read.
import type { Field } from "../field";
import { nameOf } from "../prose";
import { applyChange, changesOf, isTimed, type Change } from "./changes";
import type { Owner } from "./owner";

const OF_ITEM =
  /^(magicalBonus|properties|damageBonus|proficient|ability|attack\.bonus|armor\.\w+|damage\.(base|versatile)\.[\w.]+)$/;
const OF_ACTIVITY = /^activities\[(\w+)\]\.((?:attack|save)\.[\w.]+)$/;
const COSMETIC = /^(img|description|rarity|price|attunement)/;

export const isEnchantment = (effect: Field): boolean => effect.text("flags.dnd5e.type|type") === "enchantment";

/** The value is JSON: a part in the newer shape, or a list of them in the older. */
function addDamage(targets: Field[], { value }: Change): boolean {
  let parts: unknown[];
  try {
    parts = [JSON.parse(value) as unknown].flat();
  } catch {
    return false;
  }
  for (const target of targets)
    target.set("damage.parts", [...target.list("damage.parts").map((each) => each.value), ...parts]);
  return true;
}

/** Gives whether it could. */
function apply(item: Field, change: Change): boolean {
  const { key, value, mode } = change;
  const [system, activities] = [item.at("system"), item.list("system.activities")];
  // Keys from before activities still work, on every attack.
  const modern = activities.length
    ? key.replace(/^(attack\.bonus|ability)$/, "activities[attack].attack.$1").replace("attack.attack.", "attack.")
    : key;
  const [, type = "attack", path] = OF_ACTIVITY.exec(modern) ?? [];
  const targets = activities.filter((each) => each.text("type") === type);
  if (key.endsWith("damage.parts")) return addDamage(activities.length ? targets : [system], change);
  if (key === "name")
    item.set(
      key,
      (mode === "add" ? `{} ${value}` : value).replace("{}", () => nameOf(item)),
    );
  else if (path) for (const each of targets) applyChange(each, path, change);
  else if (OF_ITEM.test(key)) applyChange(system, key, change);
  else return COSMETIC.test(key);
  return true;
}

export function enchant({ into }: Owner, item: Field): void {
  // What an item changes in a spell that it casts is read from that item.
  if (item.has("flags.dnd5e.cachedFor")) return;
  const offered = item
    .list("system.activities")
    .flatMap((each) => each.list("effects").map((link) => link.text("_id")));
  for (const effect of item.list("effects").filter(isEnchantment)) {
    // One that the item only offers has no origin, or the item itself.
    const isOffered = effect.text("origin").endsWith(item.text("_id") || "?") || offered.includes(effect.text("_id"));
    if (effect.is("disabled") || !effect.has("origin") || isOffered) continue;
    if (isTimed(effect)) into.leave("enchantment", nameOf(effect));
    for (const change of changesOf(effect)) if (!apply(item, change)) into.leave("effect", nameOf(effect));
  }
}
