import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { endSpell } from "../../engine/procedures/lasting";
import type { Rule } from "../../engine/ruleset";
import type { SpellHold } from "../../engine/stages";
import { getEntry } from "../../engine/state";
import { BODY_SLOTS, type BodySlot } from "../../engine/vocabulary";

interface Worn {
  name: string;
  /** The feature's id. Armour has none. */
  id?: string;
  slot: BodySlot;
}

export interface Body {
  slots: { slot: BodySlot; item?: Worn; spell?: string }[];
  /** Magic that is worn and does nothing: suppressed, or with no slot to go in. */
  idle: Worn[];
}

function magicWorn({ armour, features }: Creature): Worn[] {
  const suits = armour
    .filter(({ magical }) => magical)
    .map(({ name, category }): Worn => ({ name, slot: category === "shield" ? "shield" : "armour" }));
  return [...suits, ...features.flatMap(({ id, name, slot }) => (slot ? { id, name, slot } : []))];
}

/** Items go in their own slots and spells in any that are left. A spell keeps its place from an item put on later. */
export function bodyOf(creature: Creature): Body {
  const spells = Object.entries(creature.state.spells);
  const slots: Body["slots"] = BODY_SLOTS.map((slot) => ({
    slot,
    spell: spells.find(([, { suppresses }]) => suppresses === slot)?.[0],
  }));
  let room = slots.length - spells.length;
  const idle = magicWorn(creature).filter((item) => {
    const place = slots.find(({ slot, item: there }) => !there && (slot === "ring2" ? "ring" : slot) === item.slot);
    if (!place || (!place.spell && room-- < 1)) return true;
    place.item = item;
    return !!place.spell;
  });
  for (const [name] of spells.filter(([, { suppresses }]) => !suppresses)) {
    const place = slots.find(({ item, spell }) => !item && !spell);
    if (place) place.spell = name;
  }
  return { slots, idle };
}

function makeRoom(context: Context, hold: SpellHold): boolean {
  const { target, lasting } = hold;
  const [weakest] = Object.entries(target.state.spells)
    .filter(([, { harmful }]) => !harmful)
    .sort(([, a], [, b]) => a.level - b.level);
  if (weakest) return (endSpell(context, target, weakest[0]), true);
  const place = bodyOf(target).slots.findLast(({ item, spell }) => item && !spell);
  if (!place?.item) return false;
  hold.lasting = { ...lasting, suppresses: place.slot };
  context.note(target, "suppressed", { values: { item: place.item.name } });
  return true;
}

export const bodySlots: Rule = {
  id: "body-slots",
  uses: ["bodySlots"],
  reads: {
    modifiers(draft) {
      const idle = new Set(bodyOf(draft.creature).idle.flatMap(({ id }) => id ?? []));
      draft.modifiers = draft.modifiers.filter(({ feature = "" }) => !idle.has(feature));
    },
    derive({ creature, ac }) {
      for (const { name } of bodyOf(creature).idle.filter(({ id }) => !id)) {
        const term = ac.find((each) => each.name === name);
        if (term) term.value -= creature.armour.find((piece) => piece.name === name)?.enhancement ?? 0;
      }
    },
  },
  on: {
    spellHolding(hold, context) {
      const { target, name, lasting } = hold;
      if (bodyOf(target).slots.some(({ item, spell }) => !item && !spell)) return;
      hold.holds = lasting.harmful && makeRoom(context, hold);
      if (!hold.holds) context.note(target, "noBodySlot", { values: { item: name }, open: true });
    },
  },
  performs: {
    // The spell takes an item at once, so that nobody waits. Its bearer may then name another, one time.
    suppress(context: Context, { who, spell, slot }) {
      const creature = context.creature(who);
      const lasting = getEntry(creature.state.spells, spell);
      const place = bodyOf(creature).slots.find((each) => each.slot === slot && (each.spell ?? spell) === spell);
      if (!lasting?.suppresses || !place?.item) context.refuse("nothingToSuppress");
      if (lasting.chosen) context.limit("alreadyChosen", { name: creature.name });
      context.put(creature, "spells", spell, { ...lasting, suppresses: slot, chosen: true }, "suppressed", {
        values: { item: place.item.name },
      });
    },
  },
};
