import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import type { Rule } from "../../engine/ruleset";

function mark(context: Context, creature: Creature, lucky: boolean, fumbled: boolean): void {
  context.mark(creature, "lucky", lucky ? {} : null, lucky ? "luckGained" : "luckEnds");
  context.mark(creature, "fumbled", fumbled ? {} : null, fumbled ? "fumbled" : "fumbleEnds");
}

export const nextAttack: Rule = {
  id: "next-attack",
  reads: {
    test({ creature, name, bonus }, reader) {
      if (name !== "attack") return;
      if (creature.state.marks.lucky) bonus.push({ ...reader.term("luck", 2), kind: "luck" });
      if (creature.state.marks.fumbled) bonus.push(reader.term("fumble", -2));
    },
  },
  on: {
    attackDone({ attacker, critical, natural }, context) {
      mark(context, attacker, critical, natural === 1);
    },
    combatEnded(creature, context) {
      mark(context, creature, false, false);
    },
  },
};
