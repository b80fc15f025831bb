// A camp is drawn up in the open before it is committed. The GM's part is a world setting, each player's part is on
// their own actor, and the Survival check is a card, so nobody writes what is not theirs.
import { FORMAT_VERSION } from "../data/fields";
import { isNewer } from "../data/versioned";
import type { CommandOf } from "../engine/command";
import { mergeSteps } from "../engine/receipt";
import { OPPOSITES } from "../rules/albion/camp-score";
import { findCard } from "./cards";
import { updateSystem } from "./foundry";
import { diceRolledBy, party } from "./party";
import { activeRules } from "./settings";
import { findActor } from "./snapshot";
import { idFor } from "./ids";

/** Ticked among a character's own factors by a player who offers to help with the check. */
export const HELPING = "helping";

export interface CampPlan {
  version: number;
  /** Also the id of the camp's card, so that confirming twice commits once. */
  id: string;
  /** The id that the check's card will have, so that only one check counts. */
  checkCard: string;
  /** A total that the GM has typed in its place. */
  check: number | null;
  dc: number;
  factors: string[];
  members: string[];
}

export function campPlan(): CampPlan | undefined {
  const stored: Partial<CampPlan> = game.settings.get("hardtack", "camp");
  const isOpen = stored.id && !isNewer(stored) && !game.messages.has(stored.id) && activeRules().performer("camp");
  return isOpen ? (stored as CampPlan) : undefined;
}

let edits: Promise<unknown> = Promise.resolve();

/** One edit at a time, so that quick ticks do not overwrite each other. */
function inOrder(edit: () => Promise<unknown> | undefined): Promise<unknown> {
  return (edits = edits.then(edit).catch(console.error));
}

/** Resolves once the edits that this user has made so far are stored. */
export const waitForCampEdits = (): Promise<unknown> => edits;

export function startCamp(): Promise<unknown> {
  const [id, checkCard] = [foundry.utils.randomID(), foundry.utils.randomID()];
  const members = party().map(({ uuid }) => uuid);
  const plan: CampPlan = { version: FORMAT_VERSION, id, checkCard, check: null, dc: 10, factors: [], members };
  return inOrder(() =>
    campPlan() || isNewer(game.settings.get("hardtack", "camp"))
      ? undefined
      : game.settings.set("hardtack", "camp", { ...plan }),
  );
}

export function changeCamp(change: (plan: CampPlan) => Partial<CampPlan>): Promise<unknown> {
  return inOrder(() => {
    const plan = campPlan();
    return plan && game.settings.set("hardtack", "camp", { ...plan, ...change(plan) });
  });
}

export const endCamp = (): Promise<unknown> =>
  inOrder(() => game.settings.set("hardtack", "camp", { version: FORMAT_VERSION, id: "" }));

/** Ticking a factor unticks its opposite. */
export function ticked(list: readonly string[], id: string, on: boolean): string[] {
  const rivals: readonly string[] = (on && OPPOSITES.find((pair) => pair.some((each) => each === id))) || [id];
  return [...list.filter((each) => !rivals.includes(each)), ...(on ? [id] : [])];
}

export function ownFactors({ id }: CampPlan, { system: { camp } }: Actor.Implementation): string[] {
  return camp.id === id ? camp.factors : [];
}

export function tickOwnFactor(plan: CampPlan, actor: Actor.Implementation, id: string, on: boolean): Promise<unknown> {
  return inOrder(() =>
    updateSystem(actor, { camp: { id: plan.id, factors: ticked(ownFactors(plan, actor), id, on) } }),
  );
}

export const campers = ({ members }: CampPlan): Actor.Implementation[] => members.flatMap((id) => findActor(id) ?? []);

/** An undone check gives its place to the next. */
export const liveCheckCard = (id: string): string =>
  findCard(id)?.status === "undone" ? liveCheckCard(idFor(id)) : id;

export function campCheck({ check, checkCard }: CampPlan): number | undefined {
  const card = findCard(liveCheckCard(checkCard));
  const rolled =
    card?.status === "done" ? mergeSteps(card.order).log.find(({ values }) => values?.label === "survival") : undefined;
  return check ?? (rolled && Number(rolled.values?.total ?? 0));
}

export function campCommand(plan: CampPlan, check: number, actors = campers(plan)): CommandOf<"camp"> {
  const members = actors.map((actor) => {
    const factors = ownFactors(plan, actor).filter((id) => id !== HELPING);
    return [actor.uuid, { factors, hitDice: diceRolledBy(actor) }] as const;
  });
  return { do: "camp", dc: plan.dc, check, factors: plan.factors, members: Object.fromEntries(members) };
}
