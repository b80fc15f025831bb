import { joinFormulas, printFormula } from "../../engine/formula";
import { castingOf } from "../../engine/casting";
import type { Weapon } from "../../engine/creature";
import { isBodyPart, isReady } from "../../engine/hands";
import { sum } from "../../engine/log";
import { attackProfile, certainDamage, type Swing } from "../../engine/procedures/attack-profile";
import type { Ruleset } from "../../engine/ruleset";
import { NO_POWER } from "../../engine/spell";
import type { AttackProfile, Figures } from "../../engine/stages";
import { isPaired } from "../../rules/fifth/actions";
import { swingsOf } from "../../rules/pathfinder/full-attack";
import { say, signed } from "../../play/words";
import { effectTags, tagsOf, type Tag } from "./power-view";
import { sumText } from "../log-view";

/** Counts the riders that always land. One that has conditions is on its own row. */
function damageText(profile: AttackProfile): string {
  const lines = certainDamage(profile).map(({ formula, type = profile.strike?.type ?? "untyped" }) => ({
    formula,
    type,
  }));
  const texts = [...new Set(lines.map(({ type }) => type))].map((type) => {
    const formulas = lines.flatMap((line) => (line.type === type ? line.formula : []));
    return `${printFormula(joinFormulas(formulas))} ${say(`DamageType.${type}`)}`;
  });
  return texts.join(" + ");
}

function weaponTags(ruleset: Ruleset, { figures, weapon, threat, multiplier }: AttackProfile): Tag[] {
  const { properties, special, range, silvered, magical, reach, rider } = weapon;
  const critical = `${threat < 20 ? `${threat}–20` : 20}/${ruleset.uses("flatCritical") ? "+" : "×"}${multiplier}`;
  return [
    ...(ruleset.uses("threat") ? [{ text: critical }] : []),
    ...properties
      .filter((id) => id !== "held")
      .map((id) => ({
        text: say(`Property.${id}`),
        hint: say(`PropertyHint.${(id === "special" && special) || id}`),
      })),
    ...(range.normal
      ? [{ text: say("Sheet.feet", { feet: [range.normal, range.long].filter(Boolean).join("/") }) }]
      : []),
    ...(magical ? [{ text: say("Gear.magical") }] : []),
    ...(silvered ? [{ text: say("Gear.silvered") }] : []),
    ...tagsOf(reach !== null && say("Sheet.reach", { feet: reach })),
    ...(rider ? effectTags(ruleset, castingOf(ruleset, figures, { ...NO_POWER, ...rider, source: "feature" })) : []),
  ];
}

function handOf({ grip }: Figures, weapon: Weapon): string {
  const index = grip.weapons.findIndex(({ id }) => id === weapon.id);
  if (index < 0) return say("Sheet.inHand");
  return say(weapon.properties.includes("two-handed") ? "Sheet.bothHands" : index ? "Sheet.offHand" : "Sheet.mainHand");
}

function fullAttacksOf(ruleset: Ruleset, figures: Figures, weapon: Weapon): object[] {
  return [false, true].flatMap((paired) => {
    const swings = swingsOf(figures, weapon, paired);
    if (swings.length < 2 || (paired && (!swings.at(-1)?.offHand || figures.grip.weapons[0]?.id !== weapon.id)))
      return [];
    const bonuses = swings.map((swing) => signed(sum(attackProfile(ruleset, figures, swing.weapon, swing).test.bonus)));
    return { paired, text: say(paired ? "Sheet.pairedAttack" : "Sheet.fullAttack", { bonuses: bonuses.join("/") }) };
  });
}

export function weaponRow(ruleset: Ruleset, figures: Figures, weapon: Weapon): object {
  const profile = attackProfile(ruleset, figures, weapon);
  const oneHanded =
    !weapon.ranged && !weapon.natural && !weapon.properties.some((id) => id === "light" || id === "two-handed");
  const gainsByBoth = (): boolean =>
    damageText(attackProfile(ruleset, figures, weapon, { twoHanded: true })) !== damageText(profile);
  const takesBothHands = ruleset.uses("fullAttack") ? oneHanded && gainsByBoth() : !!weapon.versatile;
  const swings: Swing[] = [
    {},
    ...(takesBothHands && figures.grip.free ? [{ twoHanded: true }] : []),
    ...(ruleset.uses("actions") && isPaired(figures, weapon) && figures.grip.weapons[1]?.id === weapon.id
      ? [{ offHand: true }]
      : []),
  ];
  const strikes = swings.flatMap((swing) =>
    weapon.strikes.map((strike) => {
      const text = damageText(attackProfile(ruleset, figures, weapon, { ...swing, strike }));
      return {
        ...swing,
        type: strike.type,
        text: swing.twoHanded
          ? say("Sheet.twoHanded", { text })
          : swing.offHand
            ? say("Sheet.asOffHand", { text })
            : text,
      };
    }),
  );
  return {
    ready: isReady(figures.creature, weapon),
    fixed: isBodyPart(weapon),
    inUse: handOf(figures, weapon),
    toHit: signed(sum(profile.test.bonus)),
    why: sumText(profile.test.bonus),
    strikes,
    fullAttacks: ruleset.uses("fullAttack") && fullAttacksOf(ruleset, figures, weapon),
    counted: weapon.properties.includes("thrown"),
    windsUp: weapon.properties.includes("wind-up") && !!ruleset.performer("windUp"),
    tags: weaponTags(ruleset, profile),
  };
}
