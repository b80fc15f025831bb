import type { Context } from "../../engine/context";
import type { Weapon } from "../../engine/creature";
import { untilTurn } from "../../engine/marks";
import { spend, spendAttack } from "../../engine/procedures/actions";
import type { Behaviour } from "../../engine/ruleset";
import type { Attack, Figures } from "../../engine/stages";

const isLightMelee = ({ ranged, properties }: Weapon): boolean => !ranged && properties.includes("light");

/** Whether the weapon is one of a pair that allows two-weapon fighting. */
export function isPaired({ grip }: Figures, weapon: Weapon): boolean {
  return (
    grip.weapons.length === 2 && grip.weapons.every(isLightMelee) && grip.weapons.some(({ id }) => id === weapon.id)
  );
}

function payForOffHand({ attacker, figures, weapon }: Attack, context: Context): void {
  const values = { name: attacker.name };
  if (!isPaired(figures, weapon)) context.limit("notPaired", values);
  const first = attacker.state.marks.attacks?.about;
  if (attacker.turn && (!first || first === weapon.id)) context.limit("mainHandFirst", values);
  spend(context, attacker, "bonusAction");
}

function payForAttack({ attacker, weapon }: Attack, context: Context): void {
  // These allow one shot for the whole action, whatever Extra Attack says.
  const slow = weapon.properties.includes("loading") || weapon.special === "net";
  const { reloading, spareAction } = attacker.state.marks;
  if (reloading?.about === weapon.id && spareAction) context.mark(attacker, "attacks", null);
  else if (reloading?.about === weapon.id) context.limit("oneShot", { weapon: weapon.name });
  spendAttack(context, attacker, weapon.id);
  if (slow && attacker.turn)
    context.mark(attacker, "reloading", { ...untilTurn(context.time, attacker, "start"), about: weapon.id });
}

export const actions: Behaviour = {
  uses: ["actions"],
  actions: ["action", "bonusAction", "reaction"],
  asks: ["opportunity"],
  on: {
    attackDeclared(attack, context) {
      const { attacker, command } = attack;
      if (attack.paid) return;
      if (command.reaction || attacker.turn === "other") spend(context, attacker, "reaction");
      else if (command.offHand) payForOffHand(attack, context);
      else payForAttack(attack, context);
    },
  },
};
