import { deepClone, type Data } from "../shared/objects";
import { settingOperation } from "../shared/protocol";
import { applyOperation, byId, type Operation } from "../shared/world";
import type { ApplicationV2 } from "./application";
import { session } from "./connection";
import { Hooks } from "./hooks";
import { write } from "./requests";
import { guarded, strict } from "./strict";
import { announce } from "./world";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

export const registeredSettings = new Map<string, SettingConfig>([["core.time", { type: Number, default: 0 }]]);
export const registeredMenus = new Map<string, MenuConfig>();
export const progress = { ready: false };

function configOf(id: string): SettingConfig {
  const config = registeredSettings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered setting.`);
  return config;
}

export function readSetting(id: string): unknown {
  const { type, scope, default: fallback = null } = configOf(id);
  const json = scope === "client" ? localStorage.getItem(id) : byId(session.world.Setting, id)?.value;
  const value: unknown = typeof json === "string" ? JSON.parse(json) : deepClone(fallback);
  return type === Object || value === null ? value : (type as (value: unknown) => unknown)(value);
}

export async function writeSetting(id: string, value: unknown, options: Data = {}): Promise<unknown> {
  const { scope, onChange } = configOf(id);
  if (value === undefined) throw new Error(`The setting "${id}" cannot be undefined.`);
  if (scope === "client") {
    localStorage.setItem(id, JSON.stringify(value));
    guarded(() => onChange?.(readSetting(id), options, session.userId));
    announce("Setting");
    return readSetting(id);
  }
  if (!progress.ready) throw new Error("A world setting cannot be set before the game is ready.");
  const unchanged = byId(session.world.Setting, id)?.value === JSON.stringify(value);
  if (!unchanged) await write(settingOperation(id, value, options));
  return readSetting(id);
}

export function receiveSetting(operation: Operation, userId: string): void {
  const timeBefore = time.worldTime;
  applyOperation(session.world, operation);
  for (const { _id: id } of operation.entries) {
    guarded(() => registeredSettings.get(id)?.onChange?.(readSetting(id), operation.options, userId));
    if (id !== "core.time") continue;
    Hooks.callAll("updateWorldTime", time.worldTime, time.worldTime - timeBefore, operation.options, userId);
  }
  announce("Setting");
}

export const settings = strict("game.settings", {
  register(namespace: string, key: string, config: SettingConfig): void {
    const { scope = "client" } = config;
    if (
      !["world", "client"].includes(scope) ||
      ![String, Number, Boolean, Object].some((type) => type === config.type)
    ) {
      throw new Error(`${namespace}.${key}: the practice table knows only world and client settings of plain types.`);
    }
    registeredSettings.set(`${namespace}.${key}`, { ...config, scope });
  },
  registerMenu: (namespace: string, key: string, menu: MenuConfig): void =>
    void registeredMenus.set(`${namespace}.${key}`, menu),
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown, options?: Data): Promise<unknown> =>
    writeSetting(`${namespace}.${key}`, value, options),
});

export const time = strict("game.time", {
  get worldTime(): number {
    return Number(readSetting("core.time"));
  },
  get serverTime(): number {
    return Date.now();
  },
  set: (seconds: number, options?: Data): Promise<unknown> => writeSetting("core.time", seconds, options),
  advance: (seconds: number, options?: Data): Promise<unknown> => time.set(time.worldTime + seconds, options),
});
