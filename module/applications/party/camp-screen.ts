import {
  campCheck,
  campCommand,
  campers,
  campPlan,
  changeCamp,
  endCamp,
  HELPING,
  liveCheckCard,
  ownFactors,
  startCamp,
  ticked,
  tickOwnFactor,
  waitForCampEdits,
} from "../../play/camp";
import { rollHitDie } from "../../play/dice";
import { findActor } from "../../play/snapshot";
import { askGm, orderFor, submit } from "../../play/submit";
import { say } from "../../play/words";
import { template, WindowBase, type FormConfiguration } from "../bases";
import { isRepeatClick } from "../forms";
import { campView, canHelp } from "./camp-view";
import { confirm } from "../prompts/prompt";
import { rollFromClick } from "../prompts/roll-prompts";

const ID = "hardtack-camp";
const camperAt = (element: HTMLElement): Actor.Implementation | undefined =>
  findActor(element.closest<HTMLElement>("[data-camper]")?.dataset.camper ?? "");

/** One screen for the whole table. Each user can change only their own part of it. */
export class CampScreen extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["hardtack", "camp"],
    tag: "form",
    position: { width: 780, height: 760 },
    window: { title: "HARDTACK.Camp.title", resizable: true },
    actions: {
      rollCheck: CampScreen.#rollCheck,
      rollDie: CampScreen.#rollDie,
      newCheck: CampScreen.#newCheck,
      finish: CampScreen.#finish,
      cancel: (): void => void endCamp(),
    },
  };

  static override PARTS = { camp: { template: template("camp"), scrollable: [".ht-scroll"] } };

  static #shownFor: string | undefined;

  static async #show(): Promise<void> {
    await (foundry.applications.instances.get(ID) ?? new CampScreen()).render({ force: true });
  }

  /** Opens for each player when a camp starts, and closes when it ends. One who has closed it is left alone. */
  static follow(): void {
    const plan = campPlan();
    const open = foundry.applications.instances.get(ID);
    if (!plan) void open?.close();
    else if (plan.id === CampScreen.#shownFor) void open?.render();
    else if (game.user.isGM || campers(plan).some(({ isOwner }) => isOwner)) void CampScreen.#show();
    CampScreen.#shownFor = plan?.id;
  }

  /** Where a Short Rest button leads. Only the GM can start a camp. */
  static async open(actor?: Actor.Implementation): Promise<unknown> {
    if (campPlan()) return CampScreen.#show();
    if (game.user.isGM || !actor) return startCamp();
    const wanted = await confirm("Camp.title", say("Camp.ask"));
    return (
      wanted && askGm(orderFor({ do: "rest", who: actor.uuid, kind: "short" }), { key: "campFirst", grantable: true })
    );
  }

  computeContext(): object {
    const plan = campPlan();
    return { isGM: game.user.isGM, ...(plan && campView(plan)) };
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve(this.computeContext());
  }

  protected override _onChangeForm(_config: FormConfiguration, event: Event): void {
    const input = event.target as HTMLInputElement;
    const { value, checked, dataset } = input;
    const [plan, camper] = [campPlan(), camperAt(input)];
    const list = dataset.list === "members" ? "members" : "factors";
    if (plan && camper) void tickOwnFactor(plan, camper, value, checked);
    else if (input.type === "checkbox") void changeCamp((old) => ({ [list]: ticked(old[list], value, checked) }));
    else if (input.name === "dc") void changeCamp(() => ({ dc: Number(value) }));
    else void changeCamp(() => ({ check: value === "" ? null : Math.round(Number(value)) }));
  }

  static async #rollCheck(event: PointerEvent, target: HTMLElement): Promise<void> {
    const roller = camperAt(target);
    await waitForCampEdits();
    const plan = campPlan();
    if (!plan || !roller) return;
    const helper = campers(plan).find(
      (actor) => actor !== roller && canHelp(actor) && ownFactors(plan, actor).includes(HELPING),
    );
    const check = { do: "check", who: roller.uuid, test: "survival", helper: helper?.uuid } as const;
    rollFromClick(roller, check, say("Term.survival"), event.shiftKey, { id: liveCheckCard(plan.checkCard) });
  }

  static async #rollDie(event: PointerEvent, target: HTMLElement): Promise<void> {
    const camper = camperAt(target);
    if (camper && !isRepeatClick(event)) await rollHitDie(camper);
  }

  static async #newCheck(): Promise<void> {
    await changeCamp(() => ({ check: null, checkCard: foundry.utils.randomID() }));
  }

  static async #finish(): Promise<void> {
    await waitForCampEdits();
    const plan = campPlan();
    const check = plan && campCheck(plan);
    if (!plan || check === undefined) return;
    const { status } = await submit(campCommand(plan, check), { id: plan.id });
    if (status !== "refused") await endCamp();
  }
}
