import { slotsOf } from "../casting";
import type { Context } from "../context";
import type { Creature } from "../creature";
import { scopeOf } from "../derive";
import type { QuestionKey } from "../log";
import { matching, type Effect } from "../modifiers";
import type { Rest } from "../stages";
import { usesLeft, type Charge, type SpentUses } from "../uses";

export const usesOf = (context: Context, creature: Creature, charge: Charge): number =>
  usesLeft(creature, charge, scopeOf(creature, context.figures(creature).scores));

/** What comes back each turn is counted only in a fight. */
export function spendUses(context: Context, creature: Creature, charge: Charge, cost = charge.cost): void {
  const { id, name, per, recharge } = charge;
  if (per === "turn" && !creature.turn) return;
  const from = usesOf(context, creature, charge);
  if (from < cost) context.limit("noUses", { name: creature.name, item: name, left: from, cost });
  const spent = (creature.state.uses[id]?.spent ?? 0) + Math.min(from, cost);
  const values = { item: name, from, to: Math.max(0, from - cost) };
  context.put(creature, "uses", id, { name, per, recharge, spent }, "usedUp", { values });
}

/** Offers a use of the feature that has this effect, if it has one left. Gives the feature's name if that is taken. */
export function spendUseOf(
  context: Context,
  creature: Creature,
  effect: Effect,
  question: QuestionKey,
  fallback = false,
): string | undefined {
  const [{ feature: id } = {}] = matching(context.figures(creature).modifiers, effect);
  const { name, charge } = creature.features.find((feature) => feature.id === id) ?? {};
  if (!name || !charge) return undefined;
  const hasUse = (): boolean => usesOf(context, creature, charge) > 0;
  if (!context.offer(creature, question, hasUse, { item: name }, fallback)) return undefined;
  spendUses(context, creature, charge);
  return name;
}

function giveBack(context: Context, creature: Creature, id: string, used: SpentUses, share = 1): void {
  const count = Math.floor(used.spent * share);
  const rest = count < used.spent ? { ...used, spent: used.spent - count } : undefined;
  const details = used.per === "turn" ? { quiet: true as const } : { values: { item: used.name, count } };
  if (count) context.put(creature, "uses", id, rest, "usesBack", details);
}

export function rechargeUses(context: Context, creature: Creature): void {
  for (const [id, used] of Object.entries(creature.state.uses)) {
    if (used.per === "turn") giveBack(context, creature, id, used);
    if (used.per !== "recharge" || creature.state.status === "dead") continue;
    const [total = 0] = context.roll(creature, "recharge", 1, 6);
    context.note(creature, "rechargeRoll", { values: { item: used.name, total, dc: used.recharge } });
    if (total >= used.recharge) giveBack(context, creature, id, used);
  }
}

/** Given time, whatever recharges has done so. */
export function refreshUses(context: Context, creature: Creature): void {
  for (const [id, used] of Object.entries(creature.state.uses))
    if (used.per === "turn" || used.per === "recharge") giveBack(context, creature, id, used);
}

export function restoreUses(context: Context, { creature, kind, share }: Rest): void {
  refreshUses(context, creature);
  if (kind === "recovery") return;
  for (const [id, used] of Object.entries(creature.state.uses))
    if (used.per === "short" || used.per === kind) giveBack(context, creature, id, used, share);

  const pools = slotsOf(context.ruleset, context.figures(creature));
  const due = Object.entries(creature.state.slots).filter(
    ([key]) => kind === "long" || pools.some((pool) => pool.key === key && pool.per === "short"),
  );
  for (const [index, [key, spent]] of due.entries()) {
    const count = Math.floor(spent * share);
    const details = index ? { quiet: true as const } : { values: { count } };
    if (count)
      context.put(
        creature,
        "slots",
        key,
        spent - count || undefined,
        share < 1 ? "someSlotsBack" : "slotsBack",
        details,
      );
  }
}
