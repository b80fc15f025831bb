import { scoreModifier } from "../../engine/creature";
import { derive } from "../../engine/derive";
import type { Rule } from "../../engine/ruleset";
import { ABILITIES, isOneOf } from "../../engine/vocabulary";

const REPLACED = ["wis", "ranks", "classSkill", "proficiency", "expertise"] as const;

export const levelPerception: Rule = {
  id: "level-perception",
  tests: { perception: { kind: "skill", ability: "wis", untrainable: true } },
  reads: {
    test(test, reader) {
      if (test.name !== "perception") return;
      const { scores } = derive(reader.ruleset, test.creature);
      const best = ABILITIES.reduce((a, b) => (scores[b] > scores[a] ? b : a));
      const others = test.bonus.filter(({ label }) => !isOneOf(REPLACED, label));
      test.bonus = [
        reader.term("level", test.creature.level),
        reader.term(best, scoreModifier(scores[best])),
        ...others,
      ];
    },
  },
};
