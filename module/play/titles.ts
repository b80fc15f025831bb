import { principals } from "../engine/command";
import type { Values } from "../engine/log";
import type { Creature } from "../engine/creature";
import type { Order } from "../engine/receipt";
import { HOUR } from "../engine/vocabulary";
import { isUnseen, type Viewer } from "./privacy";
import { castOf } from "./snapshot";
import type { VisibleCard } from "./visible-log";
import { say } from "./words";

const MOST_NAMED = 4;
let listFormat: Intl.ListFormat | undefined;

/** An action in a few words, as its card is headed. */
export function titleOf(order: Order, cast = castOf(order), viewer: Viewer = game.user): string {
  const { command } = order;
  const creatures = new Map(cast.map((creature) => [creature.id, creature]));
  const find = (id: string): Creature | undefined => creatures.get(id);
  const nameOf = (id: string): string => find(id)?.name ?? say("Card.deleted");
  const names = (ids: string[]): string => {
    const seen = ids.filter((id) => !isUnseen(id, order, viewer));
    if (seen.length > MOST_NAMED && command.do === "cast") return say("Title.many", { count: seen.length });
    return seen.length || !ids.length
      ? (listFormat ??= new Intl.ListFormat(game.i18n.lang)).format(seen.map(nameOf))
      : say("Card.unseen");
  };

  const [first = ""] = principals(command);
  const values: Values = {
    name: names(principals(command)),
    target: "to" in command ? names([command.to ?? []].flat()) : "",
  };
  if ("weapon" in command)
    values.item = find(first)?.weapons.find(({ id }) => id === command.weapon)?.name ?? say("Card.deleted");
  if ("item" in command)
    values.item =
      [...(find(first)?.supplies ?? []), ...(find(first)?.spells ?? [])].find(({ id }) => id === command.item)?.name ??
      say("Card.deleted");
  if ("kind" in command) values.rest = command.kind;
  if (command.do === "adjust") values.pool = command.pool;
  if (command.do === "check") values.label = command.test;
  if (command.do === "condition") values.label = command.condition;
  if (command.do === "manoeuvre" || command.do === "ensnare") values.label = command.aim;
  if (command.do === "suppress" || command.do === "release") values.item = command.spell;
  if (command.do === "attack" && command.full) return say("Title.fullAttack", values);
  if (command.do === "fall") values.feet = command.feet;
  if (command.do === "wait") values.seconds = command.hours * HOUR;
  if (command.do === "damage" && command.critical) return say("Title.critical", values);
  if (command.do === "cast") {
    const isFeature = find(first)?.spells.find(({ id }) => id === command.item)?.source === "feature";
    const alone = command.to.every((id) => id === first);
    return say(`Title.${isFeature ? "use" : "cast"}${alone ? "Own" : ""}`, values);
  }
  if (command.do === "use" && command.by === command.to) return say("Title.useOwn", values);
  return say(`Title.${command.do}`, values);
}

/** The title of a card as `viewer` sees it. A tick names only those that it shows a line about. */
export function computeCardTitle(order: Order, { cast, names, log }: VisibleCard, viewer: Viewer = game.user): string {
  const { command } = order;
  const subjectIds = new Set(log.flatMap(({ subject, quiet }) => (quiet ? [] : subject)));
  const to = command.do === "tick" ? command.to.filter((id) => subjectIds.has(id)) : [];
  const title = titleOf(
    command.do === "tick" && to.length ? { ...order, command: { ...command, to } } : order,
    cast.map((each) => ({ ...each, name: names.get(each.id) ?? each.name })),
    viewer,
  );
  return title.startsWith(say("Card.unseen")) ? title.charAt(0).toLocaleUpperCase() + title.slice(1) : title;
}
