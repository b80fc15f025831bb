/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import { getProperty, type Data } from "../shared/objects";
import { ActiveEffect, applyEffectChanges, changesOf, type Change } from "./active-effect";
import { canvas, type Token } from "./canvas";
import type { Collection } from "./collection";
import { CONFIG } from "./config";
import { ClientDocument } from "./document";
import { NumberField, ObjectField, SchemaField, type Fields } from "./fields";
import { Hooks } from "./hooks";
import { localizeLabel } from "./i18n";
import type { Scene } from "./scene";
import { idField, imageField, nameField, typedFields } from "./sources";
import { prototypeTokenFields, type TokenDocument } from "./token";
import { users, type User } from "./users";
import { collections } from "./world";

function directoryFields(owner: typeof Actor | typeof Item): Fields {
  return {
    ...typedFields(owner.documentName),
    name: nameField(),
    img: imageField((data: Data = {}) => owner.getDefaultArtwork(data).img),
    folder: idField(),
    sort: new NumberField({ required: true, nullable: false, integer: true, initial: 0 }),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

export class Item extends ClientDocument {
  static override readonly documentName = "Item";
  declare readonly name: string;
  declare readonly img: string;
  declare readonly sort: number;

  static override defineSchema(): Fields {
    return directoryFields(this);
  }

  static getDefaultArtwork(data: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }
}

export class Actor extends ClientDocument {
  static override readonly documentName = "Actor";
  declare readonly name: string;
  declare readonly img: string;
  declare readonly items: Collection<Item>;
  declare readonly effects: Collection<ActiveEffect>;
  declare readonly prototypeToken: Data & { name: string; width: number; height: number };
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return { ...directoryFields(this), prototypeToken: new SchemaField(prototypeTokenFields()) };
  }

  static getDefaultArtwork(data: Data): { img: string; texture: { src: string } } {
    return { img: "icons/svg/mystery-man.svg", texture: { src: "icons/svg/mystery-man.svg" } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get hasPlayerOwner(): boolean {
    return users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  /** The tokens on every scene, or on `scenes`, without constructing their actors. A token's actor gives that token. */
  getDependentTokens({
    scenes,
    linked = false,
  }: { scenes?: Scene | Scene[] | null; linked?: boolean } = {}): TokenDocument[] {
    const tokens = [scenes ?? collections.Scene.contents].flat().flatMap((scene) => scene.tokens.contents);
    if (this.token) return tokens.filter((token) => token === this.token);
    return tokens.filter((token) => token.baseActor === this && (token.actorLink || !linked));
  }

  /** The tokens on the scene that this page views: placeables, or documents if `asDocuments` is set. */
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument | null)[] {
    const tokens = this.getDependentTokens({ scenes: canvas.scene ?? [], linked });
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  override getUserLevel(user: User): number {
    return this.pack ? super.getUserLevel(user) : (this.ownership?.[user.id] ?? this.ownership?.default ?? 0);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.prototypeToken.name ||= this.name;
    super.prepareData();
    this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  /** A generator, as in Foundry, so the result has no `length` and can be iterated once. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects.contents;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  applyActiveEffects(phase: Change["phase"]): void {
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    applyEffectChanges(
      this,
      effects.flatMap(changesOf).filter((change) => change.phase === phase),
    );
  }

  getRollData(): object {
    return this.system ?? {};
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const current = Number(getProperty(this, path));
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const changes = { [path]: isBar ? Math.min(max, Math.max(0, wanted)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this);
    return allowed ? this.update(changes) : this;
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`"${id}" is not in CONFIG.statusEffects.`);
    const existing = this.effects
      .filter((effect) =>
        status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
      )
      .map((effect) => effect.id ?? "");
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return active === true;
    }
    if (active === false) return undefined;
    const flags = overlay ? { core: { overlay } } : {};
    const data = { ...status, name: localizeLabel(status.name), statuses: [id], flags };
    return ActiveEffect.create(data, { parent: this, keepId: true });
  }
}
