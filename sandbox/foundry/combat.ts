/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import { escapeHTML, type Data } from "../shared/objects";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import type { Collection } from "./collection";
import { CONFIG } from "./config";
import { session } from "./connection";
import { ClientDocument } from "./document";
import { BooleanField, DataField, NumberField, StringField, type Fields } from "./fields";
import { Hooks } from "./hooks";
import { combatantRemoved } from "./internals";
import { applyMessageMode, getCurrentMode, PRIVATE_MODE } from "./message-modes";
import type { WriteOptions } from "./requests";
import { Roll } from "./roll";
import type { Scene } from "./scene";
import { baseFields, idField, typedFields } from "./sources";
import type { TokenDocument } from "./token";
import { currentUser, type User } from "./users";
import { collections } from "./world";

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

/** Stores a scene's id, and is prepared as that scene. */
class SceneField extends DataField {
  override initialize(value: unknown): Scene | null {
    return collections.Scene.get(value as string | null) ?? null;
  }
}

export class Combatant extends ClientDocument {
  get combat(): ClientDocument | null {
    return this.parent;
  }

  static override readonly documentName = "Combatant";
  declare name: string;
  declare readonly sceneId: string | null;
  declare readonly tokenId: string | null;
  declare readonly actorId: string | null;
  declare readonly initiative: number | null;
  declare readonly defeated: boolean;
  declare readonly hidden: boolean;

  static override defineSchema(): Fields {
    return {
      ...baseFields("Combatant"),
      name: new StringField(),
      sceneId: idField(),
      tokenId: idField(),
      actorId: idField(),
      initiative: new NumberField({ required: true }),
      defeated: new BooleanField(),
      hidden: new BooleanField(),
    };
  }

  /** Sets `options.combatTurn`, so that removing combatants earlier in the order does not change whose turn it is. */
  static override deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    const { turns, turn } = options.parent as Combat;
    const earlierCount = turns.slice(0, turn ?? 0).filter(({ id }) => ids.includes(id ?? "")).length;
    return super.deleteDocuments(ids, turn && earlierCount ? { combatTurn: turn - earlierCount, ...options } : options);
  }

  get token(): TokenDocument | null {
    return collections.Scene.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? collections.Actor.get(this.actorId) ?? null;
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
  }

  _getInitiativeFormula(): string {
    const { formula } = CONFIG.Combat.initiative;
    if (!formula) throw new Error("CONFIG.Combat.initiative has no formula.");
    return formula;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    (this.parent as Combat)[combatantRemoved](this.id);
  }

  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === true;
  }
}

export class Combat extends ClientDocument {
  static override readonly documentName = "Combat";
  declare readonly combatants: Collection<Combatant>;
  declare readonly round: number;
  declare readonly turn: number | null;
  declare readonly scene: Scene | null;
  declare readonly active: boolean;
  declare turns: Combatant[];
  declare previous: Moment | undefined;
  /** Whose turn it was when this page last looked. */
  #seen = this.#moment();

  static override defineSchema(): Fields {
    return {
      ...typedFields("Combat"),
      scene: new SceneField({ required: true, nullable: true }),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  /** Unlike `active`, this depends on the scene that this page views. */
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  get current(): Moment {
    return this.#moment();
  }

  activate(options: Data = {}): Promise<ClientDocument[]> {
    const others = collections.Combat.combats.filter((combat) => combat !== this);
    const updates = [...others, this].map((combat) => ({ _id: combat.id, active: combat === this }));
    return Combat.updateDocuments(updates, options);
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  #moment(): Moment {
    return { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- Foundry calls it unbound, so an override must cope
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(this: undefined, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#changeTurn("combatTurn", { round: this.round, turn }, 1);
  }

  nextRound(): Promise<this> {
    return this.#changeTurn("combatRound", { round: this.round + 1, turn: 0 }, 1);
  }

  previousTurn(): Promise<this> {
    if (!this.started || !this.turn) return this.previousRound();
    return this.#changeTurn("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  /** Goes to the last turn of the round before. From round 1, the combat is no longer started. */
  previousRound(): Promise<this> {
    if (!this.started) return Promise.resolve(this);
    const turn = this.round > 1 && this.turns.length > 0 ? this.turns.length - 1 : null;
    return this.#changeTurn("combatRound", { round: this.round - 1, turn }, -1);
  }

  /** Moves the clock by `CONFIG.time.roundTime` for each round in either direction. Round 0 takes no time. */
  async #changeTurn(hook: string, changes: Pick<Moment, "round" | "turn">, direction: 1 | -1): Promise<this> {
    const delta = (Math.max(changes.round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).flatMap(({ id }) => id ?? []),
    );
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    const acting = this.combatant;
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of this.combatants.filter(({ id }) => [ids].flat().includes(id ?? ""))) {
      const { id, actor, token, name, hidden } = combatant;
      const roll = await new Roll(combatant._getInitiativeFormula(), actor?.getRollData()).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor, token });
      const flags = { core: { initiativeRoll: true } };
      const message = { speaker, flavor: `Initiative for ${escapeHTML(name)}`, rolls: [roll], flags };
      messages.push(applyMessageMode(message, hidden ? PRIVATE_MODE : getCurrentMode()));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    // The order has changed, but the turn stays with whoever had it.
    if (acting) await this.update({ turn: this.turns.indexOf(acting) }, { turnEvents: false });
    await ChatMessage.create(messages);
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const [previous, current] = [this.#seen, this.#moment()];
    this.#seen = current;
    this.previous = previous;
    if (!("round" in changed || "turn" in changed) || options.turnEvents === false) return;
    void this.#runTurnEvents(previous, current);
  }

  /** Going back runs no turn or round event. Going forward again runs them a second time. */
  async #runTurnEvents(previous: Moment, current: Moment): Promise<void> {
    const newRound = current.round > previous.round;
    const forwards = newRound || (current.round === previous.round && (current.turn ?? 0) > (previous.turn ?? -1));
    if (currentUser.isActiveGM && forwards) {
      const ending = this.combatants.get(previous.combatantId);
      const starting = this.combatants.get(current.combatantId);
      if (ending) await this._onEndTurn(ending, { round: previous.round, turn: previous.turn, skipped: false });
      const left = previous.round > 0 ? (previous.turn ?? -1) + 1 : Infinity;
      await this.#skipTurns(previous.round, left, newRound ? Infinity : (current.turn ?? 0));
      if (newRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (newRound) await this.#skipTurns(current.round, 0, current.turn ?? 0);
      if (starting) await this._onStartTurn(starting, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async #skipTurns(round: number, from: number, to: number): Promise<void> {
    for (const [turn, combatant] of [...this.turns.entries()].slice(from, to)) {
      await this._onStartTurn(combatant, { round, turn, skipped: true });
      await this._onEndTurn(combatant, { round, turn, skipped: true });
    }
  }

  /** Removing whoever has the turn gives it to the next. Generation 13 then passes the round in place of a context. */
  [combatantRemoved](id: string | null): void {
    if (this.combatant?.id === this.#seen.combatantId) this.#seen = this.#moment();
    if (id !== this.#seen.combatantId) return;
    const { round, turn } = (this.#seen = this.#moment());
    const context = session.generation >= 14 ? { round, turn, skipped: false } : round;
    if (currentUser.isActiveGM && this.combatant) void this._onStartTurn(this.combatant, context);
  }

  async _onEndTurn(combatant: Combatant, context: Data): Promise<void> {}
  async _onEndRound(context: Data): Promise<void> {}
  async _onStartRound(context: Data): Promise<void> {}
  async _onStartTurn(combatant: Combatant, context: Data | number): Promise<void> {}
}
