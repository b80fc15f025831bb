import type { Creature } from "../engine/creature";
import { derive } from "../engine/derive";
import type { Receipt } from "../engine/receipt";
import { changedKeys, type State } from "../engine/state";
import { CONDITIONS, isOneOf, POOLS, WORKED_OUT_CONDITIONS } from "../engine/vocabulary";
import { mayInspect } from "../play/privacy";
import { FATE_FIELDS, isFateKnown } from "../play/visible-log";
import { say } from "../play/words";
import { rulesetOf } from "../rules/catalogue";
import { changeText } from "./log-view";

export interface Chip {
  text: string;
  tone: "loss" | "gain";
}

const chip = (text: string, bad: boolean): Chip => ({ text, tone: bad ? "loss" : "gain" });

const bears = ({ marks, spells }: State, condition: string): boolean =>
  condition in marks ||
  Object.values(spells).some(({ modifiers }) =>
    modifiers.some(({ effect, on }) => effect === "condition" && on === condition),
  );

function statusChips(before: State, after: State, known: boolean): Chip[] {
  const [from, to] = [before, after].map(({ status }) => (known || status === "up" ? status : "down"));
  return to && from !== to ? [chip(say(`Status.${to}`), to !== "up" && to !== "stable")] : [];
}

function afflictionChips(before: Creature, after: State): Chip[] {
  return changedKeys(before.state, after, "afflictions").flatMap((id) => {
    const [from, to] = [before.state.afflictions[id]?.stage ?? 0, after.afflictions[id]];
    if (!to || to.stage === from) return [];
    const values = { label: to.kind, named: before.afflictions[id]?.name ?? "", stage: to.stage };
    return chip(
      say(
        to.stage > 1 ? "Log.afflicted" : to.stage ? "Card.label" : to.kind === "high" ? "Log.wearsOff" : "Log.cured",
        values,
      ),
      to.stage > from,
    );
  });
}

/** What changed on one creature, as far as this user may know. */
export function changesOf({ rules }: Receipt, { before, after }: Receipt["creatures"][number]): Chip[] {
  const ruleset = rulesetOf(rules);
  // Healing changes the dying and not the dead, so nothing is shown of one whose fate was a secret already.
  if (!isFateKnown(ruleset, before, before.state)) return [];
  const known = isFateKnown(ruleset, before, after);
  const fields = mayInspect(before) ? [...POOLS, ...(known ? (["successes", "failures"] as const) : [])] : [];
  const pools = fields
    .filter((field) => before.state[field] !== after[field])
    // Saves are wiped when they no longer matter, which is neither a gain nor a loss.
    .filter((field) => !FATE_FIELDS.includes(field) || after[field] > 0)
    .map((field) => {
      const [from, to] = [before.state[field], after[field]];
      return chip(
        changeText({ field, from, to }),
        to > from === (field === "exhaustion" || field === "nonlethal" || field === "failures"),
      );
    });
  const [was, is] = [before.state, after].map((state) => derive(ruleset, { ...before, state }).conditions);
  const conditions = CONDITIONS.flatMap((label) => {
    const battered = after.nonlethal > 0 && after.status === "up" && (label === "unconscious" || label === "staggered");
    if (battered || isOneOf(WORKED_OUT_CONDITIONS, label))
      return is?.has(label) && !was?.has(label) ? chip(say(`Term.${label}`), true) : [];
    const has = bears(after, label);
    return has === bears(before.state, label)
      ? []
      : chip(say(has ? "Card.label" : "Log.conditionEnds", { label }), has);
  });
  return [...pools, ...statusChips(before.state, after, known), ...conditions, ...afflictionChips(before, after)];
}
