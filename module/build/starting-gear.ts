import { gearIn, type ItemDraft } from "../engine/drafts";
import { inTheWay } from "../engine/hands";
import type { Systems } from "../engine/items";

const GOODS = ["weapon", "armour", "supply"];

const MOST_COPIES = 10;

/** Two swords are two items, so that one can be in each hand. */
const stacks = ({ type, system }: ItemDraft): boolean =>
  type === "supply" || (type === "weapon" && system.properties.includes("thrown"));

/** The abbreviations of dnd5e and pf1. */
const CATEGORY_ALIASES = new Map([
  ["sim", "simple"],
  ["mar", "martial"],
]);

/** Ignores case, spacing, a plural and an enhancement bonus, so `lighthammer` matches `Light Hammer +1`. */
function normalizeProficiency(text: string): string {
  const letters = text.toLowerCase().replace(/\+\d+|[^\p{L}\p{N}]/gu, "");
  return CATEGORY_ALIASES.get(letters) ?? letters.replace(/(?<=.)(weapons?|s)$/, "");
}

/** With no training on record, a creature can use anything. */
export function isTrained(training: readonly string[], name: string, { category }: Systems["weapon"]): boolean {
  // `Crossbow, Light` is a light crossbow.
  const names = [category, name, name.replace(/^(.+), (\p{L}+)/u, "$2 $1")].map(normalizeProficiency);
  return (
    !training.length || category === "natural" || training.some((each) => names.includes(normalizeProficiency(each)))
  );
}

/** The items of `Longbow + Arrows` or `Dagger x2`. Nothing, if one of them does not exist. */
export function bundleOf(library: readonly ItemDraft[], bundle: string): ItemDraft[] {
  const items = bundle.split(" + ").flatMap((part) => {
    const [, name, count] = /^(.*?)(?: x(\d+))?$/.exec(part) ?? [];
    const item = library.find((each) => each.name === name && GOODS.includes(each.type));
    if (!item || !count) return [item];
    return stacks(item)
      ? [{ ...item, system: { ...item.system, quantity: Number(count) } } as ItemDraft]
      : Array<ItemDraft>(Math.min(MOST_COPIES, Number(count))).fill(item);
  });
  return items.every((item) => item !== undefined) ? items : [];
}

/** Each bundle that a name stands for: `any martial melee + Shield` is one for every such weapon. */
export function bundlesIn(library: readonly ItemDraft[], name: string): string[] {
  const [any, words = ""] = /any ([a-z ]+?)(?= \+| x\d|$)/.exec(name) ?? [];
  if (!any) return bundleOf(library, name).length ? [name] : [];
  const fits = ({ category, ranged }: Systems["weapon"]): boolean =>
    words.split(" ").every((word) => [category, ranged ? "ranged" : "melee", "weapon"].includes(word));
  return library
    .filter(({ type, system }) => type === "weapon" && fits(system))
    .flatMap((weapon) =>
      bundlesIn(
        library,
        name.replace(any, () => weapon.name),
      ),
    );
}

/** Joins like stacks, and puts the first weapon in hand and whatever armour goes with it on, if what is `held` leaves room. */
export function packed(
  items: readonly ItemDraft[],
  training: readonly string[],
  held: readonly ItemDraft[],
): ItemDraft[] {
  const kept: ItemDraft[] = [];
  for (const item of items) {
    const like = kept.find(({ name, type }) => name === item.name && type === item.type)?.system;
    if (like && stacks(item) && "quantity" in like && "quantity" in item.system) like.quantity += item.system.quantity;
    else kept.push({ ...item, system: { ...item.system } } as ItemDraft);
  }
  const gear = gearIn(kept);
  for (const { type, name, system } of gear)
    if (type === "weapon") system.proficient = isTrained(training, name, system);
  for (const item of [gear.find(({ type }) => type === "weapon"), ...gear.filter(({ type }) => type === "armour")])
    if (item && "equipped" in item.system) item.system.equipped = !inTheWay(item, [...gearIn(held), ...gear]).length;
  return kept;
}
