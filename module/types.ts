// Tells Foundry's types about this system. A module written in TypeScript can import this file for the same.
import type { use } from "./applications/creature/use-item";
import type { CardData } from "./data/card-data";
import type { CreatureData } from "./data/creature-data";
import type { ITEM_MODELS } from "./data/item-data";
import type { HardtackActor } from "./documents/actor";
import type { HardtackChatMessage } from "./documents/chat-message";
import type { HardtackCombat } from "./documents/combat";
import type { HardtackCombatant } from "./documents/combatant";
import type { HardtackItem } from "./documents/item";
import type { Receipt } from "./engine/receipt";
import type { AfterHook, BeforeHook, HookDetails } from "./play/announce";
import type { Move } from "./hooks/movement";
import type { api } from "./play/api";

type BeforeHooks = Record<BeforeHook, (actor: Actor.Implementation, details: HookDetails) => boolean | undefined>;
type AfterHooks = Record<AfterHook, (actor: Actor.Implementation, details: HookDetails) => void>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SystemNameConfig {
    name: "hardtack";
  }
  interface AssumeHookRan {
    ready: never;
  }
  interface DocumentClassConfig {
    Actor: typeof HardtackActor;
    Item: typeof HardtackItem;
    Combat: typeof HardtackCombat;
    Combatant: typeof HardtackCombatant;
    ChatMessage: typeof HardtackChatMessage;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- both subtypes share one class
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: HardtackActor;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: HardtackItem<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: HardtackChatMessage<SubType>;
  }
  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: HardtackCombatant<SubType>;
  }
  interface DataModelConfig {
    Actor: { character: typeof CreatureData; npc: typeof CreatureData };
    Item: typeof ITEM_MODELS;
    ChatMessage: { card: typeof CardData };
  }
  interface FlagConfig {
    Combatant: { hardtack: { extraTurn?: { after: string; place: number } } };
  }
  interface SettingConfig {
    "hardtack.rules": typeof Object;
    "hardtack.camp": typeof Object;
    "hardtack.committingTab": string;
    "hardtack.questionSeconds": number;
  }
  namespace Hooks {
    interface HookConfig extends BeforeHooks, AfterHooks {
      "hardtack.undo": (receipt: Receipt) => void;
      "hardtack.campChanged": () => void;
      "hardtack.rulesChanged": () => void;
      // Foundry 13 has both of these, and its types lack them.
      moveToken: (token: TokenDocument.Implementation, move: Move) => void;
      getChatMessageContextOptions: (app: unknown, entries: object[]) => void;
    }
  }
}

declare module "./documents/actor" {
  interface HardtackActor {
    /** Null in Foundry 14 until the actor is saved. Before that its figures are derived, and no command names it. */
    get uuid(): string;
  }
}

declare global {
  interface ReadyGame {
    hardtack: typeof api & { use: typeof use };
  }
}
