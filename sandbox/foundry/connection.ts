import type { ClientMessage, ServerMessage, Welcome } from "../shared/protocol";
import type { Operation } from "../shared/world";
import { guarded, strict } from "./strict";

interface Handlers {
  written(operation: Operation, userId: string): void;
  presence(userId: string, active: boolean): void;
}

const CLOSED = "The practice table's server has stopped.";
const webSocket = new WebSocket(`ws://${location.host}/socket${location.search}`);
const pending = new Map<number, { resolve(operation: Operation): void; reject(error: Error): void }>();
const socketListeners: ((...args: unknown[]) => unknown)[] = [];
const backlog: ServerMessage[] = [];
let handlers: Handlers | undefined;
let lastRequestId = 0;

export const disconnected = new Promise((resolve) => webSocket.addEventListener("close", resolve));

/** Who this page is, and its copy of the stored world. Everything else waits for it. */
export const session = await new Promise<Welcome>((resolve, reject) => {
  void disconnected.then(() => reject(new Error(CLOSED)));
  webSocket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as ServerMessage;
    if (message.kind === "welcome") resolve(message);
    else receive(message);
  });
});

function receive(message: ServerMessage): void {
  if (message.kind === "emitted") {
    for (const listener of socketListeners) guarded(() => listener(...message.args, message.userId));
  } else if (!handlers) backlog.push(message);
  else if (message.kind === "presence") handlers.presence(message.userId, message.active);
  else if (message.kind === "refused") takeRequest(message.requestId)?.reject(new Error(message.reason));
  else if (message.kind === "written") {
    guarded(() => handlers?.written(message.operation, message.userId));
    takeRequest(message.requestId)?.resolve(message.operation);
  }
}

function takeRequest(requestId = 0): ReturnType<typeof pending.get> {
  const request = pending.get(requestId);
  pending.delete(requestId);
  return request;
}

function send(message: ClientMessage): void {
  webSocket.send(JSON.stringify(message));
}

/** Changes that arrived while the page was loading are delivered now, in order. */
export function startReceiving(given: Handlers): void {
  handlers = given;
  for (const message of backlog.splice(0)) receive(message);
}

/** Resolves once this page has applied the server's reply. */
export function requestWrite(operation: Operation): Promise<Operation> {
  if (webSocket.readyState !== WebSocket.OPEN) return Promise.reject(new Error(CLOSED));
  return new Promise((resolve, reject) => {
    pending.set(++lastRequestId, { resolve, reject });
    send({ kind: "write", requestId: lastRequestId, operation });
  });
}

function assertOwnChannel(channel: string): void {
  if (channel !== `system.${session.manifest.id}`) throw new Error(`Unknown socket channel "${channel}".`);
}

export const socket = strict("game.socket", {
  on(channel: string, listener: (...args: unknown[]) => unknown): void {
    assertOwnChannel(channel);
    socketListeners.push(listener);
  },
  emit(channel: string, ...args: unknown[]): void {
    assertOwnChannel(channel);
    send({ kind: "emit", channel, args });
  },
});
