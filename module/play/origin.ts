// Foundry tells every tab which user made a change, but a user may have two tabs, and both would follow it up.
// Its "pre" hooks run only in the tab that asks, and the options that they are given reach every client.
import { thisTab } from "./handover";

const TAB = "hardtackTab";

/** The options of a write that only the committing tab may make. */
export const BY_COMMITTER = { hardtackCommit: true };

export const isByCommitter = (options: object): boolean => "hardtackCommit" in options;

const stamp = (options: object): void => void Reflect.set(options, TAB, thisTab());

export function stampChanges(): void {
  for (const name of ["Item", "ActiveEffect"] as const) {
    Hooks.on(`preCreate${name}`, (_document: unknown, _data: unknown, options: object) => stamp(options));
    Hooks.on(`preUpdate${name}`, (_document: unknown, _data: unknown, options: object) => stamp(options));
    Hooks.on(`preDelete${name}`, (_document: unknown, options: object) => stamp(options));
  }
  Hooks.on("preUpdateActor", (_actor, _changes, options) => stamp(options));
}

/** Whether this tab made the change. One that was made without hooks has only its user to go by. */
export function madeHere(options: object, userId: string): boolean {
  return userId === game.user.id && (Reflect.get(options, TAB) ?? thisTab()) === thisTab();
}
