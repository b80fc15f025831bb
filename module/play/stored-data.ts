// What this release cannot read, or must not write.
import { isNewer } from "../data/versioned";
import type { Reason } from "../engine/log";
import { findDocument } from "./foundry";
import { findActors } from "./stored-creatures";
import { explain, notify, say } from "./words";

export function newerRules(): Reason | undefined {
  return isNewer(game.settings.get("hardtack", "rules")) ? { key: "newerRules" } : undefined;
}

export function newerDataIn(ids: readonly string[]): Reason | undefined {
  const actors = ids.map(findDocument);
  const newer = actors.find((actor) => actor instanceof CONFIG.Actor.documentClass && actor.holdsNewerData);
  return newer instanceof Actor ? { key: "newerData", values: { name: newer.name } } : newerRules();
}

/** This release has dropped the fields that it does not know, and a write could lose them for good. */
export function mayBeWritten(document: Actor.Implementation | Item.Implementation): boolean {
  const newer = document instanceof Actor ? document.holdsNewerData : isNewer(document.system);
  const reason: Reason | undefined = newer ? { key: "newerData", values: { name: document.name } } : newerRules();
  if (reason) notify("warn", explain(reason));
  return !reason;
}

export function reportStoredData(): void {
  const { actors, items } = game;
  const rules = newerRules();
  const newerActors = findActors(({ getField, items: own }) =>
    [{ version: getField("version") }, ...own.map(({ system }) => system ?? {})].some(isNewer),
  );
  const newer = newerActors.length + items.filter(({ system }) => isNewer(system)).length;
  const unreadable = [actors, items, ...actors.map((actor) => actor.items)].flatMap((each) => [
    ...each.invalidDocumentIds,
  ]);
  if (rules) notify("warn", explain(rules));
  if (newer) notify("warn", say("Stored.newer", { count: newer }));
  if (unreadable.length) notify("warn", say("Stored.unreadable", { ids: unreadable.join(", ") }));
}
