import type { Command } from "../../engine/command";
import type { Reason } from "../../engine/log";
import { getDetachedHost, renderInFocusedWindow } from "../../play/detached-windows";
import { refuse, submit, type Result, type Submission } from "../../play/submit";
import { explain, say, type Phrase } from "../../play/words";
import { template, WindowBase, type SubmittedForm } from "../bases";

export interface Field {
  name: string;
  label: string;
  type: "select" | "number" | "text" | "textarea" | "checkbox";
  value?: string | number | boolean;
  options?: Record<string, string>;
  /** The label of an empty choice, or a placeholder. */
  blank?: string;
  wide?: boolean;
  /** A tick-box that shares its row with the field before it. */
  beside?: boolean;
}

/** What was entered, less the boxes left empty. */
export type Entered = Record<string, string | number | boolean | undefined>;

interface Form {
  title: string;
  button: string;
  hint?: string;
  fields: (Field | false | undefined)[];
  /** The form stays open if this is refused, so that nothing has to be typed again. */
  send: (entered: Entered) => Promise<Result | undefined>;
  onClose?: () => void;
}

export function field(type: Field["type"], name: string, label: Phrase, more: Partial<Field> = {}): Field {
  return { type, name, label: say(label), ...more };
}

/** Refuses the value of a prompt's field that is not part of a command. */
export function refuseInteger(label: Phrase, value: Entered[string], min: number, max: number): Result {
  const text = value === "" ? '""' : String(value);
  return refuse({ key: "badCommand", values: { caption: say(label), expected: "integer", text, min, max } });
}

export const bonusField = (): Field => field("number", "bonus", "Attack.bonus", { blank: "0" });

/** A small form that ends in one action. */
export class Prompt extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "prompt"],
    tag: "form",
    position: { width: 400 },
    form: { handler: Prompt.#send },
  };

  static override PARTS = { form: { template: template("prompt") } };

  #sending = false;

  constructor(readonly asked: Form) {
    super();
  }

  static open(form: Form): void {
    void renderInFocusedWindow(new Prompt(form));
  }

  override get title(): string {
    return this.asked.title;
  }

  protected override _prepareContext(): Promise<object> {
    const { button, hint, fields } = this.asked;
    return Promise.resolve({ button, hint, fields: fields.filter(Boolean) });
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.asked.onClose?.();
  }

  static async #send(this: Prompt, _event: Event, _form: HTMLFormElement, data: SubmittedForm): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    const entered = Object.entries(data.object).filter(([, value]) => value !== "" && value !== null);
    const result = await this.asked.send(Object.fromEntries(entered) as Entered).finally(() => (this.#sending = false));
    if (result?.status !== "refused") await this.close();
  }
}

/** `DialogV2.confirm` takes no parent, so it would open in the main window. Closing the prompt answers no. */
function confirmInDetachedWindow(title: Phrase, hint: string): Promise<boolean> {
  return new Promise((resolve) => {
    const send = (): Promise<undefined> => (resolve(true), Promise.resolve(undefined));
    Prompt.open({
      title: say(title),
      hint,
      button: say("Prompt.yes"),
      fields: [],
      send,
      onClose: () => resolve(false),
    });
  });
}

export async function confirm(title: Phrase, text: string): Promise<boolean> {
  if (getDetachedHost()) return confirmInDetachedWindow(title, text);
  const content = `<p>${foundry.utils.escapeHTML(text)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({
    classes: ["hardtack"],
    window: { title: `HARDTACK.${title}` },
    content,
  }));
}

/** Asks for confirmation if `actor` is among `targetIds`. `itemName` is the weapon or action that would harm it. */
export async function confirmSelfTarget(
  actor: Actor.Implementation,
  targetIds: readonly string[],
  itemName: string,
): Promise<boolean> {
  const values = { name: actor.tableName, item: itemName };
  return !targetIds.includes(actor.uuid) || confirm("Attack.selfTitle", say("Attack.selfAsk", values));
}

function onLimit(reason: Reason): Promise<boolean> {
  return confirm("Limit.title", `${explain(reason)} ${say(game.user.isGM ? "Limit.anyway" : "Limit.ask")}`);
}

/** Submits a click. If a limit stands in the way, the GM may waive it and a player may ask them to. */
export function act(command: Command, submission?: Submission): Promise<Result> {
  return submit(command, { ...submission, onLimit });
}
