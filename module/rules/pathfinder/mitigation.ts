import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { matching, numberIn } from "../../engine/modifiers";
import { wearAway } from "../../engine/procedures/damage";
import type { Behaviour } from "../../engine/ruleset";
import type { DamagePart, Hit, Means } from "../../engine/stages";
import { ENERGIES, isOneOf, WEAPON_DAMAGE_TYPES, type Bypass } from "../../engine/vocabulary";

/** The enhancement bonus at which a weapon counts as each of these. */
const AS_GOOD_AS: Partial<Record<Bypass, number>> = {
  silver: 3,
  "cold-iron": 3,
  adamantine: 4,
  good: 5,
  evil: 5,
  lawful: 5,
  chaotic: 5,
};

function bypasses(
  { reductionBypass, bypassNeedsAll }: Creature,
  { weapon, magical, silvered }: Means,
  { type }: DamagePart,
): boolean {
  const has = (bypass: Bypass): boolean =>
    bypass === type ||
    (bypass === "magic" && magical) ||
    (bypass === "silver" && silvered) ||
    !!weapon?.countsAs.includes(bypass) ||
    (weapon?.enhancement ?? 0) >= (AS_GOOD_AS[bypass] ?? Infinity);
  return reductionBypass.length > 0 && (bypassNeedsAll ? reductionBypass.every(has) : reductionBypass.some(has));
}

function reduceDamage(context: Context, { target, parts, means }: Hit): void {
  const physical = parts.filter(({ type }) => isOneOf(WEAPON_DAMAGE_TYPES, type));
  if (!target.damageReduction || means.weapon?.properties.includes("touch")) return;
  const stoppable = physical.filter((part) => !bypasses(target, means, part));
  if (stoppable.length < physical.length) context.note(target, "reductionBypassed");
  const amount = wearAway(stoppable, target.damageReduction);
  if (amount) context.note(target, "damageReduced", { values: { amount } });
}

function resistEnergy(context: Context, { target, parts }: Hit): void {
  const { modifiers } = context.figures(target);
  for (const part of parts) {
    const { type, amount: from } = part;
    const innate = isOneOf(ENERGIES, type) ? target.energyResistance[type] : 0;
    const best = Math.max(innate, ...matching(modifiers, "reduce", [type]).map(numberIn));
    if (wearAway([part], best)) context.note(target, "resists", { values: { type, from, to: part.amount } });
  }
}

export const mitigation: Behaviour = {
  uses: ["damageReduction"],
  on: {
    damageMitigated(hit, context) {
      reduceDamage(context, hit);
      resistEnergy(context, hit);
    },
  },
};
