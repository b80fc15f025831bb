import { derive } from "../../engine/derive";
import { isOneOf, REST_KINDS } from "../../engine/vocabulary";
import { setMark } from "../../play/by-hand";
import { openSheet } from "../../play/foundry";
import { party } from "../../play/party";
import { activeRules } from "../../play/settings";
import { findActor, snapshot } from "../../play/snapshot";
import { submit } from "../../play/submit";
import { template, WindowBase } from "../bases";
import { CampScreen } from "./camp-screen";
import { addDirectoryButton } from "../directory-button";
import { isRepeatClick } from "../forms";
import { promptHonor } from "../prompts/orion-prompts";
import { fateView, poolViews, restViews, tagViews } from "../creature/vitals-view";
import { PartyRestDialog } from "./party-rest-dialog";

const ID = "hardtack-party";

/** The member whose row was clicked, or from the footer, everyone. */
function chosen(target: HTMLElement): Actor.Implementation[] {
  const id = target.closest<HTMLElement>("[data-member]")?.dataset.member;
  return id ? [findActor(id) ?? []].flat() : party();
}

export class PartyView extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["hardtack", "party"],
    position: { width: 760 },
    window: { title: "HARDTACK.Party.title", resizable: true },
    actions: {
      sheet: (_event: PointerEvent, target: HTMLElement): Promise<void> => openSheet(chosen(target)[0]),
      honor: (_event: PointerEvent, target: HTMLElement): void => promptHonor(chosen(target)),
      reveal: PartyView.#reveal,
      award: PartyView.#award,
      rest: PartyView.#rest,
    },
  };

  static override PARTS = { party: { template: template("party"), scrollable: [".ht-scroll"] } };

  static open(): void {
    void (foundry.applications.instances.get(ID) ?? new PartyView()).render({ force: true });
  }

  protected override _prepareContext(): Promise<object> {
    const ruleset = activeRules();
    const rows = party().map((actor) => ({ actor, figures: derive(ruleset, snapshot(actor)) }));
    const { rests = {}, max = {} } = rows[0]?.figures ?? {};
    return Promise.resolve({
      members: rows.map(({ actor, figures }) => ({
        ...{ id: actor.uuid, name: actor.name, img: actor.img },
        ...poolViews(figures),
        honor: figures.scores.honor,
        fate: fateView(ruleset, figures),
        tags: tagViews(ruleset, figures),
      })),
      honors: ruleset.uses("honor"),
      inspires: !!max.inspiration,
      rests: restViews(rests),
    });
  }

  static async #reveal(_event: PointerEvent, target: HTMLElement): Promise<void> {
    for (const actor of chosen(target)) await setMark(actor, "fateRevealed", true);
  }

  static async #award(event: PointerEvent, target: HTMLElement): Promise<void> {
    if (isRepeatClick(event)) return;
    for (const { uuid } of chosen(target)) await submit({ do: "adjust", who: uuid, pool: "inspiration", by: 1 });
  }

  static #rest(event: PointerEvent, { dataset }: HTMLElement): void {
    if (isRepeatClick(event)) return;
    if ("camp" in dataset) void CampScreen.open();
    else if (isOneOf(REST_KINDS, dataset.kind)) void PartyRestDialog.open(dataset.kind);
  }
}

export function addPartyButton(directory: HTMLElement): void {
  if (game.user.isGM) addDirectoryButton(directory, "party", "Party.title", () => PartyView.open());
}
