import type { CommandOf } from "../../engine/command";
import type { RestKind } from "../../engine/vocabulary";
import type { HookDetails } from "../../play/announce";
import { renderInFocusedWindow } from "../../play/detached-windows";
import { diceRolledBy, getRestSeconds, party } from "../../play/party";
import { submit } from "../../play/submit";
import { say } from "../../play/words";
import { template, WindowBase, type FormConfiguration } from "../bases";
import { listIdleWarnings, listRestWarnings } from "../rest-warnings";

const ID_PREFIX = "hardtack-party-rest-";

/** Rests the ticked members of the party, and first warns of anyone whom the rest would not help or would harm. */
export class PartyRestDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "prompt"],
    tag: "form",
    position: { width: 400 },
    form: { handler: PartyRestDialog.#finish },
  };

  static override PARTS = { form: { template: template("party-rest") } };

  readonly #untickedIds = new Set<string>();
  #isNewDay = true;
  #isSending = false;

  constructor(readonly kind: RestKind) {
    super({ id: `${ID_PREFIX}${kind}` });
  }

  static open(kind: RestKind): Promise<void> {
    return renderInFocusedWindow(
      foundry.applications.instances.get(`${ID_PREFIX}${kind}`) ?? new PartyRestDialog(kind),
    );
  }

  /** One who finishes the same rest alone while the party's is being called must not have both. */
  static untickRested({ uuid }: Actor.Implementation, details: HookDetails): void {
    for (const app of foundry.applications.instances.values()) {
      if (!(app instanceof PartyRestDialog)) continue;
      const { command } = details.receipt;
      if (command.do === "rest" && command.kind === app.kind) app.#untickedIds.add(uuid);
      void app.render();
    }
  }

  override get title(): string {
    return say("Party.rest", { rest: this.kind });
  }

  get #command(): CommandOf<"partyRest"> {
    const members = party()
      .filter(({ uuid }) => !this.#untickedIds.has(uuid))
      .map((actor) => [actor.uuid, { hitDice: diceRolledBy(actor), vitalityDie: actor.system.tradesHitDie }] as const);
    const newDay = this.kind === "long" ? this.#isNewDay : undefined;
    return { do: "partyRest", kind: this.kind, newDay, members: Object.fromEntries(members) };
  }

  computeContext(): object {
    const [command, members] = [this.#command, party()];
    return {
      hint: say(this.kind === "long" ? "Party.longHint" : "Party.shortHint"),
      members: members.map(({ id, uuid, name }) => ({ id, uuid, name, isTicked: uuid in command.members })),
      isLong: this.kind === "long",
      isNewDay: this.#isNewDay,
      warnings: [
        ...listRestWarnings(command),
        ...listIdleWarnings(Object.keys(command.members), getRestSeconds(this.kind)),
      ],
    };
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve(this.computeContext());
  }

  protected override _onChangeForm(_config: FormConfiguration, event: Event): void {
    const { name, value, checked } = event.target as HTMLInputElement;
    if (name === "newDay") this.#isNewDay = checked;
    else if (checked) this.#untickedIds.delete(value);
    else this.#untickedIds.add(value);
    void this.render();
  }

  static async #finish(this: PartyRestDialog): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    const { status } = await submit(this.#command).finally(() => (this.#isSending = false));
    if (status !== "refused") await this.close();
  }
}
