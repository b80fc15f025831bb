import type { AfflictionState } from "../engine/affliction";
import { setByHand } from "../engine/normalise";
import { changedKeys, changedScalars, withEntry, type State } from "../engine/state";
import { isOneOf, POOLS } from "../engine/vocabulary";
import { EVERY_RULE } from "../rules/catalogue";
import { updateDocument } from "./foundry";
import type { Entry } from "./requests";
import { activeRules } from "./settings";
import { gearOf, snapshot } from "./snapshot";
import { say, type Phrase } from "./words";

/** The item for an affliction that a rule has given. A dose takes its effects from the drug. */
function afflictionItem(actor: Actor.Implementation, _id: string, state: AfflictionState): Item.CreateData {
  const { kind, of } = state;
  const terms = EVERY_RULE.afflictions[kind];
  const drug = gearOf(actor).find((item) => item.type === "supply" && item.name === of);
  const stages = (terms?.stages ?? []).map((stage) => ({
    ...stage,
    note: stage.note && say(`StageNote.${stage.note}` as Phrase),
    modifiers: kind === "high" && drug?.type === "supply" ? drug.system.modifiers : stage.modifiers,
  }));
  const description = `<p>${foundry.utils.escapeHTML(say(`Affliction.${kind}`))}</p>`;
  const name = of ? say("Sheet.ofDrug", { label: kind, drug: of }) : say(`Term.${kind}`);
  return { _id, type: "affliction", name, system: { ...terms, ...state, stages, description } };
}

/** What did not change is left as stored, since the active rules may be showing it differently from other rules. */
function systemChanges(from: State, to: State): object {
  const changes = changedScalars(from, to);
  const { hp, status, successes, failures, stableSince, wakeHours, inspiration, reservedInspiration } = to;
  // These are read together, so a stale one must not be left behind when another is written.
  if ("status" in changes || "successes" in changes || "failures" in changes)
    Object.assign(changes, { status, successes, failures, stableSince, wakeHours });
  if ("inspiration" in changes || "reservedInspiration" in changes)
    Object.assign(changes, { inspiration, reservedInspiration });
  if ("exhaustion" in changes) changes.hp = hp;
  const fields = Object.entries(changes).map(([name, value]) => [name, isOneOf(POOLS, name) ? { value } : value]);
  const lists = {
    marks: Object.entries(to.marks).map(([id, mark]) => ({ id, ...mark })),
    spells: Object.entries(to.spells).map(([name, spell]) => ({ name, ...spell })),
    held: Object.entries(to.held).map(([name, spell]) => ({ name, ...spell })),
    uses: Object.entries(to.uses).map(([id, used]) => ({ id, ...used })),
    slots: Object.entries(to.slots).map(([id, spent]) => ({ id, spent })),
  };
  const changed = Object.entries(lists).filter(([field]) => changedKeys(from, to, field as keyof typeof lists).length);
  return Object.fromEntries([...fields, ...changed]) as object;
}

/** Stores a state in one write, after any affliction has been added or removed. That write carries the card's stamp. */
export async function storeState(
  actor: Actor.Implementation,
  state: State,
  {
    also = {},
    from = snapshot(actor, () => true).state,
    options = {},
  }: { also?: object; from?: State; options?: object } = {},
): Promise<void> {
  const afflictions = changedKeys(from, state, "afflictions");
  const added = Object.entries(state.afflictions).filter(([id]) => !actor.items.has(id));
  const removed = afflictions.filter((id) => !state.afflictions[id]);
  const edited = [...afflictions, ...changedKeys(from, state, "quantities"), ...changedKeys(from, state, "wielded")];
  const items = [...new Set(edited)]
    .filter((id) => actor.items.has(id) && !removed.includes(id))
    .map((_id) => {
      const system = { ...state.afflictions[_id], quantity: state.quantities[_id], equipped: state.wielded[_id] };
      return { _id, system: Object.fromEntries(Object.entries(system).filter(([, value]) => value !== undefined)) };
    });

  if (added.length)
    await actor.createEmbeddedDocuments(
      "Item",
      added.map((entry) => afflictionItem(actor, ...entry)),
      { keepId: true },
    );
  if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);
  await updateDocument(
    actor,
    {
      system: { ...systemChanges(from, state), ...also },
      ...(items.length > 0 && { items }),
    },
    options,
  );
}

/** Sets one entry of a creature's lists, or with no `value` removes it. */
export function storeEntry(actor: Actor.Implementation, { field, key, value }: Entry): Promise<void> {
  const creature = snapshot(actor);
  return storeState(
    actor,
    setByHand(activeRules(), creature, { [field]: withEntry(creature.state[field], key, value) }),
  );
}
