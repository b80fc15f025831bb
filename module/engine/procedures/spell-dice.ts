import type { Context } from "../context";
import type { Creature, Weapon } from "../creature";
import { MOST_DICE, type Formula } from "../formula";
import { UNARMED } from "../hands";
import { sum, type Term } from "../log";
import { scale } from "../scaled";
import { spellFormula, type Metamagic } from "../spell";
import type { Casting, Line } from "../stages";
import type { DamageType } from "../vocabulary";
import { getActingFigures } from "./actions";
import { resolveAttack } from "./attack";
import { attackProfile } from "./attack-profile";
import type { Amendment } from "./blows";
import { testOf } from "./d20";
import { rollLine } from "./dice";

export interface Rolled {
  type: DamageType;
  amount: number;
}

/** A spell's roll, and its second if it has one. */
function linesOf(context: Context, { spell, scope }: Casting): (Line & { type: DamageType })[] {
  const line = (formula: Formula | null, type: DamageType): Line & { type: DamageType } =>
    formula && formula.dice.reduce((count, dice) => count + dice.count, 0) <= MOST_DICE
      ? { rule: "core", label: "dice", formula, type }
      : context.refuse("badFormula", { text: spell.step || spell.formula, most: MOST_DICE });
  const second = spell.effect === "damage" && spell.extra;
  return [
    line(spellFormula(spell, scope), spell.type),
    ...(second ? [line(scale(second, scope), spell.extraType)] : []),
  ];
}

export function rollSpell(context: Context, casting: Casting): Rolled[] {
  const { caster, feats } = casting;
  return linesOf(context, casting).map((line) => {
    const roll = (label: "dice" | Metamagic, maximised = false): Term =>
      rollLine(context, caster, { ...line, label, maximised });
    const maximised = feats.includes("maximize");
    const terms = [roll(maximised ? "maximize" : "dice", maximised)];
    if (feats.includes("empower"))
      terms.push(context.term("empower", Math.floor((maximised ? roll("empower").value : sum(terms)) / 2)));
    const amount = Math.max(0, sum(terms));
    context.note(null, "rolled", { values: { total: amount }, terms });
    return { type: line.type, amount };
  });
}

/** Gives whether it hit. With no bonus of its own it is Pathfinder's touch attack, whose damage metamagic may change. */
export function attackWithSpell(context: Context, casting: Casting, target: Creature, ruled: Amendment): boolean {
  const { caster, spell, toHit, facts, feats } = casting;
  const damages = spell.effect === "damage";
  const isAltered = damages && !toHit && feats.some((feat) => feat === "empower" || feat === "maximize");
  const [first, ...others] = isAltered ? rollSpell(context, casting) : [];
  const weapon: Weapon = {
    ...{ ...UNARMED, id: "", name: spell.name, ranged: spell.aim === "ray", reach: Infinity, abilityShare: 0 },
    ...{ magical: spell.source !== "feature", properties: toHit ? [] : ["touch"] },
    strikes: damages ? [{ formula: String(first?.amount ?? 0), type: spell.type }] : [],
    extra: others.map(({ amount, type }) => ({ formula: String(amount), type })),
  };
  const figures = getActingFigures(context, caster);
  const profile = attackProfile(context.ruleset, figures, weapon);
  if (toHit) {
    profile.test = testOf(context.ruleset, figures, "attack", ["attack", "spell"], toHit);
    profile.damage = damages ? linesOf(context, casting) : [];
    profile.threat = 20;
  } else if (isAltered) {
    for (const line of profile.damage) if (line.label === "weapon") line.name = spell.name;
  } else if (damages) {
    // A critical multiplies only what has no type of its own.
    profile.damage.unshift(
      ...linesOf(context, casting).map((line, index) => (index ? line : { ...line, type: undefined })),
    );
  }
  const distance = weapon.ranged ? undefined : 5;
  const command = { distance, ...facts?.[target.id], ...casting.options, by: caster.id, to: target.id, weapon: "" };
  return resolveAttack(context, { ...command, ...ruled, do: "attack" }, profile, true);
}
