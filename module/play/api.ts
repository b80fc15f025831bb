import type { Command, CommandOf } from "../engine/command";
import type { Creature } from "../engine/creature";
import { UNARMED } from "../engine/hands";
import { inUseAmong } from "../engine/items";
import type { RuleId } from "../engine/log";
import { isOneOf, type Condition, type DamageType, type RestKind } from "../engine/vocabulary";
import { rulesetOf } from "../rules/catalogue";
import { PRESET_IDS, PRESETS, type PresetId } from "../rules/presets";
import { chooseRules } from "./choose-rules";
import { withFacts } from "./facts";
import { activeRules } from "./settings";
import { findActor, snapshot } from "./snapshot";
import { newerRules } from "./stored-data";
import { actOnCard, refuse, submit, type Result } from "./submit";

/** An actor, a token, or an actor's UUID. */
export type Who = string | Actor.Implementation | { actor: Actor.Implementation | null } | null | undefined;
/** A whole number, or dice such as `"2d6+3"`. */
export type Amount = number | string;
type Options<Kind extends Command["do"]> = Partial<
  Omit<CommandOf<Kind>, "do" | "by" | "to" | "who" | "weapon" | "parts" | "amount" | "kind" | "test" | "condition">
>;

/** Names no creature, so the engine refuses and says that one is missing. */
const NOBODY = "nobody";

export function idOf(who: Who): string {
  if (typeof who === "string") return who || NOBODY;
  return (who instanceof Actor ? who : who?.actor)?.uuid ?? NOBODY;
}

function idsOf(who: Who | Who[] | Set<Who>): string[] {
  const ids = (Array.isArray(who) || who instanceof Set ? [...who] : [who]).map(idOf);
  return ids.length ? ids : [NOBODY];
}

/** `game.hardtack`. Each command is checked, committed and shown on a card exactly as a click would be. */
export const api = {
  /** `weapon` is an item, its id, its name, or `"unarmed"`. */
  attack(by: Who, weapon: string | Item.Implementation, to: Who, options: Options<"attack"> = {}): Promise<Result> {
    const items = findActor(idOf(by))?.items.filter(({ gear }) => gear?.type === "weapon") ?? [];
    const matches = items.filter((item) => item === weapon || item.id === weapon || item.name === weapon);
    const item = inUseAmong(matches.flatMap(({ gear }) => gear ?? []));
    const id = item?.id ?? (weapon === UNARMED.id ? weapon : NOBODY);
    return submit(withFacts({ ...options, do: "attack", by: idOf(by), to: idOf(to), weapon: id }));
  },

  damage(
    to: Who | Who[] | Set<Who>,
    amount: Amount | CommandOf<"damage">["parts"],
    { type, precision, ...options }: Options<"damage"> & { type?: DamageType; precision?: boolean } = {},
  ): Promise<Result> {
    const parts = Array.isArray(amount) ? amount : [{ amount, type, precision }];
    return submit({ ...options, do: "damage", to: idsOf(to), parts });
  },

  heal(to: Who | Who[] | Set<Who>, amount: Amount, options: Options<"heal"> = {}): Promise<Result> {
    return submit({ ...options, do: "heal", to: idsOf(to), amount });
  },

  check(who: Who, test: string, options: Options<"check"> = {}): Promise<Result> {
    return submit({ ...options, do: "check", who: idOf(who), test });
  },

  deathSave(who: Who, options: Options<"deathSave"> = {}): Promise<Result> {
    return submit({ ...options, do: "deathSave", who: idOf(who) });
  },

  condition(to: Who | Who[] | Set<Who>, condition: Condition, options: Options<"condition"> = {}): Promise<Result> {
    return submit({ ...options, do: "condition", to: idsOf(to), condition });
  },

  /** Any command, with creatures named by UUID. */
  command(command: Command): Promise<Result> {
    return submit(command);
  },

  rest(who: Who, kind: RestKind, options: Options<"rest"> = {}): Promise<Result> {
    return submit({ ...options, do: "rest", who: idOf(who), kind });
  },

  wait(hours: number): Promise<Result> {
    return submit({ do: "wait", hours });
  },

  undo(card: string): Promise<Result> {
    return actOnCard({ kind: "undo", card });
  },

  /** The creature as the rules see it now. Changing the copy changes nothing. */
  creature(who: Who): Creature | undefined {
    const actor = findActor(idOf(who));
    return actor && { ...snapshot(actor), name: actor.tableName };
  },

  get rules(): RuleId[] {
    return [...activeRules().ids];
  },

  /** Takes a preset's id or a list of rule ids. False if it is refused. */
  async setRules(choice: PresetId | RuleId[]): Promise<boolean> {
    const ids: readonly string[] = isOneOf(PRESET_IDS, choice) ? PRESETS[choice] : [choice].flat();
    const ruleset = rulesetOf(ids);
    const unknown = ids.find((id) => !isOneOf(ruleset.ids, id));
    const conflict = newerRules() ?? ruleset.conflicts()[0];
    if (!game.user.isGM) refuse({ key: "gmOnly" });
    else if (unknown !== undefined) refuse({ key: "noSuchRule", values: { text: unknown } });
    else if (conflict) refuse(conflict);
    else return chooseRules(ruleset).then(() => true);
    return false;
  },
};
