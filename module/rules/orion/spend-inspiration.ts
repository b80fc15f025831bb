import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import type { QuestionKey } from "../../engine/log";

export function canPay(context: Context, creature: Creature, cost: number): boolean {
  return context.hasPool(creature, "inspiration") && creature.state.inspiration >= cost;
}

export function pay(context: Context, creature: Creature, cost: number): void {
  if (!canPay(context, creature, cost)) context.refuse("noInspiration", { name: creature.name });
  context.shift(creature, "inspiration", -cost, "inspirationSpent");
}

/** Prompts if `isUseful()` and `creature` has `cost` inspiration. Deducts it and returns true if accepted. */
export function spendInspiration(
  context: Context,
  creature: Creature,
  question: QuestionKey,
  cost: number,
  isUseful = (): boolean => true,
): boolean {
  if (!context.offer(creature, question, () => isUseful() && canPay(context, creature, cost))) return false;
  pay(context, creature, cost);
  return true;
}
