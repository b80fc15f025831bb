import { FORMAT_VERSION, whole } from "./fields";

const combatSchema = () => ({ version: whole(FORMAT_VERSION) });

type CombatSchema = ReturnType<typeof combatSchema>;

export class CombatData extends foundry.abstract.TypeDataModel<CombatSchema, Combat.Implementation> {
  static override defineSchema(): CombatSchema {
    return combatSchema();
  }
}
