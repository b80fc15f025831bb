import type { CommandOf } from "../command";
import type { Context } from "../context";
import { ROUND } from "../vocabulary";
import { endSpell } from "./lasting";
import { countTurn, marksOn } from "./time";

/**
 * Moves the durations that a removed combatant's turns counted to the end of the turn before its own, which is the same
 * point in the round. With `wasFirst`, that turn is the last of the previous round.
 */
export function leaveCombat(context: Context, command: CommandOf<"leaveCombat">): void {
  const { who, removed, to, wasFirst, wasActing } = command;
  const counter = { of: who, phase: "end" } as const;
  for (const creature of to.map((id) => context.creature(id))) {
    for (const [id, mark] of marksOn(creature).filter(([, { of }]) => of === removed)) {
      // A combatant that is removed during its turn has no event for that turn's end.
      if (wasActing && mark.phase === "end") countTurn(context, creature, id, { ...mark, ...counter });
      else context.mark(creature, id, { ...mark, ...counter });
    }
    for (const [name, spell] of Object.entries(creature.state.spells).filter(([, { of }]) => of === removed)) {
      const isDue = wasActing && spell.phase === "end" && (spell.until ?? Infinity) <= context.time;
      const until = spell.until !== null && wasFirst ? spell.until - ROUND : spell.until;
      if (isDue) endSpell(context, creature, name);
      else context.put(creature, "spells", name, { ...spell, ...counter, until }, "noted", { quiet: true });
    }
  }
}
