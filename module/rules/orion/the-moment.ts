import type { Rule } from "../../engine/ruleset";
import { pay } from "./spend-inspiration";

export const theMoment: Rule = {
  id: "the-moment",
  needs: ["inspiration-pool"],
  reads: {
    test({ creature, edges }, reader) {
      if (creature.state.marks.moment) edges.push({ ...reader.source("moment"), side: "advantage" });
    },
  },
  on: {
    d20({ test }, context) {
      context.mark(test.creature, "moment", null);
    },
  },
  performs: {
    moment(context, command) {
      const [by, to] = [context.creature(command.by), context.creature(command.to)];
      if (to.state.marks.moment) context.refuse("hasMoment", { name: to.name });
      pay(context, by, 1);
      context.mark(to, "moment", {}, "momentGiven");
    },
  },
};
