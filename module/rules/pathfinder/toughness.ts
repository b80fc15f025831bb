import { matching } from "../../engine/modifiers";
import type { Behaviour, Reader } from "../../engine/ruleset";
import type { Figures } from "../../engine/stages";

export const isTough = ({ creature, modifiers }: Figures): boolean =>
  creature.toughness || matching(modifiers, "toughness").length > 0;

/** A maximum typed on the sheet already has the feat's hit points in it. */
export function addToughness(figures: Figures, reader: Reader): void {
  const { creature, max } = figures;
  if (isTough(figures) && creature.classes.length) max.hp?.push(reader.term("toughness", Math.max(3, creature.level)));
}

export const toughness: Behaviour = { uses: ["toughness"], reads: { derive: addToughness } };
