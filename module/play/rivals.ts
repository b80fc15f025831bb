// Nothing is played on top of a card that is half written.
// With no GM connected, nothing elects one of a player's tabs to commit. The server keeps cards in order, so of two tabs
// that write a card about one creature at once, at least the later sees the other's before it writes to any actor.
import type { Reason } from "../engine/log";
import type { Receipt } from "../engine/receipt";
import type { Write } from "../engine/undo";
import { creaturesOn, halfWrittenCards, readCard, type CardMessage } from "./cards";
import { sleep } from "./handover";
import { findActor } from "./snapshot";
import { writesOf } from "./writes";

const PAUSE_MS = 100;
const MOST_PAUSES = 20;

const isBeingWritten = (creatures: readonly string[], except?: string): boolean =>
  halfWrittenCards().some((card) => card.id !== except && creaturesOn(card).some((id) => creatures.includes(id)));

/** The creatures that a half-written card has yet to reach. The stamp does not tell that of an undo. */
function awaitedBy(message: CardMessage): string[] {
  const card = readCard(message);
  if (card?.status === "undoing") return card.plan.writes.map(({ id }) => id);
  const writes = card?.status === "writing" ? writesOf(card.order) : [];
  return writes.flatMap(({ id, from }) => (findActor(id)?.system.lastCard === from.lastCard ? id : []));
}

export function unfinishedOn(writes: readonly Write[], exceptCardId?: string): Reason | undefined {
  const others = halfWrittenCards().filter(({ id }) => id !== exceptCardId);
  const named = new Set(others.flatMap(awaitedBy));
  const held = writes.find(({ id }) => named.has(id));
  return held && { key: "earlierUnfinished", values: { name: findActor(held.id)?.tableName ?? "" } };
}

/** Whether another card has reached these creatures since this receipt was worked out, or is about to. */
export function hasRival({ id, creatures }: Receipt): boolean {
  const ids = creatures.map(({ before }) => before.id);
  const moved = creatures.some(
    ({ before: { id, state } }) => (findActor(id)?.system ?? state).lastCard !== state.lastCard,
  );
  return moved || isBeingWritten(ids, id);
}

/** False if a card about these creatures stays half written, as when its tab has closed. */
export async function waitForRivals(creatures: readonly string[]): Promise<boolean> {
  // Two tabs that have both given way must not come back together.
  for (let pauses = 0; pauses < MOST_PAUSES && isBeingWritten(creatures); pauses++)
    await sleep(PAUSE_MS * (0.5 + Math.random()));
  return !isBeingWritten(creatures);
}
