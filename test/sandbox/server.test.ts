import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../sandbox/server/index";
import { findSeat } from "../../sandbox/shared/seats";

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

async function open({ socket = true, port = 0 } = {}) {
  const dist = mkdtempSync(join(tmpdir(), "practice-table-test-"));
  cleanups.push(() => rmSync(dist, { recursive: true }));
  writeFileSync(join(dist, "system.json"), JSON.stringify({ id: "test", title: "Test", version: "1", socket }));
  const table = await startTable({ dist, port });
  cleanups.push(() => table.close());
  return table;
}

const connect = ({ url }, seat, options) => new WebSocket(`${url.replace("http", "ws")}/socket?seat=${seat}`, options);

async function sit(table, seat) {
  const socket = connect(table, seat);
  const heard = [];
  socket.on("message", (text) => heard.push(JSON.parse(text)));
  await once(socket, "message");
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    heard: (kind) => heard.filter((message) => message.kind === kind),
    close: () => socket.close(),
  };
}

/** Messages arrive in order, so once every tab has this write, it has everything sent before it. */
async function settle(sender, tabs) {
  const entries = [{ author: sender.heard("welcome")[0].userId }];
  const operation = { action: "create", documentName: "ChatMessage", parentUuid: null, entries, options: {} };
  sender.send({ kind: "write", requestId: 1, operation });
  await vi.waitFor(() => expect(tabs.every((tab) => tab.heard("written").length > 0)).toBe(true));
}

async function statusOf({ url }, path, headers = {}) {
  const [response] = await once(get(url + path, { headers }), "response");
  response.resume();
  return response.statusCode;
}

test("a request must name a local host and come from a local page", async () => {
  const table = await open();
  expect(await statusOf(table, "/")).toBe(200);
  expect(await statusOf(table, "/", { host: "localhost.example" })).toBe(403);
  expect(await statusOf(table, "/", { origin: "http://elsewhere.example" })).toBe(403);
});

test.each([
  ["gm", { origin: "http://elsewhere.example" }],
  ["gm", { headers: { host: "elsewhere.example" } }],
  ["nobody", {}],
])("a socket for seat %s with %j is refused", async (seat, options) => {
  await expect(once(connect(await open(), seat, options), "open")).rejects.toThrow("403");
});

test("serves the system's files and only the core icons that it knows", async () => {
  const table = await open();
  expect(await statusOf(table, "/systems/test/system.json")).toBe(200);
  expect(await statusOf(table, "/systems/test/missing.hbs")).toBe(404);
  expect(await statusOf(table, "/icons/svg/skull.svg")).toBe(200);
  expect(await statusOf(table, "/icons/svg/teapot.svg")).toBe(404);
});

test("a busy port is explained", async () => {
  const port = Number(new URL((await open()).url).port);
  await expect(open({ port })).rejects.toThrow(`Port ${port} is in use`);
});

test("a socket message names its sender and reaches every tab but the sending one", async () => {
  const table = await open();
  const tabs = [await sit(table, "player1"), await sit(table, "player1"), await sit(table, "gm")];
  tabs[0].send({ kind: "emit", channel: "system.test", args: ["hello"], userId: findSeat("gm").id });
  await settle(tabs[0], tabs);
  const delivered = [{ kind: "emitted", args: ["hello"], userId: findSeat("player1").id }];
  expect(tabs.map((tab) => tab.heard("emitted"))).toEqual([[], delivered, delivered]);
});

test("socket messages vanish unless the manifest asks for a socket", async () => {
  const table = await open({ socket: false });
  const tabs = [await sit(table, "player1"), await sit(table, "gm")];
  tabs[0].send({ kind: "emit", channel: "system.test", args: ["hello"] });
  await settle(tabs[0], tabs);
  expect(tabs[1].heard("emitted")).toEqual([]);
});

test("a user with two tabs arrives once and leaves once", async () => {
  const table = await open();
  const player = await sit(table, "player1");
  for (const tab of [await sit(table, "gm"), await sit(table, "gm")]) tab.close();
  await vi.waitFor(() => expect(player.heard("presence").map(({ active }) => active)).toEqual([true, false]));
});
