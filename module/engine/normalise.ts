import { clingsToLife, type Creature } from "./creature";
import { derive } from "./derive";
import { sum } from "./log";
import { WHILE_DOWN } from "./marks";
import type { Ruleset } from "./ruleset";
import type { Figures } from "./stages";
import { isUntouched, withEntry, type State } from "./state";
import { LARGEST_NUMBER, POOLS, type Pool, type Status } from "./vocabulary";

export function poolRange(figures: Figures, pool: Pool): { min: number; max: number } {
  const min = pool === "woundPoints" && figures.negativeWounds ? -LARGEST_NUMBER : 0;
  return { min, max: Math.max(0, sum(figures.max[pool] ?? [])) };
}

/** The status that the creature's pools call for. Nothing here brings back the dead. */
export function statusDue({ creature, downed, doomed }: Figures): Status {
  const { status } = creature.state;
  if (doomed || status === "dead") return "dead";
  if (!downed) return "up";
  if (!clingsToLife(creature)) return "dead";
  return status === "up" ? "dying" : status;
}

/** Rules that allow one inspiration set the rest of a pool aside, and rules with a pool return it. */
function reserveInspiration(state: State, max: number): void {
  const moved = max > 1 ? -state.reservedInspiration : max && Math.max(0, state.inspiration - max);
  state.inspiration -= moved;
  state.reservedInspiration += moved;
}

/**
 * Stored numbers can be out of step with the rules: typed by a macro, or left from another rule set.
 * This gives the creature as these rules see it. Pools that they do not use keep their values.
 */
export function normalise(ruleset: Ruleset, stored: Creature): Creature {
  const creature = { ...stored, state: { ...stored.state } };
  const { state } = creature;
  const figures = derive(ruleset, creature);
  reserveInspiration(state, poolRange(figures, "inspiration").max);
  for (const pool of POOLS) {
    const { min, max } = poolRange(figures, pool);
    if (figures.max[pool]) state[pool] = Math.min(max, Math.max(min, state[pool]));
    else state[pool] = Math.min(state[pool], LARGEST_NUMBER);
  }
  state.status = statusDue(isUntouched(stored.state, state) ? figures : derive(ruleset, creature));
  if (state.status === "up" || state.status === "stable") state.successes = state.failures = 0;
  if (state.status !== "stable") Object.assign(state, { stableSince: null, wakeHours: 0 });
  if (state.status === "up" && WHILE_DOWN.some((id) => id in state.marks))
    state.marks = WHILE_DOWN.reduce((marks, id) => withEntry(marks, id, undefined), state.marks);
  return creature;
}

/** The state after someone sets values by hand. Giving health back to the dead raises them, as a GM would expect. */
export function setByHand(ruleset: Ruleset, creature: Creature, typed: Partial<State>): State {
  const state = { ...creature.state, ...typed };
  const restoresHealth = (["hp", "vitality", "woundPoints"] as const).some((key) => state[key] > creature.state[key]);
  if (state.status === "dead" && restoresHealth && !derive(ruleset, { ...creature, state }).downed) state.status = "up";
  if (state.status === "dying" && state.failures >= 3) state.failures = 0;
  return normalise(ruleset, { ...creature, state }).state;
}
