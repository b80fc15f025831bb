import type { Creature } from "../engine/creature";
import type { Moment } from "../engine/moment";

interface Fight {
  moment: Moment | undefined;
  standingOf: (id: string) => Pick<Creature, "turn" | "place">;
}

/** An extra turn is a second combatant for the same token, sorted directly after the one whose turn it follows. */
interface ExtraTurn {
  after: string;
  place: number;
}

export function extraTurnOf(combatant: Combatant.Implementation): ExtraTurn | undefined {
  return foundry.utils.getProperty(combatant, "flags.hardtack.extraTurn") as ExtraTurn | undefined;
}

/** The active, started combat that any of these creatures is in. A combat that was left inactive does not count. */
export function findCombat(ids: readonly string[]): Combat.Stored | undefined {
  const included = new Set(ids);
  return game.combats.contents.findLast(
    ({ active, started, turns }) => active && started && turns.some(({ actor }) => !!actor && included.has(actor.uuid)),
  );
}

export function fightOf(ids: readonly string[], { withActingId = false } = {}): Fight {
  const combat = findCombat(ids);
  // An extra turn counts towards no duration, so the turn that it follows stands for it.
  const actingId = combat?.combatant && (extraTurnOf(combat.combatant)?.after ?? combat.combatant.id);
  const acting = withActingId && combat?.combatants.get(actingId ?? "")?.actor;
  const places = new Map(combat?.turns.map((each, place) => [!extraTurnOf(each) && each.actor?.uuid, place]));
  return {
    moment: combat && {
      fight: combat.id,
      round: combat.round,
      turn: combat.turn ?? 0,
      ...(acting && { actingId: acting.uuid }),
    },
    standingOf(id) {
      const place = places.get(id) ?? null;
      const current = combat?.combatant;
      if (current?.actor?.uuid === id) return { place, turn: extraTurnOf(current) ? "extra" : "own" };
      return { place, turn: place === null ? null : "other" };
    },
  };
}
