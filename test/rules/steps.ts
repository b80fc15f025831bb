import { withBearers } from "../../module/engine/casting";
import { participants } from "../../module/engine/command";
import { collectLateMarks } from "../../module/engine/late-marks";
import { everyoneAsked, withFaces } from "../../module/engine/questions";
import { createContinuation, listCommittedIds, mergeSteps, splitSteps } from "../../module/engine/receipt";
import { resolve } from "../../module/engine/resolve";
import { commandFor } from "../../scripts/scenario/translate";
import { handsWith } from "./arena";

/** Rolls what `order` needs and commits its next step, as the committing client does. Returns the outcome. */
export function commitStep(game, order, hands) {
  const creatures = withBearers([...new Set([...participants(order.command), ...listCommittedIds(order)])], (id) =>
    game.creatures.get(id),
  );
  const outcome = resolve({ ruleset: game.ruleset, creatures, time: game.time, moment: game.moment }, order);
  const { need, receipt } = outcome;
  if (need?.kind === "dice")
    return commitStep(game, { ...order, answers: withFaces(order.answers, need, hands.roll(need)) }, hands);
  if (receipt) game.commit(receipt);
  return outcome;
}

/** The order that follows from answering the question `key` of the paused card `id`. */
export function createAnswer(game, id, key, yes) {
  const order = createContinuation(game.receipts.find((receipt) => receipt.id === id));
  const steps = game.receipts.flatMap(splitSteps).filter(({ sequence }) => sequence >= order.earlier[0].sequence);
  const lateMarks = collectLateMarks(
    order,
    steps.sort((a, b) => a.sequence - b.sequence),
    game.moment,
  );
  return { ...order, lateMarks, answers: { ...order.answers, [key]: yes } };
}

let declarationCount = 0;

/** Declares a scenario step in an arena, and leaves its question open. */
export function declare({ game }, { dice, ...step }) {
  const id = `declared${declarationCount++}`;
  const command = commandFor(step, [...game.creatures.keys()]);
  let outcome = commitStep(game, { id, command, answers: {} }, handsWith({ dice }));
  return {
    id,
    getQuestion: () => outcome.need?.question,
    getRefusal: () => outcome.reason?.key,
    getReceipt: () => mergeSteps(game.receipts.find((receipt) => receipt.id === id)),
    /** Answers for the creature `subject`, or for the first that is asked. */
    answer(yes, { dice, subject } = {}) {
      const { key } = everyoneAsked(outcome.need).find((each) => each.subject === (subject ?? each.subject));
      outcome = commitStep(game, createAnswer(game, id, key, yes), handsWith({ dice }));
      return this.getReceipt().log.map((entry) => entry.key);
    },
  };
}
