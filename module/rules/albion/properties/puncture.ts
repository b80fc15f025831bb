import type { Rule } from "../../../engine/ruleset";

const LOWEST = 17;

export const puncture: Rule = {
  id: "puncture",
  needs: ["fifth-edition"],
  properties: ["puncture"],
  reads: {
    attackProfile(profile) {
      if (profile.weapon.properties.includes("puncture") && profile.threat > LOWEST) profile.threat--;
    },
  },
  on: {
    attackRolled({ attacker, weapon, natural, threat }, context) {
      const isWidened = weapon.properties.includes("puncture") && natural === threat && threat < attacker.critRange;
      if (isWidened) context.note(attacker, "punctures", { open: true });
    },
  },
};
