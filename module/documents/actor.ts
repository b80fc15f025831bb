import { isNewer } from "../data/versioned";
import { modifier } from "../engine/creature";
import { ABILITIES, isOneOf, POOLS, SIZES } from "../engine/vocabulary";
import { changePool } from "../play/by-hand";
import { madeHere } from "../play/origin";
import { activeRules } from "../play/settings";
import { snapshot } from "../play/snapshot";
import { syncStatusIcons } from "../play/status-icons";
import { getDisplayName } from "../play/token-lookup";
import {
  callTokenAttributeHook,
  getTokenSize,
  secondBar,
  sightOf,
  updatePlacedTokens,
  updateTokens,
} from "../play/tokens";

export class HardtackActor extends Actor<"character" | "npc"> {
  get holdsNewerData(): boolean {
    return isNewer(this.system) || this.items.some(({ system }) => isNewer(system));
  }

  /** False for a type that a module has added, and for a newer release's data. The rules leave both alone. */
  get isCreature(): boolean {
    return isOneOf(["character", "npc"], this.type) && !this.holdsNewerData;
  }

  /** What the table calls it. A monster's token may be named to hide what it is. */
  get tableName(): string {
    return getDisplayName(this);
  }

  override getRollData(): Record<string, unknown> {
    if (!this.isCreature) return super.getRollData();
    const creature = snapshot(this);
    const mod = Object.fromEntries(ABILITIES.map((ability) => [ability, modifier(creature, ability)]));
    return { ...super.getRollData(), mod };
  }

  /** Foundry's own version writes the bar directly, which would skip every rule. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const [pool] = attribute.split(".");
    if (!this.isCreature || !isOneOf(POOLS, pool)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    // A listener may cancel, or change the value in `updates`.
    const path = `system.${pool}.value`;
    const offset = isDelta ? (this.system[pool].value ?? 0) : 0;
    const updates = { [path]: offset + value };
    if (callTokenAttributeHook({ attribute, value, isDelta, isBar }, updates, this))
      await changePool(this, pool, (updates[path] ?? offset + value) - offset, isDelta);
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.isCreature) return undefined;
    const friendly = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
    const defaults = {
      ...(this.type === "character" && friendly),
      sight: { enabled: this.type === "character", ...sightOf(activeRules(), this) },
      ...getTokenSize(this.system.size),
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "hp" },
      bar2: { attribute: secondBar(activeRules(), this) },
    };
    // A copied or imported actor brings its own token, which wins. One from our packs cannot know the rules in force.
    const own = { ...data.prototypeToken };
    const isPacked = this._stats.compendiumSource?.startsWith("Compendium.hardtack.") && !this._stats.duplicateSource;
    const prototypeToken = isPacked
      ? foundry.utils.mergeObject(own, defaults)
      : foundry.utils.mergeObject(defaults, own);
    this.updateSource({ prototypeToken });
    return undefined;
  }

  /** A macro that sets inspiration sets what the active rules show, so the reserve is stored as they read it too. */
  #keepReservedInspiration(changed: Actor.UpdateData): void {
    const isChanged = (path: string): boolean => foundry.utils.getProperty(changed, `system.${path}`) !== undefined;
    if (!isChanged("inspiration.value") || isChanged("reservedInspiration")) return;
    const { reservedInspiration } = snapshot(this).state;
    foundry.utils.mergeObject(changed, { system: { reservedInspiration } });
  }

  /** The prototype token follows the actor's size, and its name unless the token has a name of its own. */
  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Stored,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (!this.isCreature) return undefined;
    this.#keepReservedInspiration(changed);
    if (this.token) return undefined;
    const size = foundry.utils.getProperty(changed, "system.size");
    const isRenamed = changed.name && changed.name !== this.name && this.prototypeToken.name === this.name;
    const token = {
      ...(isRenamed && { name: changed.name }),
      ...(isOneOf(SIZES, size) && size !== this.system._source.size && getTokenSize(size)),
    };
    if (Object.keys(token).length) changed.prototypeToken = Object.assign(token, changed.prototypeToken);
    return undefined;
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (!madeHere(options, userId) || !this.isCreature || this.pack) return;
    this.changedHere();
    const touches = (field: string): boolean => foundry.utils.getProperty(changed, `system.${field}`) !== undefined;
    if (touches("darkvision")) void updateTokens(this, { sight: sightOf(activeRules(), this) });
    if (touches("size")) void updatePlacedTokens(this, getTokenSize(this.system._source.size));
    if (touches("hasVitality")) void updateTokens(this, { bar2: { attribute: secondBar(activeRules(), this) } });
  }

  /** The tab that changed it, or one of its items, brings its icons up to date. */
  changedHere(): void {
    if (this.isCreature && !this.pack) void syncStatusIcons(this);
  }
}
