// Two creatures, toe to toe, played through the engine with nobody at the table.
import type { Command } from "../engine/command";
import type { Creature } from "../engine/creature";
import type { Answers, Need } from "../engine/questions";
import { resolve, type Outcome } from "../engine/resolve";
import type { Ruleset } from "../engine/ruleset";
import type { Random } from "./random";

export type Side = "hero" | "foe";
export const otherSide = (side: Side): Side => (side === "hero" ? "foe" : "hero");

export class Duel {
  readonly creatures: Record<Side, Creature>;
  time = 0;
  #orders = 0;

  constructor(
    readonly ruleset: Ruleset,
    creatures: Record<Side, Creature>,
    readonly random: Random,
  ) {
    this.creatures = { hero: { ...creatures.hero }, foe: { ...creatures.foe } };
  }

  isUp(side: Side): boolean {
    return this.creatures[side].state.status === "up";
  }

  /** A refused command changes nothing. */
  play(command: Command): Outcome {
    const table = { ruleset: this.ruleset, creatures: Object.values(this.creatures), time: this.time };
    const order = { id: String(++this.#orders).padStart(16, "0"), command, answers: {} };
    const outcome = resolve(table, order, { oracle: (need) => this.#answer(need) });
    for (const { before, after } of outcome.result === "done" ? outcome.receipt.creatures : [])
      this.creatures[before.id as Side].state = after;
    return outcome;
  }

  turn(side: Side, act: () => void): void {
    const to = [otherSide(side)];
    this.creatures[side].turn = "own";
    this.creatures[otherSide(side)].turn = "other";
    this.play({ do: "turn", who: side, phase: "start", to });
    act();
    this.play({ do: "turn", who: side, phase: "end", to });
  }

  /** Every offer is taken, such as a parry. To a save, yes would mean spending inspiration on it. */
  #answer(need: Need): Answers[string] {
    if (need.kind === "decision") return need.question !== "save";
    return Array.from({ length: need.count }, () => 1 + Math.floor(this.random() * need.size));
  }
}
