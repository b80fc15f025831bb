import { derive } from "../engine/derive";
import { creatureOf, type ActorDraft } from "../engine/drafts";
import { joinFormulas, printFormula } from "../engine/formula";
import { sum } from "../engine/log";
import { attackProfile, certainDamage } from "../engine/procedures/attack-profile";
import type { Ruleset } from "../engine/ruleset";
import type { DamageType } from "../engine/vocabulary";
import { rulesetOf } from "../rules/catalogue";
import type { BaseGame } from "./conversion";

export interface Summary {
  level?: number;
  challenge?: number;
  maxHp: number;
  ac: number;
  attacks: { name: string; toHit: number; damage: string; damageTypes: DamageType[] }[];
}

/** A base game with no house rules. */
export const plainRules = (base: BaseGame): Ruleset => rulesetOf([base, "hit-points"]);

/** What our engine makes of an actor, under its base game with no house rules. */
export function summaryOf(base: BaseGame, actor: ActorDraft): Summary {
  const ruleset = plainRules(base);
  const creature = creatureOf(ruleset, actor);
  const figures = derive(ruleset, creature);
  const { level, challenge } = creature;
  const attacks = creature.weapons.map((weapon) => {
    const profile = attackProfile(ruleset, figures, weapon);
    const lines = certainDamage(profile);
    return {
      name: weapon.name,
      toHit: sum(profile.test.bonus),
      damage: printFormula(joinFormulas(lines.map(({ formula }) => formula))),
      damageTypes: [...new Set(lines.flatMap(({ type }) => type ?? profile.strike?.type ?? []))],
    };
  });
  return {
    // A fifth-edition monster has Hit Dice, which are no level.
    ...((base === "pathfinder" || actor.type === "character" || challenge === null) && { level }),
    ...(challenge !== null && { challenge }),
    maxHp: sum(figures.max.hp ?? []),
    ac: sum(figures.ac),
    attacks,
  };
}
