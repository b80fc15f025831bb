import { describe, expect, test } from "vitest";
import { readRecord, writeRecord } from "../../module/play/receipt-format";
import { PRESET_IDS } from "../../module/rules/presets";
import { caster, character, item, monster, scene } from "../cast";

const CONTROL_NAME = "Ordinary";

/** Plays a spell, a feature, a class and a weapon called `name`, and returns what came of it with the name removed. */
function playWithName(preset, name) {
  const withId = (_id, draft) => ({ ...draft, _id });
  const ward = { lasts: "minute", modifiers: [["bonus", "ac", "2"]] };
  const table = scene(preset, {
    hero: character(
      withId("class", caster(5, { name })),
      withId("spell", item("spell", name, { ...ward, ofClass: name, concentration: true, again: "standard" })),
      withId("feature", item("feature", name, { ofClass: name, uses: { max: 2 }, action: ward })),
      withId("weapon", item("weapon", name, { equipped: true, damage: ["1d8 slashing"] })),
    ),
    foe: monster(),
  });
  const steps = [];
  const play = (command) => {
    const card = table.give(command);
    const { receipt } = readRecord(writeRecord({ receipt: card.receipt }));
    const states = receipt.creatures.map(({ after: { spells, held, hp } }) => ({ spells, held, hp }));
    steps.push({ states, log: receipt.log.map(({ key }) => key), ac: [table.ac("hero"), table.ac("foe")] });
    return card;
  };
  const cast = play({ do: "cast", by: "hero", to: ["hero"], item: "spell" });
  table.undo(cast);
  steps.push(table.state("hero").spells);
  play({ do: "cast", by: "hero", to: ["hero"], item: "spell" });
  play({ do: "cast", by: "hero", to: ["foe"], item: "feature" });
  play({ do: "attack", by: "hero", to: "foe", weapon: "weapon", dice: { d20: [18], d8: [5] } });
  play({ do: "release", who: "hero", spell: name });
  return JSON.parse(JSON.stringify(steps).replaceAll(JSON.stringify(name), '"name"'));
}

describe.each(PRESET_IDS)("in %s", (preset) => {
  test("the control name's spell adds to AC until it is released", () => {
    const steps = playWithName(preset, CONTROL_NAME);
    const baseAc = preset === "albion" ? 9 : 10;
    expect([steps[0].ac, steps[1], steps.at(-1).ac]).toEqual([[baseAc + 2, 10], {}, [baseAc, 12]]);
  });

  test.each(["constructor", "__proto__", "toString", "hasOwnProperty", "a.b", "a|b", "$& {item}"])(
    "items called %s work as any others do",
    (name) => expect(playWithName(preset, name)).toEqual(playWithName(preset, CONTROL_NAME)),
  );
});
