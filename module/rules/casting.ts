import { castingOf } from "../engine/casting";
import type { Context } from "../engine/context";
import type { Creature } from "../engine/creature";
import type { Modifier } from "../engine/modifiers";
import { aimsAtThing } from "../engine/procedures/attack";
import { cast, release } from "../engine/procedures/cast";
import { endIfSenseless, endOrphans, endSpellsBy, spendOnceSpells } from "../engine/procedures/lasting";
import { takeEffect } from "../engine/procedures/spell";
import { isKnownDead } from "../engine/procedures/status";
import { rechargeUses, refreshUses, restoreUses } from "../engine/procedures/uses";
import type { Behaviour } from "../engine/ruleset";
import { NO_POWER } from "../engine/spell";
import type { Attack, Blow } from "../engine/stages";
import { getEntry } from "../engine/state";

/** Stands in for a hidden attacker's name with a number, if `target` has a different effect of the rider's name. */
function nameUnseenRider(rider: NonNullable<Attack["weapon"]["rider"]>, target: Creature, number = 1): string {
  const name = number === 1 ? rider.name : `${rider.name} (${number})`;
  const listEffects = ({ modifiers }: { modifiers: readonly Modifier[] }): string =>
    modifiers.map(({ effect, on }) => `${effect} ${on}`).join();
  const present = getEntry(target.state.spells, name);
  return present && listEffects(present) !== listEffects(rider) ? nameUnseenRider(rider, target, number + 1) : name;
}

/** What else a weapon's hit does. Its damage joins the blow, so that it is one wound and not two. */
function ride(context: Context, { attacker, weapon: { rider }, target, command: { half } }: Attack, blow?: Blow): void {
  if (!rider || isKnownDead(context, target)) return;
  const power = {
    ...NO_POWER,
    ...rider,
    // Two effects of one name count once, and many monsters have a Bite. The target's sheet shows the name.
    name: context.isHidden(attacker) ? nameUnseenRider(rider, target) : `${rider.name} (${attacker.name})`,
    source: "feature",
    aim: "target",
    harmful: true,
    concentration: false,
  } as const;
  takeEffect(context, { ...castingOf(context.ruleset, context.figures(attacker), power), blow, options: { half } }, [
    target,
  ]);
}

/** Spells, features' actions and limited uses, as both base games have them. */
export const casting: Behaviour = {
  uses: ["spells"],
  asks: ["save", "auto-save"],
  on: {
    d20: ({ test }, context) => spendOnceSpells(context, test.creature, test.tags),
    attackAimed: ({ target }, context) => spendOnceSpells(context, target, ["attacked"]),
    attackHit(attack, context) {
      if (!attack.strike && !aimsAtThing(attack.command)) ride(context, attack);
    },
    attackLanding: ({ attack, blow }, context) => ride(context, attack, blow),
    turnStarted: (creature, context) => rechargeUses(context, creature),
    combatEnded: (creature, context) => refreshUses(context, creature),
    rested(rest, context) {
      restoreUses(context, rest);
      endSpellsBy(context, rest.creature, context.time + rest.terms.seconds);
    },
    finished(everyone, context) {
      for (const creature of everyone) endIfSenseless(context, creature);
      endOrphans(context);
    },
  },
  performs: { cast, release },
};
