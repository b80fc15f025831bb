import { sum } from "../../engine/log";
import type { Rule } from "../../engine/ruleset";

export const bloodied: Rule = {
  id: "bloodied",
  reads: {
    derive({ creature: { state }, max, conditions }) {
      if (state.status === "up" && 2 * state.hp <= sum(max.hp ?? [])) conditions.add("bloodied");
    },
  },
};
