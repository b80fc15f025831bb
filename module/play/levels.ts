// Writes a level to an actor, and takes one back.
import { levelOf } from "../build/advance";
import { changedBy, recordOf, withGain, type Gain } from "../build/gain";
import { getLeftoverItems, removeLeftovers } from "../build/leftovers";
import { isTrained } from "../build/starting-gear";
import type { ActorDraft, DraftType, ItemDraft } from "../engine/drafts";
import { PLAIN_ITEMS } from "../engine/items";
import { computeLevelledPools } from "../engine/level-change";
import { isOneOf, POOLS } from "../engine/vocabulary";
import { createItems, updateDocument, updateSystem } from "./foundry";
import { activeRules } from "./settings";
import { gearOf, snapshot } from "./snapshot";

/** The UUID of the compendium entry that `item` is, or was copied from. */
export const getCompendiumSource = (item: Item.Implementation): string | null =>
  item.pack ? item.uuid : item._stats.compendiumSource;

export function draftsOf(items: readonly Item.Implementation[]): ItemDraft[] {
  return items
    .filter(({ type }) => type in PLAIN_ITEMS)
    .map((item) => {
      const { _id, name, type, img, system } = item.toObject() as object as ItemDraft;
      return { _id, name, type, img, system, _stats: { compendiumSource: getCompendiumSource(item) } } as ItemDraft;
    });
}

export function characterOf(actor: Actor.Implementation): ActorDraft {
  const system = structuredClone<object>(actor.system._source);
  return { name: actor.name, type: "character", system, items: draftsOf(actor.items.contents) };
}

/** The items in the active rules' packs of `types`. */
export async function loadPackItems(types: readonly DraftType[]): Promise<Item.Implementation[]> {
  const names = types.flatMap((type) => activeRules().packsOf(type));
  const packs = await Promise.all(
    names.map(async (name) => (await game.packs.get(`hardtack.${name}`)?.getDocuments()) ?? []),
  );
  return packs.flat() as Item.Implementation[];
}

/** The world's items stand before their namesakes in the rules' packs. */
export async function loadLibrary(): Promise<ItemDraft[]> {
  const packed = await loadPackItems(Object.keys(PLAIN_ITEMS) as DraftType[]);
  packed.sort((a, b) => a.name.localeCompare(b.name));
  return draftsOf([...game.items.filter(({ visible }) => visible), ...packed]);
}

/** Pools move with their maximums and weapons with their training, so that a change of level heals and harms nobody. */
async function keepingInStep(actor: Actor.Implementation, change: () => Promise<void>): Promise<void> {
  const [before, trained] = [snapshot(actor), actor.system._source.training];
  await change();
  const pools = Object.entries(computeLevelledPools(activeRules(), before, snapshot(actor))).flatMap(([pool, value]) =>
    isOneOf(POOLS, pool) && actor.system._source[pool].value !== null ? [[pool, { value }] as const] : [],
  );
  const items = gearOf(actor).flatMap(({ id: _id, name, type, system }) => {
    const proficient = type === "weapon" && isTrained(actor.system.training, name, system);
    return type === "weapon" && proficient !== isTrained(trained, name, system) ? { _id, system: { proficient } } : [];
  });
  await updateDocument(actor, { system: Object.fromEntries(pools), ...(items.length > 0 && { items }) });
}

/**
 * `character` is the actor as the level was planned for it: less what `removeLeftovers` removes, and at the first level
 * with new scores.
 */
export function gainLevel(actor: Actor.Implementation, character: ActorDraft, gain: Gain): Promise<void> {
  return keepingInStep(actor, async () => {
    const held = actor.items.get(gain.class._id ?? "");
    const { size, speed, darkvision } = withGain(character, gain).system;
    const { system: source } = removeLeftovers(characterOf(actor));
    const leftoverIds = getLeftoverItems(characterOf(actor)).map(({ _id = "" }) => _id);
    const isFirst = !levelOf(character);
    const typed = ["scores", "size", "speed", "darkvision", "attacksPerAction"] as const;
    const was = JSON.stringify(Object.fromEntries(isFirst ? typed.map((key) => [key, source[key]]) : []));
    // From here on a class's features give the attacks.
    const fresh = isFirst && { attacksPerAction: 1 };
    const levelUps = [...(source.levelUps ?? []), { ...recordOf(gain), was }];
    if (leftoverIds.length) await actor.deleteEmbeddedDocuments("Item", leftoverIds);
    await createItems(actor, held ? gain.items : [gain.class, ...gain.items]);
    if (held) await updateSystem(held, { levels: gain.class.system.levels, rolls: gain.class.system.rolls });
    await updateSystem(actor, { ...changedBy(character.system, gain, 1), ...fresh, size, speed, darkvision, levelUps });
  });
}

export function takeBackLevel(actor: Actor.Implementation): Promise<void> {
  return keepingInStep(actor, async () => {
    const { levelUps } = actor.system._source;
    const last = levelUps.at(-1);
    if (!last) return;
    const item = actor.items.get(last.of);
    const of = item?.gear?.type === "class" ? item.gear.system : undefined;
    await updateSystem(actor, {
      ...changedBy(characterOf(actor).system, last, -1),
      ...(JSON.parse(last.was || "{}") as object),
      levelUps: levelUps.slice(0, -1),
    });
    const levels = (of?.levels ?? 1) - 1;
    if (item && of && levels) await updateSystem(item, { levels, rolls: of.rolls.slice(0, levels) });
    await actor.deleteEmbeddedDocuments(
      "Item",
      [...last.items, ...(levels ? [] : [last.of])].filter((id) => actor.items.has(id)),
    );
  });
}
