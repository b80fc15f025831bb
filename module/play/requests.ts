import * as v from "valibot";
import { MOST_DICE } from "../engine/formula";
import type { Reason } from "../engine/log";
import { ROLL_MODES } from "../engine/receipt";

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

/** Only dice travel with a command. A decision is sent by the player whose decision it is. */
export const diceSchema = v.pipe(
  v.record(v.pipe(v.string(), v.maxLength(300)), v.pipe(v.array(v.number()), v.maxLength(MOST_DICE))),
  v.maxEntries(MOST_DICE),
);

const rollMode = v.optional(v.picklist(ROLL_MODES));

const entrySchema = v.object({
  field: v.picklist(["marks", "spells", "slots", "uses"]),
  key: v.pipe(v.string(), v.maxLength(300)),
  value: v.optional(v.union([v.number(), v.record(v.string(), v.union([v.string(), v.number(), v.null()]))])),
});
export type Entry = v.InferOutput<typeof entrySchema>;

export const requestSchema = v.variant("kind", [
  v.object({ kind: v.literal("order"), id, command: v.unknown(), dice: diceSchema, rollMode }),
  v.object({
    kind: v.literal("answer"),
    id,
    card: id,
    key: v.string(),
    yes: v.boolean(),
    dice: v.optional(diceSchema),
    rollMode,
  }),
  v.object({
    kind: v.literal("amend"),
    id,
    card: id,
    command: v.unknown(),
    answers: v.record(v.string(), v.union([v.boolean(), v.array(v.number())])),
  }),
  /** `options` is what the GM adds to a waiting command, such as the roll for a flashback. */
  v.object({ kind: v.literal("resume"), id, card: id, options: v.record(v.string(), v.unknown()) }),
  v.object({ kind: v.literal("entry"), id, who: v.string(), entry: entrySchema }),
  v.object({ kind: v.picklist(["undo", "finish"]), id, card: id }),
]);

/** What a client asks of the committing client. */
export type Request = v.InferOutput<typeof requestSchema>;

export type Reply = { card: string } | { reason: Reason };

export const failure = (error: unknown): Reason => ({ key: "failed", values: { text: String(error) } });

export type SocketMessage =
  | Request
  /** Everyone sees a request's id, so a reply also says whose request it answers. */
  | { kind: "reply"; id: string; to: string; reply: Reply }
  | { kind: "ping" | "pong" }
  | { kind: "handover"; id: string }
  | { kind: "writing"; id: string; tab: string; busy: boolean };

const CHANNEL = "system.hardtack";

export function send(message: SocketMessage): void {
  game.socket.emit(CHANNEL, message);
}

/** Foundry's server adds the sender's id, so unlike the message it can be believed. */
export function listen(receive: (message: Partial<SocketMessage>, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (message: Partial<SocketMessage> | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (message && sender) receive(message, sender);
  });
}
