// Users are not documents here, so each player's assigned character is stored as a setting.
import { asData } from "../shared/objects";
import { SEATS } from "../shared/seats";
import { byId, type Stored, type World } from "../shared/world";
import { OWNER } from "./permissions";

const getSettingKey = (userId: string): string => `character.${userId}`;

export function createCharacterSetting(userId: string, actorId: string): Stored {
  return { _id: getSettingKey(userId), value: JSON.stringify(actorId) };
}

/** Returns actor ids by user id. A player whose assigned actor is unset or deleted gets the first character they own. */
export function getCharacters(world: World): Record<string, string> {
  const entries = SEATS.filter(({ isGM }) => !isGM).flatMap(({ id }) => {
    const assignedValue = byId(world.Setting, getSettingKey(id))?.value;
    const actor =
      world.Actor.find(({ _id }) => JSON.stringify(_id) === assignedValue) ??
      world.Actor.find(({ type, ownership }) => type === "character" && asData(ownership)[id] === OWNER);
    return actor ? [[id, actor._id] as const] : [];
  });
  return Object.fromEntries(entries);
}
