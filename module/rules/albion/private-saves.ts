import type { Rule } from "../../engine/ruleset";

/** The other reading of "no one else": not even the player. */
export const savesForGmOnly: Rule = { id: "gm-only-saves", needs: ["private-saves"] };

export const privateSaves: Rule = {
  id: "private-saves",
  needs: ["death-saves"],
  reads: {
    derive(figures, { ruleset }) {
      const { kind, state } = figures.creature;
      if (kind !== "character" || state.status === "up" || state.marks.fateRevealed) return;
      figures.fateKnownTo = ruleset.has(savesForGmOnly.id) ? "gm" : "owner";
    },
  },
};
