import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { WebSocketServer } from "ws";
import type { IndexEntry } from "../shared/protocol";
import { findSeat } from "../shared/seats";
import type { Stored, World } from "../shared/world";
import { getCharacters } from "./characters";
import { Database, type IdGenerator, type Write } from "./database";
import { Room } from "./room";
import { addressOf, isLocal, routes, type InitScriptFactory, type Page } from "./routes";
import { buildWorld, type StarterWorld } from "./starter";
import { readSystem, withWorldPacks, type BuiltSystem } from "./system";

export interface TableOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** The folder of the built system. */
  dist: string;
  page: Page;
  world?: StarterWorld;
  /** A world as a table once stored it, in place of the starter. */
  stored?: World;
  /** The world's own packs of items, by name. */
  worldPacks?: Record<string, Stored[]>;
  /** Milliseconds added to each write. */
  latency?: number;
  generation?: 13 | 14;
  /** Called after each accepted write, by a caller that saves the world. Pages then say that the world is saved. */
  onWrite?: () => void;
  /** Generates the ids that the server assigns. They are random by default. */
  createId?: IdGenerator;
  /** Returns JavaScript to run before any other script. It is called each time that a seat's page loads. */
  createInitScript?: InitScriptFactory;
}

export interface Table {
  url: string;
  /** One for each accepted database request. */
  writes: Write[];
  world: World;
  close(): Promise<void>;
}

function indexPacks({ packs }: BuiltSystem): Record<string, IndexEntry[]> {
  return Object.fromEntries(
    [...packs].map(([pack, entries]) => [
      pack,
      entries.map(({ _id, name, type, img }) => ({ _id, name, type, img }) as IndexEntry),
    ]),
  );
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another port.`, { cause });
  }
}

export async function serveTable(options: TableOptions): Promise<Table> {
  const { port = 0, world: starter = { actors: [] }, latency = 0, generation = 13 } = options;
  const system = withWorldPacks(await readSystem(resolve(options.dist)), options.worldPacks ?? {});
  const { manifest } = system;
  const world = options.stored ? structuredClone(options.stored) : buildWorld(starter, system, options.createId).world;
  const isPersistent = options.onWrite !== undefined;
  const database = new Database(world, manifest, generation, options.createId);
  const setup = {
    manifest,
    generation,
    isPersistent,
    characters: getCharacters(world),
    packIndexes: indexPacks(system),
  };
  const room = new Room(database, setup, latency, options.onWrite);

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer(
    routes(system, options.page, { generation, isPersistent, createInitScript: options.createInitScript }),
  );
  server.on("upgrade", (request, socket, head) => {
    const seat = findSeat(addressOf(request).seat);
    if (seat && isLocal(request)) sockets.handleUpgrade(request, socket, head, (tab) => room.join(tab, seat));
    else socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });

  return {
    url: `http://localhost:${await listen(server, port)}`,
    writes: database.writes,
    world,
    async close() {
      const closed = once(server.close(), "close");
      for (const tab of sockets.clients) tab.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}
