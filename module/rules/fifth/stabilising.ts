import { actor, spend } from "../../engine/procedures/actions";
import { rollCheck } from "../../engine/procedures/check";
import { setStatus } from "../../engine/procedures/status";
import type { Behaviour } from "../../engine/ruleset";

const DC = 10;

export const stabilising: Behaviour = {
  performs: {
    stabilise(context, command) {
      const [healer, patient] = [actor(context, command.by), context.creature(command.to)];
      const dying = patient.state.status === "dying";
      // While a fate is secret the check is always made, or a refusal would give it away.
      if (!dying && context.figures(patient).fateKnownTo === "all") context.refuse("notDying", { name: patient.name });
      spend(context, healer, "action");
      if (rollCheck(context, healer, "medicine", DC, command) >= DC && dying)
        setStatus(context, patient, "stable", "tended");
    },
  },
};
