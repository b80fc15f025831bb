import { isNewer } from "../../data/versioned";
import { stageWith } from "../../engine/affliction";
import { PLAIN_GRANT } from "../../engine/grants";
import { EFFECTS, modifierOf, type Effect } from "../../engine/modifiers";
import { COINS } from "../../engine/vocabulary";
import { dropOnHotbar } from "../../hooks/hotbar";
import { updateSystem } from "../../play/foundry";
import { activeRules } from "../../play/settings";
import { notify, say } from "../../play/words";
import { ItemSheetBase, template, type ContextOptions, type FormConfiguration, type SubmittedForm } from "../bases";
import { ITEM_TYPES } from "../creature/creature-actions";
import { promptCopy } from "../creature/creature-items";
import { getPendingEdits, queueEdit } from "../edit-queue";
import { editedField, enrich, isAcceptable, isRepeatClick, namesIn, optionsOf, toggleListed } from "../forms";
import { fieldsView } from "./item-view";
import { actionOf } from "../creature/use-item";

const NEW_ROWS: Record<string, object> = {
  strikes: { formula: "1d6", type: "bludgeoning" },
  extra: { formula: "1d6", type: "fire" },
  grants: PLAIN_GRANT,
  stages: stageWith([]),
  modifiers: modifierOf("bonus", "attack", "1"),
};

function typedValue({ type, value, valueAsNumber, checked, dataset, required }: HTMLInputElement): unknown {
  if ("names" in dataset) return namesIn(value);
  if (type === "number") return required ? valueAsNumber : valueAsNumber || null;
  return type === "checkbox" ? checked : value;
}

export class HardtackItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "gear"],
    position: { width: 540, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      addRow: HardtackItemSheet.#addRow,
      deleteRow: HardtackItemSheet.#deleteRow,
      toHotbar: HardtackItemSheet.#toHotbar,
      copyTo: HardtackItemSheet.#copyTo,
    },
  };

  static override PARTS = {
    header: { template: template("item/header") },
    body: {
      template: template("item/body"),
      templates: [
        ...[...ITEM_TYPES, "modifiers", "terms", "uses", "grants", "strikes"].map((name) => `item/${name}`),
        "tick-boxes",
      ].map(template),
      scrollable: [""],
    },
  };

  /** Wounds are the GM's to change. */
  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.item.system) && (this.item.type !== "affliction" || game.user.isGM);
  }

  protected override async _prepareContext(
    options: ContextOptions,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { item } = this;
    const ruleset = activeRules();
    const system = item.system._source as { description: string };
    return Object.assign(await super._prepareContext(options), item.gear && fieldsView(ruleset, item.gear), {
      item,
      system,
      usable: item.actor && actionOf(item.gear),
      uses: ruleset.features,
      coins: optionsOf(COINS, "Coin"),
      fieldsTemplate: template(`item/${item.type}`),
      description: await enrich(system.description, item),
    });
  }

  protected override _processFormData(event: SubmitEvent | null, _form: HTMLFormElement, data: SubmittedForm): object {
    return editedField(event, data);
  }

  protected override _onChangeForm(config: FormConfiguration, event: Event): void {
    const input = event.target as HTMLInputElement;
    const { value, dataset } = input;
    if (!isAcceptable(input, this.item)) return;
    if (dataset.path) {
      const typed = typedValue(input);
      void this.#edit(dataset.path, (row, key) => {
        // A list of rolls may be filled in out of order.
        if (Array.isArray(row)) while (row.length < Number(key)) row.push(null);
        Reflect.set(row, key, typed);
        if (key === "effect") Object.assign(row, { on: EFFECTS[value as Effect].on[0] ?? "", type: "weapon" });
      });
    } else if (!toggleListed(this.item, input)) super._onChangeForm(config, event);
  }

  /** Foundry replaces a list whole, so a change deep in one is made on a copy of it. */
  #edit(path: string, change: (holder: object, key: string) => void): Promise<void> {
    return queueEdit(this.item, () => {
      const [root = ""] = path.split(".");
      const copy = { system: structuredClone(this.item.system._source) };
      const keys = ["system", ...path.split(".")];
      const last = keys.pop() ?? "";
      change(foundry.utils.getProperty(copy, keys.join(".")) as object, last);
      return updateSystem(this.item, { [root]: foundry.utils.getProperty(copy.system, root) });
    });
  }

  /** What a drag to the hotbar does, for those without a mouse. */
  static async #toHotbar(this: HardtackItemSheet): Promise<void> {
    await getPendingEdits(this.item);
    const slot = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].find((each) => !game.user.hotbar[each]);
    if (slot) dropOnHotbar(null, this.item, slot);
    else notify("warn", say("Sheet.hotbarFull"));
  }

  static async #copyTo(this: HardtackItemSheet): Promise<void> {
    await getPendingEdits(this.item);
    promptCopy(this.item);
  }

  static #addRow(this: HardtackItemSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    return this.#edit(dataset.path ?? "", (holder, key) => (Reflect.get(holder, key) as unknown[]).push(NEW_ROWS[key]));
  }

  static async #deleteRow(this: HardtackItemSheet, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (!isRepeatClick(event))
      await this.#edit(dataset.path ?? "", (list, index) => (list as unknown[]).splice(Number(index), 1));
  }
}
