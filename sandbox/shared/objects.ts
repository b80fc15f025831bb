export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Class instances are shared, not copied, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object !== "object" || object === null) return undefined;
  if (path in object) return Reflect.get(object, path);
  const dot = path.indexOf(".");
  return dot < 0 ? undefined : getProperty(Reflect.get(object, path.slice(0, dot)), path.slice(dot + 1));
}

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function setProperty(object: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (UNSAFE_KEYS.has(key)) return;
  if (rest.length === 0) {
    Reflect.set(object, key, value);
    return;
  }
  if (Reflect.get(object, key) === undefined) Reflect.set(object, key, {});
  setProperty(Reflect.get(object, key) as object, rest.join("."), value);
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

export function expandObject(data: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(data)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

export function flattenObject(data: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(data)) {
    if (!isPlainObject(value) || Object.keys(value).length === 0) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

/** Objects merge and everything else, arrays included, is replaced whole. */
export function mergeInto<T extends Data>(target: T, changes: Data): T {
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) throw new Error(`"${key}" uses an operator that Foundry 14 deprecates.`);
    if (value === undefined || UNSAFE_KEYS.has(key)) continue;
    const current = target[key];
    if (isPlainObject(value)) Reflect.set(target, key, mergeInto(asData(current), value));
    else Reflect.set(target, key, deepClone(value));
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: { inplace?: boolean } = {}): Data {
  const { inplace = true, ...unknown } = options;
  if (Object.keys(unknown).length > 0) throw new Error("The practice table's mergeObject knows only `inplace`.");
  return mergeInto(inplace ? original : deepClone(original), expandObject(other));
}

/** Makes `target` equal to `source` while keeping the identity of its nested objects. */
export function overwrite(target: Data, source: Data): void {
  for (const key of Object.keys(target)) if (!(key in source)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (isPlainObject(current) && isPlainObject(value)) overwrite(current, value);
    else target[key] = value;
  }
}

export function diffObject(before: Data, after: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlainObject(old) && isPlainObject(value)) {
      const inner = diffObject(old, value);
      if (Object.keys(inner).length > 0) diff[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) diff[key] = value;
  }
  return diff;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS.charAt(Math.random() * ID_CHARACTERS.length)).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
