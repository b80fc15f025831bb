import type { WebSocket } from "ws";
import { messageOf } from "../shared/objects";
import type { ClientMessage, ServerMessage, Welcome } from "../shared/protocol";
import type { Seat } from "../shared/seats";
import type { Operation } from "../shared/world";
import type { Database } from "./database";

type Setup = Pick<Welcome, "manifest" | "generation" | "characters" | "packIndexes">;

function send(tab: WebSocket, message: ServerMessage): void {
  tab.send(JSON.stringify(message));
}

/** The open tabs, and what passes between them. */
export class Room {
  readonly #tabs = new Map<WebSocket, Seat>();

  constructor(
    private readonly database: Database,
    private readonly setup: Setup,
    private readonly latency: number,
    private readonly onWrite?: () => void,
  ) {}

  join(tab: WebSocket, user: Seat): void {
    if (!this.#activeUserIds.includes(user.id)) this.#broadcast({ kind: "presence", userId: user.id, active: true });
    this.#tabs.set(tab, user);
    const { world } = this.database;
    send(tab, { kind: "welcome", ...this.setup, userId: user.id, activeUserIds: this.#activeUserIds, world });
    tab.on("message", (text: Buffer) => {
      try {
        this.#receive(tab, user, JSON.parse(text.toString()) as ClientMessage);
      } catch {
        tab.close(1007, "Malformed message");
      }
    });
    tab.on("error", () => tab.terminate());
    tab.on("close", () => {
      this.#tabs.delete(tab);
      if (!this.#activeUserIds.includes(user.id)) this.#broadcast({ kind: "presence", userId: user.id, active: false });
    });
  }

  get #activeUserIds(): string[] {
    return [...this.#tabs.values()].map(({ id }) => id);
  }

  #broadcast(message: ServerMessage, except?: WebSocket): void {
    for (const tab of this.#tabs.keys()) if (tab !== except) send(tab, message);
  }

  #receive(tab: WebSocket, user: Seat, message: ClientMessage): void {
    const { manifest } = this.setup;
    if (message.kind === "write") {
      const write = (): void => this.#write(tab, user, message.requestId, message.operation);
      if (this.latency > 0) setTimeout(write, this.latency);
      else write();
    } else if (manifest.socket && message.channel === `system.${manifest.id}`) {
      this.#broadcast({ kind: "emitted", args: [...message.args], userId: user.id }, tab);
    }
  }

  #write(tab: WebSocket, user: Seat, requestId: number, request: Operation): void {
    try {
      const operations = this.database.write(user, request);
      this.onWrite?.();
      for (const [index, operation] of operations.entries()) {
        const written = { kind: "written", operation, userId: user.id } as const;
        send(tab, index === 0 ? { ...written, requestId } : written);
        this.#broadcast(written, tab);
      }
    } catch (error) {
      send(tab, { kind: "refused", requestId, reason: messageOf(error) });
    }
  }
}
