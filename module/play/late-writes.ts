// A write can hang on a bad line, and arrive after another tab has taken over and played on. Foundry cannot refuse it,
// so the committing tab puts back what it overwrote.
import { isCardMessage, listStepsSince } from "./cards";
import { updateSystem } from "./foundry";
import { hasTakenOver } from "./handover";
import { isByCommitter, madeHere } from "./origin";
import { finishCard, land, writesOf } from "./writes";

const MOST_REMEMBERED = 500;

type Repair = () => Promise<unknown>;

type Fields = Record<string, unknown>;

function watchActors(repair: (job: Repair) => void): void {
  /** Each actor's data after the last write that came in time, and the fields that a late one has changed since. */
  const known = new Map<string, { source: Fields; spoiled: string[] }>();

  async function restore(actor: Actor.Implementation): Promise<void> {
    const { source = {}, spoiled = [] } = known.get(actor.uuid) ?? {};
    await updateSystem(actor, Object.fromEntries(spoiled.map((field) => [field, source[field]])));
    // A card that was being written just then found the wrong stamp.
    for (const write of listStepsSince(actor.system.lastCard).flatMap(writesOf))
      if (write.id === actor.uuid) await land(write);
  }

  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (!game.user.isGM) return;
    const fields = Object.keys(changes.system ?? {});
    const { source, spoiled = [] } = known.get(actor.uuid) ?? {};
    if (source && isByCommitter(options) && !madeHere(options, userId) && hasTakenOver()) {
      known.set(actor.uuid, { source, spoiled: [...spoiled, ...fields] });
      return repair(() => restore(actor));
    }
    const still = spoiled.filter((field) => !fields.includes(field));
    const kept = Object.fromEntries(still.map((field) => [field, source?.[field]]));
    known.set(actor.uuid, { source: { ...structuredClone(actor.system._source), ...kept }, spoiled: still });
  });
}

function watchCards(repair: (job: Repair) => void): void {
  const latest = new Map<string | null, { status: string; sequence: number; record: string }>();

  function noteArrival(message: ChatMessage.Implementation, created: boolean): void {
    if (!isCardMessage(message)) return;
    const { status, sequence, record } = message.system;
    const system = latest.get(message.id);
    const reopened =
      ["done", "undoing", "undone"].includes(system?.status ?? "") && ["asking", "writing"].includes(status);
    if (system && (created || reopened))
      return repair(() => {
        latest.delete(message.id);
        return message.update({ system: system as object }).then(() => finishCard(message.id));
      });
    latest.set(message.id, { status, sequence, record });
    if (latest.size > MOST_REMEMBERED) latest.delete(latest.keys().next().value ?? null);
  }

  Hooks.on("createChatMessage", (message) => noteArrival(message, true));
  Hooks.on("updateChatMessage", (message) => noteArrival(message, false));
  Hooks.on("deleteChatMessage", ({ id }) => void latest.delete(id));
}

export function watchForLateWrites(repair: (job: Repair) => void): void {
  watchActors(repair);
  watchCards(repair);
}
