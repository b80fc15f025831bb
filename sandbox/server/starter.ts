import { asData, deepClone, expandObject, mergeInto, type Data } from "../shared/objects";
import { findSeat } from "../shared/seats";
import { embeddedIn, GRID_SIZE, listAt, type Stored, type World } from "../shared/world";
import { createCharacterSetting } from "./characters";
import { createRandomId, type IdGenerator } from "./database";
import type { BuiltSystem } from "./system";

export interface StarterWorld {
  actors: {
    /** Actor create data, with items inline. */
    data: Record<string, unknown>;
    /** Copied from the compiled packs. */
    gear?: [pack: string, name: string, system?: Record<string, unknown>][];
    /** The owner. A seat's first actor is its character. */
    seat?: "player1" | "player2";
    tokens: [column: number, row: number][];
  }[];
  /** Values by "namespace.key". */
  settings?: Record<string, unknown>;
}

function copyGear(system: BuiltSystem, pack: string, name: string, changes: Data = {}): Stored {
  const entry = system.packs.get(pack)?.find((candidate) => candidate.name === name);
  if (!entry) throw new Error(`The starter world asks for "${name}", which is not in the pack "${pack}".`);
  const compendiumSource = `Compendium.${system.manifest.id}.${pack}.Item.${entry._id}`;
  return mergeInto(deepClone(entry), { folder: null, system: expandObject(changes), _stats: { compendiumSource } });
}

export function buildWorld(
  starter: StarterWorld,
  system: BuiltSystem,
  createId: IdGenerator = createRandomId,
): { world: World } {
  const characters: Record<string, string> = {};
  const tokens: Stored[] = [];
  const actors = starter.actors.map(({ data, gear = [], seat, tokens: squares }) => {
    const actor: Stored = { _id: createId("Actor"), ...expandObject(data) };
    for (const [key] of embeddedIn("Actor")) {
      actor[key] = listAt(actor, key).map((child: Data) => ({ _id: createId(key), ...child }));
    }
    listAt(actor, "items").push(...gear.map((source) => ({ ...copyGear(system, ...source), _id: createId("items") })));
    const owner = findSeat(seat);
    if (owner) {
      mergeInto(actor, { ownership: { default: 0, [owner.id]: 3, ...asData(actor.ownership) } });
      characters[owner.id] ??= actor._id;
    }
    for (const [column, row] of squares) {
      const placement = { _id: createId("Token"), actorId: actor._id, x: column * GRID_SIZE, y: row * GRID_SIZE };
      tokens.push({ name: actor.name, ...deepClone(asData(actor.prototypeToken)), ...placement });
    }
    return actor;
  });
  const world: World = {
    Actor: actors,
    Item: [],
    Scene: [{ _id: createId("Scene"), name: "Practice table", tokens }],
    Combat: [],
    ChatMessage: [],
    Macro: [],
    Setting: Object.entries(starter.settings ?? {}).map(([_id, value]) => ({ _id, value: JSON.stringify(value) })),
  };
  world.Setting.push(...Object.entries(characters).map(([userId, actorId]) => createCharacterSetting(userId, actorId)));
  return { world };
}
