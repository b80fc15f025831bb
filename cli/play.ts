import { resolve } from "node:path";
import type { Page } from "../sandbox/server/routes";
import { serveTable, type TableOptions } from "../sandbox/server/serve";
import { starterWorld } from "../sandbox/starter-world";
import { servePersistentTable } from "./persistent-table";
import { versionIn } from "./system-folder";

interface PlayOptions {
  system: string;
  page: Page;
  /** The absolute path of the world file. Without one, nothing is saved. */
  worldPath?: string;
  /** As the user typed them. */
  port: string;
  generation: string;
}

/** Opens the practice table, and gives its address. */
export async function play({ system, page, port, generation, worldPath }: PlayOptions): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port or PORT must be a number from 0 to 65535, not "${port}".`);
  }
  if (generation !== "13" && generation !== "14") throw new Error(`GENERATION must be 13 or 14, not "${generation}".`);
  if (versionIn(system) === undefined) {
    throw new Error(`${resolve(system)} is not a folder with Hardtack's system.json in it, such as the unpacked zip.`);
  }
  const options: TableOptions = {
    dist: system,
    page,
    world: starterWorld,
    port: Number(port),
    generation: generation === "14" ? 14 : 13,
  };
  const { url } = await (worldPath === undefined ? serveTable(options) : servePersistentTable(worldPath, options));
  return url;
}
