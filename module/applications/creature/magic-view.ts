import { castingClasses, castingOf, slotsLeft, slotsOf } from "../../engine/casting";
import type { Gear } from "../../engine/items";
import { sum } from "../../engine/log";
import { matching } from "../../engine/modifiers";
import type { Ruleset } from "../../engine/ruleset";
import { NO_POWER } from "../../engine/spell";
import type { Figures } from "../../engine/stages";
import { getEntry } from "../../engine/state";
import { duration, say, signed } from "../../play/words";
import { preparationOf } from "../../rules/preparation";
import { bodyOf } from "../../rules/underdark/body-slots";

function bodyView({ creature }: Figures): object {
  const { slots, idle } = bodyOf(creature);
  const [choosing] =
    Object.entries(creature.state.spells).findLast(([, each]) => each.suppresses && !each.chosen) ?? [];
  return {
    slots: slots.map(({ slot, item, spell }) => ({
      slot,
      label: say(`BodySlot.${slot}`),
      item: item?.name,
      spell,
      holds: spell ? (getEntry(creature.state.spells, spell)?.harmful ? "harm" : "spell") : item ? "item" : "nothing",
      choosing: item && (spell ?? choosing) === choosing && choosing,
    })),
    choosing,
    crowded: idle
      .filter((worn) => !slots.some(({ item }) => item === worn))
      .map(({ name }) => name)
      .join(", "),
  };
}

export function lastingSpells({ creature: { state } }: Figures): object[] {
  const left = (until: number | null): string | false =>
    until !== null && duration(Math.max(0, until - game.time.worldTime));
  return [
    ...Object.entries(state.held).map(([spell, { until, concentration }]) => ({
      ...{ spell, action: "release", tone: "gain", left: left(until) },
      text: concentration ? say("Magic.concentrating", { item: spell }) : spell,
    })),
    ...Object.entries(state.spells).map(([spell, { until, harmful }]) => ({
      spell,
      tone: !harmful && "gain",
      action: "endSpell",
      left: left(until),
      text: spell,
    })),
  ];
}

export function magicView(ruleset: Ruleset, figures: Figures, gear: readonly Gear[]): object {
  const { creature } = figures;
  const classes = castingClasses(creature);
  const casters = (classes.length || !creature.casterLevel ? classes : [undefined]).map((of) => {
    const { scope, dc, toHit } = castingOf(ruleset, figures, { ...NO_POWER, level: 0 }, of);
    const prepared = of && preparationOf(ruleset, figures, gear, of);
    const name = of?.name ?? creature.name;
    return {
      heading: toHit
        ? say("Magic.casterAims", { name, dc, toHit: signed(sum(toHit)) })
        : say("Magic.caster", { name, level: scope.level, dc }),
      prepared:
        prepared && say(prepared.count > prepared.most ? "Magic.overPrepared" : "Magic.preparedOf", { ...prepared }),
    };
  });
  const slots = slotsOf(ruleset, figures).map((pool) => ({
    ...pool,
    left: slotsLeft(creature, pool),
    label: [
      classes.length > 1 && classes.find(({ id }) => id === pool.of)?.name,
      say(pool.per === "short" ? "Magic.pact" : "Magic.level", { level: pool.level }),
    ]
      .filter(Boolean)
      .join(" "),
  }));
  return {
    casters,
    slots,
    body: ruleset.uses("bodySlots") && bodyView(figures),
    canCraft: ruleset.uses("components") && matching(figures.modifiers, "craft").length > 0,
  };
}
