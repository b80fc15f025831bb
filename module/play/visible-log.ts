// The part of a card that one user may see.
import type { Creature } from "../engine/creature";
import { derive } from "../engine/derive";
import type { Entry, LogKey, Values } from "../engine/log";
import { isReceipt, type Order, type Receipt } from "../engine/receipt";
import type { Ruleset } from "../engine/ruleset";
import type { State } from "../engine/state";
import { isOneOf } from "../engine/vocabulary";
import { rulesetOf } from "../rules/catalogue";
import { isUnseen, knowsFate, mayInspect, maySeeSave, type Viewer } from "./privacy";
import { activeRules } from "./settings";
import { castOf } from "./snapshot";
import { say } from "./words";

export const FATE_FIELDS = ["status", "successes", "failures"];
/** Lines that would tell a bystander how a downed creature is faring. */
const FATE_KEYS: readonly LogKey[] = ["alreadyDead", "healingStabilises", "massiveDamage", "tended", "unharmed"];
/** All that a bystander sees of one who was down already: the living and the dead would differ in the rest. */
const OUTWARD_KEYS: readonly LogKey[] = ["armourClass", "hit", "miss", "criticalHit", "helplessCritical"];
/** All that a player sees of an attacker whose token is hidden. */
const ATTACK_KEYS: readonly LogKey[] = ["advantage", "disadvantage", "roll", "damageRoll", "maximised"];

export const isFateKnown = (ruleset: Ruleset, creature: Creature, state: State, viewer: Viewer = game.user): boolean =>
  knowsFate(derive(ruleset, { ...creature, state }), viewer);

export interface VisibleCard {
  cast: readonly Creature[];
  unseenIds: ReadonlySet<string>;
  /** Names by id, without the unseen. Namesakes are told apart by number. */
  names: Map<string, string>;
  log: Entry[];
  /** Replaces the names of unseen creatures among `values`. */
  maskNames: (values: Values | undefined) => Values | undefined;
}

export function numberNamesakes(cast: readonly Creature[]): Map<string, string> {
  const namesakes = Map.groupBy(cast, ({ name }) => name);
  return new Map(
    [...namesakes].flatMap(([name, all]) =>
      all.map(({ id }, index) => [id, all.length > 1 ? `${name} ${index + 1}` : name] as const),
    ),
  );
}

function filterEntries(order: Order, pairs: Receipt["creatures"], log: readonly Entry[], viewer: Viewer): Entry[] {
  const ruleset = order.rules ? rulesetOf(order.rules) : activeRules();
  const isSave = order.command.do === "deathSave";
  const access = new Map(
    pairs.map(({ before, after }) => {
      const wasKnown = isFateKnown(ruleset, before, before.state, viewer);
      const isKnown = wasKnown && isFateKnown(ruleset, before, after, viewer);
      return [
        before.id,
        { wasKnown, isKnown, all: mayInspect(before, viewer), unseen: isUnseen(before.id, order, viewer) },
      ];
    }),
  );
  return log.filter(({ subject, open, key, change }) => {
    if (subject === undefined) return true;
    const known = access.get(subject);
    if (!known) return viewer?.isGM;
    if (known.unseen) return open && ATTACK_KEYS.includes(key);
    if (key === "roll" && !maySeeSave(order, subject, viewer)) return false;
    if (!known.wasKnown) return OUTWARD_KEYS.includes(key);
    const isAboutFate = isSave || FATE_KEYS.includes(key) || FATE_FIELDS.includes(change?.field ?? "");
    return (known.all || open) && (known.isKnown || !isAboutFate);
  });
}

/** `order` is a merged receipt, or an order that has committed nothing yet. */
export function computeVisibleCard(order: Order, log: readonly Entry[], viewer: Viewer = game.user): VisibleCard {
  const cast = castOf(order);
  const unseen = cast.filter(({ id }) => isUnseen(id, order, viewer));
  const unseenIds = new Set(unseen.map(({ id }) => id));
  const seen = cast.filter(({ id }) => !unseenIds.has(id));
  const seenNames = new Set(seen.map(({ name }) => name));
  const secretNames = [...new Set(unseen.map(({ name }) => name))].filter((name) => !seenNames.has(name));
  const maskName = (value: Values[string]): Values[string] =>
    isOneOf(secretNames, value) ? say("Card.unseen") : value;
  const maskNames: VisibleCard["maskNames"] = (values) =>
    values && secretNames.length
      ? Object.fromEntries(Object.entries(values).map(([key, value]) => [key, maskName(value)]))
      : values;

  const pairs = isReceipt(order) ? order.creatures : cast.map((before) => ({ before, after: before.state }));
  const entries = filterEntries(order, pairs, log, viewer).map((entry) => ({
    ...entry,
    values: maskNames(entry.values),
  }));
  return { cast, unseenIds, names: numberNamesakes(seen), log: entries, maskNames };
}
