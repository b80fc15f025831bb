import Handlebars from "handlebars";
import { escapeHTML, isPlainObject, type Data } from "../shared/objects";
import { session } from "./connection";
import { i18n, localizeLabel } from "./i18n";

interface Call<Hash = Data> {
  hash: Hash;
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): string {
  const number = Number(value);
  return `${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`;
}

interface SelectHash {
  selected?: unknown;
  localize?: boolean;
  blank?: string;
  valueAttr?: string;
  labelAttr?: string;
}

/** As in Foundry, the values of a plain array's options are its indexes. */
function selectOptions(choices: object, { hash }: Call<SelectHash>): Handlebars.SafeString {
  const { selected, localize, blank, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected]).flat().map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const [value, label]: unknown[] = isPlainObject(choice)
      ? [choice[valueAttr] ?? key, choice[labelAttr]]
      : [key, choice];
    return { value: String(value), label: String(label) };
  });
  if (typeof blank === "string") options.unshift({ value: "", label: blank });
  const html = options.map(({ value, label }) => {
    const attributes = `value="${escapeHTML(value)}"${chosen.includes(value) ? " selected" : ""}`;
    return `<option ${attributes}>${escapeHTML(localize ? localizeLabel(label) : label)}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

// Handlebars itself throws on any other helper.
Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  numberFormat,
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  not: (value: unknown) => !value,
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const allowed = path.startsWith(`systems/${session.manifest.id}/`) && /\.(hbs|html|handlebars)$/.test(path);
  const response = allowed ? await fetch(`/${path}`) : undefined;
  if (!response?.ok) throw new Error(`Unknown template "${path}".`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

async function getTemplate(path: string, partialName = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(partialName, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(
    Object.entries(paths).map(([name, path]) => getTemplate(path, Array.isArray(paths) ? path : name)),
  );
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
