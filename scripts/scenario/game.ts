import { withBearers } from "../../module/engine/casting";
import { participants, type Command } from "../../module/engine/command";
import type { Creature } from "../../module/engine/creature";
import type { Moment } from "../../module/engine/moment";
import type { State } from "../../module/engine/state";
import { withFaces, type Answers, type Decision, type DiceNeed, type Need } from "../../module/engine/questions";
import type { Order, Receipt } from "../../module/engine/receipt";
import { resolve, type Outcome } from "../../module/engine/resolve";
import type { Ruleset } from "../../module/engine/ruleset";
import { undo, type UndoOutcome } from "../../module/engine/undo";
import { rulesetOf } from "../../module/rules/catalogue";

/** Stands for the people at the table. */
export interface Hands {
  roll: (need: DiceNeed) => number[];
  decide: (need: Decision) => boolean;
}

function addAnswer(answers: Answers, need: Need, hands: Hands): Answers {
  return need.kind === "dice"
    ? withFaces(answers, need, hands.roll(need))
    : { ...answers, [need.key]: hands.decide(need) };
}

/** The engine with a memory and no Foundry: it keeps creatures, a clock and the receipts. */
export class Game {
  readonly creatures: Map<string, Creature>;
  time = 0;
  moment: Moment | undefined;
  receipts: Receipt[] = [];
  #sequence = 0;

  constructor(
    readonly ruleset: Ruleset,
    creatures: Creature[],
  ) {
    this.creatures = new Map(creatures.map((creature) => [creature.id, creature]));
  }

  setState(id: string, state: State): void {
    const creature = this.creatures.get(id);
    if (creature) this.creatures.set(id, { ...creature, state });
  }

  /** Applies the latest step of `receipt`, which replaces any earlier receipt with its id. */
  commit(receipt: Receipt): void {
    for (const { before, after } of receipt.creatures) this.setState(before.id, after);
    this.time = receipt.time.after;
    if (receipt.earlier) this.receipts = this.receipts.filter(({ id }) => id !== receipt.id);
    this.receipts.push({ ...receipt, sequence: ++this.#sequence });
  }

  play(id: string, command: Command, hands: Hands, answers: Answers = {}): Exclude<Outcome, { result: "needs" }> {
    const creatures = withBearers(participants(command), (who) => this.creatures.get(who));
    const outcome = resolve(
      { ruleset: this.ruleset, creatures, time: this.time, moment: this.moment },
      { id, command, answers },
    );
    if (outcome.result === "needs") return this.play(id, command, hands, addAnswer(answers, outcome.need, hands));
    if (outcome.result === "done") this.commit(outcome.receipt);
    return outcome;
  }

  undo(
    id: string,
    hands: Hands,
    instead?: Order,
    newAnswers: Record<string, Answers> = {},
  ): Exclude<UndoOutcome, { result: "needs" }> {
    const undone = this.receipts.find((receipt) => receipt.id === id);
    if (!undone) return { result: "refused", reason: { key: "nothingToUndo" } };
    const outcome = undo(
      {
        undone,
        instead,
        later: this.receipts.filter((receipt) => receipt !== undone),
        newAnswers,
        rulesetOf,
        getStandingAnswer: () => undefined,
      },
      { ruleset: this.ruleset, time: this.time, moment: this.moment, find: (who) => this.creatures.get(who) },
    );
    if (outcome.result === "needs") {
      const { need, order } = outcome;
      return this.undo(id, hands, instead, { ...newAnswers, [order.id]: addAnswer(order.answers, need, hands) });
    }
    if (outcome.result === "done") {
      for (const write of outcome.writes) this.setState(write.id, write.to);
      this.time = outcome.time;
      const replayed = new Map(outcome.replayed.map((receipt) => [receipt.id, receipt]));
      this.receipts = this.receipts
        .filter((old) => old !== undone || instead)
        .map((old) => replayed.get(old.id) ?? old);
    }
    return outcome;
  }
}
