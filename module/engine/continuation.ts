// An action that has waited on a question is run again from its start, on the recorded input of each committed step.
// Where each of those steps paused, the creatures and the clock are replaced by the next step's input.
import type { Command } from "./command";
import type { Context } from "./context";
import type { Creature } from "./creature";
import { copyLimits, listResetLimits } from "./late-marks";
import type { Moment } from "./moment";
import { canAct } from "./procedures/actions";
import type { Step } from "./receipt";
import type { Run } from "./run";

export interface StepInput {
  creatures: readonly Creature[];
  time: number;
  pauseKeys: readonly string[];
}

/** `creatures` as a step at `moment` plays them: with the limits of the turn at `declared`, where those have been reset. */
export function applyLateMarks(
  creatures: readonly Creature[],
  declared: Moment | undefined,
  { moment, lateMarks }: Pick<Step, "moment" | "lateMarks">,
): Creature[] {
  return creatures.map((creature) => {
    const limits = listResetLimits(creature, declared, moment);
    const marks = copyLimits(creature.state.marks, limits, lateMarks?.[creature.id]);
    return limits.length ? { ...creature, state: { ...creature.state, marks } } : creature;
  });
}

export function getStepInput(step: Step, declared: Moment | undefined): StepInput {
  const { creatures, time, pauseKeys = [] } = step;
  const inputs = creatures.map(({ before }) => before);
  return { creatures: applyLateMarks(inputs, declared, step), time: time.before, pauseKeys };
}

/** The creatures of the step after `previous`. Each keeps its name and turn, and a deleted one its last state. */
export function carryCreatures(previous: Step, current: readonly Creature[]): Creature[] {
  const carried = new Map(previous.creatures.map(({ before, after }) => [before.id, { ...before, state: after }]));
  for (const creature of current) {
    const { name, turn } = carried.get(creature.id) ?? creature;
    carried.set(creature.id, { ...creature, name, turn });
  }
  return [...carried.values()];
}

/** Procedures hold references to creatures and their states, so those are overwritten in place. */
export function loadStepInput(run: Run, { creatures, time, pauseKeys }: StepInput): void {
  for (const creature of creatures) {
    const loaded = run.creatures.get(creature.id);
    if (loaded) Object.assign(loaded, creature, { state: Object.assign(loaded.state, creature.state) });
    else run.creatures.set(creature.id, { ...creature, state: { ...creature.state } });
  }
  run.figures.clear();
  Object.assign(run, { time, pauseKeys, log: [], happenings: [] });
}

/** Loads `input` after a pause. The acting creature finishes what it declared, even if it can no longer act. */
export function resumeAction(context: Context, run: Run, command: Command, input: StepInput): void {
  const actor = "by" in command && typeof command.by === "string" ? context.find(command.by) : undefined;
  const figures = actor && canAct(context, actor) && context.figures(actor);
  loadStepInput(run, input);
  if (actor && figures && !canAct(context, actor)) run.declaredFigures.set(actor, figures);
}
