// What a deleted class leaves on a character. The next level removes it, so that nothing is granted twice.
import type { ActorDraft, ItemDraft } from "../engine/drafts";
import { isCreationRecord, type LevelUp } from "../engine/level-up";
import { levelOf } from "./advance";
import { changedBy } from "./gain";

/** The records of levels whose class is gone. That of the first level, with the origins, stays while any class does. */
function getOrphanedLevels(character: ActorDraft): LevelUp[] {
  const { system, items } = character;
  return (system.levelUps ?? []).filter(
    (record, index) =>
      !items.some(({ _id }) => _id === record.of) && !(index === 0 && isCreationRecord(record) && levelOf(character)),
  );
}

/** The items of orphaned levels and, for a character with no class, its origins, since creation chooses those again. */
export function getLeftoverItems(character: ActorDraft): ItemDraft[] {
  const ids = getOrphanedLevels(character).flatMap(({ items }) => items);
  return character.items.filter(
    ({ _id = "", type }) => ids.includes(_id) || (type === "origin" && !levelOf(character)),
  );
}

/** `character` with its orphaned levels taken back and its leftover items removed. */
export function removeLeftovers(character: ActorDraft): ActorDraft {
  const [orphans, leftovers] = [getOrphanedLevels(character), getLeftoverItems(character)];
  const system = orphans.reduceRight<ActorDraft["system"]>(
    (fields, record) => ({
      ...fields,
      ...changedBy(fields, record, -1),
      ...(JSON.parse(record.was || "{}") as object),
    }),
    character.system,
  );
  return {
    ...character,
    system: { ...system, levelUps: system.levelUps?.filter((record) => !orphans.includes(record)) },
    items: character.items.filter((item) => !leftovers.includes(item)),
  };
}
