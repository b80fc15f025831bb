import { loadCardTemplates } from "./applications/card/card";
import { QuestionPrompt } from "./applications/card/question-prompt";
import { CampScreen } from "./applications/party/camp-screen";
import { ITEM_TYPES } from "./applications/creature/creature-actions";
import { CreatureSheet } from "./applications/creature/creature-sheet";
import { HardtackItemSheet } from "./applications/item/item-sheet";
import { ImportDialog } from "./applications/import/import-dialog";
import { supportKeyboard } from "./applications/keyboard";
import { RulesScreen } from "./applications/rules/rules-screen";
import { use } from "./applications/creature/use-item";
import { CardData } from "./data/card-data";
import { CombatData } from "./data/combat-data";
import { CreatureData } from "./data/creature-data";
import { ITEM_MODELS } from "./data/item-data";
import { HardtackActor } from "./documents/actor";
import { HardtackChatMessage } from "./documents/chat-message";
import { HardtackCombat } from "./documents/combat";
import { HardtackCombatant } from "./documents/combatant";
import { HardtackItem } from "./documents/item";
import { BAR_POOLS } from "./engine/vocabulary";
import { registerHooks } from "./hooks/register";
import { catchUpWithFallen } from "./hooks/time";
import { api } from "./play/api";
import { startCommitter } from "./play/committer";
import { registerSettings, rulesChosen } from "./play/settings";
import { reportStoredData } from "./play/stored-data";
import { STATUS_EFFECTS } from "./play/status-icons";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = HardtackActor;
  CONFIG.Item.documentClass = HardtackItem;
  CONFIG.Combat.documentClass = HardtackCombat;
  CONFIG.Combatant.documentClass = HardtackCombatant;
  CONFIG.ChatMessage.documentClass = HardtackChatMessage;
  Object.assign(CONFIG.Actor.dataModels, { character: CreatureData, npc: CreatureData });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });

  const trackable = { bar: [...BAR_POOLS], value: ["tempHp.value", "inspiration.value", "honor", "ac"] };
  Object.assign(CONFIG.Actor, { trackableAttributes: { character: trackable, npc: trackable } });
  CONFIG.Combat.initiative = { formula: "1d20", decimals: 0 };
  CONFIG.time.roundTime = 6;
  CONFIG.statusEffects = STATUS_EFFECTS;
  CONFIG.specialStatusEffects.BLIND = "blinded";

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "HARDTACK.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "hardtack", CreatureSheet, { ...sheet, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, "hardtack", HardtackItemSheet, { ...sheet, types: [...ITEM_TYPES] });

  registerSettings();
  game.settings.registerMenu("hardtack", "rulesScreen", {
    name: "HARDTACK.Rules.title",
    label: "HARDTACK.Rules.open",
    hint: "HARDTACK.Rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesScreen,
    restricted: true,
  });
  game.settings.registerMenu("hardtack", "import", {
    name: "HARDTACK.Import.title",
    label: "HARDTACK.Import.open",
    hint: "HARDTACK.Import.hint",
    icon: "fa-solid fa-file-import",
    type: ImportDialog,
    restricted: true,
  });
  registerHooks();
  game.hardtack = Object.assign(api, { use });
});

Hooks.once("ready", () => {
  void loadCardTemplates();
  startCommitter();
  catchUpWithFallen();
  supportKeyboard();
  CampScreen.follow();
  QuestionPrompt.followAll();
  if (game.user.isGM) reportStoredData();
  if (game.user.isGM && !rulesChosen()) void new RulesScreen().render({ force: true });
});
