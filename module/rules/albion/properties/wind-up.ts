import { untilTurn } from "../../../engine/marks";
import { actor, spendAttack } from "../../../engine/procedures/actions";
import { readyWeapon } from "../../../engine/procedures/attack";
import type { Rule } from "../../../engine/ruleset";
import { addWeaponDice } from "./extra-dice";

/** The other reading, which lets a character with one attack a turn use the property. */
export const longWindUp: Rule = { id: "long-wind-up", needs: ["wind-up"] };

export const windUp: Rule = {
  id: "wind-up",
  needs: ["fifth-edition"],
  properties: ["wind-up"],
  on: {
    attackHit(attack, context) {
      if (attack.attacker.state.marks.woundUp?.about !== attack.weapon.id) return;
      addWeaponDice(attack, 3, context.source("woundUp"));
      context.mark(attack.attacker, "woundUp", null);
    },
  },
  performs: {
    windUp(context, command) {
      const creature = actor(context, command.who);
      const weapon = readyWeapon(context, creature, command.weapon);
      if (!weapon.properties.includes("wind-up")) context.refuse("lacksProperty", { weapon: weapon.name });
      spendAttack(context, creature, weapon.id);
      const until = untilTurn(context.time, creature, context.ruleset.has(longWindUp.id) ? "end" : "start");
      context.mark(creature, "woundUp", { ...until, about: weapon.id }, "windsUp", { weapon: weapon.name });
    },
  },
};
