import type { Creature } from "./creature";
import { carryState, type Fork } from "./fork";
import type { Entry } from "./log";
import { MissedTurns } from "./missed-turns";
import { aged, type Moment } from "./moment";
import type { Receipt } from "./receipt";
import type { Ruleset } from "./ruleset";
import { overlay, sameState, type State } from "./state";

/** The creatures and the clock as they were recorded, and as they would be without the undone action. */
export class Timelines {
  /** Only the creatures that differ between the two. */
  readonly forks = new Map<string, Fork>();
  readonly #keptValues = new Map<string, Entry>();
  readonly #missedTurns = new MissedTurns();
  readonly #turnIndexes = new Map<string, number>();
  #clock: { recorded: number; replayed: number };
  #moment: Moment | undefined;

  /** `steps` are those to follow, oldest first. */
  constructor(first: Receipt, steps: readonly Receipt[]) {
    for (const { creatures, moment } of steps.toReversed()) {
      if (moment?.actingId) this.#turnIndexes.set(moment.actingId, moment.turn);
      for (const { before } of creatures) if (before.place !== null) this.#turnIndexes.set(before.id, before.place);
    }
    this.#clock = { recorded: first.time.before, replayed: first.time.before };
    this.#moment = first.moment;
  }

  /** What the undo leaves for the GM to know: typed values that stand, and turns that were not played. */
  get notes(): Entry[] {
    return [...this.#keptValues.values(), ...this.#missedTurns.notes];
  }

  /** `found` as it would be in the replayed timeline. */
  carryCreature(ruleset: Ruleset, found: Creature): Creature {
    const fork = this.forks.get(found.id);
    if (!fork) return found;
    const { state, notes } = carryState(ruleset, fork, found);
    for (const note of notes) this.#keptValues.set(JSON.stringify(note), note);
    return { ...found, state };
  }

  /** Time that passed without a record is carried as a difference. A clock that was set back by hand stands. */
  carryClock(found: number): number {
    const { recorded, replayed } = this.#clock;
    // Stepping back through a combat also moves the clock back, but never by half of what was undone.
    if (recorded - found <= Math.abs(recorded - replayed) / 2) return found + replayed - recorded;
    if (recorded !== replayed) this.#keptValues.set("clock", { rule: "core", key: "clockKept" });
    return found;
  }

  /** `time` is the replayed timeline's at `to`. */
  passTurnsUntil(to: Moment | undefined, time: number): void {
    const span = { from: this.#moment, to, time, placeOf: (id: string) => this.#turnIndexes.get(id) };
    for (const fork of this.forks.values()) {
      this.#missedTurns.add(fork, span);
      fork.replayed = aged(fork.replayed, fork.recorded, span);
    }
    this.#moment = to;
  }

  /** Those of `found` whose latest change is on a card that has not been followed. */
  filterUnrecorded(found: readonly Creature[]): Creature[] {
    return found.filter(({ id, state }) => state.lastCard !== (this.forks.get(id)?.recorded ?? state).lastCard);
  }

  /** Moves past a recorded step. `replayed` has its creatures, with any others, and the clock after the replay. */
  advance(step: Receipt, replayed: { creatures: Receipt["creatures"]; time: number }): void {
    const recordedPairs = new Map(step.creatures.map((pair) => [pair.before.id, pair]));
    for (const { before, after } of replayed.creatures) {
      // Overlaying keeps the items that an earlier card saw and this one did not.
      const known: State =
        this.forks.get(before.id)?.recorded ?? recordedPairs.get(before.id)?.before.state ?? before.state;
      const recorded = overlay(known, known, recordedPairs.get(before.id)?.after ?? known);
      if (sameState(recorded, after)) this.forks.delete(before.id);
      else this.forks.set(before.id, { creature: before, recorded, replayed: after });
    }
    this.#clock = { recorded: step.time.after, replayed: replayed.time };
  }
}
