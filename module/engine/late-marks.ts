// A late answer counts in the turn that asked. Once a turn has reset a limit such as the reaction, the answer is held to
// what was spent of that limit before the reset, and leaves the new one alone.
import type { Creature } from "./creature";
import type { Marks } from "./marks";
import { turnsPassed, type Moment } from "./moment";
import type { Order, Receipt } from "./receipt";
import { withEntry } from "./state";

const LIMITS = ["reaction", "secondParry", "opportunity", "ridersUsed"] as const;
type Limit = (typeof LIMITS)[number];

/** Marks by creature id. */
export type MarksById = Record<string, Marks>;

/** The limits of `creature` that have been reset between the moments `from` and `to`. */
export function listResetLimits({ id, place }: Creature, from: Moment | undefined, to: Moment | undefined): Limit[] {
  if (!from || place === null) return [];
  const span = { from, to, placeOf: () => place };
  return LIMITS.filter((limit) =>
    turnsPassed(limit === "ridersUsed" ? { of: "", phase: "end" } : { of: id, phase: "start" }, span),
  );
}

/** `marks` with the entries for `limits` taken from `source`. */
export const copyLimits = (marks: Marks, limits: readonly Limit[], source: Marks = {}): Marks =>
  limits.reduce((all, limit) => withEntry(all, limit, source[limit]), marks);

/**
 * What each creature of a paused `order` spent, before their reset, of the limits that have been reset by `moment`.
 * `steps` are the order's own steps and every step since its declaration, oldest first.
 */
export function collectLateMarks(
  order: Order,
  steps: readonly Receipt[],
  moment: Moment | undefined,
): MarksById | undefined {
  const declared = order.asked?.moment;
  const entries = (order.earlier?.at(-1)?.creatures ?? []).flatMap(({ before: creature }) => {
    const limits = listResetLimits(creature, declared, moment);
    const marks = (limits.length ? steps : []).reduce<Marks>((all, step) => {
      const after = step.creatures.find(({ before }) => before.id === creature.id)?.after;
      const laterLimits = listResetLimits(creature, declared, step.asked?.moment ?? step.moment);
      const spent = {
        ...copyLimits(after?.marks ?? {}, listResetLimits(creature, declared, step.moment)),
        ...step.expiredMarks?.[creature.id],
      };
      return copyLimits(
        all,
        limits.filter((limit) => spent[limit] && !laterLimits.includes(limit)),
        spent,
      );
    }, {});
    return Object.keys(marks).length ? [[creature.id, marks] as const] : [];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}
