import { floored } from "../../../engine/derive";
import { sum } from "../../../engine/log";
import { untilTurn } from "../../../engine/marks";
import { canAct, spend } from "../../../engine/procedures/actions";
import { aimsAtThing } from "../../../engine/procedures/attack";
import type { Rule } from "../../../engine/ruleset";

export const parry: Rule = {
  id: "parry",
  needs: ["fifth-edition"],
  asks: ["parry"],
  properties: ["parry"],
  on: {
    attackDefended(attack, context) {
      const { attacker, target, weapon, ranged, critical, total, ac, command } = attack;
      if (ranged || critical || aimsAtThing(command) || weapon.properties.includes("bypass")) return;
      const { grip, proficiency, modifiers } = context.figures(target);
      const blades = grip.weapons.filter(({ proficient, properties }) => proficient && properties.includes("parry"));
      const dagger = blades.some(({ special }) => special === "parrying-dagger");
      const isFree = (): boolean => dagger && !!target.state.marks.secondParry;
      const canParry = (): boolean => canAct(context, target) && (!target.state.marks.reaction || isFree());
      if (!blades.length) return;
      const bonus = blades.length > 1 ? proficiency : Math.floor(proficiency / 2);
      const terms = floored([...ac, context.term("parry", bonus)], modifiers);
      if (total >= sum(terms) || !context.offer(target, "parry", canParry, { attacker: attacker.name, bonus })) return;
      const free = isFree();
      if (!free) spend(context, target, "reaction");
      context.mark(target, "secondParry", dagger && !free ? untilTurn(context.time, target, "start") : null);
      attack.hit = false;
      context.note(target, "parries", { open: true });
      context.note(target, "armourClass", { values: { total: sum(terms) }, terms });
    },
  },
};
