// What one user may know of one creature.
import type { Creature } from "../engine/creature";
import { derive } from "../engine/derive";
import type { Order } from "../engine/receipt";
import type { Ruleset } from "../engine/ruleset";
import type { Figures } from "../engine/stages";
import { findActor } from "./snapshot";
import { isTokenHidden } from "./token-lookup";

/** A user, or null for one with no permission on anything. */
export type Viewer = User.Implementation | null;

export function owns(user: Viewer, id: string): boolean {
  return !!user && (user.isGM || !!findActor(id)?.testUserPermission(user, "OWNER"));
}

/** Players follow every number of a character, and of any NPC whose sheet they may read. */
export function mayInspect(creature: Pick<Creature, "id" | "kind">, user: Viewer = game.user): boolean {
  if (creature.kind === "character") return true;
  return !!user && (user.isGM || !!findActor(creature.id)?.testUserPermission(user, "OBSERVER"));
}

/** Whether this user may know if the creature is dying, stable or dead. */
export function knowsFate({ fateKnownTo, creature }: Figures, user: Viewer = game.user): boolean {
  return fateKnownTo === "all" || !!user?.isGM || (fateKnownTo === "owner" && owns(user, creature.id));
}

/** Wounds and damage change these only while a downed creature lives. */
export const POOLS_OF_THE_LIVING = ["exhaustion", "tempHp", "nonlethal"] as const;

/** The figures of `creature`, without what would tell this user a fate that is secret. */
export function deriveKnownFigures(ruleset: Ruleset, creature: Creature): Figures {
  const figures = derive(ruleset, creature);
  if (knowsFate(figures)) return figures;
  const pools = Object.fromEntries(POOLS_OF_THE_LIVING.map((pool) => [pool, 0]));
  return derive(ruleset, { ...creature, state: { ...creature.state, ...pools } });
}

export function isHiddenNow(id: string): boolean {
  const actor = findActor(id);
  return !!actor && isTokenHidden(actor);
}

/** Whether the creature was hidden when `order` was declared. An order that records no flags goes by the tokens. */
export const isHiddenIn = ({ privacy }: Order, id: string): boolean => privacy?.hidden?.includes(id) ?? isHiddenNow(id);

/** A hidden creature is not named on a card, except to its owners. */
export const isUnseen = (id: string, order: Order, user: Viewer = game.user): boolean =>
  !owns(user, id) && isHiddenIn(order, id);

/** Whether `user` may see the dice of a creature's saving throw, which its player may have rolled privately. */
export function maySeeSave({ privacy }: Order, id: string, user: Viewer): boolean {
  const roller = privacy?.saveRollers?.[id];
  return !roller || !!user?.isGM || (roller.mode !== "blind" && user?.id === roller.userId);
}

/** `order` with the hidden flags of `creatureIds`. Those of `recordedIds` are on it already, and do not change. */
export function recordHiddenFlags(order: Order, creatureIds: readonly string[], recordedIds: readonly string[]): Order {
  const recorded = new Set(recordedIds);
  const hidden = [
    ...recordedIds.filter((id) => isHiddenIn(order, id)),
    ...creatureIds.filter((id) => !recorded.has(id) && isHiddenNow(id)),
  ];
  return { ...order, privacy: { ...order.privacy, hidden } };
}
