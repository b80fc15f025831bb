import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { name, version } from "../package.json";
import { messageOf } from "../sandbox/shared/objects";
import { systemsFolder } from "./data-folder";
import { install } from "./install";
import { readPage } from "./page";
import { play } from "./play";

// This file runs as lib/cli.js.
const SYSTEM = fileURLToPath(new URL("../dist", import.meta.url));
const PAGE = fileURLToPath(new URL("page", import.meta.url));

const HELP = `Hardtack ${version}, a game system for Foundry VTT

Usage:
  hardtack play [--port N] [--system DIR] [--world FILE]
      Serves the practice table, a stand-in for Foundry, to this computer.
      --port N      The port; 0 takes any free one. The default is PORT, or 30001.
      --system DIR  Another copy of the system to play, such as an unpacked zip.
      --world FILE  Loads the world from FILE if it exists, and keeps it saved there.
      Set GENERATION=14 to imitate Foundry 14 in place of 13.

  hardtack install DIR
      Installs or upgrades the system in Foundry. DIR is Foundry's user data
      folder, its Data folder or Data/systems. Stop Foundry first.

  hardtack --help
  hardtack --version`;

const OPTIONS = {
  port: { type: "string" },
  system: { type: "string" },
  world: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function misuse(problem: string): Error {
  return new Error(`${problem} See "hardtack --help".`);
}

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node follows its first sentence with advice that does not apply here.
    throw misuse(`${messageOf(error).split(/\.\s/)[0] ?? ""}.`);
  }
}

const IS_NPM_START = process.env.npm_package_name === name && process.env.npm_lifecycle_event === "start";
const PARENT_POLL_MS = 100;

/** npm forwards SIGTERM only to the shell that runs this command, which would leave the server running as an orphan. */
function exitWithParent(): void {
  const parentId = process.ppid;
  setInterval(() => process.ppid !== parentId && process.exit(), PARENT_POLL_MS).unref();
}

/** Resolves `path` against the directory in which the user typed the command. `npm start` changes to the package root. */
function resolveWorldPath(path: string): string {
  if (!path.trim() || /[/\\]$/.test(path)) throw misuse(`--world needs the path of a file, not "${path}".`);
  return resolve((IS_NPM_START && process.env.INIT_CWD) || "", path);
}

function installInto(folder: string): string {
  // With a listener, Ctrl+C waits for the install to finish and cannot fall between its two renames.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
  const { target, replaced } = install(SYSTEM, systemsFolder(folder));
  const replacing = replaced === undefined ? "" : `, replacing ${replaced}`;
  return `Installed Hardtack ${version} in ${target}${replacing}.\nRestart Foundry to use it.`;
}

async function run(): Promise<string> {
  const { values, positionals } = readArguments();
  const [command, folder, ...extra] = positionals;
  if (values.help || command === "help") return HELP;
  if (values.version) return version;
  if (command === "play") {
    if (folder !== undefined) throw misuse(`play does not take "${folder}".`);
    if (IS_NPM_START) exitWithParent();
    const worldPath = values.world === undefined ? undefined : resolveWorldPath(values.world);
    const url = await play({
      worldPath,
      system: values.system ?? SYSTEM,
      page: readPage(PAGE),
      port: values.port ?? (process.env.PORT || "30001"),
      generation: process.env.GENERATION || "13",
    });
    const storage = worldPath ? `The world is saved in ${worldPath}.` : "Nothing is saved without --world FILE.";
    return `The practice table is open at ${url}\n${storage} Press Ctrl+C to stop.`;
  }
  if (command === "install") {
    const [option] = Object.keys(values);
    if (option) throw misuse(`install does not take --${option}.`);
    if (!folder) throw misuse("install needs Foundry's user data folder.");
    if (extra.length) throw misuse("install takes one folder. Put quotes round a path that has spaces.");
    return installInto(folder);
  }
  throw misuse(command === undefined ? "Give a command: play or install." : `There is no command "${command}".`);
}

try {
  console.log(await run());
} catch (error) {
  console.error(`hardtack: ${messageOf(error)}`);
  process.exitCode = 1;
}
