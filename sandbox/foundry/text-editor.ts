import { getProperty } from "../shared/objects";
import type { ClientDocument } from "./document";
import { element, parseHTML } from "./html";
import { fromUuid } from "./packs";
import { Roll } from "./roll";
import { findByUuid } from "./world";

interface EnrichOptions {
  secrets?: boolean;
  rollData?: object | (() => object);
  relativeTo?: ClientDocument;
}

const MARKUP = /(\[\[.+?\]{2,3}(?:\{[^}]+\})?|@UUID\[[^\]]+\](?:\{[^}]+\})?)/;

/** `[[/r formula]]` is rolled on a click, and keeps any `@path` that `rollData` lacks. `[[formula]]` is rolled now. */
async function createInlineRoll(source: string, label: string | undefined, rollData: object): Promise<Node> {
  const [, deferred] = /^\/r(?:oll)?\s+(.+)$/i.exec(source) ?? [];
  if (deferred === undefined) {
    const { total } = await new Roll(source, rollData).evaluate();
    return element("a", { class: "inline-roll inline-result" }, `${label ? `${label}: ` : ""}${String(total)}`);
  }
  const formula = deferred.trim().replace(/@([\w.-]+)/g, (reference, path: string) => {
    const value = getProperty(rollData, path);
    return typeof value === "number" || typeof value === "string" ? String(value) : reference;
  });
  return element("a", { class: "inline-roll roll", "data-formula": formula }, label ?? formula);
}

/** A `uuid` such as `.Item.id` is resolved inside `relativeTo`, and `.id` among its siblings. */
async function resolveLink(uuid: string, relativeTo: ClientDocument | undefined): Promise<ClientDocument | null> {
  if (!uuid.startsWith(".")) return fromUuid(uuid);
  if (!relativeTo) return null;
  const isSibling = uuid.lastIndexOf(".") === 0;
  return isSibling
    ? findByUuid(relativeTo.documentName + uuid, relativeTo.parent)
    : findByUuid(uuid.slice(1), relativeTo);
}

/** Markup that cannot be parsed stays as text. */
async function enrichMarkup(markup: string, { rollData = {}, relativeTo }: EnrichOptions): Promise<Node | string> {
  const [, formula, uuid = "", label] = /^(?:\[\[(.+)\]\]|@UUID\[(.+)\])(?:\{(.+)\})?$/.exec(markup) ?? [];
  if (formula !== undefined) {
    const data = typeof rollData === "function" ? (rollData as () => object)() : rollData;
    return createInlineRoll(formula, label, data).catch(() => markup);
  }
  const linked = await resolveLink(uuid, relativeTo);
  const attributes = { class: linked ? "content-link" : "content-link broken", "data-uuid": linked?.uuid };
  return element("a", attributes, label ?? (linked ? String(linked._source.name) : uuid));
}

/** Removes secret blocks unless `secrets` is set, and converts inline rolls and `@UUID` links to anchors. */
export async function enrichHTML(html: string | null, options: EnrichOptions = {}): Promise<string> {
  const unknownKey = Object.keys(options).find((key) => !["secrets", "rollData", "relativeTo"].includes(key));
  if (unknownKey) throw new Error(`The practice table does not know the enrichHTML option "${unknownKey}".`);
  const holder = element("div", {}, parseHTML(html ?? ""));
  if (!options.secrets) for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const textNodes = [holder, ...holder.querySelectorAll("*")]
    .flatMap((parent) => [...parent.childNodes])
    .filter((node) => node instanceof Text);
  for (const node of textNodes) {
    const parts: (Node | string)[] = [];
    // The pattern has one capture group, so the odd indexes hold the markup.
    for (const [index, part] of node.data.split(MARKUP).entries())
      parts.push(index % 2 ? await enrichMarkup(part, options) : part);
    node.replaceWith(...parts);
  }
  return holder.innerHTML;
}
