import type { Rule } from "../../engine/ruleset";
import { reachOfBody } from "../pathfinder/size";

/** The size and reach on a sheet are the creature's own: no spell or feature changes them. */
export const naturalStep: Rule = {
  id: "natural-step",
  needs: ["pathfinder"],
  reads: {
    derive(figures) {
      figures.step = Math.max(5, reachOfBody(figures.creature));
    },
  },
};
