import { afflictionsOf, CURED, periodOf, type Affliction, type AfflictionState } from "../affliction";
import type { Context } from "../context";
import type { Creature } from "../creature";
import type { AfflictionKind, LogKey } from "../log";

export function changeAffliction(
  context: Context,
  creature: Creature,
  id: string,
  change: Partial<AfflictionState>,
  key?: LogKey,
): void {
  const next = { kind: "custom" as const, of: "", dc: 10, ...CURED, ...creature.state.afflictions[id], ...change };
  const values = { label: next.kind, named: creature.afflictions[id]?.name ?? "", stage: next.stage };
  context.put(creature, "afflictions", id, next, key ?? "noted", key ? { values, open: true } : { quiet: true });
}

export function afflictionOf(
  context: Context,
  creature: Creature,
  kind: AfflictionKind,
  of = "",
): Affliction | undefined {
  return afflictionsOf(context.ruleset, creature).find((each) => each.kind === kind && each.of === of);
}

/** Gives an affliction that the rules define, or takes the one that the creature has some stages further. */
export function afflict(context: Context, creature: Creature, kind: AfflictionKind, of = "", stages = 1): string {
  const fresh =
    context.id.slice(0, 14) + String(Object.keys(context.ruleset.afflictions).indexOf(kind)).padStart(2, "0");
  const [id, known] = Object.entries(creature.state.afflictions).find(
    ([, each]) => each.kind === kind && each.of === of,
  ) ?? [fresh];
  const stage = (known?.stage ?? 0) + stages;
  const terms = creature.afflictions[id] ?? context.ruleset.afflictions[kind];
  const period = terms ? periodOf({ ...terms, stage }) : null;
  const nextTick = known?.nextTick ?? (period && context.time + period);
  changeAffliction(context, creature, id, { kind, of, stage, nextTick }, "afflicted");
  return id;
}

export function cure(context: Context, creature: Creature, { id, kind }: Affliction): void {
  changeAffliction(context, creature, id, CURED, kind === "high" ? "wearsOff" : "cured");
}

export function ease(context: Context, creature: Creature, affliction: Affliction): void {
  if (affliction.stage > 1)
    changeAffliction(context, creature, affliction.id, { stage: affliction.stage - 1 }, "afflictionEases");
  else cure(context, creature, affliction);
}
