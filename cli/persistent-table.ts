import { serveTable, type Table, type TableOptions } from "../sandbox/server/serve";
import { messageOf } from "../sandbox/shared/objects";
import { Autosave } from "./autosave";
import { acquireLock } from "./file-lock";
import { WorldFile } from "./world-file";

const printError = (message: string): void => console.error(`hardtack: ${message}`);

/** Saves on a termination signal, and on an uncaught exception. A failed save sets the exit code to 1. */
function saveOnExit(autosave: Autosave): void {
  process.prependListener("exit", () => {
    try {
      autosave.flushChanges();
    } catch (error) {
      process.exitCode = 1;
      printError(`${messageOf(error)} The changes since the last save are lost.`);
    }
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, () => process.exit());
}

/** Serves the world in the file at `path` and keeps it saved there. A missing file is created from `options.world`. */
export async function servePersistentTable(path: string, options: TableOptions): Promise<Table> {
  const file = new WorldFile(path);
  if (!(await acquireLock(file.targetPath))) {
    throw new Error(`Cannot open the world file ${path}: another "hardtack play" is using it.`);
  }
  const stored = file.readWorld();
  const autosave: Autosave = new Autosave(() => file.writeWorld(table.world), printError);
  const table = await serveTable({ ...options, stored, onWrite: () => autosave.scheduleSave() });
  try {
    if (!stored) file.writeWorld(table.world);
  } catch (error) {
    await table.close();
    throw error;
  }
  saveOnExit(autosave);
  return table;
}
