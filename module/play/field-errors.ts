// Words the refusal of one field of a command.
import type { Values } from "../engine/log";
import type { Phrase } from "./words";

/** The label that each field has in a prompt, by `field` or `command.field`. A field that only macros can give goes by its own name. */
const FIELD_LABELS = new Map<unknown, Phrase>([
  ["amount", "Amend.amount"],
  ["bonus", "Attack.bonus"],
  ["condition", "Prompt.condition"],
  ["condition.amount", "Prompt.bleed"],
  ["count", "Prompt.count"],
  ["cover", "Attack.cover"],
  ["dc", "Prompt.dc"],
  ["distance", "Attack.distance"],
  ["feet", "Attack.distance"],
  ["hitDice", "State.hitDice"],
  ["hours", "Lasts.hours"],
  ["iteration", "Attack.iteration"],
  ["lasts", "Prompt.lasts"],
  ["points", "Magic.points"],
  ["to", "Attack.target"],
  ["type", "Attack.type"],
]);

type Localize = (phrase: Phrase, values?: Values) => string;

/** `values` are those of a `badCommand` refusal. `caption`, if present, is the label of the field in the open prompt. */
export function formatFieldError(values: Values, localize: Localize): string {
  const { command = "", field = "", expected, text = "", caption, choices = "", min = 0, max = 0 } = values;
  const label = FIELD_LABELS.get(`${command}.${field}`) ?? FIELD_LABELS.get(field);
  const filled = {
    field: caption ?? (label ? localize(label) : field),
    text: text === "undefined" || text === '""' ? localize("FieldError.empty") : text,
    choices,
    min: min.toLocaleString(game.i18n.lang),
    max: max.toLocaleString(game.i18n.lang),
  };
  return localize(expected ? (`FieldError.${expected}` as Phrase) : "Refusal.badCommand", filled);
}
