import type { CommandOf } from "../../engine/command";
import type { Context } from "../../engine/context";
import type { Creature } from "../../engine/creature";
import { sum } from "../../engine/log";
import { canRest, restTerms, skipRest, takeRest } from "../../engine/procedures/rest";
import { settle } from "../../engine/procedures/status";
import { drawFrom } from "../../engine/procedures/supplies";
import type { Rule } from "../../engine/ruleset";
import { isOneOf } from "../../engine/vocabulary";
import { campScore, FACTOR_IDS, OPPOSITES } from "./camp-score";

function checkFactors(context: Context, factors: readonly string[]): void {
  const unknown = factors.find((id) => !isOneOf(FACTOR_IDS, id));
  if (unknown !== undefined) context.refuse("noSuchFactor", { text: unknown });
  const clash = OPPOSITES.find((pair) => pair.every((id) => factors.includes(id)));
  if (clash) context.refuse("factorsClash", { label: clash[0], otherLabel: clash[1] });
}

function spendNight(context: Context, command: CommandOf<"camp">, creature: Creature): void {
  const { factors = [], hitDice = 0 } = command.members[creature.id] ?? {};
  const { terms, band, rations } = campScore(command, factors, context.figures(creature), context.time);
  context.note(creature, "campScore", { values: { total: sum(terms), label: band }, terms, open: true });
  if (terms.some(({ label }) => label === "inspired")) context.shift(creature, "inspiration", -1, "inspirationSpent");
  drawFrom(context, creature, "ration", rations);

  const poor = band === "weary" || band === "restless";
  const rest = { ...restTerms(context, creature, "short"), ...(poor && { nights: 0 }) };
  context.set(creature, "lastDowned", null, "noted", { quiet: true });
  takeRest(context.as("core"), { creature, kind: "short", terms: rest, hitDice, share: poor ? 0.5 : 1 });
  if (!canRest(creature)) return;
  if (band === "tranquil") context.shift(creature, "inspiration", 1, "campInspires");
  if (band === "weary") context.shift(creature, "exhaustion", 1, "campTires");
  settle(context, creature);
}

export const camp: Rule = {
  id: "camp",
  needs: ["fifth-edition", "albion-rests"],
  reads: {
    derive({ creature, rests }) {
      if (rests.short && creature.kind === "character") rests.short = { ...rests.short, needsCamp: true };
    },
  },
  on: {
    downed(creature, context) {
      context.set(creature, "lastDowned", context.time, "noted", { quiet: true });
    },
    rested({ creature, kind }, context) {
      if (kind === "long") context.set(creature, "lastDowned", null, "noted", { quiet: true });
    },
  },
  performs: {
    camp(context, command) {
      const { dc, check, factors = [], members } = command;
      const party = Object.keys(members).map((id) => context.creature(id));
      const [first = context.refuse("nobodyToRest")] = party;
      for (const own of Object.values(members)) checkFactors(context, [...factors, ...(own.factors ?? [])]);
      context.note(null, "campCheck", { values: { total: check, dc } });
      for (const creature of party) {
        if (canRest(creature)) spendNight(context, command, creature);
        else skipRest(context, creature, restTerms(context, creature, "short"), "noRest");
      }
      context.passTime(restTerms(context, first, "short").seconds);
    },
  },
};
