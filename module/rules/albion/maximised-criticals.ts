import type { Author, RuleId } from "../../engine/log";
import type { Rule } from "../../engine/ruleset";
import type { Line } from "../../engine/stages";
import { diceAgain } from "../critical-dice";

/** The three readings of "maximum damage" differ only in what they add to the maximised dice. */
const maximised = (id: RuleId, extra: (lines: Line[], rule: Author) => Line[]): Rule => ({
  id,
  slot: "criticals",
  on: {
    criticalDamage({ attacker, damage }, context) {
      for (const line of damage) line.maximised = true;
      damage.push(...extra(damage, id));
      context.note(attacker, "maximised", { open: true });
    },
    damageIncoming(hit) {
      if (hit.critical) for (const defence of hit.defences) defence.ignoredBy = id;
    },
  },
});

export const maximisedCriticals = maximised("maximised-criticals", () => []);
export const maximumPlusRoll = maximised("maximum-plus-roll", diceAgain);
export const doubledMaximum = maximised("doubled-maximum", (lines, rule) =>
  diceAgain(lines, rule).map((line) => ({ ...line, maximised: true })),
);
