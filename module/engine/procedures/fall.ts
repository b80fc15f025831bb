import type { CommandOf } from "../command";
import type { Context } from "../context";
import { inflict } from "./condition";
import { landHit, plainBlow } from "./damage";
import { rollAmount } from "./dice";
import { isKnownDead } from "./status";

const MOST_DICE = 20;

export function fall(context: Context, { who, feet }: CommandOf<"fall">): void {
  const creature = context.creature(who);
  const total = rollAmount(context, creature, `${Math.min(MOST_DICE, Math.floor(feet / 10))}d6`);
  context.note(null, "damageGiven", { values: { total, type: "bludgeoning" } });
  const { taken: damage } = landHit(context, creature, plainBlow(total, "bludgeoning"));
  const isDead = creature.state.status === "dead";
  // A secretly dead creature lands prone too, or its token's icons would differ from a dying one's.
  if (isDead ? isKnownDead(context, creature) : !damage) return;
  inflict(context, creature, "prone");
  if (!isDead) context.stage("fell", { creature, damage });
}
