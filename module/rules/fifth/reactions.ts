// Spells and features that answer a hit, such as Shield. Each is offered only when it would change the outcome.
import { castingOf, isLevelledSpell, slotsFor, takesSlot } from "../../engine/casting";
import type { Context } from "../../engine/context";
import { bonusesTo, floored } from "../../engine/derive";
import { sum, type QuestionKey, type Term, type Values } from "../../engine/log";
import { matching, type ActiveModifier } from "../../engine/modifiers";
import { canAct, spend } from "../../engine/procedures/actions";
import { aimsAtThing } from "../../engine/procedures/attack";
import { cast } from "../../engine/procedures/cast";
import { beats } from "../../engine/procedures/d20";
import { amountOf, wearAway } from "../../engine/procedures/damage";
import { formulaOf, rollLine } from "../../engine/procedures/dice";
import { usesOf } from "../../engine/procedures/uses";
import type { Behaviour } from "../../engine/ruleset";
import { workedOut } from "../../engine/scaled";
import { isGuard } from "../../engine/spell";
import type { Attack, Blow, DamagePart } from "../../engine/stages";

interface Guard {
  modifiers: ActiveModifier[];
  name: string;
  /** The level of the slot that it would take. */
  slot: number | undefined;
  /** Asks the target's player, and on a yes pays for it. */
  offer: (question: QuestionKey, values?: Values) => boolean;
}

/** The reactions that the target of an attack could pay for now. A spell takes the lowest slot that is left. */
function guardsAgainst(context: Context, attack: Attack): Guard[] {
  const { attacker, target, command } = attack;
  const powers = target.spells.filter(isGuard);
  if (!powers.length || aimsAtThing(command) || target.state.marks.reaction || !canAct(context, target)) return [];
  const guards = powers.flatMap((power): Guard | [] => {
    const { id: item, name, charge, source, prepared } = power;
    const casting = castingOf(context.ruleset, context.figures(target), power);
    const slot = takesSlot(casting, context.ruleset) ? (slotsFor(context.ruleset, casting)[0]?.level ?? 0) : undefined;
    const unprepared = isLevelledSpell(power) && source === "slot" && !prepared;
    const spent = charge && usesOf(context, target, charge) < (charge.cost || 1);
    if (slot === 0 || unprepared || spent || Object.hasOwn(target.state.spells, name)) return [];
    const from = context.source("base", name);
    return {
      name,
      slot,
      modifiers: power.modifiers.map((modifier) => ({ ...workedOut(modifier, casting.scope), source: from })),
      offer(question, values) {
        const findGuard = (): Guard | undefined => guardsAgainst(context, attack).find((each) => each.name === name);
        if (!context.offer(target, question, () => !!findGuard(), { ...values, attacker: attacker.name, item: name }))
          return false;
        cast(context, { do: "cast", by: target.id, to: [target.id], item, slot: findGuard()?.slot });
        if (!target.turn) spend(context, target, "reaction");
        return true;
      },
    };
  });
  // A spell that two classes know is offered once.
  return [...new Map(guards.map((guard) => [guard.name, guard])).values()];
}

const sees = (context: Context, { target, figures }: Attack): boolean =>
  !context.figures(target).conditions.has("blinded") && !figures.conditions.has("invisible");

function turnAside(attack: Attack, context: Context): void {
  if (attack.critical) return;
  const theirs = context.figures(attack.target);
  const isParryable =
    theirs.grip.weapons.some(({ ranged }) => !ranged) &&
    !attack.weapon.properties.includes("bypass") &&
    sees(context, attack);
  const kinds = isParryable ? ["attack", attack.ranged ? "ranged" : "melee"] : [];
  for (const { modifiers, name, offer } of guardsAgainst(context, attack)) {
    const bonus = sum([...bonusesTo(modifiers, "ac"), ...kinds.flatMap((kind) => bonusesTo(modifiers, kind, "parry"))]);
    const terms = floored([...attack.ac, context.term("parry", bonus, name)], theirs.modifiers);
    if (beats(attack, sum(terms)) || !offer("guard", { bonus })) continue;
    attack.hit = false;
    if (!Object.hasOwn(attack.target.state.spells, name)) context.note(attack.target, "parries", { open: true });
    return context.note(attack.target, "armourClass", { values: { total: sum(terms) }, terms });
  }
}

/** Each type gives up its half first, so that a resistance to one of them is not wasted. */
function halveSum(parts: readonly DamagePart[]): void {
  const half = Math.floor(amountOf(parts) / 2);
  for (const part of parts) wearAway([part], Math.floor(part.amount / 2));
  wearAway(parts, amountOf(parts) - half);
}

function soften({ attack, blow: { parts } }: { attack: Attack; blow: Blow }, context: Context): void {
  const total = amountOf(parts);
  if (!total) return;
  const effects = sees(context, attack) ? (["halveHit", "soften"] as const) : (["soften"] as const);
  for (const { modifiers, name: item, offer } of guardsAgainst(context, attack)) {
    const [found] = effects.flatMap((effect) => matching(modifiers, effect, attack.test.tags));
    if (!found || !offer("soften", { total })) continue;
    const terms: Term[] = [];
    if (found.effect === "halveHit") halveSum(parts);
    else {
      terms.push(rollLine(context, attack.target, { ...found.source, formula: formulaOf(context, found.value) }));
      wearAway(parts, Math.max(0, sum(terms)));
    }
    const values = { item, from: total, to: amountOf(parts) };
    return context.note(attack.target, "softened", { values, terms, open: true });
  }
}

export const reactions: Behaviour = {
  asks: ["guard", "soften"],
  on: { attackDefended: turnAside, attackLanding: soften },
};
