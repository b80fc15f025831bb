// A macro or a user can update an actor at any time, also while a card about that actor is on its way to the server.
import { normalise } from "../engine/normalise";
import { parseStampedCardId, type Receipt } from "../engine/receipt";
import { changedScalars, type State } from "../engine/state";
import type { Write } from "../engine/undo";
import { POOLS, type Pool } from "../engine/vocabulary";
import { rulesetOf } from "../rules/catalogue";
import { findCard, getStandingReceipt } from "./cards";
import { isCommitting } from "./handover";
import { isByCommitter } from "./origin";
import { findActor, storedCreature } from "./snapshot";
import { notify, say } from "./words";

/** An update's option: the actor's `lastCard` on the client that made it. */
const SEEN_STAMP = "hardtackSeenStamp";

let editCount = 0;
/** The write that this client has sent to each actor and not seen arrive, by the actor's UUID. */
const writesInFlight = new Map<string, Write>();

/** Increases whenever an actor is updated by anything but a card. */
export const getEditCount = (): number => editCount;

/** Whether a pool or the status of any of the receipt's creatures differs from what the receipt started from. */
export function hasStaleInput({ creatures, rules }: Receipt): boolean {
  return creatures.some(({ before: { id, state } }) => {
    const actor = findActor(id);
    const changes = actor ? changedScalars(state, normalise(rulesetOf(rules), storedCreature(actor)).state) : {};
    return [...POOLS, "status"].some((field) => field in changes);
  });
}

const listChangedPools = (from: State, to: State): Pool[] => POOLS.filter((pool) => from[pool] !== to[pool]);

function warnOfConflict(
  actor: Actor.Implementation,
  { from, to }: Omit<Write, "id">,
  editedPools: readonly string[],
): void {
  for (const pool of listChangedPools(from, to).filter((each) => editedPools.includes(each)))
    notify("warn", say("Card.editConflict", { name: actor.tableName, pool, from: from[pool], to: to[pool] }));
}

/** Runs `store`, which applies `write` to an actor in the state `found`, and warns of any edit that collides with it. */
export async function watchWrite(
  actor: Actor.Implementation,
  write: Write,
  found: State,
  store: () => Promise<void>,
): Promise<void> {
  warnOfConflict(actor, write, listChangedPools(write.from, found));
  writesInFlight.set(actor.uuid, write);
  await store().finally(() => writesInFlight.delete(actor.uuid));
}

/** The latest card's write to `actor`, if the sender of an update with `options` had not seen it. */
function findUnseenWrite(actor: Actor.Implementation, options: object): Omit<Write, "id"> | undefined {
  const { lastCard } = actor.system;
  if ((Reflect.get(options, SEEN_STAMP) ?? lastCard) === lastCard) return undefined;
  const card = findCard(parseStampedCardId(lastCard));
  const receipt = card?.status === "writing" ? card.order : getStandingReceipt(card);
  const pair = receipt?.creatures.find(({ before }) => before.id === actor.uuid);
  return pair && { from: pair.before.state, to: pair.after };
}

export function watchForConcurrentEdits(): void {
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    if (actor.isCreature) Reflect.set(options, SEEN_STAMP, actor.system.lastCard);
  });
  Hooks.on("updateActor", (actor, changes, options) => {
    if (isByCommitter(options) || !actor.isCreature) return;
    editCount++;
    const write = writesInFlight.get(actor.uuid) ?? (isCommitting() ? findUnseenWrite(actor, options) : undefined);
    if (write) warnOfConflict(actor, write, Object.keys(changes.system ?? {}));
  });
}
