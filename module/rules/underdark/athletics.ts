import type { Rule } from "../../engine/ruleset";

export const athletics: Rule = {
  id: "athletics",
  tests: {
    climb: undefined,
    swim: undefined,
    athletics: { kind: "skill", ability: "str" },
    "athletics-dex": { kind: "skill", ability: "dex", skill: "athletics" },
  },
};
