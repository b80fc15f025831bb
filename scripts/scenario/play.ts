import { isDeepStrictEqual } from "node:util";
import { participants, type Command } from "../../module/engine/command";
import { english } from "./english";
import type { Scenario, Step } from "./format";
import { Game, type Hands } from "./game";
import { commandFor, creatureFor, report, rulesFor } from "./translate";

export type Report = Record<string, Record<string, unknown>>;

/** Refusals that mean the scenario is wrong, not that the rules forbid the step. */
const MISTAKES = ["badAmount", "badDie", "badFormula", "itemGone", "noSuchFactor", "noSuchTest", "weaponGone"];

export function handsFor({ dice, accept }: Pick<Step, "dice" | "accept">): Hands {
  const left = structuredClone(dice);
  return {
    roll({ size, count }) {
      const faces = left[`d${size}`]?.splice(0, count) ?? [];
      if (faces.length < count) throw new Error(`too few d${size} in "dice"`);
      return faces;
    },
    // Naming the next targets of a sweep is itself the choice to sweep.
    decide: ({ question }) => question === "sweep" || accept.includes(question),
  };
}

function give(game: Game, id: string, command: Command, hands: Hands): void {
  const stranger = participants(command).find((who) => !game.creatures.has(who));
  if (stranger) throw new Error(`there is no creature "${stranger}"`);
  const outcome = game.play(id, command, hands);
  if (outcome.result === "refused" && MISTAKES.includes(outcome.reason.key)) throw new Error(english(outcome.reason));
}

/** Does what Foundry's hooks do at the table: one turn ends as the next starts, and creatures catch up with the clock. */
function playStep(game: Game, step: Step, index: number, lastTurn: unknown): void {
  const everyone = [...game.creatures.keys()];
  const hands = handsFor(step);
  if (step.do === "turn" && typeof lastTurn === "string")
    give(game, `${index}end`, { do: "turn", who: lastTurn, phase: "end", to: everyone }, hands);
  if (step.do !== "undo") give(game, String(index), commandFor(step, everyone), hands);
  else if (typeof step.step === "number" && step.step < index) game.undo(String(step.step), hands);
  else throw new Error(`"step" must be an earlier step's index`);
  give(game, `${index}tick`, { do: "tick", to: everyone }, hands);
}

export function playScenario(scenario: Scenario): { game: Game; creatures: Report } {
  const ruleset = rulesFor(scenario);
  const cast = Object.entries(scenario.creatures).map(([id, spec]) => creatureFor(ruleset, id, spec));
  const game = new Game(ruleset, cast);
  let lastTurn: unknown;
  for (const [index, step] of scenario.steps.entries()) {
    try {
      playStep(game, step, index, lastTurn);
      if (step.do === "turn") lastTurn = step.who;
    } catch (error) {
      throw new Error(`step ${index} (${step.do}): ${(error as Error).message}`, { cause: error });
    }
  }
  const creatures = Object.fromEntries([...game.creatures].map(([id, creature]) => [id, report(ruleset, creature)]));
  return { game, creatures };
}

export function differences({ expect }: Scenario, creatures: Report): string[] {
  return Object.entries(expect).flatMap(([id, expected]) =>
    Object.entries(expected)
      .filter(([key, value]) => !isDeepStrictEqual(creatures[id]?.[key], value))
      .map(([key, value]) => `${id}.${key} is ${JSON.stringify(creatures[id]?.[key])}, not ${JSON.stringify(value)}`),
  );
}
