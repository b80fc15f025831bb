import { PLAIN_GRANT, type Grant } from "../../engine/grants";
import type { Rule } from "../../engine/ruleset";
import { abilityChecks } from "../ability-checks";
import { ammunition } from "../ammunition";
import { casting } from "../casting";
import { classHitPoints } from "../class-hit-points";
import { armourSpeed } from "./armour-speed";
import { spellcasting } from "./casting";
import { conditions } from "./conditions";
import { defence } from "./defence";
import { fullAttacks } from "./full-attack";
import { manoeuvres } from "./manoeuvres";
import { mitigation } from "./mitigation";
import { nonlethal } from "./nonlethal";
import { skills } from "./skills";
import { toughness } from "./toughness";
import { weapons } from "./weapons";

export const pathfinder: Rule = {
  id: "pathfinder",
  slot: "base",
  parts: [
    abilityChecks,
    skills,
    classHitPoints,
    toughness,
    defence,
    armourSpeed,
    conditions,
    weapons,
    fullAttacks,
    ammunition,
    manoeuvres,
    mitigation,
    nonlethal,
    casting,
    spellcasting,
  ],
  packs: {
    supply: "pathfinder-supplies",
    feature: "pathfinder-features",
    spell: "pathfinder-spells",
    class: "pathfinder-classes",
    origin: "pathfinder-origins",
    npc: "pathfinder-monsters",
  },
  grants: Array.from({ length: 20 }, (_, index) => index + 1).flatMap((level): Grant[] => [
    ...(level % 2 ? [{ ...PLAIN_GRANT, level, kind: "feat" as const, pick: 1 }] : []),
    ...(level % 4 ? [] : [{ ...PLAIN_GRANT, level, kind: "score" as const, pick: 1 }]),
  ]),
  uses: ["baseAttack", "threat"],
  properties: [
    "ammunition",
    "bow",
    "brace",
    "composite",
    "disarm",
    "double",
    "finesse",
    "held",
    "light",
    "monk",
    "nonlethal",
    "reach",
    "sling",
    "thrown",
    "touch",
    "trip",
    "two-handed",
  ],
  reads: {
    derive(figures) {
      figures.vulnerabilityFactor = 1.5;
    },
  },
};
