import { button, element } from "../foundry/html";
import { localizeLabel } from "../foundry/i18n";
import { readSetting, registeredMenus, registeredSettings, writeSetting } from "../foundry/settings";
import type { SettingConfig } from "../foundry/settings";
import { currentUser } from "../foundry/users";
import { watch } from "../foundry/world";

function withHint(control: HTMLElement, hint: string | undefined): HTMLElement {
  return element(
    "div",
    { class: "setting" },
    control,
    hint ? element("p", { class: "hint" }, localizeLabel(hint)) : null,
  );
}

function settingControl(id: string, { type, choices }: SettingConfig): HTMLInputElement | HTMLSelectElement {
  const options = Object.entries(choices ?? {}).map(([value, label]) =>
    element("option", { value }, localizeLabel(label)),
  );
  if (choices) return element("select", { name: id }, ...options);
  return element("input", { name: id, type: type === Boolean ? "checkbox" : type === Number ? "number" : "text" });
}

function settingRow(id: string, config: SettingConfig): HTMLElement {
  const control = settingControl(id, config);
  const checkbox = control instanceof HTMLInputElement && config.type === Boolean ? control : undefined;
  const draw = (): void => {
    if (checkbox) checkbox.checked = readSetting(id) === true;
    else if (control !== document.activeElement) control.value = String(readSetting(id));
  };
  control.addEventListener("change", () => {
    void writeSetting(id, checkbox?.checked ?? (config.type === Number ? Number(control.value) : control.value));
  });
  watch(["Setting"], draw);
  draw();
  return withHint(element("label", {}, localizeLabel(config.name ?? ""), control), config.hint);
}

export function settingsTab(): Node[] {
  const menus = [...registeredMenus]
    .filter(([, { restricted }]) => currentUser.isGM || !restricted)
    .map(([id, menu]) =>
      withHint(
        button(localizeLabel(menu.label), () => new menu.type().render(true), { "data-key": id }),
        menu.hint,
      ),
    );
  const settings = [...registeredSettings]
    .filter(([, { config, scope }]) => config && (currentUser.isGM || scope === "client"))
    .map(([id, config]) => settingRow(id, config));
  const rows = [...menus, ...settings];
  return rows.length > 0 ? rows : [element("p", { class: "hint" }, "Settings are the Gamemaster's.")];
}
