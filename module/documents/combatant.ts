import { derive } from "../engine/derive";
import { printFormula } from "../engine/formula";
import type { Source } from "../engine/log";
import { checkProfile } from "../engine/procedures/check";
import { sideOf } from "../engine/procedures/d20";
import { recordDepartures } from "../play/combat-departures";
import { activeRules } from "../play/settings";
import { snapshot } from "../play/snapshot";
import { sourceName } from "../play/words";

/** Foundry shows a label in brackets beside its term, and would misread other punctuation in one. */
const labelled = (sources: readonly Source[]): string =>
  `[${sources
    .map(sourceName)
    .join(", ")
    .replace(/[^\p{L}\d, -]/gu, "")}]`;

export class HardtackCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  protected static override async _preDeleteOperation(
    documents: Combatant.Stored[],
    operation: Combatant.Database.PreDeleteOperation,
    user: User.Stored,
  ): Promise<boolean | undefined> {
    if ((await super._preDeleteOperation(documents, operation, user)) === false) return false;
    recordDepartures(documents, operation);
    return undefined;
  }

  /** Foundry rolls initiative and keeps a hidden combatant's roll private. The engine says what to roll. */
  protected override _getInitiativeFormula(): string {
    const test =
      this.actor?.isCreature && checkProfile(activeRules(), derive(activeRules(), snapshot(this.actor)), "initiative");
    if (!test) return super._getInitiativeFormula();
    const side = sideOf(test.edges);
    const d20 = side ? `2d20${side === "advantage" ? "kh" : "kl"}${labelled(test.edges)}` : "1d20";
    const terms = [
      ...test.bonus.map((term) => String(term.value) + labelled([term])),
      ...test.dice.map((line) => printFormula(line.formula) + labelled([line])),
    ];
    return [d20, ...terms].join(" + ").replaceAll("+ -", "- ");
  }
}
