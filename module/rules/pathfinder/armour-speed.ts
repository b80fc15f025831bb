import type { Behaviour } from "../../engine/ruleset";
import { isSlowedBy } from "../armour-class";

/** A monster's printed speed has its armour in it. */
export const armourSpeed: Behaviour = {
  reads: {
    derive(figures, reader) {
      const { kind, armour, speed } = figures.creature;
      const suit = armour.find(({ category }) => category === "medium" || category === "heavy");
      if (kind === "character" && suit && isSlowedBy(figures, suit))
        figures.speed.push(reader.term("armour", -5 * Math.floor(speed / 15), suit.name));
    },
  },
};
