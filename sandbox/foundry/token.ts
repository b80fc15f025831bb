import { asData, deepClone, getProperty, type Data } from "../shared/objects";
import { applyDelta, type Stored } from "../shared/world";
import type { Actor } from "./actor";
import { canvas, type Token } from "./canvas";
import { CONST, documentClass } from "./config";
import { session } from "./connection";
import { TypeDataModel } from "./data";
import { diagnostics } from "./diagnostics";
import { ClientDocument } from "./document";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField, type Fields } from "./fields";
import type { Offset, Point } from "./grid";
import { Hooks } from "./hooks";
import { adopt, refreshActor } from "./internals";
import type { Scene } from "./scene";
import { baseFields, idField, imageField } from "./sources";
import { computeOccupiedOffsets, computePixelSize, type TokenPosition } from "./token-geometry";
import { createMovement, prepareMovementRequest, type Waypoint } from "./token-movement";
import { currentUser, users, type User } from "./users";
import { collections } from "./world";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const ANIMATION_DURATION_MS = 500;
const animatedPositions = new WeakMap<TokenDocument, Point>();
const syntheticActors = new WeakMap<TokenDocument, Actor>();

function extractPosition(data: object): TokenPosition {
  const { x, y, elevation, width, height, depth } = data as TokenPosition;
  return { x, y, elevation, width, height, ...(session.generation >= 14 && { depth }) };
}

export function prototypeTokenFields(): Fields {
  const bar = (initial: string | null = null): SchemaField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  const displayMode = (): NumberField =>
    new NumberField({ required: true, initial: 0, choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  const squares = (): NumberField => new NumberField({ required: true, nullable: false, min: 0.5, initial: 1 });
  return {
    name: new StringField({ required: true }),
    width: squares(),
    height: squares(),
    ...(session.generation >= 14 && {
      depth: new NumberField({ required: true, nullable: false, min: 0, initial: 1 }),
    }),
    actorLink: new BooleanField(),
    disposition: new NumberField({ required: true, initial: -1, choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    displayName: displayMode(),
    displayBars: displayMode(),
    bar1: bar(session.manifest.primaryTokenAttribute),
    bar2: bar(session.manifest.secondaryTokenAttribute),
    sight: new SchemaField({
      enabled: new BooleanField(),
      range: new NumberField({ required: true, nullable: true, min: 0, initial: 0 }),
      visionMode: new StringField({ required: true, initial: "basic", choices: ["basic", "darkvision"] }),
      saturation: new NumberField({ required: true, nullable: false, min: -1, max: 1, initial: 0 }),
    }),
    texture: new SchemaField({ src: imageField(null) }),
  };
}

export class TokenDocument extends ClientDocument {
  static override readonly documentName = "Token";
  declare readonly name: string;
  declare readonly actorId: string | null;
  declare readonly actorLink: boolean;
  declare readonly hidden: boolean;
  declare readonly disposition: number;
  declare readonly displayBars: number;
  declare readonly x: number;
  declare readonly y: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly elevation: number;
  declare readonly texture: { src: string | null };
  declare readonly bar1: { attribute: string | null };
  declare readonly bar2: { attribute: string | null };
  #lastPosition = extractPosition(this._source);

  static override defineSchema(): Fields {
    const coordinate = (): NumberField =>
      new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
    return {
      ...baseFields("Token"),
      ...prototypeTokenFields(),
      actorId: idField(),
      delta: new ObjectField(session.generation >= 14 ? { nullable: true, initial: null } : {}),
      hidden: new BooleanField(),
      x: coordinate(),
      y: coordinate(),
      elevation: new NumberField({ required: true, nullable: false, initial: 0 }),
    };
  }

  get baseActor(): Actor | null {
    return collections.Actor.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor is constructed on the first read. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!syntheticActors.has(this)) {
      const ActorClass = documentClass("Actor") as typeof Actor;
      syntheticActors.set(this, new ActorClass(this.#actorData(base), { parent: this }));
      diagnostics.syntheticActorCount++;
    }
    return syntheticActors.get(this) ?? null;
  }

  /** Reading this constructs an unlinked token's actor. Reading `_source.delta` does not. */
  get delta(): Data | null {
    return this.actor?.isToken ? deepClone(asData(this._source.delta)) : null;
  }

  set delta(_prepared: Data | null) {
    // The getter reads `_source`, so the prepared copy is discarded.
  }

  /** The placeable, which exists only while this page views the token's scene. */
  get object(): Token | null {
    return this.parent === canvas.scene ? (canvas.tokens.get(this.id ?? "") ?? null) : null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(currentUser, "OBSERVER");
  }

  #actorData(base: Actor): Data {
    return applyDelta(base._source as Stored, asData(this._source.delta));
  }

  [refreshActor](): Actor | undefined {
    const actor = syntheticActors.get(this);
    if (this.baseActor) actor?.[adopt](this.#actorData(this.baseActor));
    return actor;
  }

  override getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return name === "Actor" && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  override getUserLevel(user: User): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }

  /** Reads the prepared position, which is animated, wherever `data` gives no value. */
  #resolvePosition(data: Partial<TokenPosition>): TokenPosition {
    return extractPosition({ ...extractPosition(this), ...data });
  }

  getSize(data: Partial<TokenPosition> = {}): { width: number; height: number } {
    return computePixelSize((this.parent as Scene).grid, this.#resolvePosition(data));
  }

  getCenterPoint(data: Partial<TokenPosition> = {}): Point {
    const { x, y, elevation } = this.#resolvePosition(data);
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getOccupiedGridSpaceOffsets(data: Partial<TokenPosition> = {}): Offset[] {
    return computeOccupiedOffsets((this.parent as Scene).grid, this.#resolvePosition(data));
  }

  async move(path: Partial<Waypoint> | Partial<Waypoint>[], { method, ...options }: Data = {}): Promise<boolean> {
    const waypoints = [path].flat();
    const destination = extractPosition(Object.assign({}, this._source, ...waypoints) as object);
    const movement = { [this.id ?? ""]: { method, waypoints } };
    return (await this.update({ ...destination }, { ...options, movement })) !== undefined;
  }

  override prepareBaseData(): void {
    Object.assign(this, animatedPositions.get(this));
  }

  /** Holds `x`, `y` and `elevation` at their values before the move. Only `_source` has the destination meanwhile. */
  #startAnimation({ x, y, elevation }: TokenPosition): void {
    const position = { x, y, elevation };
    animatedPositions.set(this, position);
    Object.assign(this, position);
    setTimeout(() => {
      if (animatedPositions.get(this) === position) this.#stopAnimation();
    }, ANIMATION_DURATION_MS);
  }

  #stopAnimation(): void {
    animatedPositions.delete(this);
    Object.assign(this, extractPosition(this._source));
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const [origin, destination] = [this.#lastPosition, extractPosition(this._source)];
    this.#lastPosition = destination;
    if (!Object.keys(destination).some((key) => key in changed)) return;
    if (this.object && options.animate !== false) this.#startAnimation(origin);
    else this.#stopAnimation();
    Hooks.callAll(
      "moveToken",
      this,
      createMovement(this.id ?? "", options, origin, destination),
      options,
      users.get(userId),
    );
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    prepareMovementRequest(this.id ?? "", options);
    return super._preUpdate(changes, options, user);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    // A separate write, so its combatants briefly outlive the token, and their `actor` is then the base actor.
    for (const combat of currentUser.isActiveGM ? collections.Combat : []) {
      const ids = combat.getCombatantsByToken(this).map(({ id }) => id ?? "");
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const isStored = (path: string): boolean =>
      !(system instanceof TypeDataModel) || system.schema.getField(path) instanceof NumberField;
    const data = getProperty(system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isStored(attribute) };
    if (typeof data !== "object" || data === null || !("value" in data && "max" in data)) return null;
    const [value, max] = [Math.trunc(Number(data.value)), Math.trunc(Number(data.max))];
    return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
  }
}

if (session.generation >= 14) {
  Object.defineProperty(TokenDocument.prototype, "isLazyDelta", {
    get(this: TokenDocument): boolean {
      return !this.actorLink && !syntheticActors.has(this);
    },
  });
}
