import { addBrowseButton } from "../applications/browser/browser";
import { QuestionPrompt } from "../applications/card/question-prompt";
import { CampScreen } from "../applications/party/camp-screen";
import { refreshFollowUps } from "../applications/card/card";
import { PartyRestDialog } from "../applications/party/party-rest-dialog";
import { addPartyButton, PartyView } from "../applications/party/party-view";
import { RestDialog } from "../applications/rest-dialog";
import { isNewer } from "../data/versioned";
import { isOneOf } from "../engine/vocabulary";
import { isCardMessage } from "../play/cards";
import { syncExtraTurns } from "../play/extra-turns";
import { madeHere, stampChanges } from "../play/origin";
import { followStatusIcons } from "../play/status-icons";
import { listBuiltTokenActors } from "../play/stored-creatures";
import { mayBeWritten } from "../play/stored-data";
import { addApplyEntries } from "./apply-rolls";
import { redrawForClock } from "./clock-redraw";
import { endDepartedConcentration, handleDeletedToken, handOverDurations, reviewNewSpells } from "./departures";
import { dropOnHotbar } from "./hotbar";
import { offerBracedAttacks } from "./movement";
import { catchUpWithClock, catchUpWithFallen, catchUpWithHand, offerMissedDeathSave } from "./time";
import { recordTypedInjury } from "./typed-values";

function redrawForNewRules(): void {
  for (const actor of [...game.actors, ...listBuiltTokenActors()]) actor.reset();
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes("hardtack")) void app.render();
  }
}

/** These show many actors at once, and Foundry redraws only a document's own sheet. */
function redrawSharedScreens(): void {
  CampScreen.follow();
  for (const app of foundry.applications.instances.values())
    if (app instanceof PartyView || app instanceof PartyRestDialog) void app.render();
}

function followQuestion(message: ChatMessage.Implementation): void {
  if (isCardMessage(message)) QuestionPrompt.follow(message);
}

function effectChanged(effect: ActiveEffect.Implementation, isOwn: boolean): void {
  if (isOwn) followStatusIcons(effect);
}

function itemChanged(item: Item.Implementation, isOwn: boolean, deleted = false): void {
  if (isOwn) item.actor?.changedHere();
  if (isOwn && !deleted) void item.windClock();
  redrawSharedScreens();
}

export function registerHooks(): void {
  stampChanges();
  Hooks.on("getChatMessageContextOptions", addApplyEntries);
  Hooks.on("renderActorDirectory", (_app, element) => {
    addPartyButton(element);
    addBrowseButton(element);
  });
  Hooks.on("hotbarDrop", dropOnHotbar);
  Hooks.on("moveToken", offerBracedAttacks);
  Hooks.on("updateActor", (_actor, changes) => {
    if (!foundry.utils.getProperty(changes, "system.marks")) return;
    void syncExtraTurns();
    refreshFollowUps();
  });
  Hooks.on("updateActor", catchUpWithHand);
  Hooks.on("preUpdateActor", (actor) => !isOneOf(["character", "npc"], actor.type) || mayBeWritten(actor));
  Hooks.on("preUpdateItem", (item) => !item.gear || mayBeWritten(item.actor ?? item));
  // Deleting a newer item is its owner's choice, and may be how they free its actor.
  for (const hook of ["preCreateItem", "preDeleteItem"] as const)
    Hooks.on(hook, ({ actor }: Item.Implementation) => !actor || !isNewer(actor.system) || mayBeWritten(actor));
  Hooks.on("updateWorldTime", catchUpWithClock);
  Hooks.on("updateWorldTime", redrawForClock);
  Hooks.on("hardtack.rest", (actor) => void RestDialog.closeFor(actor));
  Hooks.on("hardtack.rest", (actor, details) => PartyRestDialog.untickRested(actor, details));
  Hooks.on("hardtack.down", offerMissedDeathSave);
  Hooks.on("preUpdateActor", recordTypedInjury);
  Hooks.on("deleteCombatant", handOverDurations);
  Hooks.on("deleteToken", handleDeletedToken);
  Hooks.on("updateActor", reviewNewSpells);
  for (const hook of ["deleteActor", "deleteScene"] as const) Hooks.on(hook, () => endDepartedConcentration());
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, followQuestion);
  Hooks.on("hardtack.undo", catchUpWithClock);
  Hooks.on("hardtack.undo", catchUpWithFallen);
  Hooks.on("hardtack.rulesChanged", () => CampScreen.follow());
  Hooks.on("hardtack.rulesChanged", redrawForNewRules);
  Hooks.on("hardtack.rulesChanged", catchUpWithClock);
  Hooks.on("hardtack.campChanged", () => CampScreen.follow());

  Hooks.on("createActiveEffect", (effect, options, userId) => effectChanged(effect, madeHere(options, userId)));
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) =>
    effectChanged(effect, madeHere(options, userId)),
  );
  Hooks.on("deleteActiveEffect", (effect, options, userId) => effectChanged(effect, madeHere(options, userId)));
  Hooks.on("createItem", (item, options, userId) => itemChanged(item, madeHere(options, userId)));
  Hooks.on("updateItem", (item, _changes, options, userId) => itemChanged(item, madeHere(options, userId)));
  Hooks.on("deleteItem", (item, options, userId) => itemChanged(item, madeHere(options, userId), true));
  for (const hook of ["createActor", "updateActor", "deleteActor", "createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, redrawSharedScreens);
  }
}
