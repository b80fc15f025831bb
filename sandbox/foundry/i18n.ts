import { expandObject, getProperty, mergeInto, type Data } from "../shared/objects";
import { session } from "./connection";
import { strict } from "./strict";

const translations: Data = {};

export async function loadTranslations(): Promise<void> {
  for (const { lang, path } of session.manifest.languages ?? []) {
    if (lang !== i18n.lang) continue;
    const response = await fetch(`/systems/${session.manifest.id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    mergeInto(translations, expandObject((await response.json()) as Data));
  }
}

export const i18n = strict("game.i18n", {
  lang: "en",
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  localize(key: string): string {
    const text = getProperty(translations, key);
    if (typeof text !== "string") throw new Error(`Unknown language key "${key}".`);
    return text;
  },
  format: (key: string, values: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(values[name])),
});

/** For labels that may be a key or plain text. What is shaped like a key must be a known one. */
export function localizeLabel(label: string): string {
  return i18n.has(label) || /^[A-Z]{2,}\w*(\.[\w-]+)+$/.test(label) ? i18n.localize(label) : label;
}
