import { asData, type Data } from "../shared/objects";
import { changesOf, type ActiveEffect, type Change } from "./active-effect";
import { CONST } from "./config";
import { session } from "./connection";
import type { FormDataExtended } from "./form-data";
import { button, element } from "./html";
import { DocumentSheetV2 } from "./sheets";

function createChangeRow({ key, type, value, phase }: Change, index: number): HTMLElement {
  const options = ["add", "override"].map((name) => element("option", { selected: name === type }, name));
  return element(
    "div",
    { class: "form-footer" },
    element("input", { name: `changes.${index}.key`, value: key, "aria-label": "Attribute key" }),
    element("select", { name: `changes.${index}.type`, "aria-label": "Change mode" }, ...options),
    element("input", { name: `changes.${index}.value`, value, "aria-label": "Effect value" }),
    element("input", { name: `changes.${index}.phase`, value: phase, type: "hidden" }),
  );
}

/** Edits an effect's `name`, `disabled` and changes. A change with an empty key is removed on submit. */
export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 520 },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return `Active Effect: ${this.document.name}`;
  }

  override _renderHTML(): Promise<Node[]> {
    const { name, disabled } = this.document;
    const rows = element("div", {}, ...changesOf(this.document).map(createChangeRow));
    const addRow = (): void =>
      rows.append(createChangeRow({ key: "", type: "add", value: "", phase: "initial" }, rows.childElementCount));
    return Promise.resolve([
      element("label", {}, "Name", element("input", { name: "name", value: name })),
      element("label", {}, element("input", { name: "disabled", type: "checkbox", checked: disabled }), "Disabled"),
      rows,
      element("footer", { class: "form-footer" }, button("Add change", addRow), element("button", {}, "Submit")),
    ]);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { changes: rows, ...data } = super._processFormData(event, form, formData);
    const changes = (Object.values(asData(rows)) as Change[]).filter(({ key }) => key);
    if (session.generation >= 14) return { ...data, changes: [], system: { changes } };
    const { ADD, OVERRIDE } = CONST.ACTIVE_EFFECT_MODES;
    return {
      ...data,
      changes: changes.map(({ key, value, type }) => ({ key, value, mode: type === "add" ? ADD : OVERRIDE })),
    };
  }
}
