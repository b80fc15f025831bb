// Adds an item to an actor, whether by a drop, the browser's + or Copy to.
import { isTrained } from "../../build/starting-gear";
import { getDisplacedItems } from "../../documents/item";
import { classesFor } from "../../engine/casting";
import { derive } from "../../engine/derive";
import { handsFor } from "../../engine/hands";
import type { Gear, GearOf, Systems } from "../../engine/items";
import type { Reason } from "../../engine/log";
import { powerOf } from "../../engine/powers";
import { createItem, updateSystem } from "../../play/foundry";
import { draftsOf, getCompendiumSource, loadPackItems } from "../../play/levels";
import { activeRules } from "../../play/settings";
import { gearOf, snapshot } from "../../play/snapshot";
import { refuse } from "../../play/submit";
import { notify, say } from "../../play/words";
import { preparationOf } from "../../rules/preparation";
import { Builder } from "../builder/builder";
import { queueEdit } from "../edit-queue";

/** More of a supply joins its stack, a class again is another level, and a second wound of a kind is the next stage of the first. */
function joinedWith(dropped: Gear, held: Gear): object | undefined {
  if (dropped.name !== held.name) return undefined;
  if (dropped.type === "supply" && held.type === "supply") {
    const same = (["use", "formula", "level", "magical", "silvered", "casterLevel", "feat"] as const).every(
      (key) => dropped.system[key] === held.system[key],
    );
    return same ? { quantity: held.system.quantity + dropped.system.quantity } : undefined;
  }
  if (dropped.type === "class" && held.type === "class") return { levels: Math.min(20, held.system.levels + 1) };
  return dropped.type === "affliction" && held.type === "affliction" ? { stage: held.system.stage + 1 } : undefined;
}

function hasRoomFor(actor: Actor.Implementation, spell: GearOf<"spell">): boolean {
  const [figures, gear] = [derive(activeRules(), snapshot(actor)), gearOf(actor)];
  const [of] = classesFor(figures.creature, powerOf(spell, { ...figures.creature, gear }));
  const prepared = of && preparationOf(activeRules(), figures, gear, of);
  return !prepared || !spell.system.level || prepared.count < prepared.most;
}

const normalizeName = (name: string): string => name.trim().toLowerCase();

/** A creature has one origin of each kind, and one feature or spell of each name. */
function findDuplicate(actor: Actor.Implementation, dropped: Gear): Reason | undefined {
  const duplicate = gearOf(actor).find((held) =>
    held.type === "origin" && dropped.type === "origin"
      ? held.system.kind === dropped.system.kind
      : (held.type === "feature" || held.type === "spell") &&
        held.type === dropped.type &&
        normalizeName(held.name) === normalizeName(dropped.name),
  );
  const key = dropped.type === "origin" ? "duplicateOrigin" : "duplicateItem";
  return duplicate && { key, values: { name: actor.name, item: duplicate.name } };
}

/**
 * A monster's `held` weapon counts against no hand. For an actor whose hands are counted it becomes an ordinary weapon,
 * with the category and grip of the pack weapon that its name ends in.
 */
async function convertHeldWeapon(
  actor: Actor.Implementation,
  { name, system }: GearOf<"weapon">,
): Promise<Partial<Systems["weapon"]>> {
  const countsHands =
    actor.type === "character" ||
    gearOf(actor).some((each) => each.type === "weapon" && each.system.equipped && handsFor(each));
  if (!countsHands || system.category !== "natural" || !system.properties.includes("held")) return {};
  const baseName = ` ${normalizeName(name.replace(/ \(.*/, ""))}`;
  const [base] = (await loadPackItems(["weapon"]))
    .flatMap(({ gear }) => (gear?.type === "weapon" && gear.system.category !== "natural" ? gear : []))
    .filter((each) => baseName.endsWith(` ${normalizeName(each.name)}`))
    .sort((a, b) => b.name.length - a.name.length);
  const grip = base?.system.properties.filter((id) => id === "two-handed" || id === "light") ?? [];
  return {
    category: base?.system.category ?? "simple",
    properties: [...new Set([...system.properties.filter((id) => id !== "held"), ...grip])],
  };
}

/** The fields of `dropped` that depend on its new owner. It is equipped if nothing has to be unequipped for it. */
async function getOwnerFields(actor: Actor.Implementation, dropped: Gear, isCopy: boolean): Promise<object> {
  if (dropped.type === "affliction") return { nextTick: null, nextRecovery: null };
  if (dropped.type === "spell") return { equipped: hasRoomFor(actor, dropped) };
  // The id is cleared because a copy from another token of one actor has the id of an item here.
  const canEquip = (gear: Gear): boolean => !getDisplacedItems(actor, { ...gear, id: "" }).length;
  if (dropped.type === "armour") return { equipped: canEquip(dropped) };
  if (dropped.type !== "weapon") return {};
  const converted = await convertHeldWeapon(actor, dropped);
  const system = { ...dropped.system, ...converted };
  const { training } = actor.system;
  // A copy does not inherit the proficiency of its previous owner.
  const proficient = training.length || isCopy ? isTrained(training, dropped.name, system) : system.proficient;
  return { ...converted, proficient, equipped: canEquip({ ...dropped, system }) };
}

async function addItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  dropped: Gear,
): Promise<Item.Implementation | null> {
  const duplicate = findDuplicate(actor, dropped);
  if (duplicate) return (refuse(duplicate), null);
  for (const held of gearOf(actor)) {
    const [stack, change] = [actor.items.get(held.id), joinedWith(dropped, held)];
    if (stack && change) return updateSystem(stack, change).then(() => stack);
  }
  const system = await getOwnerFields(actor, dropped, !!item.actor);
  if (dropped.type !== "spell" && "equipped" in system && !system.equipped)
    notify("info", say("Sheet.stowed", { name: item.name }));
  const changes = { system, folder: null, _stats: { compendiumSource: getCompendiumSource(item) } };
  return createItem(actor, foundry.utils.mergeObject(item.toObject(), changes));
}

/** Resolves to the created or stacked item, or to null if `item` is refused or opens the builder. */
export async function takeDropped(
  actor: Actor.Implementation,
  item: Item.Implementation,
  dropped: Gear,
): Promise<Item.Implementation | null> {
  if (dropped.type === "affliction" && !game.user.isGM) return (refuse({ key: "gmOnly" }), null);
  const guided = dropped.type === "class" || (dropped.type === "origin" && !snapshot(actor).classes.length);
  if (guided && actor.type === "character") return Builder.open(actor, draftsOf([item])).then(() => null);
  // Queued, so that a second drop sees the first.
  return queueEdit(actor, () => addItem(actor, item, dropped));
}
