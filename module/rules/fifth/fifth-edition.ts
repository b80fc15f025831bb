import { proficiencyOf } from "../../engine/creature";
import type { Rule } from "../../engine/ruleset";
import { abilityChecks } from "../ability-checks";
import { ammunition } from "../ammunition";
import { casting } from "../casting";
import { classHitPoints } from "../class-hit-points";
import { actions } from "./actions";
import { armour } from "./armour";
import { conditions } from "./conditions";
import { endurance } from "./endurance";
import { lance } from "./lance";
import { net } from "./net";
import { range } from "./range";
import { reactions } from "./reactions";
import { skills } from "./skills";
import { smite } from "./smite";
import { spellcasting } from "./spellcasting";
import { stabilising } from "./stabilising";
import { weapons } from "./weapons";

export const fifthEdition: Rule = {
  id: "fifth-edition",
  slot: "base",
  parts: [
    weapons,
    abilityChecks,
    skills,
    classHitPoints,
    armour,
    conditions,
    range,
    lance,
    actions,
    ammunition,
    net,
    stabilising,
    // A hit is answered before what rides on it, such as paralysis.
    reactions,
    casting,
    // Whoever stays up must still keep their concentration.
    endurance,
    spellcasting,
    smite,
  ],
  uses: ["advantage", "proficiency"],
  packs: {
    feature: "fifth-features",
    supply: "supplies",
    spell: "fifth-spells",
    class: "fifth-classes",
    origin: "fifth-origins",
    npc: "fifth-monsters",
  },
  properties: [
    "ammunition",
    "finesse",
    "heavy",
    "held",
    "light",
    "loading",
    "reach",
    "special",
    "thrown",
    "two-handed",
    "versatile",
  ],
  reads: {
    derive(figures) {
      figures.proficiency = proficiencyOf(figures.creature);
    },
  },
};
