import type { Rule } from "../../engine/ruleset";
import type { Figures } from "../../engine/stages";
import { HOUR } from "../../engine/vocabulary";

export const STANDARD_RESTS: Figures["rests"] = {
  short: { seconds: HOUR, nights: 0, hitDice: Infinity },
  long: { seconds: 8 * HOUR, nights: 1, hitDice: 0 },
};

export const standardRests: Rule = {
  id: "standard-rests",
  slot: "rests",
  reads: {
    derive(figures) {
      figures.rests = STANDARD_RESTS;
    },
  },
};
