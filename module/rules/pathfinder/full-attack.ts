import type { CommandOf } from "../../engine/command";
import type { Context } from "../../engine/context";
import type { Weapon } from "../../engine/creature";
import { isUnarmed } from "../../engine/hands";
import { untilTurn } from "../../engine/marks";
import { canAct, spend, spendFullRound } from "../../engine/procedures/actions";
import { attack, readyWeapon } from "../../engine/procedures/attack";
import type { Swing } from "../../engine/procedures/attack-profile";
import { blowsAt } from "../../engine/procedures/blows";
import type { Behaviour } from "../../engine/ruleset";
import type { Attack, Figures } from "../../engine/stages";

const MOST_ATTACKS = 4;

/** The weapon's own attacks in a full attack, and then the other hand's if both fight. */
export function swingsOf({ creature, grip }: Figures, weapon: Weapon, paired: boolean): (Swing & { weapon: Weapon })[] {
  const count =
    weapon.natural && !isUnarmed(weapon) ? 1 : Math.min(MOST_ATTACKS, Math.max(1, Math.ceil(creature.baseAttack / 5)));
  const own = Array.from({ length: count }, (_, iteration) => ({ weapon, iteration, paired }));
  const other = weapon.properties.includes("double") ? weapon : grip.weapons.find(({ id }) => id !== weapon.id);
  return paired && other
    ? [...own, { weapon: other, offHand: true, strike: other === weapon ? weapon.strikes.at(-1) : undefined }]
    : own;
}

/** It stops when the target drops. What is left can be made one attack at a time against another. */
function fullAttack(context: Context, command: CommandOf<"attack">): void {
  const [attacker, target] = [context.creature(command.by), context.creature(command.to)];
  const swings = swingsOf(context.figures(attacker), readyWeapon(context, attacker, command.weapon), !!command.paired);
  if (command.paired && !swings.at(-1)?.offHand) context.refuse("noSecondWeapon", { name: attacker.name });
  spendFullRound(context, attacker);
  for (const { index, ruled } of blowsAt(context, [target], swings.length, command)) {
    const { weapon, strike, ...swing } = swings[index] ?? context.refuse("noSuchBlow", { name: attacker.name });
    if (index && (attacker.state.quantities[weapon.id] === 0 || !canAct(context, attacker))) return;
    const own = weapon.id === command.weapon ? command : { ...command, type: undefined, twoHanded: undefined };
    const otherEnd = swing.offHand && weapon.properties.includes("double") ? { type: strike?.type } : {};
    attack(context.as("core"), { ...own, ...swing, ...ruled, ...otherEnd, weapon: weapon.id });
  }
}

/** The mark's value has a bit for each attack of the round that has been made. */
function countAttack({ attacker, figures, weapon, iteration, offHand, command }: Attack, context: Context): void {
  const [made, bit] = [attacker.state.marks.attacks?.value ?? 0, 1 << (offHand ? MOST_ATTACKS : iteration)];
  const isLater = bit > 1 && !command.full;
  if (iteration >= swingsOf(figures, weapon, false).length || (isLater && made & bit))
    context.limit("noSuchBlow", { name: attacker.name });
  if (offHand && !swingsOf(figures, weapon, true).at(-1)?.offHand)
    context.limit("noSecondWeapon", { name: attacker.name });
  if (attacker.turn)
    context.mark(attacker, "attacks", { ...untilTurn(context.time, attacker, "start"), value: made | bit });
  if (command.full) return;
  if (!isLater) spend(context, attacker, "action");
  else if (made < 2) spend(context, attacker, "moveAction");
}

export const fullAttacks: Behaviour = {
  uses: ["fullAttack"],
  actions: ["standard", "moveAction", "opportunity"],
  on: {
    attackDeclared(attack, context) {
      const { attacker, paid, command } = attack;
      if (paid) return;
      if (command.reaction || (attacker.turn === "other" && !command.full)) spend(context, attacker, "opportunity");
      else countAttack(attack, context);
    },
  },
  performs: {
    attack: (context, command) => (command.full ? fullAttack(context, command) : attack(context.as("core"), command)),
  },
};
