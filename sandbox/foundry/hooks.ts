import { session } from "./connection";
import { guarded, strict } from "./strict";

type Callback = (...args: unknown[]) => unknown;

const DOCUMENT_HOOK =
  /^(preCreate|create|preUpdate|update|preDelete|delete)(Actor|Item|ActiveEffect|ChatMessage|Combat|Combatant|Macro|Scene|Token)$/;

/** Only hooks that the stand-in fires: a listener for any other would wait for ever, unnoticed. */
const CORE_HOOKS = new Set([
  ...["init", "i18nInit", "setup", "ready", "userConnected", "updateWorldTime"],
  ...["renderChatMessageHTML", "getChatMessageContextOptions", "renderActorDirectory", "hotbarDrop"],
  ...["dropActorSheetData", "collapseSidebar", "canvasReady", "combatStart", "combatTurn", "combatRound"],
  ...["modifyTokenAttribute", "controlToken", "moveToken", "targetToken", "combatTurnChange"],
]);

let listeners: { id: number; hook: string; callback: Callback; once: boolean }[] = [];
let lastId = 0;

function assertKnown(hook: string): void {
  if (CORE_HOOKS.has(hook) || DOCUMENT_HOOK.test(hook) || hook.startsWith(`${session.manifest.id}.`)) return;
  throw new Error(`The practice table does not know the hook "${hook}".`);
}

function fire(hook: string, args: unknown[], cancellable: boolean): boolean {
  assertKnown(hook);
  for (const { id, callback, once } of listeners.filter((listener) => listener.hook === hook)) {
    if (once) Hooks.off(hook, id);
    if (guarded(() => callback(...args)) === false && cancellable) return false;
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on(hook: string, callback: Callback, { once = false } = {}): number {
    assertKnown(hook);
    listeners.push({ id: ++lastId, hook, callback, once });
    return lastId;
  },
  once: (hook: string, callback: Callback): number => Hooks.on(hook, callback, { once: true }),
  off(hook: string, which: number | Callback): void {
    assertKnown(hook);
    listeners = listeners.filter((it) => it.hook !== hook || (it.id !== which && it.callback !== which));
  },
  call: (hook: string, ...args: unknown[]): boolean => fire(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => fire(hook, args, false),
});
