import { setMark } from "../play/by-hand";
import { isSpent, syncExtraTurns } from "../play/extra-turns";
import { extraTurnOf, findCombat } from "../play/fight";
import { idFor } from "../play/ids";
import { computeEventTime, readRoundStart, recordRoundStart, type RoundStart } from "../play/round-clock";
import { submit } from "../play/submit";
import {
  computeFurthestTurn,
  hasTurnEventRun,
  listEntriesSince,
  readFurthestTurn,
  readRestartCount,
  type FurthestTurn,
} from "../play/turn-history";

const isSteppingBack = (options: object): boolean => Reflect.get(options, "direction") === -1;

export class HardtackCombat extends Combat {
  /** The furthest turn when the tracker last advanced. That advance's events may still be running at a step back. */
  #furthestAtAdvance: FurthestTurn | null = null;
  #roundStart: RoundStart | undefined;

  /** Only those with a mark or a spell on them can have anything to end. */
  get markedIds(): string[] {
    return this.combatants.contents.flatMap(({ actor }) =>
      actor?.isCreature && actor.system.marks.length + actor.system.spells.length ? actor.uuid : [],
    );
  }

  /**
   * Both tabs of one GM run turn events, so each command's id comes from the moment in the combat. When the turn passes
   * because the order changed, Foundry 13 gives a bare number for the context.
   */
  async #turn(
    combatant: Combatant.Implementation,
    phase: "start" | "end",
    { round = this.round, turn = this.turn ?? 0, skipped }: Partial<Combat.TurnEventContext>,
  ): Promise<void> {
    const { actor } = combatant;
    if (!actor?.isCreature) return;
    // Only the active combat counts, and this is the one that is being played.
    if (!this.active) await this.activate();
    const [who, extra] = [actor.uuid, !!extraTurnOf(combatant)];
    if (extra && skipped) return;
    if (isSpent(combatant)) return void syncExtraTurns();
    const furthest = this.#furthestAtAdvance;
    // An extra turn before the furthest one was bought after the step back, or it would be spent.
    const isRepeat =
      hasTurnEventRun(this, furthest, { round, turn }, phase) && (!extra || combatant.id === furthest?.combatantId);
    const only = furthest && isRepeat ? listEntriesSince(furthest, { round, turn }, phase) : undefined;
    const opening = !isRepeat && phase === "start" && round === 1 && turn === 0;
    const time = computeEventTime(this.#roundStart, { round, turn }, phase);
    const restartCount = readRestartCount(this);
    const eventKey = [this.id, round, turn, who, phase, ...(restartCount ? [`restart${restartCount}`] : [])];
    const offerSave = (): Promise<unknown> =>
      submit({ do: "deathSave", who, offered: true }, { id: idFor(...eventKey, "save") });
    const isSaveOwed = (): boolean => actor.system.marks.some(({ id }) => id === "saveOwed");
    if (phase === "end" && !isRepeat && isSaveOwed()) await offerSave();
    await submit(
      { do: "turn", who, phase, extra, opening, only, time, to: this.markedIds },
      { id: idFor(...eventKey, ...(only ? [furthest?.sequence ?? 0] : [])) },
    );
    if (phase === "start") void syncExtraTurns();
    if (phase === "start" && !extra && !(isRepeat && isSaveOwed())) await offerSave();
  }

  /** Foundry makes this roll, so the engine cannot use the Moment up. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    await super.rollInitiative(ids, options);
    for (const actor of [ids].flat().map((id) => this.combatants.get(id)?.actor))
      if (actor?.isCreature && actor.isOwner) await setMark(actor, "moment", false);
    return this;
  }

  /** Foundry calls this with no `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const [first = a, second = b] = [a, b].map(
      (each) => each.combat?.combatants.get(extraTurnOf(each)?.after ?? "") ?? each,
    );
    return first === second
      ? (extraTurnOf(a)?.place ?? 0) - (extraTurnOf(b)?.place ?? 0)
      : super._sortCombatants(first, second);
  }

  protected override async _onStartTurn(combatant: Combatant.Stored, context: Combat.TurnEventContext): Promise<void> {
    await super._onStartTurn(combatant, context);
    await this.#turn(combatant, "start", context);
  }

  protected override async _onEndTurn(combatant: Combatant.Stored, context: Combat.TurnEventContext): Promise<void> {
    await super._onEndTurn(combatant, context);
    await this.#turn(combatant, "end", context);
  }

  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Stored,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const round = typeof changed.round === "number" ? changed.round : this.round;
    recordRoundStart(this, round, options);
    if (user.isGM && isSteppingBack(options)) {
      const furthestTurn = computeFurthestTurn(this, round);
      const restartCount = readRestartCount(this) + (furthestTurn ? 0 : 1);
      foundry.utils.mergeObject(changed, { flags: { hardtack: { furthestTurn, restartCount } } });
    }
    return undefined;
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if (!isSteppingBack(options)) this.#furthestAtAdvance = readFurthestTurn(this);
    if ("round" in changed) this.#roundStart = readRoundStart(options);
    super._onUpdate(changed, options, userId);
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.user.id) return;
    const to = this.markedIds.filter((id) => [undefined, this.id].includes(findCombat([id])?.id));
    void submit({ do: "endCombat", to }, { id: idFor(this.id) });
  }
}
