import { PLAIN_CREATURE } from "../engine/creature";
import { derive } from "../engine/derive";
import type { RestKind } from "../engine/vocabulary";
import { activeRules } from "./settings";

/** The players' characters, or in a world where nobody has been given one yet, all the characters. */
export function party(): Actor.Implementation[] {
  const characters = game.actors.filter(({ type }) => type === "character");
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length ? played : characters).sort((a, b) => a.name.localeCompare(b.name));
}

/** The Hit Dice that a player has rolled for a rest and still has. */
export function diceRolledBy({ system }: Actor.Implementation): number {
  return Math.min(system.rolledHitDice.length, system.hitDice.value ?? 0);
}

/** How long a rest takes under the rules in force, or 0 if they have no such rest. */
export const getRestSeconds = (kind: RestKind): number =>
  derive(activeRules(), PLAIN_CREATURE).rests[kind]?.seconds ?? 0;
