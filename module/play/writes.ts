import { normalise } from "../engine/normalise";
import type { OpenQuestion } from "../engine/questions";
import { overlay, sameState } from "../engine/state";
import { isReceipt, type Receipt } from "../engine/receipt";
import type { Write } from "../engine/undo";
import { rulesetOf } from "../rules/catalogue";
import { findCard, listStepsSince, type UndoPlan } from "./cards";
import { watchWrite } from "./concurrent-edits";
import { catchUpAfterStall } from "./handover";
import { BY_COMMITTER } from "./origin";
import { activeRules } from "./settings";
import { findActor, storedCreature } from "./snapshot";
import { deleteCard, markWritten, storeCard } from "./store-card";
import { storeState } from "./store-state";
import { titleOf } from "./titles";
import { notify, say } from "./words";

export function writesOf({ creatures }: Receipt): Write[] {
  return creatures
    .filter(({ before, after }) => !sameState(before.state, after))
    .map(({ before, after }) => ({ id: before.id, from: before.state, to: after }));
}

/** Harmless to repeat: it lands only on the actor as the card found it, and a value typed since then wins. */
export async function land(write: Write, also?: object, ruleset = activeRules()): Promise<void> {
  const { id, from, to } = write;
  await catchUpAfterStall();
  const actor = findActor(id);
  if (!actor) return;
  const creature = storedCreature(actor, () => true);
  if (creature.state.lastCard !== from.lastCard) return;
  // Afflictions are written first. After a crash, what they do to a maximum must not pass for a typed value.
  const { afflictions } = creature.state;
  const unafflicted = { ...creature, state: { ...creature.state, afflictions: from.afflictions } };
  const found = { ...normalise(ruleset, unafflicted).state, afflictions };
  const state = overlay(to, from, found);
  const wanted = normalise(ruleset, { ...creature, state }).state;
  await watchWrite(actor, write, found, () => storeState(actor, wanted, { also, from: found, options: BY_COMMITTER }));
  // An undo may leave the stamp as it is, so the stamp alone does not show that the write was made.
  const stored = storedCreature(actor, () => true).state;
  const unstamped = stored.lastCard === from.lastCard && to.lastCard !== from.lastCard;
  if (unstamped || (sameState(stored, creature.state) && !sameState(found, wanted)))
    throw new Error(`Another module stopped ${id} from being updated`);
}

export async function writeQuietly(receipt: Receipt): Promise<void> {
  await Promise.all(writesOf(receipt).map((write) => land(write)));
}

/** Whether the clock is nearer to `before` than to `after`. A calendar module's ticks keep it from equalling either. */
export function isClockMovePending({ before, after }: Receipt["time"]): boolean {
  const now = game.time.worldTime;
  return Math.abs(now - before) < Math.abs(now - after);
}

/** Moves the clock by the difference, so that a tick since is kept. It can be repeated. */
async function moveClock(time: Receipt["time"]): Promise<void> {
  if (isClockMovePending(time)) await game.time.set(game.time.worldTime + time.after - time.before);
}

/** Whether the write can no longer land: its actor has moved on, and no later card found it landed. */
function isOvertaken({ id, from, to }: Write): boolean {
  if ([undefined, from.lastCard, to.lastCard].includes(findActor(id)?.system.lastCard)) return false;
  return !listStepsSince(to.lastCard)
    .flatMap(({ creatures }) => creatures)
    .some(({ before }) => before.id === id && before.state.lastCard === to.lastCard);
}

/** A card that hung on a bad line may find its actors changed. If none of it has landed it is withdrawn. */
async function stillStands(receipt: Receipt): Promise<boolean> {
  const writes = writesOf(receipt);
  const missed = writes.filter(isOvertaken);
  if (!missed.length) return true;
  const landed = writes.some(
    (each) => !missed.includes(each) && findActor(each.id)?.system.lastCard !== each.from.lastCard,
  );
  const name = missed.map(({ id }) => findActor(id)?.tableName).join(", ");
  notify("warn", say(landed ? "Card.partlyOvertaken" : "Card.overtaken", { action: titleOf(receipt), name }));
  if (!landed) await deleteCard(receipt.id);
  return landed;
}

/** Rewrites a card whose action has been played again. It stays with the users who saw it, unless its question changed. */
async function storeReplayed(receipt: Receipt, question: OpenQuestion | undefined): Promise<void> {
  const card = findCard(receipt.id);
  if (!card || !isReceipt(card.order)) return;
  const order = { sequence: card.order.sequence, ...receipt };
  const revision = card.status === "done" && { amended: card.amended, notes: card.notes };
  await storeCard(
    receipt.id,
    question ? { status: "asking", order, ...question } : { status: "done", order, ...revision },
    {
      keepRecipients: card.status !== "asking",
    },
  );
}

async function finishUndo(id: string, order: Receipt, plan: UndoPlan): Promise<void> {
  const { writes, time, replayed, questions = {}, notes } = plan;
  await Promise.all(writes.map((write) => land(write)));
  // Another tab may have finished it meanwhile, and played on.
  if (findCard(id)?.status !== "undoing") return;
  await moveClock(time);
  const others = replayed.filter((receipt) => receipt.id !== id);
  await Promise.all(others.map((receipt) => storeReplayed(receipt, questions[receipt.id])));
  const amended = replayed.find((receipt) => receipt.id === id);
  if (amended)
    await storeCard(id, { status: "done", order: { sequence: order.sequence, ...amended }, amended: true, notes });
  else await storeCard(id, { status: "undone", order, notes }, { keepRecipients: true });
  await moveClock(time);
}

/** Carries out what a card has promised. Whoever commits can call this again after a crash. */
export async function finishCard(id: string): Promise<void> {
  const card = findCard(id);
  if (card?.status === "writing") {
    const { order } = card;
    if (!(await stillStands(order))) return;
    const also =
      order.command.do === "surge" || order.happenings.some(({ type }) => type === "rest")
        ? { rolledHitDice: [], tradesHitDie: false }
        : {};
    await Promise.all(writesOf(order).map((write) => land(write, also, rulesetOf(order.rules))));
    await moveClock(order.time);
    await markWritten(id);
    // A tick that was computed before the move overwrites it, and has arrived by now.
    await moveClock(order.time);
  } else if (card?.status === "undoing") await finishUndo(id, card.order, card.plan);
}
