// `hardtack play --world`, run as a process against files that each test creates.
import { spawn, spawnSync } from "node:child_process";
import { on, once } from "node:events";
import fs from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { SEATS } from "../../sandbox/shared/seats";
import { contentsOf, folderWith } from "./folders";

const IS_POSIX = process.platform !== "win32";
const [GM, PLAYER1, PLAYER2] = SEATS;
const STORED_PATHS = fs
  .readdirSync("test/worlds", { recursive: true })
  .filter((path) => path.endsWith(".json"))
  .map((path) => join("test/worlds", path));
const readJson = (path) => JSON.parse(fs.readFileSync(path, "utf8"));
const WORLD = readJson("test/worlds/format-1/orion.json").world;
const WORLD_TEXT = JSON.stringify(WORLD);
const PLAY_ARGUMENTS = [resolve("bin/hardtack.js"), "play"];
const getArguments = (path) => ["--port", "0", "--world", path];

function createWorldPath(contents) {
  return join(folderWith(contents === undefined ? {} : { "world.json": contents }), "world.json");
}

async function startServer(path, { command = [process.execPath, ...PLAY_ARGUMENTS], ...options } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...getArguments(path)], options);
  const closed = once(child, "close");
  const server = {
    stderr: "",
    async stopProcess(signal = "SIGINT") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
  onTestFinished(() => server.stopProcess("SIGTERM"));
  child.stderr.on("data", (text) => (server.stderr += text));
  const [output] = await Promise.race([once(child.stdout, "data"), closed]);
  expect(String(output), server.stderr).toContain("The world is saved in");
  return Object.assign(server, { url: /http:\S+/.exec(output)[0] });
}

async function connectClient({ url }) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket?seat=gm`);
  const messages = on(socket, "message");
  const readMessage = async () => JSON.parse((await messages.next()).value[0]);
  const welcome = await readMessage();
  /** Resolves when the server acknowledges the write. */
  async function sendWrite(action, documentName, entry) {
    const operation = { action, documentName, parentUuid: null, entries: [entry], options: {} };
    socket.send(JSON.stringify({ kind: "write", requestId: 1, operation }));
    expect(await readMessage()).toMatchObject({ kind: "written", requestId: 1 });
  }
  const postMessage = (content) => sendWrite("create", "ChatMessage", { author: GM.id, content });
  return { welcome, sendWrite, postMessage };
}

const getCharacterNames = ({ characters, world }) =>
  [PLAYER1, PLAYER2].map(({ id }) => world.Actor.find(({ _id }) => _id === characters[id])?.name);

function expectRefusal(path, cause, nodeArguments = []) {
  const result = spawnSync(process.execPath, [...nodeArguments, ...PLAY_ARGUMENTS, ...getArguments(path)], {
    encoding: "utf8",
    timeout: 30_000,
  });
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^hardtack: .+\n$/) });
  expect(result.stderr).toContain(path);
  expect(result.stderr).toContain(cause);
}

test.each(STORED_PATHS)("loads the world of %s, assigns characters and does not rewrite it", async (storedPath) => {
  const { world } = readJson(storedPath);
  const text = JSON.stringify(world, null, 1);
  const path = createWorldPath(text);
  const server = await startServer(path);
  const { welcome } = await connectClient(server);
  expect(welcome.world).toMatchObject(world);
  expect(getCharacterNames(welcome)).toEqual(["Fighter", "Rogue"]);
  expect(await (await fetch(server.url)).text()).toContain("The world is saved to a file.");
  await server.stopProcess();
  expect(fs.readFileSync(path, "utf8")).toBe(text);
});

const WINDOWS_TEXT = `\uFEFF${JSON.stringify(WORLD, null, 1).replaceAll("\n", "\r\n")}\r\n`;
test.each(["utf8", "utf16le"])("loads %s with a byte order mark and CRLF", async (encoding) => {
  const { welcome } = await connectClient(await startServer(createWorldPath(Buffer.from(WINDOWS_TEXT, encoding))));
  expect(welcome.world).toMatchObject(WORLD);
});

const formatWorld = (changes) => JSON.stringify({ ...WORLD, ...changes });
test.each([
  ["it is empty", ""],
  ["it is empty", "\uFEFF\r\n"],
  ["not valid JSON", WORLD_TEXT.slice(0, 5000)],
  ["not valid JSON", "one\ntwo\n"],
  ["not valid UTF-8", Buffer.from(formatWorld({ Macro: [{ _id: "a", name: "é" }] }), "latin1")],
  ["must contain a JSON object", "[]"],
  ["must contain a JSON object", "null"],
  ["missing keys: Actor, Item", "{}"],
  ["missing keys: Setting", formatWorld({ Setting: undefined })],
  ['nested under the key "world"', fs.readFileSync(STORED_PATHS[0])],
  ["Actor must be an array", formatWorld({ Actor: null })],
  ["Item[0] must be an object", formatWorld({ Item: [null] })],
  ["Item[0]._id", formatWorld({ Item: [{ name: "Rope" }] })],
  ["Actor[0].items must be an array", formatWorld({ Actor: [{ _id: "a", items: {} }] })],
  ["tokens[0].delta.items[0]", formatWorld({ Scene: [{ _id: "a", tokens: [{ delta: { items: [1] } }] }] })],
  ["Setting[0].value must be a string", formatWorld({ Setting: [{ _id: "core.time", value: 6 }] })],
  ["Setting[0].value is not valid JSON", formatWorld({ Setting: [{ _id: "core.time", value: "{" }] })],
])("refuses a file and leaves it untouched (%#): %s", (cause, contents) => {
  const directory = folderWith({ "world.json": contents });
  const before = contentsOf(directory);
  expectRefusal(join(directory, "world.json"), cause);
  expect(contentsOf(directory)).toEqual(before);
});

test.each([
  ["saves", "it is a directory"],
  ["missing/world.json", "missing does not exist"],
])("refuses the path %s: %s", (path, cause) => {
  const directory = folderWith({ "saves/": "" });
  expectRefusal(join(directory, path), cause);
  expect(contentsOf(directory)).toEqual({ "saves/": "" });
});

test("refuses a file that another process is serving", async () => {
  const path = createWorldPath();
  await startServer(path);
  expectRefusal(path, 'another "hardtack play" is using it');
});

describe.runIf(IS_POSIX)("with POSIX signals, links and modes", () => {
  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s saves every acknowledged write", async (signal) => {
    const path = createWorldPath();
    const server = await startServer(path);
    const client = await connectClient(server);
    expect(readJson(path)).toEqual(client.welcome.world);
    const contents = Array.from({ length: 50 }, (_, index) => `Message ${index}`);
    for (const content of contents) await client.postMessage(content);
    expect(await server.stopProcess(signal)).toBe(0);
    expect(readJson(path).ChatMessage.map(({ content }) => content)).toEqual(contents);
    expect(fs.readdirSync(join(path, ".."))).toEqual(["world.json"]);
  });

  test("npm start resolves a relative path against the shell's directory, and SIGTERM to npm stops it", async () => {
    const directory = folderWith();
    // Its build would replace dist/ under the other tests.
    const command = ["npm", "start", "--silent", "--ignore-scripts", "--prefix", process.cwd(), "--"];
    const server = await startServer("world.json", { command, cwd: directory });
    await (await connectClient(server)).postMessage("Saved");
    await server.stopProcess("SIGTERM");
    expect(readJson(join(directory, "world.json")).ChatMessage).toMatchObject([{ content: "Saved" }]);
    await expect(fetch(server.url)).rejects.toThrow();
  });

  test("players keep their characters after a restart, whatever else they own", async () => {
    const path = createWorldPath();
    const server = await startServer(path);
    const { welcome, sendWrite } = await connectClient(server);
    await sendWrite("update", "Actor", { _id: welcome.characters[PLAYER1.id], ownership: { [PLAYER2.id]: 3 } });
    await server.stopProcess();
    const restarted = await connectClient(await startServer(path));
    expect(restarted.welcome.world.Actor[0].ownership[PLAYER2.id]).toBe(3);
    expect(getCharacterNames(restarted.welcome)).toEqual(["Fighter", "Rogue"]);
  });

  test("a save replaces the file, and after SIGKILL the last save loads", async () => {
    const path = createWorldPath(WORLD_TEXT);
    const descriptor = fs.openSync(path);
    onTestFinished(() => fs.closeSync(descriptor));
    const server = await startServer(path);
    const { postMessage } = await connectClient(server);
    await postMessage("Saved");
    await vi.waitFor(() => expect(readJson(path).ChatMessage.at(-1).content).toBe("Saved"), 10_000);
    expect(fs.readFileSync(descriptor, "utf8")).toBe(WORLD_TEXT);
    await postMessage("Pending");
    await server.stopProcess("SIGKILL");

    fs.writeFileSync(`${path}.hardtack-tmp`, "{");
    const restarted = await startServer(path);
    const client = await connectClient(restarted);
    expect(client.welcome.world.ChatMessage.map(({ content }) => content)).toContain("Saved");
    await client.postMessage("Saved again");
    expect(await restarted.stopProcess()).toBe(0);
    expect(fs.readdirSync(join(path, ".."))).toEqual(["world.json"]);
  });

  test.each([true, false])("a symbolic link stays a link (target exists: %s)", async (targetExists) => {
    const directory = folderWith(targetExists ? { "saves/real.json": WORLD_TEXT } : { "saves/": "" });
    const [linkPath, targetPath] = [join(directory, "link.json"), join(directory, "saves/real.json")];
    fs.symlinkSync("saves/real.json", linkPath);
    const server = await startServer(linkPath);
    fs.chmodSync(targetPath, 0o660);
    await (await connectClient(server)).postMessage("Saved");
    await server.stopProcess();
    expect(fs.readlinkSync(linkPath)).toBe("saves/real.json");
    expect(readJson(targetPath).ChatMessage.at(-1).content).toBe("Saved");
    expect(fs.statSync(targetPath).mode & 0o777).toBe(0o660);
  });

  test("a save that is cut short is reported, keeps the previous file and exits 1", async () => {
    const path = createWorldPath(WORLD_TEXT);
    // The file size limit, 4 or 8 MB depending on the shell, gives a partial write as a full disk does.
    const server = await startServer(path, {
      command: ["sh", "-c", 'ulimit -f 8000; exec "$@"', "sh", process.execPath, ...PLAY_ARGUMENTS],
    });
    await (await connectClient(server)).postMessage("x".repeat(9_000_000));
    await vi.waitFor(() => expect(server.stderr).toMatch(/Cannot save the world file .+: file too large/), 10_000);
    expect(await server.stopProcess()).toBe(1);
    expect(server.stderr).toContain("are lost");
    expect(contentsOf(join(path, ".."))).toEqual({ "world.json": Buffer.from(WORLD_TEXT).toString("latin1") });
  });

  // Root ignores file modes, so a process that starts as root drops its privileges once its modules are loaded.
  const DROP_ROOT = `import fs from "node:fs";
    const { native } = fs.realpathSync;
    fs.realpathSync.native = (path) => (process.getuid() || process.setuid(65534), native(path));`;
  test.each([
    [0o000, 0o777, "permission denied"],
    [0o444, 0o777, "it is not writable"],
    [0o666, 0o555, "its directory is not writable"],
  ])("refuses a file without permission (%#)", (fileMode, directoryMode, cause) => {
    const path = createWorldPath(WORLD_TEXT);
    fs.chmodSync(path, fileMode);
    fs.chmodSync(join(path, ".."), directoryMode);
    try {
      expectRefusal(path, cause, ["--import", `data:text/javascript,${encodeURIComponent(DROP_ROOT)}`]);
    } finally {
      fs.chmodSync(join(path, ".."), 0o700);
      fs.chmodSync(path, 0o600);
    }
    expect(fs.readFileSync(path, "utf8")).toBe(WORLD_TEXT);
  });
});
