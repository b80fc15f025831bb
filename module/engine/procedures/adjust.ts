import type { CommandOf } from "../command";
import type { Context } from "../context";
import { settle } from "./status";

/** Moves one pool by a typed amount, with no mitigation and no spill. */
export function adjust(context: Context, { who, pool, by }: CommandOf<"adjust">): void {
  const creature = context.creature(who);
  if (!context.hasPool(creature, pool)) context.refuse("noSuchPool", { name: creature.name, pool });
  if (creature.state.status === "dead") return context.note(creature, "alreadyDead", { open: true });
  if (!context.shift(creature, pool, by, "adjusted")) context.note(creature, "unmoved", { values: { pool } });
  context.stage("adjusted", { creature, pool, by });
  settle(context, creature);
}
