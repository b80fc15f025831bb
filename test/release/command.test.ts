// The command as a user gets it: packed, installed outside the checkout with no network, and run by plain Node.
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { shippedFiles } from "../../cli/system-folder";
import { version } from "../../package.json";
import { contentsOf, folderWith, under } from "./folders";

const project = mkdtempSync(join(tmpdir(), "hardtack user "));
const installed = join(project, "node_modules/hardtack");
const BIN = join(installed, "bin/hardtack.js");

beforeAll(() => {
  // Its scripts would rebuild dist/ under the other tests.
  execSync(`npm pack --ignore-scripts --pack-destination "${project}"`, { stdio: "pipe" });
  writeFileSync(join(project, "package.json"), "{}");
  execSync(`npm install --offline --ignore-scripts hardtack-${version}.tgz`, { cwd: project, stdio: "pipe" });
}, 180_000);
afterAll(() => rmSync(project, { recursive: true }), 60_000);

const settings = (env, cwd = project) => ({ cwd, env: { ...process.env, PORT: "", GENERATION: "", ...env } });

function hardtack(args, env, cwd) {
  return spawnSync(process.execPath, [BIN, ...args], { ...settings(env, cwd), encoding: "utf8", timeout: 50_000 });
}

async function play(args, env) {
  const server = spawn(process.execPath, [BIN, "play", ...args], settings(env));
  onTestFinished(() => void server.kill());
  const [said] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  expect(String(said)).toContain("is open at");
  return /http:\S+/.exec(said)[0];
}

test("npm links the command, and the package has no compiler or bundler", () => {
  expect(execSync("npm exec --offline --no -- hardtack --version", { cwd: project, encoding: "utf8" })).toBe(
    `${version}\n`,
  );
  const dependencies = readdirSync(join(installed, "node_modules"));
  expect(dependencies.filter((name) => /^(vite|tsx|typescript|esbuild)$/.test(name))).toEqual([]);
});

test("--help names both commands", () => {
  expect(hardtack(["--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/play.*install DIR/s) });
});

test.each([
  [[], {}, "Give a command"],
  [["dance"], {}, 'no command "dance"'],
  [["play", "--loud"], {}, "--loud"],
  [["play", "here"], {}, 'does not take "here"'],
  [["play", "--port"], {}, "--port"],
  [["play", "--port", "-1"], {}, "--port"],
  [["play", "--port="], {}, "0 to 65535"],
  [["play", "--port", "65536"], {}, "0 to 65535"],
  [["play"], { PORT: "many" }, "0 to 65535"],
  [["play"], { GENERATION: "12" }, "13 or 14"],
  [["play", "--system", "."], {}, "system.json"],
  [["play", "--world"], {}, "--world"],
  [["play", "--world="], {}, "needs the path of a file"],
  [["play", "--world", "saves/"], {}, "needs the path of a file"],
  [["play", "--world", "package.json"], {}, "is not a world"],
  [["install", "missing", "--world", "a.json"], {}, "does not take --world"],
  [["install"], {}, "needs Foundry's user data folder"],
  [["install", ""], {}, "needs Foundry's user data folder"],
  [["install", "my", "data"], {}, "quotes"],
  [["install", "missing", "--port", "1"], {}, "does not take --port"],
  [["install", "missing"], {}, "does not exist"],
  [["install", "."], {}, "is not Foundry's"],
])("%j with %j fails in one line", (args, env, reason) => {
  const result = hardtack(args, env);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^hardtack: .+\n$/) });
  expect(result.stderr).toContain(reason);
});

test("play serves the page, the system and its packs, and explains a busy port", async () => {
  const url = await play([], { PORT: "0", GENERATION: "14" });
  const paths = [
    "/?seat=gm",
    "/table.js",
    "/styles/index.css",
    "/fontawesome/css/all.min.css",
    "/fontawesome/webfonts/fa-solid-900.woff2",
    "/icons/svg/skull.svg",
    "/systems/hardtack/hardtack.mjs",
  ];
  for (const path of paths) expect((await fetch(url + path)).status, path).toBe(200);
  expect(await (await fetch(`${url}/packs/fifth-weapons`)).text()).toContain("Longsword");
  expect(await (await fetch(`${url}/join`)).text()).toContain('<input name="user"');
  const { port } = new URL(url);
  expect(hardtack(["play", "--port", port], { PORT: "0" }).stderr).toContain(`Port ${port} is in use`);
});

test("install adds the built system and nothing else, and --system plays that copy", async () => {
  const before = { "Config/options.json": "{}", "Data/worlds/ours/world.json": "{}" };
  const root = folderWith(before);
  const target = join(root, "Data/systems/hardtack");
  expect(hardtack(["install", "Data"], {}, root)).toMatchObject({ status: 0, stdout: expect.stringContaining(target) });
  const built = contentsOf("dist");
  const shipped = Object.fromEntries(shippedFiles("dist").map((path) => [path, built[path]]));
  expect(contentsOf(root)).toEqual({ ...before, ...under("Data/systems/hardtack", shipped) });

  writeFileSync(join(target, "mine.txt"), "mine");
  const url = await play(["--system", target, "--port", "0"]);
  expect(await (await fetch(`${url}/systems/hardtack/mine.txt`)).text()).toBe("mine");

  rmSync(join(target, "packs/supplies/CURRENT"));
  expect(hardtack(["play", "--system", target, "--port", "0"]).stderr).toMatch(
    /^hardtack: .*supplies cannot be read.*\n$/,
  );
  expect(hardtack(["install", root]).stdout).toContain(`replacing ${version}`);
  expect(existsSync(join(target, "mine.txt"))).toBe(false);
});
