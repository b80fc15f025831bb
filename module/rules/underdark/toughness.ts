import type { Rule } from "../../engine/ruleset";
import { addToughness, isTough } from "../pathfinder/toughness";

export const toughness: Rule = {
  id: "toughness",
  uses: ["toughness"],
  reads: {
    derive(figures, reader) {
      if (isTough(figures)) figures.max.woundPoints?.push(reader.term("toughness", 3));
      if (!reader.ruleset.has("pathfinder")) addToughness(figures, reader);
    },
  },
};
