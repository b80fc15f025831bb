import { readCommand } from "../module/engine/command";
import { derive } from "../module/engine/derive";
import { creatureOf } from "../module/engine/drafts";
import { UNARMED } from "../module/engine/hands";
import { sum } from "../module/engine/log";
import { rulesetOf } from "../module/rules/catalogue";
import { PRESETS } from "../module/rules/presets";
import { itemFrom } from "../scripts/pack-rows";
import { Game } from "../scripts/scenario/game";
import { handsFor } from "../scripts/scenario/play";

/** An item from a row as the packs have them. Its name is its id. */
export const item = (type, name, row = {}) => ({ ...itemFrom(type, { name, ...row }), _id: name });

export const SCORES = { str: 10, dex: 10, con: 10, int: 16, wis: 16, cha: 16 };
export const caster = (levels, row = {}) =>
  item("class", row.name ?? "Wizard", {
    levels,
    hitDie: 6,
    spellTable: "full",
    ability: "int",
    arcane: true,
    rituals: "any",
    ...row,
  });
export const character = (...items) => ({ type: "character", system: { scores: SCORES, maxHp: 40 }, items });
export const monster = (system = {}, ...items) => ({ type: "npc", system: { maxHp: 100, ...system }, items });

/** A table of creatures made from drafts, by id. `preset` may be a list of rules. */
export function scene(preset, cast) {
  const ruleset = rulesetOf(Array.isArray(preset) ? preset : PRESETS[preset]);
  const creatures = Object.entries(cast).map(([name, draft]) => creatureOf(ruleset, { ...draft, name }));
  const game = new Game(
    ruleset,
    creatures.map((each) => ({ ...each, weapons: [...each.weapons, UNARMED] })),
  );
  const everyone = Object.keys(cast);
  let count = 0;
  function give({ dice = {}, accept = [], ...input }) {
    const { command, reason } = readCommand(input);
    if (reason) throw new Error(JSON.stringify(reason));
    return game.play(`card${count++}`, command, handsFor({ dice, accept }));
  }
  const figures = (id) => derive(ruleset, game.creatures.get(id));
  return {
    ...{ game, give, figures },
    cast: (by, name, to = [], more = {}) => give({ do: "cast", by, item: name, to: [to].flat(), ...more }),
    hurt: (to, amount, dice) => give({ do: "damage", to: [to], parts: [{ amount }], dice }),
    undo: ({ receipt }) => game.undo(receipt.id, handsFor({ dice: {}, accept: [] })),
    state: (id) => game.creatures.get(id).state,
    ac: (id) => sum(figures(id).ac),
    /** Moves a fight of everyone, in the order that they are listed, on to a creature's turn. */
    turnOf(who, dice) {
      const last = [...game.creatures.values()].find(({ turn }) => turn === "own");
      if (last) give({ do: "turn", who: last.id, phase: "end", to: everyone, dice });
      for (const [id, each] of game.creatures)
        game.creatures.set(id, { ...each, turn: id === who ? "own" : "other", place: everyone.indexOf(id) });
      game.moment = { fight: "fight", round: 1, turn: everyone.indexOf(who) };
      if (last && everyone.indexOf(who) <= last.place) {
        game.time += 6;
        give({ do: "tick", to: everyone });
      }
      give({ do: "turn", who, to: everyone, dice });
    },
  };
}
