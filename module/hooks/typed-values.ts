import { normalise } from "../engine/normalise";
import { isOneOf, POOLS } from "../engine/vocabulary";
import { isByCommitter } from "../play/origin";
import { activeRules } from "../play/settings";
import { snapshot } from "../play/snapshot";

/** Adds the time to an update that wounds or downs a creature without a card, as damage would have recorded it. */
export function recordTypedInjury(
  actor: Actor.Implementation,
  changes: { system?: object | null },
  options: object,
): void {
  const typed = Object.entries(changes.system ?? {}).flatMap(([field, change]: [string, unknown]) => {
    const value = isOneOf(POOLS, field) ? (change as { value?: unknown } | null)?.value : undefined;
    return typeof value === "number" ? [[field, value] as const] : [];
  });
  if (!typed.length || !actor.isCreature || actor.pack || isByCommitter(options)) return;
  const creature = snapshot(actor);
  const { state } = creature;
  const next = normalise(activeRules(), { ...creature, state: { ...state, ...Object.fromEntries(typed) } }).state;
  const now = game.time.worldTime;
  changes.system = {
    ...(next.woundPoints < state.woundPoints && { lastWounded: now }),
    ...(state.status === "up" && next.status !== "up" && { lastDowned: now }),
    ...changes.system,
  };
}
