import { withBearers } from "../engine/casting";
import { participants, type Command } from "../engine/command";
import { PLAIN_TRAITS, type Creature, type Traits } from "../engine/creature";
import { kitOf } from "../engine/gear";
import type { Gear } from "../engine/items";
import { routineOf } from "../engine/powers";
import { UNARMED } from "../engine/hands";
import { normalise } from "../engine/normalise";
import { isReceipt, listCommittedIds, type Order } from "../engine/receipt";
import type { Table } from "../engine/resolve";
import { isGuard } from "../engine/spell";
import { FRESH_STATE, SCALAR_FIELDS, type State } from "../engine/state";
import { isOneOf, POOLS, type SupplyUse } from "../engine/vocabulary";
import { rulesetOf } from "../rules/catalogue";
import { fightOf } from "./fight";
import { findDocument } from "./foundry";
import { activeRules } from "./settings";
import { say } from "./words";

const TRAITS = Object.keys(PLAIN_TRAITS).filter((name) => name !== "honorEarned") as Exclude<
  keyof Traits,
  "honorEarned"
>[];

/** An actor of the world or of a token. Modules may add actor types of their own, which the rules leave alone. */
export function findActor(uuid: string): Actor.Implementation | undefined {
  const document = findDocument(uuid);
  return document instanceof CONFIG.Actor.documentClass && !document.pack && document.isCreature ? document : undefined;
}

export function gearOf(actor: Actor.Implementation): Gear[] {
  return actor.items.contents.sort((a, b) => a.sort - b.sort).flatMap((item) => item.gear ?? []);
}

/** State comes from stored data: an Active Effect on a pool would otherwise be saved back by the next hit. */
function storedState({ system: { _source: source } }: Actor.Implementation): State {
  const scalars = SCALAR_FIELDS.map(
    (name) => [name, isOneOf(POOLS, name) ? (source[name].value ?? FRESH_STATE[name]) : source[name]] as const,
  );
  const marks = Object.fromEntries(source.marks.map(({ id, ...mark }) => [id, mark]));
  const spells = Object.fromEntries(source.spells.map(({ name, ...spell }) => [name, spell]));
  const slots = Object.fromEntries(source.slots.map(({ id, spent }) => [id, spent]));
  const held = Object.fromEntries(source.held.map(({ name, ...spell }) => [name, spell]));
  const uses = Object.fromEntries(source.uses.map(({ id, ...used }) => [id, used]));
  return { ...FRESH_STATE, ...Object.fromEntries(scalars), marks, spells, held, slots, uses };
}

/** `wants` picks the items to include besides those in use. */
export function storedCreature(actor: Actor.Implementation, wants?: (item: Gear) => boolean): Creature {
  const traits = structuredClone(Object.fromEntries(TRAITS.map((name) => [name, actor.system[name]])));
  const kind = actor.type === "character" ? "character" : "npc";
  const kit = kitOf(gearOf(actor), actor.system.level, wants, actor.system._source.levelUps);
  return {
    ...PLAIN_TRAITS,
    ...traits,
    ...kit,
    id: actor.uuid,
    name: actor.token?.name || actor.name,
    kind,
    turn: null,
    place: null,
    ranks: Object.fromEntries(Object.entries(actor.system.ranks as Traits["ranks"]).filter(([, ranks]) => ranks)),
    honorEarned: actor.system.honorAwards.reduce((total, { amount }) => total + amount, actor.system.honorBackground),
    countsSupplies: kind === "character" && actor.system.countsSupplies,
    state: { ...storedState(actor), ...kit.state },
  };
}

/** The actor as the active rules see it. */
export function snapshot(actor: Actor.Implementation, wants?: (item: Gear) => boolean): Creature {
  return normalise(activeRules(), storedCreature(actor, wants));
}

const SUPPLIES_FOR: Partial<Record<Command["do"], SupplyUse>> = {
  camp: "ration",
  glimmer: "glimmer",
  firstAid: "kit",
  treatWounds: "kit",
};

const guards = ({ type, system }: Gear): boolean =>
  type === "spell" ? isGuard(system) : type === "feature" && isGuard(system.action);

/** The items of an actor that a command may use. */
function wantedBy(command: Command, actor: Actor.Implementation): (item: Gear) => boolean {
  const threat = command.do === "use" ? command.threats?.find(({ id }) => id === actor.uuid) : undefined;
  if ("by" in command && command.by !== actor.uuid)
    return (item) => item.id === threat?.weapon || ((command.do === "attack" || command.do === "cast") && guards(item));
  const { weapon, item, component } = command as { weapon?: string; item?: string; component?: string };
  const named = actor.items.get(weapon ?? item ?? "")?.gear;
  const routine = named?.type === "feature" ? routineOf(named, gearOf(actor)) : [];
  const ids = [named?.id, component, ...routine];
  const uses = ids
    .map((id) => actor.items.get(id ?? "")?.gear)
    .map((each) => each?.type === "weapon" && each.system.ammunition);
  const kinds = [...uses, command.do === "cast" && command.pay, SUPPLIES_FOR[command.do]];
  return ({ id, type, system }) =>
    ids.includes(id) || (type === "supply" && kinds.includes(system.use) && system.quantity > 0);
}

/** The table as it stands now. A deleted creature is left out, and the engine refuses for want of it. */
export function tableFor(command: Command, otherIds: readonly string[] = [], ruleset = activeRules()): Table {
  const ids = [...new Set([...participants(command), ...otherIds])];
  const { moment, standingOf } = fightOf(ids, { withActingId: command.do === "condition" });
  const creatures = withBearers(ids, (id) => {
    const actor = findActor(id);
    if (!actor) return undefined;
    const creature = {
      ...normalise(ruleset, storedCreature(actor, wantedBy(command, actor))),
      ...standingOf(id),
      name: actor.tableName,
    };
    const swung = [command.do === "attack" && command.weapon, ...creature.spells.flatMap(({ routine }) => routine)];
    if (swung.includes(UNARMED.id)) creature.weapons.push({ ...UNARMED, name: say("Sheet.unarmed") });
    return creature;
  });
  return { ruleset, creatures, time: game.time.worldTime, moment };
}

/** The table for an order's next step, which is played under the rules of its earlier steps. */
export function loadTable(order: Order): Table {
  const { command, rules } = order;
  return tableFor(command, listCommittedIds(order), rules && rulesetOf(rules));
}

/** A receipt remembers its creatures as they were. An order that is still open has only the table to go by. */
export function castOf(order: Order): readonly Creature[] {
  if (isReceipt(order)) return order.creatures.map(({ before }) => before);
  return tableFor(order.command).creatures.map((each) => ({
    ...each,
    name: order.privacy?.names?.[each.id] ?? each.name,
  }));
}
