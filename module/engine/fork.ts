// A creature in the two timelines of an undo, and how a change that left no record is carried from one to the other.
import type { Creature } from "./creature";
import { computeLevelledPools } from "./level-change";
import type { Entry } from "./log";
import { MARK_IDS } from "./marks";
import { normalise } from "./normalise";
import type { Ruleset } from "./ruleset";
import { overlay, withEntry, type State } from "./state";
import { POOLS } from "./vocabulary";

export interface Fork {
  /** The creature as its latest record has it, which has the level that both states belong to. */
  creature: Creature;
  recorded: State;
  /** The state without the undone action. */
  replayed: State;
}

/** `state` as it would be stored for `found`, whose level and rules may differ from those of `creature`. */
function adaptState(ruleset: Ruleset, creature: Creature, found: Creature, state: State): State {
  const pools = creature.level === found.level ? {} : computeLevelledPools(ruleset, { ...creature, state }, found);
  return normalise(ruleset, { ...found, state: { ...state, ...pools } }).state;
}

/** Turns count a mark down without a record. That is not an edit, so where the replay changed the mark, it stands. */
function keepReplayedMarks(carried: State, recorded: State, replayed: State): State {
  const marks = MARK_IDS.reduce((all, id) => {
    const [found, was, is] = [carried.marks[id], recorded.marks[id], replayed.marks[id]];
    const isCountedDown = found && was && found.turns < was.turns && found.time === was.time;
    return isCountedDown && JSON.stringify(is) !== JSON.stringify(was) ? withEntry(all, id, is) : all;
  }, carried.marks);
  return { ...carried, marks };
}

/** The values that a user can type, each with the words that name it. */
function listTypedValues({ weapons, supplies }: Creature, state: State, keysFrom: State[]) {
  const getKeys = (field: "slots" | "uses"): string[] => keysFrom.flatMap((each) => Object.keys(each[field]));
  return [
    ...POOLS.map((pool) => ({ key: "poolKept" as const, values: { pool, value: state[pool] } })),
    { key: "statusKept" as const, values: { status: state.status } },
    ...[...weapons, ...supplies].map(({ id, name }) => ({
      key: "quantityKept" as const,
      values: { item: name, value: state.quantities[id] ?? -1 },
    })),
    ...getKeys("slots").map((key) => ({ key: "slotsKept" as const, values: { value: state.slots[key] ?? 0 } })),
    ...getKeys("uses").map((id) => ({
      key: "usesKept" as const,
      values: { item: keysFrom.find(({ uses }) => uses[id])?.uses[id]?.name ?? "", value: state.uses[id]?.spent ?? 0 },
    })),
  ];
}

/** An entry for each value that the undo would have changed, and that was typed over since. */
function listKeptValues(found: Creature, recorded: State, replayed: State): Entry[] {
  const states = [found.state, recorded, replayed];
  const [typed = [], was = [], is = []] = states.map((state) => listTypedValues(found, state, states));
  return typed.flatMap(({ key, values }, index): Entry | [] => {
    const distinct = new Set([values, was[index]?.values, is[index]?.values].map((each) => JSON.stringify(each)));
    return distinct.size < 3 ? [] : { rule: "core", key, subject: found.id, values: { ...values, name: found.name } };
  });
}

/** The state of `found` in the replayed timeline. What differs from the record, a level aside, was typed and wins. */
export function carryState(ruleset: Ruleset, fork: Fork, found: Creature): { state: State; notes: Entry[] } {
  const recorded = adaptState(ruleset, fork.creature, found, fork.recorded);
  const replayed = adaptState(ruleset, fork.creature, found, fork.replayed);
  const state = keepReplayedMarks(overlay(replayed, recorded, found.state), recorded, replayed);
  return { state, notes: listKeptValues(found, recorded, replayed) };
}
