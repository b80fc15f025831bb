import { describe, expect, test } from "vitest";
import lang from "../../lang/en.json";
import { CLOCK_EFFECTS, CURES } from "../../module/engine/affliction";
import { SPELL_TABLES } from "../../module/engine/classes";
import { GRANT_KINDS } from "../../module/engine/grants";
import { FEATURE_KINDS, ORIGIN_KINDS } from "../../module/engine/items";
import { EFFECT_IDS, EFFECTS, MODIFIER_TYPES, RIDER_TYPES } from "../../module/engine/modifiers";
import { SLOTS } from "../../module/engine/ruleset";
import * as spells from "../../module/engine/spell";
import { BONUS_TYPES } from "../../module/engine/stacking";
import { RECOVERIES } from "../../module/engine/uses";
import * as words from "../../module/engine/vocabulary";

const WORDS = lang.HARDTACK;
const unnamed = (ids, ...groups) => ids.filter((id) => !groups.some((group) => id in WORDS[group]));

test.each([
  ["Aim", spells.AIMS],
  ["ArmourCategory", words.ARMOUR_CATEGORIES],
  ["Body", words.BODIES],
  ["BodySlot", words.BODY_SLOTS],
  ["BonusType", BONUS_TYPES],
  ["Bypass", words.BYPASSES],
  ["Casting", spells.CASTING_TIMES],
  ["Clock", CLOCK_EFFECTS],
  ["Coin", words.COINS],
  ["Cure", CURES],
  ["DamageType", words.DAMAGE_TYPES],
  ["Duration", Object.keys(spells.DURATIONS)],
  ["Effect", EFFECT_IDS],
  ["FeatureKind", FEATURE_KINDS],
  ["GrantKind", GRANT_KINDS],
  ["Mundane", words.MUNDANE_DEFENCES],
  ["OriginKind", ORIGIN_KINDS],
  ["Property", words.WEAPON_PROPERTIES],
  ["Recovery", RECOVERIES],
  ["Rest", words.REST_KINDS],
  ["Size", words.SIZES],
  ["Slot", SLOTS],
  ["Special", words.SPECIAL_WEAPONS],
  ["SpellEffect", spells.SPELL_EFFECTS],
  ["SpellSource", spells.SPELL_SOURCES],
  ["SpellTable", SPELL_TABLES],
  ["State", [...words.POOLS]],
  ["State", words.BAR_POOLS],
  ["Status", words.STATUSES],
  ["Term", words.CONDITIONS],
  ["Term", words.MANOEUVRES],
  ["Term", spells.METAMAGIC],
  ["Term", spells.SPELL_SAVES],
  ["Use", words.SUPPLY_USES],
  ["WeaponCategory", words.WEAPON_CATEGORIES],
])("a menu of %s has choices, and a name for each (%#)", (group, ids) => {
  expect([ids.length > 1, unnamed(ids, group)]).toEqual([true, []]);
});

describe("the editor of modifiers", () => {
  const those = (holds) =>
    EFFECT_IDS.filter((id) => holds(EFFECTS[id]))
      .sort()
      .join(" ");

  test("has a name for all that an effect can bear on, and for each type", () => {
    expect(
      unnamed(
        EFFECT_IDS.flatMap((id) => EFFECTS[id].on),
        "Term",
        "DamageType",
      ),
    ).toEqual([]);
    expect(unnamed(MODIFIER_TYPES, "Term", "DamageType", "BonusType")).toEqual([]);
  });
  test("offers skills only to effects on a d20 that is no attack", () => {
    expect(those(({ skills }) => skills)).toBe("advantage bonus disadvantage fail");
  });
  test("asks for a value only where one is read", () => {
    expect(those(({ valued }) => valued)).toBe(
      "armourBase attacks bearsArmour bonus critRange criticalDice damage harm leastAc martialArts parry reduce regenerate score soften speedLimit",
    );
  });
  test.each([
    ["bonus", "ac", "attacked"],
    ["advantage", "against-charmed", "ac"],
    ["disadvantage", "attacked-far", "speed"],
    ["damage", "off-hand", "save"],
    ["fail", "dex-save", "attack"],
    ["harm", "overreach", "attack"],
    ["powerAttack", "ranged", "spell"],
    ["armourBase", "unshielded", "ac"],
    ["evasion", "on-success", "save"],
  ])("lets %s bear on %s and not on %s", (effect, ...targets) => {
    expect(targets.map((on) => EFFECTS[effect].on.includes(on))).toEqual([true, false]);
  });
  test("offers extra damage of the weapon's type or a named one", () => {
    expect(["weapon", "precision", "thunder", "untyped"].map((id) => RIDER_TYPES.includes(id))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(["fire", "luck"].filter((id) => MODIFIER_TYPES.includes(id))).toHaveLength(2);
  });
});
