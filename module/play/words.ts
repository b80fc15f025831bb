import type lang from "../../lang/en.json";
import type { Reason, Source, Values } from "../engine/log";
import { DAY, HOUR, MINUTE } from "../engine/vocabulary";
import { formatFieldError } from "./field-errors";

type Words = (typeof lang)["HARDTACK"];
type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];
export type Phrase = Paths<Words>;

/** Values with these names are ids, and are put into words before they fill a phrase. */
const ID_VALUES: Record<string, (id: string) => string> = {
  type: (id) => `DamageType.${id}`,
  label: (id) => `Term.${id}`,
  otherLabel: (id) => `Term.${id}`,
  question: (id) => `Question.${id}.name`,
  pool: (id) => `State.${id}`,
  rest: (id) => `Rest.${id}`,
  status: (id) => `Status.${id}`,
  slot: (id) => `Slot.${id}`,
  rule: (id) => `Rule.${id}.name`,
  otherRule: (id) => `Rule.${id}.name`,
};

/** Making one takes far longer than using it. */
const unitFormats: Record<string, Intl.NumberFormat> = {};

export function duration(seconds: number): string {
  const whole = (unit: number): boolean => seconds >= unit && seconds % unit === 0;
  const [unit, size] = whole(DAY)
    ? ["day", DAY]
    : seconds >= HOUR
      ? ["hour", HOUR]
      : seconds >= MINUTE
        ? ["minute", MINUTE]
        : ["second", 1];
  const digits = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 } as const;
  return (unitFormats[unit] ??= new Intl.NumberFormat(game.i18n.lang, digits)).format(seconds / size);
}

/** Plain text: escape it before it goes anywhere as HTML. */
export function say(phrase: Phrase, values: Values = {}): string {
  const filled = Object.entries(values).map(([name, value]): [string, string] => {
    // An item's own name stands in for the label of its kind.
    if (name === "label" && values.named) return [name, String(values.named)];
    const toPhrase = ID_VALUES[name];
    if (toPhrase) return [name, game.i18n.localize(`HARDTACK.${toPhrase(String(value))}`)];
    return [name, name === "seconds" ? duration(Number(value)) : String(value)];
  });
  return game.i18n.format(`HARDTACK.${phrase}`, Object.fromEntries(filled));
}

export function explain({ key, values }: Reason): string {
  return key === "badCommand" ? formatFieldError(values ?? {}, say) : say(`Refusal.${key}`, values);
}

/** Foundry's notifications are HTML, and names in them are users' text. */
export function notify(level: "info" | "warn", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function sourceName({ label, name = say(`Term.${label}`), theirs }: Source): string {
  return theirs ? say("Card.theirs", { name }) : name;
}

export const challengeText = (challenge: number): string =>
  challenge > 0 && challenge < 1 ? `1/${Math.round(1 / challenge)}` : String(challenge);
