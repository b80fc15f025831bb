import type { Data } from "../shared/objects";

type Control = HTMLElement & { name?: string; type?: string; value: string; checked?: boolean };

function cast(value: string, dataType: string | undefined): unknown {
  if (dataType === "Number") return value.trim() === "" ? null : Number(value);
  if (dataType === "Boolean") return value === "true";
  return dataType === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const { type, value, checked, dataset } = control;
  if (type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return checked;
    return checked ? cast(value, dataset.dtype) : null;
  }
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dataset.dtype));
  }
  return cast(value, dataset.dtype ?? (type === "number" || type === "range" ? "Number" : undefined));
}

/** Every named, enabled control in a form, whether or not it changed. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = ([...form.elements] as Control[]).filter((it) => it.name && !it.matches("button, fieldset"));
    for (const control of controls) {
      const { name = "" } = control;
      if (name in this.object || control.matches(":disabled")) continue;
      const group = controls.filter((other) => other.name === name);
      if (group.every(({ type }) => type === "radio")) {
        const chosen = group.find(({ checked }) => checked);
        this.object[name] = chosen ? valueOf(chosen) : null;
      } else if (group.length === 1) this.object[name] = valueOf(control);
      else this.object[name] = group.map((member) => (member.matches(":disabled") ? null : valueOf(member)));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] ??= image.getAttribute("src");
    }
  }
}
