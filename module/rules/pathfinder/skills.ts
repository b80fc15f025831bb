import type { Creature } from "../../engine/creature";
import { check } from "../../engine/procedures/check";
import type { Behaviour } from "../../engine/ruleset";
import { isOneOf, SAVES, type Ability } from "../../engine/vocabulary";
import { stepsSmaller } from "./size";

const CLASS_SKILL = 3;
const KNOWLEDGE = [
  "arcana",
  "dungeoneering",
  "engineering",
  "geography",
  "history",
  "local",
  "nature",
  "nobility",
  "planes",
  "religion",
].map((field) => `knowledge-${field}`);

const BY_ABILITY: Partial<Record<Ability, string[]>> = {
  str: ["climb", "swim"],
  dex: ["acrobatics", "disable-device", "escape-artist", "fly", "ride", "sleight-of-hand", "stealth"],
  int: ["appraise", "craft", ...KNOWLEDGE, "linguistics", "spellcraft"],
  wis: ["heal", "perception", "profession", "sense-motive", "survival"],
  cha: ["bluff", "diplomacy", "disguise", "handle-animal", "intimidate", "perform", "use-magic-device"],
};
const SKILLS = Object.entries(BY_ABILITY).flatMap(([ability, ids]) =>
  ids.map((id) => [id, { kind: "skill", ability }] as const),
);
export const PATHFINDER_SKILLS = SKILLS.map(([id]) => id).sort();

const TRAINED_ONLY = [
  "disable-device",
  "handle-animal",
  "linguistics",
  "profession",
  "sleight-of-hand",
  "spellcraft",
  "use-magic-device",
];
const SIZE_STEPS: Record<string, number> = { fly: 2, stealth: 4 };

export function isClassSkill({ classes, proficient }: Creature, skill: string): boolean {
  const standsFor = skill === "athletics" ? [skill, "climb", "swim"] : [skill];
  return [...proficient, ...classes.flatMap(({ skills }) => skills)].some((each) => standsFor.includes(each));
}

export const skills: Behaviour = {
  uses: ["ranks", "armourCheck"],
  tests: {
    fortitude: { kind: "save", ability: "con", naturals: true },
    reflex: { kind: "save", ability: "dex", naturals: true },
    will: { kind: "save", ability: "wis", naturals: true },
    ...Object.fromEntries(SKILLS),
  },
  reads: {
    test({ creature, name, bonus }, reader) {
      if (isOneOf(SAVES, name)) bonus.unshift(reader.term("baseSave", creature.baseSaves[name]));
      const { kind, ability, skill = name } = reader.ruleset.tests[name] ?? {};
      if (kind !== "skill") return;
      const ranks = Math.min(creature.level, creature.ranks[skill] ?? 0);
      bonus.push(reader.term("ranks", ranks), reader.term("size", (SIZE_STEPS[skill] ?? 0) * stepsSmaller(creature)));
      if (ranks && isClassSkill(creature, skill)) bonus.push(reader.term("classSkill", CLASS_SKILL));
      if (ability === "str" || ability === "dex")
        bonus.push(...creature.armour.map((piece) => reader.term("armour", -piece.checkPenalty, piece.name)));
    },
  },
  performs: {
    check(context, command) {
      const { name, ranks } = context.creature(command.who);
      if (TRAINED_ONLY.includes(command.test) && !ranks[command.test])
        context.limit("needsRank", { name, label: command.test });
      check(context.as("core"), command);
    },
  },
};
