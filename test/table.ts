import { derive } from "../module/engine/derive";
import { isQuiet } from "../module/engine/resolve";
import { readScenario } from "../scripts/scenario/format";
import { handsFor, playScenario } from "../scripts/scenario/play";
import { commandFor } from "../scripts/scenario/translate";

export const HERO = { level: 5, con: 14, hitDie: 10, maxHp: 40 };
export const FOE = { kind: "npc", level: 5, str: 16, maxHp: 60 };

/** Plays steps on a hero and a foe. `rules` is a preset's id, or `{ preset, add, remove }`. */
export function play(rules, { hero = {}, foe = {}, ...others }, ...steps) {
  const creatures = { hero: { ...HERO, ...hero }, foe: { ...FOE, ...foe }, ...others };
  const mix = typeof rules === "string" ? { preset: rules } : rules;
  const { game, creatures: report } = playScenario(
    readScenario({ name: "test", ...mix, creatures, steps: steps.flat() }),
  );
  return { ...report, game, log: game.receipts.findLast(({ command }) => command.do !== "tick")?.log ?? [] };
}

export const swap = (preset, from, to) => ({ preset, remove: [from].flat(), add: [to].flat() });

export const hurt = (amount, more = {}) => ({ do: "damage", to: "hero", amount, type: "slashing", ...more });
export const heal = (amount, more = {}) => ({ do: "heal", to: "hero", amount, ...more });
export const rest = (kind, more = {}) => ({ do: "rest", who: "hero", kind, ...more });
export const save = (d20, more = {}) => ({ do: "deathSave", who: "hero", dice: { d20: [d20].flat() }, ...more });
export const undo = (step, more = {}) => ({ do: "undo", step, ...more });
/** The foe attacks the hero. */
export const attack = (weapon, dice, more = {}) => ({ do: "attack", by: "foe", to: "hero", weapon, dice, ...more });

/** One attack by an armed foe on a hero with AC 15. */
export function strike(rules, weapon, dice, { hero = {}, foe = {}, ...more } = {}) {
  return play(rules, { hero: { ac: 15, ...hero }, foe: { weapons: [weapon], ...foe } }, attack(weapon, dice, more));
}

/** For tests that give commands one by one, to see refusals and whose turn it is. */
export function table(rules, cast) {
  const { game } = play(rules, cast);
  const everyone = [...game.creatures.keys()];
  let count = 0;
  const give = ({ dice = {}, accept = [], ...step }) =>
    game.play(`card${count++}`, commandFor(step, everyone), handsFor({ dice, accept }));
  return {
    game,
    give,
    /** The key of the refusal, if there is one. */
    refusal: (step) => give(step).reason?.key,
    state: (id = "hero") => game.creatures.get(id).state,
    figures: (id = "hero") => derive(game.ruleset, game.creatures.get(id)),
    /** Starts a creature's turn in a fight that everyone is in. */
    turnOf(who) {
      const last = [...game.creatures.values()].find(({ turn }) => turn === "own");
      for (const [id, creature] of game.creatures)
        game.creatures.set(id, { ...creature, turn: id === who ? "own" : "other", place: everyone.indexOf(id) });
      const { round = 0, turn = Infinity } = game.moment ?? {};
      const next = everyone.indexOf(who);
      game.moment = { fight: "fight", round: next > turn ? round : round + 1, turn: next };
      if (last) give({ do: "turn", who: last.id, phase: "end" });
      give({ do: "turn", who, opening: !last });
      // At the table a quiet turn leaves no card.
      game.receipts = game.receipts.filter((receipt) => !isQuiet(receipt));
    },
  };
}

/** How a check came out: its total on d20s of 10 and 20, and what pulled it either way. */
export function check(rules, hero, test, more = {}) {
  const { log } = play(rules, { hero }, { do: "check", who: "hero", test, dice: { d20: [10, 20], d4: [3] }, ...more });
  const sides = log.map(({ key }) => key).filter((key) => key.endsWith("advantage"));
  return { total: log.find(({ key }) => key === "roll")?.values.total, sides };
}
