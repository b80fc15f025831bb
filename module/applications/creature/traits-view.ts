import type { Creature } from "../../engine/creature";
import type { Gear } from "../../engine/items";
import { challengeText, say } from "../../play/words";

/** What a creature is and what it shrugs off, in one line under its name. */
export function traitsLine(creature: Creature, type: string, gear: readonly Gear[]): string {
  const { kind, size, challenge, classes, mundaneDefence, silverHarms, damageReduction, reductionBypass } = creature;
  const isNpc = kind === "npc";
  const defences = (["immune", "resist", "vulnerable"] as const).map(
    (list) =>
      creature[list].length &&
      `${say(`Sheet.${list}`)} ${creature[list].map((id) => say(`DamageType.${id}`)).join(", ")}`,
  );
  const bypass = reductionBypass.map((id) => say(`Bypass.${id}`)).join(", ") || "–";
  return [
    isNpc && `${say(`Size.${size}`)} ${type}`,
    challenge !== null && `${say("Sheet.challenge")} ${challengeText(challenge)}`,
    ...gear.flatMap(({ type: itemType, name }) => (itemType === "origin" ? name : [])),
    ...classes.map(({ name, levels }) => `${name} ${levels}`),
    ...defences,
    mundaneDefence !== "none" &&
      `${say(`Sheet.${mundaneDefence}`)} ${say(silverHarms ? "Sheet.unsilvered" : "Sheet.mundane")}`,
    damageReduction && `${say("Sheet.damageReduction")} ${damageReduction}/${bypass}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
