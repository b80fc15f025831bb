import type { Receipt } from "../engine/receipt";
import { turnsPassed } from "../engine/moment";
import { HOUR } from "../engine/vocabulary";
import type { HookDetails } from "../play/announce";
import { isActiveGm } from "../play/handover";
import { idFor } from "../play/ids";
import { findActor } from "../play/snapshot";
import { findCreatures, readStoredCreature, type StoredCreature } from "../play/stored-creatures";
import { submit } from "../play/submit";

/** The world times at which something ends, ticks or recovers for a creature. */
export function listDueTimes({ getField, items }: StoredCreature): number[] {
  const stableSince = getField("stableSince");
  return [
    ...getField("marks").map(({ time }) => time),
    ...[...getField("spells"), ...getField("held")].map(({ until }) => until),
    ...items.flatMap(({ type, system }) => (type === "affliction" ? [system?.nextTick, system?.nextRecovery] : [])),
    stableSince === null ? null : stableSince + HOUR * (getField("wakeHours") || 1),
  ].filter((time) => typeof time === "number");
}

/** An undo can leave a spell on a creature whose caster no longer concentrates on it. Returns those casters. */
function listStrayHolders({ getField }: Pick<StoredCreature, "getField">): string[] {
  return getField("spells").flatMap(({ name, holders }) =>
    holders.filter((id) => findActor(id)?.system.held.every((held) => held.name !== name)),
  );
}

/** The creatures whose turns count the durations on `actor`. The clock waits for those that are in its combat. */
const listCounters = ({ system }: Actor.Implementation): string[] =>
  [...system.marks, ...system.spells].flatMap(({ of }) => (of && findActor(of) ? of : []));

/** A tick of its own, since one creature's card may be secret and another's not. */
function reviewCreature(actor: Actor.Implementation): void {
  const { uuid, system } = actor;
  const isNewlyStable = system.status === "stable" && system.stableSince === null;
  if (isNewlyStable || system.held.length + system.spells.length)
    void submit({ do: "tick", to: [uuid, ...listCounters(actor)] });
}

/** A value or a condition that is set by hand makes no card, but it can still break concentration or end a rage. */
export function catchUpWithHand(actor: Actor.Implementation, changes: object): void {
  const isByCard = !!foundry.utils.getProperty(changes, "system.lastCard");
  if (isActiveGm() && actor.isCreature && !actor.pack && !isByCard) reviewCreature(actor);
}

/** The same for what was set with no GM connected, or what an undo has left. */
export function catchUpWithFallen(): void {
  if (!isActiveGm()) return;
  const needsReview = ({ getField }: StoredCreature): boolean =>
    getField("status") === "stable" || getField("held").length + getField("spells").length > 0;
  for (const actor of findCreatures(needsReview)) reviewCreature(actor);
}

/** Ends conditions and runs afflictions, however the clock came to move. A second tab's tick finds nothing left. */
export function catchUpWithClock(): void {
  if (!isActiveGm()) return;
  const now = game.time.worldTime;
  const actors = findCreatures(
    (stored) => listDueTimes(stored).some((time) => time <= now) || listStrayHolders(stored).length > 0,
  );
  const to = actors.flatMap((actor) => [
    actor.uuid,
    ...listStrayHolders(readStoredCreature(actor)),
    ...listCounters(actor),
  ]);
  if (to.length) void submit({ do: "tick", to });
}

function hasTurnStartedSinceDeclaration({ asked, moment, creatures }: Receipt, id: string): boolean {
  const place = creatures.find(({ before }) => before.id === id)?.before.place;
  if (!asked?.moment || !moment || typeof place !== "number") return false;
  return turnsPassed({ of: id, phase: "start" }, { from: asked.moment, to: moment, placeOf: () => place }) > 0;
}

/** A creature that a late answer drops owes a death save for the turn that has started since the action was declared. */
export function offerMissedDeathSave({ uuid: who }: Actor.Implementation, details: HookDetails): void {
  if (isActiveGm() && hasTurnStartedSinceDeclaration(details.receipt, who))
    void submit({ do: "deathSave", who, offered: true }, { id: idFor(details.receipt.id, who) });
}
