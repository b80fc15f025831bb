import { scoreModifier } from "../../engine/creature";
import { ABILITIES, isOneOf, type Ability } from "../../engine/vocabulary";
import { updateSystem } from "../../play/foundry";
import { say, signed } from "../../play/words";
import { BUDGET, COSTS, pointsLeft } from "../../rules/orion/point-buy";
import { template, WindowBase, type FormConfiguration } from "../bases";

const PRICED = Object.keys(COSTS).map(Number);
const buyable = (score: number): number => Math.min(Math.max(...PRICED), Math.max(Math.min(...PRICED), score));

const totalText = (score: number): string => `${score} (${signed(scoreModifier(score))})`;

export class PointBuy extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "prompt"],
    tag: "form",
    position: { width: 440 },
    window: { title: "HARDTACK.Rule.point-buy.name" },
    form: { handler: PointBuy.#apply, closeOnSubmit: true },
    actions: { step: PointBuy.#step },
  };

  static override PARTS = { form: { template: template("point-buy") } };

  /** What is not bought, such as an ancestry's increase, is `extra`. */
  readonly #scores: { id: Ability; bought: number; extra: number }[];

  constructor(readonly actor: Actor.Implementation) {
    super();
    this.#scores = ABILITIES.map((id, index) => {
      const { scores, unbought } = actor.system._source;
      const bought = buyable(scores[id] - (unbought[index] ?? 0));
      return { id, bought, extra: scores[id] - bought };
    });
  }

  get #left(): number {
    return pointsLeft(this.#scores.map(({ bought }) => bought));
  }

  protected override _prepareContext(): Promise<object> {
    const rows = this.#scores.map(({ id, bought, extra }) => ({
      ...{ id, bought, extra, label: say(`Term.${id}`), cost: COSTS[bought] },
      total: totalText(bought + extra),
      canLower: bought - 1 in COSTS,
      canRaise: (COSTS[bought + 1] ?? Infinity) - (COSTS[bought] ?? 0) <= this.#left,
    }));
    const budget = say(this.#left < 0 ? "PointBuy.over" : "PointBuy.left", {
      points: Math.abs(this.#left),
      budget: BUDGET,
    });
    return Promise.resolve({ rows, budget, over: this.#left < 0 });
  }

  #row(id: string | undefined): { bought: number; extra: number } | undefined {
    return isOneOf(ABILITIES, id) ? this.#scores.find((row) => row.id === id) : undefined;
  }

  protected override _onChangeForm(_config: FormConfiguration, event: Event): void {
    const { name, valueAsNumber } = event.target as HTMLInputElement;
    const row = this.#row(name);
    if (!row) return;
    row.extra = Math.max(1 - row.bought, Math.round(valueAsNumber) || 0);
    void this.render();
  }

  static #step(this: PointBuy, _event: PointerEvent, { dataset }: HTMLElement): void {
    const row = this.#row(dataset.ability);
    if (row) row.bought = buyable(row.bought + Number(dataset.by));
    void this.render();
  }

  static async #apply(this: PointBuy): Promise<void> {
    const scores = Object.fromEntries(this.#scores.map(({ id, bought, extra }) => [id, bought + extra]));
    if (this.#left >= 0) await updateSystem(this.actor, { scores, unbought: this.#scores.map(({ extra }) => extra) });
  }
}
