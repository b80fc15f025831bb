import { scoreModifier } from "../../engine/creature";
import { sum } from "../../engine/log";
import { ABILITIES, isOneOf, POOLS, STATUSES, type Status } from "../../engine/vocabulary";
import { overrule, typeInPool } from "../../play/by-hand";
import { updateSystem } from "../../play/foundry";
import { deriveKnownFigures } from "../../play/privacy";
import { activeRules } from "../../play/settings";
import { gearOf, snapshot } from "../../play/snapshot";
import { notify, say, signed } from "../../play/words";
import { ActorSheetBase, template } from "../bases";
import type { ContextOptions, FormConfiguration, Parts, RenderOptions, SubmittedForm } from "../bases";
import { getPendingEdits, queueEdit } from "../edit-queue";
import { CREATURE_ACTIONS, ITEM_TYPES } from "./creature-actions";
import { moveRow, setLeft } from "./creature-items";
import { takeDropped } from "./item-drop";
import { detailsView, honorView } from "./details-view";
import { editedField, descriptionOf, enrich, isAcceptable, isRepeatClick, namesIn, toggleListed } from "../forms";
import { prepareEffectRows } from "./effects";
import { gearView } from "./gear-view";
import { magicView } from "./magic-view";
import { packView } from "./pack-view";
import { treatments } from "../prompts/skill-prompts";
import { pathfinderView } from "./pathfinder-view";
import { testRows } from "./tests-view";
import { traitsLine } from "./traits-view";
import { restViews, vitalsView } from "./vitals-view";

const HIT_DICE = [4, 6, 8, 10, 12, 20];
const TABS = ["gear", "skills", "magic", "pack", "wounds", "effects", "details", "notes"];
const PARTIALS = [
  "creature/item-name",
  "creature/item-controls",
  "creature/list-heading",
  "creature/test",
  "creature/uses",
  "tick-boxes",
].map(template);
/** Fields that only the vitals show. */
const VITAL_FIELDS = [
  "hp",
  "tempHp",
  "vitality",
  "woundPoints",
  "hitDice",
  "inspiration",
  "nonlethal",
  "lastWounded",
  "reservedInspiration",
  "successes",
  "failures",
  "lastCard",
  "lastLongRest",
  "rolledHitDice",
  "tradesHitDie",
  "camp",
];

function changesOnlyVitals({ renderContext, renderData }: RenderOptions): boolean {
  if (renderContext !== "updateActor" || !renderData) return false;
  return Object.keys(foundry.utils.flattenObject(renderData)).every((path) => {
    const [root = "", field = ""] = path.split(".");
    return root.startsWith("_") || (root === "system" && VITAL_FIELDS.includes(field));
  });
}

/** Foundry's sort throws on a `data-item-id` that is no item's, so the unarmed strike's row has `data-weapon-id`. */
function itemIdAt(element: HTMLElement): string {
  const { itemId, weaponId } = element.closest<HTMLElement>("[data-item-id], [data-weapon-id]")?.dataset ?? {};
  return itemId ?? weaponId ?? "";
}

async function onAction(this: CreatureSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
  const { actor } = this;
  const { dataset: data } = target;
  // Training is stepped through by clicking again.
  if (!this.isEditable || (isRepeatClick(event) && data.action !== "train")) return;
  const itemId = itemIdAt(target);
  // The action uses a value that was typed just before the click.
  await getPendingEdits(actor);
  await CREATURE_ACTIONS[data.action ?? ""]?.({
    actor,
    data,
    itemId,
    item: actor.items.get(itemId),
    shift: event.shiftKey,
  });
}

/** Unfolds an item's description under its row, or folds it away. */
async function describe(this: CreatureSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
  const [row, item] = [target.closest("li"), this.actor.items.get(itemIdAt(target))];
  const shown = row?.querySelector(".ht-description");
  if (shown || !item) return shown?.remove();
  const html = await descriptionOf(item);
  row?.insertAdjacentHTML("beforeend", `<div class="ht-description">${html}</div>`);
}

export class CreatureSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "creature"],
    position: { width: 680, height: 780 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { ...Object.fromEntries(Object.keys(CREATURE_ACTIONS).map((name) => [name, onAction])), describe },
  };

  static override PARTS = Object.fromEntries(
    ["header", "vitals", "tabs", ...TABS].map((id) => [
      id,
      { template: template(`creature/${id}`), templates: PARTIALS },
    ]),
  );

  static override TABS = { sheet: { tabs: TABS.map((id) => ({ id })), initial: "gear", labelPrefix: "HARDTACK.Tab" } };

  #drawnFrom = "";

  override get isEditable(): boolean {
    return super.isEditable && !this.actor.holdsNewerData;
  }

  /** Foundry redraws a sheet only once it is open, so a change that came while it was opening would be missed. */
  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    if (this.#drawnFrom !== JSON.stringify(this.actor.system._source)) void this.render();
  }

  /** Foundry disables every button of a sheet that cannot be edited, and this one only reads. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const button of this.element.querySelectorAll("[data-action=describe]")) button.removeAttribute("disabled");
  }

  /** Keeping a part's scroll position makes the browser lay the sheet out again, so only the open tab keeps its own. */
  protected override _configureRenderParts(options: RenderOptions): Parts {
    const parts = super._configureRenderParts(options);
    const open = parts[this.tabGroups.sheet ?? ""];
    if (open) open.scrollable = [""];
    return parts;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.actor.limited) options.parts = ["header"];
    else if (this.rendered && changesOnlyVitals(options)) options.parts = ["vitals"];
  }

  protected override async _prepareContext(
    options: ContextOptions,
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { actor } = this;
    const ruleset = activeRules();
    const figures = deriveKnownFigures(
      ruleset,
      snapshot(actor, () => true),
    );
    const source = actor.system._source;
    if (!this.rendered) this.#drawnFrom = JSON.stringify(source);
    const context = Object.assign(await super._prepareContext(options), {
      actor,
      system: source,
      isGM: game.user.isGM,
      isNpc: actor.type === "npc",
      uses: ruleset.features,
      vitals: vitalsView(ruleset, figures),
    });
    if (options.parts?.join() === "vitals") return context;
    const browsable = ITEM_TYPES.map((type) => [type, ruleset.packsOf(type).length > 0] as const);
    const items = gearView(ruleset, figures, actor.items.contents);
    const spells = Object.groupBy(items.spell ?? [], (row) => (row as { level: number }).level);
    const gear = gearOf(actor);
    const classed = figures.creature.classes.length > 0;
    const shown = classed ? { ...figures.creature, maxHp: sum(figures.max.hp ?? []) } : source;
    return Object.assign(context, detailsView(ruleset, figures, actor), {
      classed,
      traits: traitsLine(figures.creature, source.creatureType, gear),
      canBuild: actor.type === "character" && this.isEditable,
      training: source.training.join(", "),
      shown,
      darkvision: figures.darkvision,
      pathfinder: ruleset.uses("baseAttack") && pathfinderView(ruleset, figures, actor),
      magic: magicView(ruleset, figures, gear),
      pack: packView(ruleset, figures, gear, source.coins),
      treatments: treatments(),
      effects: prepareEffectRows(actor),
      hitDice: Object.fromEntries([...HIT_DICE, shown.hitDie].map((size) => [size, `d${size}`])),
      rests: restViews(figures.rests),
      scores: ABILITIES.map((id) => ({
        id,
        base: source.scores[id],
        mod: signed(scoreModifier(figures.scores[id])),
        now: figures.scores[id] !== source.scores[id] && figures.scores[id],
      })),
      honor: ruleset.uses("honor") && honorView(figures, actor),
      saves: testRows(ruleset, figures, "save"),
      skills: testRows(ruleset, figures, "skill"),
      proficiency: signed(figures.proficiency),
      can: Object.fromEntries((["escape", "surge", "mend"] as const).map((kind) => [kind, !!ruleset.performer(kind)])),
      items,
      spellLevels: Object.entries(spells).map(([level, rows]) => ({
        rows,
        heading: say(level === "0" ? "Magic.cantrips" : "Magic.level", { level }),
      })),
      browsable: Object.fromEntries(browsable),
      notes: await enrich(source.notes, actor),
    });
  }

  protected override _processFormData(event: SubmitEvent | null, _form: HTMLFormElement, data: SubmittedForm): object {
    return editedField(event, data);
  }

  protected override _onChangeForm(config: FormConfiguration, event: Event): void {
    const input = event.target as HTMLInputElement;
    const { value, dataset } = input;
    const item = this.actor.items.get(itemIdAt(input));
    if (isOneOf(POOLS, dataset.pool)) {
      // The box shows the pool again at once, whatever comes of what was typed.
      input.value = input.defaultValue;
      void typeInPool(this.actor, dataset.pool, value);
    } else if ("uses" in dataset) void setLeft(this.actor, item?.id ?? dataset.uses ?? "", input);
    else if (!isAcceptable(input, item ?? this.actor)) return;
    else if (item) void queueEdit(this.actor, () => updateSystem(item, { quantity: Number(value) }));
    else if ("status" in dataset && isOneOf(STATUSES, value)) void this.#setStatus(value);
    else if ("names" in dataset)
      void queueEdit(this.actor, () => updateSystem(this.actor, { training: namesIn(value) }));
    else if (dataset.question) this.#setStandingAnswer(dataset.question, value);
    else if (!toggleListed(this.actor, input)) super._onChangeForm(config, event);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (!item.gear || !actor.isOwner || item.parent?.uuid === actor.uuid) return super._onDropItem(event, item);
    return takeDropped(actor, item, item.gear);
  }

  #onKey(event: KeyboardEvent): void {
    const row = (event.target as HTMLElement).closest<HTMLElement>(".draggable[data-item-id]");
    if (!row || !this.isEditable || !event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    void moveRow(this.actor, row, event.key === "ArrowUp" ? -1 : 1);
  }

  async #setStatus(status: Status): Promise<void> {
    await overrule(this.actor, { status });
    if (this.actor.system.status === status) return;
    notify("warn", say("Sheet.statusFollowsPools"));
    await this.render();
  }

  #setStandingAnswer(question: string, answer: string): void {
    const listFor = (list: "always" | "never"): string[] => [
      ...this.actor.system[list].filter((id) => id !== question),
      ...(answer === list ? [question] : []),
    ];
    void queueEdit(this.actor, () => updateSystem(this.actor, { always: listFor("always"), never: listFor("never") }));
  }
}
