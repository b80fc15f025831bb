import type { CommandOf } from "../command";
import type { Context } from "../context";
import { untilTurn } from "../marks";
import { settle } from "./status";

/** The dying rule in force supplies the roll. */
export function deathSave(context: Context, command: CommandOf<"deathSave">): void {
  const creature = context.creature(command.who);
  const { name, state } = creature;
  const dying = state.status === "dying";
  // A player who may not know their own fate goes through the motions, or a refusal would tell them.
  const pretence = !dying && context.figures(creature).fateKnownTo === "gm";
  const { saveOwed } = state.marks;
  context.mark(creature, "saveOwed", null);
  if (command.offered) {
    if (!(dying || pretence) || state.marks.saveRolled) return;
    // One who puts it off may roll from the sheet, with options. If not, it is rolled as their turn ends.
    if (!saveOwed && !context.ask(creature, "death-save", undefined, true))
      return context.mark(creature, "saveOwed", untilTurn(context.time, creature, "start"));
  } else if (!dying && !pretence) context.refuse("notDying", { name });

  if (state.marks.saveRolled) context.limit("saveAlreadyRolled", { name });
  if (creature.turn) context.mark(creature, "saveRolled", untilTurn(context.time, creature, "start"));
  if (pretence) return context.note(creature, "noSaveNeeded");
  context.stage("deathSave", { creature, options: command });
  settle(context, creature);
}
