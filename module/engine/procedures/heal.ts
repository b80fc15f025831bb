import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature } from "../creature";
import type { Healing } from "../stages";
import { rollAmount } from "./dice";
import { setStatus, settle } from "./status";

function applyHealing(context: Context, healing: Healing): void {
  const { target, left: amount } = healing;
  if (target.state.status === "dead") return context.note(target, "alreadyDead", { open: true });
  if (!amount) return;
  context.announce("heal", target, amount);
  context.stage("healingRouted", healing);
  healing.left -= context.shift(target, "hp", healing.left, "healed");
  context.stage("healingSpilled", healing);
  if (healing.left) context.note(target, "healingLost", { values: { amount: healing.left } });
  settle(context, target);
  // Healing that does not wake a creature still stops it dying.
  if (target.state.status === "dying") setStatus(context, target, "stable", "healingStabilises");
}

export function healOne(
  context: Context,
  target: Creature,
  amount: number,
  manner: Pick<Healing, "directed" | "mundane"> = {},
): void {
  context.applyAtomically(target, () => applyHealing(context, { target, ...manner, left: amount }));
}

export function heal(context: Context, command: CommandOf<"heal">): void {
  const targets = command.to.map((id) => context.creature(id));
  const [roller = context.refuse("creatureGone")] = targets;
  const amount = rollAmount(context, roller, command.amount);
  context.note(null, "healingGiven", { values: { total: amount } });
  for (const target of targets) healOne(context, target, amount, { directed: command.directed });
}
