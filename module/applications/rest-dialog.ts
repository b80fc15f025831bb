import { nextHitDie } from "../engine/classes";
import type { CommandOf } from "../engine/command";
import { derive } from "../engine/derive";
import { isHitDieNeed } from "../engine/procedures/rest";
import type { RestKind } from "../engine/vocabulary";
import { rollHitDie } from "../play/dice";
import { diceRolledBy } from "../play/party";
import { updateSystem } from "../play/foundry";
import { renderInFocusedWindow } from "../play/detached-windows";
import { activeRules } from "../play/settings";
import { snapshot } from "../play/snapshot";
import { askGm, orderFor, preview, submit } from "../play/submit";
import { duration, explain, say } from "../play/words";
import { template, WindowBase, type FormConfiguration } from "./bases";
import { changesOf } from "./changes-view";
import { getPendingEdits, queueEdit } from "./edit-queue";
import { isRepeatClick } from "./forms";
import { linesOf } from "./log-view";
import { listRestWarnings } from "./rest-warnings";

/** Shows what a rest or a healing surge would give by playing it on a copy. Until it is finished, only the dice rolled are stored. */
export class RestDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "prompt", "rest"],
    tag: "form",
    position: { width: 400 },
    actions: { roll: RestDialog.#roll, discard: RestDialog.#discard, finish: RestDialog.#finish, ask: RestDialog.#ask },
  };

  static override PARTS = { form: { template: template("rest"), templates: [template("lines")] } };

  #moveClock = false;
  #busy = false;

  constructor(
    readonly actor: Actor.Implementation,
    readonly kind: RestKind | "surge",
  ) {
    super();
  }

  /** One at a time for each creature, since they would share its dice. */
  static async open(actor: Actor.Implementation, kind: RestKind | "surge"): Promise<void> {
    await RestDialog.closeFor(actor);
    await renderInFocusedWindow(new RestDialog(actor, kind));
  }

  override get title(): string {
    return say("Title.rest", { name: this.actor.tableName, rest: this.kind });
  }

  /** The trade is kept on the actor, so that a party rest takes it too. */
  get #ticks(): { vitalityDie: boolean; moveClock: boolean } {
    return { vitalityDie: this.actor.system.tradesHitDie, moveClock: this.#moveClock };
  }

  static closeFor(actor: Actor.Implementation): Promise<unknown> {
    return Promise.all(Object.values(actor.apps).flatMap((app) => (app instanceof RestDialog ? app.close() : [])));
  }

  get #command(): CommandOf<"rest" | "surge"> {
    const hitDice = this.kind === "long" ? 0 : diceRolledBy(this.actor);
    if (this.kind === "surge") return { do: "surge", who: this.actor.uuid, hitDice };
    return { do: "rest", who: this.actor.uuid, kind: this.kind, hitDice, ...this.#ticks };
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve(this.computeContext());
  }

  computeContext(): object {
    const command = this.#command;
    const asItStands = preview(command);
    const obstacle = asItStands.result === "refused" ? asItStands.reason : undefined;
    const allowed = obstacle?.grantable ? { ...command, granted: true } : command;
    const outcome = obstacle?.grantable ? preview(allowed) : asItStands;
    const receipt = outcome.result === "done" ? outcome.receipt : undefined;
    const { creature, rests, max } = derive(activeRules(), snapshot(this.actor));
    const isSurge = this.kind === "surge";
    const terms = this.kind === "surge" ? undefined : rests[this.kind];
    const { hitDice = 0 } = command;
    const oneMore = preview({ ...command, hitDice: hitDice + 1, granted: game.user.isGM });
    const log = receipt?.log ?? (outcome.result === "needs" ? outcome.log : []);
    return {
      ...this.#ticks,
      isGM: game.user.isGM,
      length: terms && duration(terms.seconds),
      obstacle: obstacle && explain(obstacle),
      grantable: obstacle?.grantable,
      possible: outcome.result !== "refused",
      dependsOnDice: outcome.result === "needs",
      warnings: listRestWarnings(allowed),
      changes: receipt?.creatures.flatMap((pair) => changesOf(receipt, pair)),
      lines: obstacle ? [] : linesOf(log.filter(({ key }) => key !== "rested")),
      finishLabel: say(isSurge ? "Rest.finishSurge" : "Rest.finish"),
      canMoveClock: game.user.isGM && !isSurge,
      dice: (isSurge || !!terms?.hitDice) && {
        size: nextHitDie(creature, hitDice),
        left: creature.state.hitDice - hitDice,
        rolled: this.actor.system.rolledHitDice,
        canRoll: oneMore.result === "needs" && isHitDieNeed(oneMore.need),
        whyNot: !obstacle && (oneMore.result === "refused" ? explain(oneMore.reason) : say("Rest.full")),
      },
      offersVitalityDie: terms?.vitalityDie && max.vitality,
    };
  }

  protected override _onFirstRender(): Promise<void> {
    Object.assign(this.actor.apps, { [this.id]: this });
    return Promise.resolve();
  }

  protected override _onClose(): void {
    Reflect.deleteProperty(this.actor.apps, this.id);
  }

  protected override _onChangeForm(_config: FormConfiguration, event: Event): void {
    const { name, checked } = event.target as HTMLInputElement;
    if (name === "vitalityDie")
      return void queueEdit(this.actor, () => updateSystem(this.actor, { tradesHitDie: checked }));
    this.#moveClock = checked;
    void this.render();
  }

  /** Ignores clicks while an earlier one is on its way. */
  async #once(work: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await getPendingEdits(this.actor);
    await work().finally(() => (this.#busy = false));
  }

  static #roll(this: RestDialog, event: PointerEvent): void {
    if (!isRepeatClick(event)) void this.#once(() => rollHitDie(this.actor));
  }

  static #discard(this: RestDialog): Promise<void> {
    return updateSystem(this.actor, { rolledHitDice: [] });
  }

  static #finish(this: RestDialog, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    return this.#once(async () => {
      const { status } = await submit({ ...this.#command, granted: "granted" in dataset });
      if (status !== "refused") await this.close();
    });
  }

  static #ask(this: RestDialog): Promise<void> {
    return this.#once(async () => {
      const outcome = preview(this.#command);
      if (outcome.result !== "refused") return this.render();
      await askGm(orderFor(this.#command), outcome.reason);
      return this.close();
    });
  }
}
