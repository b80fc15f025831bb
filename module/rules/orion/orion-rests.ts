import type { Rule } from "../../engine/ruleset";
import { MINUTE } from "../../engine/vocabulary";
import { STANDARD_RESTS } from "../fifth/standard-rests";

export const orionRests: Rule = {
  id: "orion-rests",
  slot: "rests",
  reads: {
    derive(figures) {
      figures.rests = {
        recovery: { seconds: 5 * MINUTE, nights: 0, hitDice: 1, vitalityDie: true },
        ...STANDARD_RESTS,
      };
    },
  },
};
