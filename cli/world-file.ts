import fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { messageOf } from "../sandbox/shared/objects";
import type { World } from "../sandbox/shared/world";
import { parseWorld } from "./world-format";

const getErrorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Returns the description of a system error without its call and path, such as "permission denied". */
function describeError(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

/** Follows symbolic links, including one whose target does not exist yet. */
function resolveTarget(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (getErrorCode(error) !== "ENOENT") throw error;
  }
  if (!fs.existsSync(dirname(path))) throw new Error(`the directory ${dirname(path)} does not exist`);
  const directory = fs.realpathSync.native(dirname(path));
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(directory, basename(path));
  const target = fs.readlinkSync(path);
  return resolveTarget(isAbsolute(target) ? target : directory + sep + target);
}

function assertWritable(path: string, label: string): void {
  try {
    fs.accessSync(path, fs.constants.W_OK);
  } catch (cause) {
    throw new Error(`${label} is not writable (${describeError(cause)})`, { cause });
  }
}

/** The file of `hardtack play --world`. Every error that it throws names the file and the cause. */
export class WorldFile {
  /** `path` with symbolic links resolved. Replacing this file leaves the links intact. */
  readonly targetPath: string;

  constructor(readonly path: string) {
    this.targetPath = this.#runOperation("open", () => resolveTarget(path));
  }

  #runOperation<T>(verb: string, operation: () => T): T {
    try {
      return operation();
    } catch (cause) {
      throw new Error(`Cannot ${verb} the world file ${this.path}: ${describeError(cause)}.`, { cause });
    }
  }

  /** Returns undefined if the file does not exist. Throws if it cannot be read, or could not be replaced later. */
  readWorld(): World | undefined {
    return this.#runOperation("open", () => {
      const stats = fs.statSync(this.targetPath, { throwIfNoEntry: false });
      if (stats && !stats.isFile())
        throw new Error(`it is ${stats.isDirectory() ? "a directory" : "not a regular file"}`);
      const world = stats && parseWorld(fs.readFileSync(this.targetPath));
      if (stats) assertWritable(this.targetPath, "it");
      assertWritable(dirname(this.targetPath), "its directory");
      return world;
    });
  }

  /** Replaces the file atomically, and keeps its mode. Returns the size in bytes. */
  writeWorld(world: World): number {
    return this.#runOperation("save", () => {
      const bytes = Buffer.from(`${JSON.stringify(world)}\n`);
      const temporaryPath = `${this.targetPath}.hardtack-tmp`;
      const mode = fs.statSync(this.targetPath, { throwIfNoEntry: false })?.mode;
      try {
        // A process that was killed during a save leaves this file behind.
        fs.rmSync(temporaryPath, { force: true });
        fs.writeFileSync(temporaryPath, bytes, { flag: "wx", flush: true, mode });
        if (mode !== undefined) fs.chmodSync(temporaryPath, mode);
        fs.renameSync(temporaryPath, this.targetPath);
      } finally {
        fs.rmSync(temporaryPath, { force: true });
      }
      return bytes.length;
    });
  }
}
