import { MOST_DICE, parseFormula } from "../engine/formula";
import type { Reason } from "../engine/log";
import { isScaled } from "../engine/scaled";
import { LARGEST_NUMBER } from "../engine/vocabulary";
import { numberLimits, updateSystem } from "../play/foundry";
import { refuse } from "../play/submit";
import { say, type Phrase } from "../play/words";
import type { SubmittedForm } from "./bases";
import { queueEdit } from "./edit-queue";

/**
 * Only the field that was edited. Foundry would submit them all, so a stale box could overwrite someone else's change.
 * The one submission that names no field is a new portrait.
 */
export function editedField(event: Event | null, form: SubmittedForm): object {
  // No `instanceof` here: a sheet that is detached into another window has that window's classes.
  const target = event?.target as HTMLElement | undefined;
  const name = target?.getAttribute("name") || "img";
  const none = target?.tagName === "SELECT" && form.object[name] === "";
  return name in form.object ? foundry.utils.expandObject({ [name]: none ? null : form.object[name] }) : {};
}

/** A number in a list's row has no field that Foundry can look up, so its box says what it takes. */
const rowLimits = ({ required, min, max }: HTMLInputElement): ReturnType<typeof numberLimits> =>
  required ? { integer: true, min: Number(min), max: Number(max) } : { nullable: true, min: 0 };

function faultIn(input: HTMLInputElement, document: Actor.Implementation | Item.Implementation): Reason | undefined {
  const { value, name, dataset, required, type } = input;
  if ("formula" in dataset && (required || value.trim()) && !parseFormula(value)) {
    return { key: "badFormula", values: { text: value.slice(0, 60), most: MOST_DICE } };
  }
  if ("scaled" in dataset && value.trim() && !isScaled(value))
    return { key: "badScaled", values: { text: value.slice(0, 60) } };
  if (type !== "number") return required && !value.trim() ? { key: "blank" } : undefined;
  const limits = dataset.path ? rowLimits(input) : numberLimits(document, dataset.field ?? name);
  if (!value) return limits.nullable && !input.validity.badInput ? undefined : { key: "notANumber" };
  const { min = -LARGEST_NUMBER, max = LARGEST_NUMBER, integer } = limits;
  const fits = Number(value) >= min && Number(value) <= max && (!integer || Number.isInteger(Number(value)));
  return fits ? undefined : { key: integer ? "notWholeInRange" : "notInRange", values: { text: value, min, max } };
}

/** Foundry would quietly round, clamp or reset a bad value. This says what is wrong, and puts the old one back. */
export function isAcceptable(input: HTMLInputElement, document: Actor.Implementation | Item.Implementation): boolean {
  if (input.type !== "text" && input.type !== "number") return true;
  const fault = faultIn(input, document);
  if (fault) {
    input.value = input.defaultValue;
    refuse(fault);
  } else input.defaultValue = input.value;
  return !fault;
}

/** Handles a tick-box that stands for one word of a list, and says whether it was one. */
export function toggleListed(document: Actor.Implementation | Item.Implementation, input: HTMLInputElement): boolean {
  const { list } = input.dataset;
  if (!list) return false;
  const { value, checked } = input;
  void queueEdit(document, () => {
    const words = foundry.utils.getProperty(document.system._source, list) as string[];
    const others = words.filter((word) => word !== value);
    return updateSystem(document, { [list]: checked ? [...others, value] : others });
  });
  return true;
}

export const namesIn = (text: string): string[] => text.split(",").flatMap((name) => name.trim() || []);

export function optionsOf(words: readonly string[], group: string): Record<string, string> {
  return Object.fromEntries(words.map((word) => [word, say(`${group}.${word}` as Phrase)]));
}

export function tickBoxes(list: string, options: Record<string, string>, ticked: readonly string[]): object[] {
  return Object.entries(options).map(([value, label]) => ({ list, value, label, ticked: ticked.includes(value) }));
}

/** The second click of a double click is a slip, not a second attack. */
export const isRepeatClick = (event: MouseEvent): boolean => event.detail > 1;

export async function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  const actor = document instanceof Actor ? document : document.actor;
  const options = { secrets: document.isOwner, relativeTo: document, rollData: actor?.getRollData() ?? {} };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

export const descriptionOf = (item: Item.Implementation): Promise<string> =>
  enrich((item.system as { description: string }).description, item);
