import type { Source } from "../../../engine/log";
import { diceOf } from "../../../engine/procedures/dice";
import type { Attack } from "../../../engine/stages";

/** Single dice of the weapon's size: one more for a maul's 2d6 makes 3d6. */
export function addWeaponDice({ damage }: Attack, count: number, source: Source): void {
  const size = damage.find(({ label }) => label === "weapon")?.formula.dice[0]?.size;
  if (size) damage.push({ ...source, formula: diceOf(count, size) });
}
