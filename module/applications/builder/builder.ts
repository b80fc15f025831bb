import { advance, classesOf, levelOf, type Offer, type Plan } from "../../build/advance";
import { getLeftoverItems, removeLeftovers } from "../../build/leftovers";
import type { Shelf } from "../../build/options";
import { arranged, STANDARD_ARRAY, type Scores } from "../../build/scores";
import type { ActorDraft, DraftOf, ItemDraft } from "../../engine/drafts";
import { ABILITIES, isOneOf } from "../../engine/vocabulary";
import { renderInFocusedWindow } from "../../play/detached-windows";
import { rollOwnDice } from "../../play/dice";
import { characterOf, gainLevel, loadLibrary } from "../../play/levels";
import { activeRules } from "../../play/settings";
import { refuse } from "../../play/submit";
import { notify, say } from "../../play/words";
import { template, WindowBase, type FormConfiguration } from "../bases";
import { builderView, canAdvance, getOptionName, objectionTo } from "./builder-view";
import { isRepeatClick } from "../forms";

const HIGHEST_SCORE = 30;

const PART_IDS = ["summary", "path", "scores", "offers", "buttons"];

/** Makes a character, or gives it a level. Every choice starts with a sound answer, and nothing is written until the end. */
export class Builder extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["hardtack", "builder"],
    tag: "form",
    position: { width: 640, height: 720 },
    window: { resizable: true },
    actions: { rollScores: Builder.#rollScores, rollDie: Builder.#rollDie, finish: Builder.#finish },
  };

  static override PARTS = Object.fromEntries(PART_IDS.map((id) => [id, { template: template(`builder/${id}`) }]));

  #numbers = STANDARD_ARRAY;
  /** Once a score is typed, a change of class no longer rearranges them. */
  #typed: Scores | undefined;
  #busy = false;
  readonly #openedAt: number;

  constructor(
    readonly actor: Actor.Implementation,
    readonly shelf: Shelf,
    readonly plan: Plan,
  ) {
    super();
    this.#openedAt = levelOf(characterOf(actor));
  }

  /** `dropped` is a class or an origin to start from. */
  static async open(actor: Actor.Implementation, dropped: ItemDraft[] = []): Promise<unknown> {
    const character = characterOf(actor);
    if (!canAdvance(character)) return refuse({ key: "highestLevel", values: { name: actor.name } });
    const heldOrigins = character.items.filter(({ type }) => type === "origin");
    const library = [...dropped, ...(await loadLibrary()), ...heldOrigins];
    const last = character.items.find(({ _id }) => _id === actor.system.levelUps.at(-1)?.of);
    const classes = library.filter((item) => item.type === "class");
    const wanted = [...dropped, last, ...classesOf(character)].find((item) => item?.type === "class");
    const chosen = classes.find(({ name }) => name === wanted?.name) ?? wanted ?? classes[0];
    if (!chosen) return refuse({ key: "itemGone", values: { name: actor.name } });
    const origins = (levelOf(character) ? [] : ["ancestry", "background"]).flatMap((kind) => {
      const isOfKind = (item: ItemDraft): item is DraftOf<"origin"> =>
        item.type === "origin" && item.system.kind === kind;
      const preferred = [...dropped, ...heldOrigins].find(isOfKind);
      return library.filter(isOfKind).find(({ name }) => !preferred || name === preferred.name) ?? [];
    });
    for (const app of foundry.applications.instances.values())
      if (app instanceof Builder && app.actor === actor) await app.close();
    const plan = { class: chosen, origins, roll: null, picks: {} };
    return renderInFocusedWindow(new Builder(actor, { ruleset: activeRules(), library }, plan));
  }

  override get title(): string {
    return say(levelOf(characterOf(this.actor)) ? "Builder.levelTitle" : "Builder.createTitle", {
      name: this.actor.name,
    });
  }

  get #character(): ActorDraft {
    const character = removeLeftovers(characterOf(this.actor));
    if (!levelOf(character)) character.system.scores = this.#typed ?? arranged(this.#numbers, this.plan.class.system);
    return character;
  }

  get #level(): ReturnType<typeof advance> {
    return advance(this.shelf, this.#character, this.plan, () => foundry.utils.randomID());
  }

  protected override _prepareContext(): Promise<object> {
    const leftovers = getLeftoverItems(characterOf(this.actor)).map(({ name }) => name);
    return Promise.resolve({
      ...builderView(this.shelf, this.#character, this.plan, this.#level),
      rootId: this.id,
      leftovers: leftovers.length > 0 && say("Builder.leftovers", { names: leftovers.join(", ") }),
    });
  }

  #named<Type extends "class" | "origin">(type: Type, name: string): DraftOf<Type> | undefined {
    const items = [...this.shelf.library, ...this.#character.items];
    return items.find((item) => item.type === type && item.name === name) as DraftOf<Type> | undefined;
  }

  #setNumber({ name, value }: HTMLInputElement): void {
    const max = name === "roll" ? this.plan.class.system.hitDie : HIGHEST_SCORE;
    const number = Number(value);
    if (name === "roll" && !value) this.plan.roll = null;
    else if (!Number.isInteger(number) || number < 1 || number > max)
      refuse({ key: "notWholeInRange", values: { text: value, min: 1, max } });
    else if (isOneOf(ABILITIES, name)) this.#typed = { ...(this.#character.system.scores as Scores), [name]: number };
    else this.plan.roll = number;
  }

  /** Warns if `value` was already chosen, so that one of the two picks has become empty. */
  #setPick(offerId: string, index: number, value: string): void {
    const countPicks = (offers: Offer[]): number =>
      offers.flatMap(({ chosen }) => chosen).filter((each) => each === value).length;
    const { offers } = this.#level;
    const { chosen = [], kind } = offers.find(({ id }) => id === offerId) ?? {};
    const previousCount = countPicks(offers);
    this.plan.picks[offerId] = chosen.with(index, value);
    if (value && kind && countPicks(this.#level.offers) <= previousCount)
      notify("warn", say("Builder.duplicatePick", { name: getOptionName(kind, value) }));
  }

  protected override _onChangeForm(_config: FormConfiguration, event: Event): void {
    const input = event.target as HTMLInputElement;
    const { name, value, dataset } = input;
    const { plan } = this;
    if (dataset.offer) this.#setPick(dataset.offer, Number(dataset.at), value);
    else if (name === "class") {
      Object.assign(plan, { class: this.#named("class", value) ?? plan.class, roll: null });
      delete plan.picks.ranks;
    } else if (input.type === "number") this.#setNumber(input);
    else
      plan.origins = [
        ...plan.origins.filter(({ system }) => system.kind !== name),
        this.#named("origin", value) ?? [],
      ].flat();
    void this.render();
  }

  /** Four d6 less the lowest, six times. */
  static async #rollScores(this: Builder): Promise<void> {
    const faces = await rollOwnDice(this.actor, 4 * ABILITIES.length, 6);
    const bestThree = (four: number[]): number => four.reduce((total, face) => total + face) - Math.min(...four);
    [this.#numbers, this.#typed] = [ABILITIES.map(() => bestThree(faces.splice(0, 4))), undefined];
    await this.render();
  }

  static async #rollDie(this: Builder): Promise<void> {
    [this.plan.roll = null] = await rollOwnDice(this.actor, 1, this.plan.class.system.hitDie);
    await this.render();
  }

  static async #finish(this: Builder, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const [character, { gain }] = [this.#character, this.#level];
    const objection = objectionTo(this.shelf, character, this.plan);
    if (objection && !game.user.isGM) return notify("warn", objection);
    if (this.#busy || isRepeatClick(event) || !canAdvance(character)) return;
    if (levelOf(character) !== this.#openedAt) {
      refuse({ key: "levelChanged", values: { name: this.actor.name } });
      await this.close();
      return;
    }
    this.#busy = true;
    await gainLevel(this.actor, character, gain).finally(() => (this.#busy = false));
    await this.close();
    if ("again" in dataset) await Builder.open(this.actor);
  }
}
