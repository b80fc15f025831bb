import { mergeSteps, type Order } from "../../engine/receipt";
import { doesSomething } from "../../engine/spell";
import { startCamp } from "../../play/camp";
import { readCard, type Card, type CardMessage } from "../../play/cards";
import { sleep } from "../../play/handover";
import { isUnseen, mayInspect } from "../../play/privacy";
import { findActor } from "../../play/snapshot";
import { deleteCard } from "../../play/store-card";
import { actOnCard, answerQuestion } from "../../play/submit";
import { say } from "../../play/words";
import { rollToSet } from "../prompts/action-prompts";
import { promptAmend } from "./amend-prompt";
import { template } from "../bases";
import { cardView } from "./card-view";
import { followUpsOf, type FollowUp } from "./follow-ups";
import { descriptionOf, isRepeatClick } from "../forms";
import { promptFracture } from "../prompts/orion-prompts";
import { act, Prompt } from "../prompts/prompt";

async function resume(message: CardMessage, { why }: Card & { status: "waiting" }): Promise<unknown> {
  const send = (options = {}) => actOnCard({ kind: "resume", card: message.id, options });
  if (why.key === "campFirst") return startCamp().then(() => deleteCard(message.id));
  if (why.key !== "gmSetsRoll") return send();
  return Prompt.open({ title: say("Card.setRoll"), button: say("Prompt.roll"), fields: rollToSet(), send });
}

async function press(message: CardMessage, action: string, key = ""): Promise<unknown> {
  const card = readCard(message);
  if (action === "undo" || action === "finish") return actOnCard({ kind: action, card: message.id });
  if (action === "discard") return message.delete();
  if (card?.status === "waiting") return resume(message, card);
  if (card?.status === "asking") return answerQuestion(message.id, key, action === "yes");
  if (card?.status !== "done") return undefined;
  const receipt = mergeSteps(card.order);
  if (action === "amend") return promptAmend(receipt);
  const struckIds = new Set(receipt.log.flatMap(({ key, subject }) => (key === "criticalHit" && subject) || []));
  for (const id of struckIds) promptFracture(id);
  return undefined;
}

function viewOf(message: CardMessage): { order?: Order; followUps?: FollowUp[]; notice?: string } {
  const card = readCard(message);
  try {
    if (card) {
      const followUps = card.status === "done" ? followUpsOf(mergeSteps(card.order)) : [];
      return { ...cardView(card, message.isAuthor), order: card.order, followUps };
    }
  } catch (error) {
    // One bad card must not stop the chat log from drawing.
    console.warn(`Hardtack cannot draw chat message ${message.id}`, error);
  }
  return { notice: say("Card.unreadable") };
}

/** A card is redrawn whole, and the keyboard would lose its place in the chat log. */
let pressedByKey: string | undefined;

const MOST_WATCHED = 10;
/** The latest cards that have offered a follow-up, with the offers that each shows now. */
let watched: { message: CardMessage; element: HTMLElement; offers: string }[] = [];

const offersIn = ({ followUps = [] }: ReturnType<typeof viewOf>): string => followUps.map(({ label }) => label).join();

/** What a spell, a feature or a weapon with a rider says of itself, for those who may read it. Much of what it does may be left to them. */
async function descriptionFor(order: Order | undefined): Promise<string | undefined> {
  const command = order?.command;
  if (!order || (command?.do !== "cast" && command?.do !== "attack") || isUnseen(command.by, order)) return undefined;
  const actor = findActor(command.by);
  const item = actor?.items.get(command.do === "cast" ? command.item : command.weapon);
  if (item?.gear?.type === "weapon" && !doesSomething(item.gear.system.rider)) return undefined;
  const readable = actor && mayInspect({ id: actor.uuid, kind: actor.type });
  return item && readable ? descriptionOf(item) : undefined;
}

async function fill(element: HTMLElement, message: CardMessage, view: ReturnType<typeof viewOf>): Promise<void> {
  element.innerHTML = await foundry.applications.handlebars.renderTemplate(template("card"), {
    ...view,
    description: await descriptionFor(view.order),
  });
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-card-action]")) {
    const { cardAction = "", followUp, key } = button.dataset;
    button.addEventListener("click", (event) => {
      if (isRepeatClick(event)) return;
      // A button that opens a prompt must keep the focus, to be given it back.
      button.disabled = cardAction !== "amend" && cardAction !== "fracture";
      // A request that is granted gives way to a new card, which has the id of its order.
      pressedByKey = event.detail ? undefined : readCard(message)?.order.id;
      const command = view.followUps?.[Number(followUp)]?.command;
      void (command ? act(command) : press(message, cardAction, key)).finally(() => (button.disabled = false));
    });
  }
}

/** Fetched ahead as well, since some builds of Foundry show a message twice if it is updated while it is being drawn. */
export const loadCardTemplates = (): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(["card", "lines"].map(template));

export async function drawCard(message: CardMessage): Promise<HTMLElement> {
  // The writes to its actors are sent first, and it is drawn while they travel. A hidden tab's timers are too slow for that.
  if (message.system.status === "writing" && !document.hidden) await sleep(0);
  await loadCardTemplates();
  const view = viewOf(message);
  const element = document.createElement("div");
  element.className = "hardtack";
  await fill(element, message, view);
  if (offersIn(view)) watched = [...watched.slice(1 - MOST_WATCHED), { message, element, offers: offersIn(view) }];
  if (message.id === pressedByKey) {
    element.tabIndex = -1;
    requestAnimationFrame(() => document.activeElement === document.body && element.focus({ preventScroll: true }));
  }
  return element;
}

/** An offer goes when it is taken or its turn ends, and comes back if that is undone. The card itself is unchanged. */
export function refreshFollowUps(): void {
  for (const each of watched) {
    const view = viewOf(each.message);
    if (offersIn(view) === each.offers) continue;
    each.offers = offersIn(view);
    void fill(each.element, each.message, view);
  }
}
