// Where a combatant stood in the order is unknown once it is gone, so its deletion carries that as an option.
import type { CommandOf } from "../engine/command";
import { extraTurnOf } from "./fight";

const OPTION_KEY = "hardtackDepartures";

type Departure = Pick<CommandOf<"leaveCombat">, "who" | "wasFirst" | "wasActing">;

function computeDeparture(combatant: Combatant.Implementation, removed: readonly object[]): Departure | undefined {
  const { combat } = combatant;
  if (!combat?.started || extraTurnOf(combatant)) return undefined;
  const isStaying = (each: Combatant.Implementation): boolean =>
    !removed.includes(each) && !extraTurnOf(each) && !!each.actor?.isCreature;
  const index = combat.turns.indexOf(combatant);
  const previous = combat.turns.slice(0, index).findLast(isStaying);
  const who = (previous ?? combat.turns.findLast(isStaying))?.actor?.uuid;
  return who ? { who, wasFirst: !previous, wasActing: combat.turn === index } : undefined;
}

export function recordDepartures(removed: readonly Combatant.Implementation[], operation: object): void {
  const entries = removed.map((combatant) => [combatant.id ?? "", computeDeparture(combatant, removed)] as const);
  Reflect.set(operation, OPTION_KEY, Object.fromEntries(entries));
}

export const readDeparture = (options: object, combatantId: string): Departure | undefined =>
  (Reflect.get(options, OPTION_KEY) as Record<string, Departure> | undefined)?.[combatantId];
