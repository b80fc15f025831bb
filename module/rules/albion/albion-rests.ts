import type { Rule } from "../../engine/ruleset";
import { DAY, HOUR } from "../../engine/vocabulary";

export const albionRests: Rule = {
  id: "albion-rests",
  slot: "rests",
  reads: {
    derive(figures) {
      figures.rests = {
        short: { seconds: 8 * HOUR, nights: 1, hitDice: Infinity },
        long: { seconds: 3 * DAY, nights: 3, hitDice: 0 },
      };
    },
  },
};
