import type { Context } from "../../engine/context";
import { scoreModifier, type Creature } from "../../engine/creature";
import { sum, type Term } from "../../engine/log";
import type { Rule } from "../../engine/ruleset";
import type { Hit, Rest } from "../../engine/stages";

const PER_POINT = 10;

/** The other reading of a blow that crosses 0 HP: the part that spills counts towards wear as well. */
export const fullWear: Rule = { id: "full-wear", needs: ["vitality"] };

function collapseIfSpent(context: Context, creature: Creature): void {
  if (!creature.state.vitality) context.set(creature, "hp", 0, "vitalityGone");
}

function loseVitality(hit: Hit, context: Context): void {
  const { target, total, over, critical } = hit;
  const wear = (damage: number): number => Math.floor(damage / PER_POINT) * (critical ? 2 : 1);
  const label = critical ? "criticalWear" : "wear";
  const spill = context.term("pastZero", over);
  const readings: Term[][] = [
    [context.term(label, wear(total - over)), spill],
    [context.term(label, wear(total))],
    [context.term("criticalLeast", critical ? 1 : 0)],
  ];
  if (context.ruleset.has(fullWear.id)) readings.push([context.as(fullWear.id).term(label, wear(total)), spill]);
  const terms = readings.reduce((worst, next) => (sum(next) > sum(worst) ? next : worst)).filter(({ value }) => value);

  hit.excess = over - Math.max(0, target.state.vitality - wear(total - over));
  if (!terms.length) return;
  context.shift(target, "vitality", -sum(terms), "vitalityLost", { values: { total: sum(terms) }, terms });
  collapseIfSpent(context, target);
}

function tradeHitDie({ creature, terms, vitalityDie, ifAble }: Rest, context: Context): void {
  const { name, state } = creature;
  if (!vitalityDie || !terms.vitalityDie || state.vitality >= context.max(creature, "vitality")) return;
  if (context.shift(creature, "hitDice", -1, "dieForVitality")) context.shift(creature, "vitality", 1, "recovered");
  else if (!ifAble) context.refuse("noDieForVitality", { name });
}

export const vitality: Rule = {
  id: "vitality",
  slot: "health",
  uses: ["vitality"],
  reads: {
    derive(figures, reader) {
      const { kind, hasVitality, state } = figures.creature;
      if (kind !== "character" && !hasVitality) return;
      figures.max.vitality = [reader.term("conScore", figures.scores.con)];
      figures.downed &&= state.vitality <= 0;
    },
  },
  on: {
    damageSpilled(hit, context) {
      if (context.hasPool(hit.target, "vitality")) loseVitality(hit, context);
    },
    adjusted({ creature, pool, by }, context) {
      if (pool === "vitality" && by < 0) collapseIfSpent(context, creature);
    },
    healingRouted(healing, context) {
      const { target, left } = healing;
      if (target.state.hp < context.max(target, "hp")) return;
      healing.left -= PER_POINT * context.shift(target, "vitality", Math.floor(left / PER_POINT), "healingToVitality");
    },
    rested(rest, context) {
      const { creature, kind, share } = rest;
      if (!context.hasPool(creature, "vitality")) return;
      if (kind === "recovery") return tradeHitDie(rest, context);
      const terms = [
        kind === "long" ? context.term("level", creature.level) : context.term("base", 1),
        context.term("con", scoreModifier(context.figures(creature).scores.con)),
      ];
      const total = Math.floor(Math.max(1, sum(terms)) * share);
      context.shift(creature, "vitality", total, "restRestores", { values: { total }, terms });
    },
  },
};
