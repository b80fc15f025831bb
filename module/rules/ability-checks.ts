import type { Behaviour } from "../engine/ruleset";
import { ABILITIES } from "../engine/vocabulary";

/** The checks that both base games have. */
export const abilityChecks: Behaviour = {
  tests: {
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, { kind: "check", ability }])),
    initiative: { kind: "check", ability: "dex" },
  },
};
