import type { Context } from "../context";
import type { Creature } from "../creature";
import type { Modifier } from "../modifiers";
import type { SpellSave } from "../spell";
import { checkOf, rollCheck } from "./check";
import { spendUseOf } from "./uses";

export interface Saving {
  save: SpellSave;
  dc: number;
  /** What it is against, such as `magic` or `against-charmed`. */
  tags: string[];
}

export const tagsAgainst = (modifiers: readonly Modifier[]): string[] =>
  modifiers.flatMap(({ effect, on }) => (effect === "condition" ? `against-${on}` : []));

/** Each base game's saves, for a spell that was written for the other. */
const COUNTERPARTS: Record<SpellSave, SpellSave> = {
  ...{ fortitude: "con-save", reflex: "dex-save", will: "wis-save" },
  ...{ "str-save": "fortitude", "con-save": "fortitude", "dex-save": "reflex" },
  ...{ "int-save": "will", "wis-save": "will", "cha-save": "will" },
};

export const saveUnder = ({ tests }: Context["ruleset"], save: SpellSave): SpellSave =>
  save in tests ? save : COUNTERPARTS[save];

function shrugsOff(context: Context, creature: Creature): boolean {
  const item = spendUseOf(context, creature, "autoSave", "auto-save");
  if (item) context.note(creature, "autoSaves", { values: { item }, open: true });
  return !!item;
}

export function makeSave(context: Context, creature: Creature, saving: Saving, inspired = false): boolean {
  const { save, dc, tags } = saving;
  const total = rollCheck(context, creature, saveUnder(context.ruleset, save), dc, { inspired, tags });
  return total >= dc || shrugsOff(context, creature);
}

/** Gives those who pass. Players are all asked at once to roll their own, and may spend inspiration as they do. */
export function savesOf(context: Context, targets: readonly Creature[], saving: Saving): Set<Creature> {
  const label = saveUnder(context.ruleset, saving.save);
  const rollsOwn = (target: Creature): boolean =>
    target.kind === "character" && target.state.status === "up" && !checkOf(context, target, label).doom.length;
  const players = new Set(targets.filter(rollsOwn));
  const others = targets.filter((target) => !players.has(target));

  context.rollAhead(others, label, 20);
  const passed = new Set(others.filter((target) => makeSave(context, target, saving)));
  context.askEach([...players], "save", { label, dc: saving.dc }, (target, wanted) => {
    const inspired = wanted && context.hasPool(target, "inspiration") && target.state.inspiration > 0;
    if (makeSave(context, target, saving, inspired)) passed.add(target);
  });
  return passed;
}
