// Keeps durations and concentration right when a creature leaves a combat or the world.
import { readDeparture } from "../play/combat-departures";
import { findDocument } from "../play/foundry";
import { isActiveGm } from "../play/handover";
import { idFor } from "../play/ids";
import { findActor } from "../play/snapshot";
import { findCreatures, readStoredCreature, type StoredCreature } from "../play/stored-creatures";
import { submit } from "../play/submit";
import { listLinkedTokens } from "../play/token-lookup";

/** Hands the durations that a removed combatant's turns counted to the combatant before it. */
export function handOverDurations(combatant: Combatant.Implementation, options: object): void {
  const { combat, id, sceneId, tokenId, actorId } = combatant;
  const departure = readDeparture(options, id ?? "");
  if (!departure || !combat || !isActiveGm()) return;
  const counterIds = new Set(
    combat.markedIds.flatMap((each) => {
      const { marks = [], spells = [] } = findActor(each)?.system ?? {};
      return [...marks, ...spells].map(({ of }) => of);
    }),
  );
  // The token may be gone, and with it the combatant's actor.
  const removed = [...counterIds].find(
    (each) => each.startsWith(`Scene.${sceneId ?? ""}.Token.${tokenId ?? ""}.`) || each === `Actor.${actorId ?? ""}`,
  );
  if (!removed || combat.turns.some(({ actor }) => actor?.uuid === removed)) return;
  void submit({ do: "leaveCombat", ...departure, removed, to: combat.markedIds }, { id: idFor(combat.id, id) });
}

const listDeletedHolders = ({ getField }: StoredCreature): string[] =>
  getField("spells").flatMap(({ holders }) => holders.filter((id) => !findDocument(id)));

/** Ends the spells on `actors`, or on any creature, whose concentrating caster has been deleted. */
export function endDepartedConcentration(actors?: Actor.Implementation[]): void {
  if (!isActiveGm()) return;
  const bearers = actors ?? findCreatures((stored) => listDeletedHolders(stored).length > 0);
  const removed = bearers.flatMap((actor) => listDeletedHolders(readStoredCreature(actor)));
  if (removed.length) void submit({ do: "tick", to: bearers.map(({ uuid }) => uuid), removed });
}

/** A spell that waited on a save can land after its caster has been deleted. */
export function reviewNewSpells(actor: Actor.Implementation, changes: object): void {
  if (actor.isCreature && foundry.utils.getProperty(changes, "system.spells")) endDepartedConcentration([actor]);
}

/** A linked NPC stops concentrating with its last token. A player's character does not, as between two scenes. */
export function handleDeletedToken({ actorLink, actorId }: TokenDocument.Implementation): void {
  const actor = game.actors.get(actorId ?? "");
  if (!actorLink) return endDepartedConcentration();
  if (isActiveGm() && actor?.isCreature && !actor.hasPlayerOwner && !listLinkedTokens(actor).length)
    void submit({ do: "tick", to: [actor.uuid], removed: [actor.uuid] });
}
