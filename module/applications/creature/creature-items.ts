import { setEntry } from "../../play/by-hand";
import { candidates } from "../../play/facts";
import { owns } from "../../play/privacy";
import { findActor } from "../../play/snapshot";
import { refuse } from "../../play/submit";
import { notify, say } from "../../play/words";
import { field, Prompt } from "../prompts/prompt";
import { takeDropped } from "./item-drop";

/** Foundry's own, which leaves room to drop a row between two others. */
const SORT_SPACING = 100_000;

/** What dragging a row past its neighbour does, for those without a mouse. */
export async function moveRow(actor: Actor.Implementation, row: HTMLElement, by: -1 | 1): Promise<void> {
  const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(":scope > .draggable") ?? [])];
  const place = rows.indexOf(row) + by;
  if (!rows[place]) return;
  const order = rows.filter((each) => each !== row).toSpliced(place, 0, row);
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map(({ dataset }, index) => ({ _id: dataset.itemId ?? "", sort: (index + 1) * SORT_SPACING })),
  );
}

/** What dragging an item to a sheet does, likewise. */
export function promptCopy(item: Item.Implementation): void {
  const isOther = ([id]: [string, string]): boolean => owns(game.user, id) && id !== item.actor?.uuid;
  const offstage = game.actors
    .filter(({ type }) => type === "character")
    .map(({ uuid, name }) => [uuid, name] as const);
  const others = Object.entries({ ...Object.fromEntries(offstage), ...candidates() }).filter(isOther);
  if (!others.length) return notify("warn", say("Sheet.nobodyToCopyTo"));
  const options = Object.fromEntries(others);
  Prompt.open({
    title: item.name,
    button: say("Sheet.copy"),
    fields: [field("select", "to", "Sheet.copyTo", { options, wide: true })],
    async send({ to }) {
      const actor = findActor(String(to));
      if (!actor) return refuse({ key: "creatureGone" });
      const copy = item.gear && (await takeDropped(actor, item, item.gear));
      if (copy) notify("info", say("Sheet.copied", { item: item.name, name: actor.tableName }));
    },
  });
}

/** Sets how many uses an item has left, or with no item how many slots a pool has. */
export async function setLeft(actor: Actor.Implementation, id: string, input: HTMLInputElement): Promise<void> {
  const { value, max } = input;
  const spent = Number(max) - Number(value);
  if (!value || !Number.isInteger(spent) || spent < 0 || Number(value) < 0) {
    input.value = input.defaultValue;
    return void refuse({ key: "notWholeInRange", values: { text: value, min: 0, max } });
  }
  input.defaultValue = value;
  const gear = actor.items.get(id)?.gear;
  if (!gear || !("uses" in gear.system)) return setEntry(actor, { field: "slots", key: id, value: spent || undefined });
  const { per, recharge } = gear.system.uses;
  return setEntry(actor, {
    field: "uses",
    key: id,
    value: spent ? { name: gear.name, per, recharge, spent } : undefined,
  });
}
