/** Everything that the system can reach. */
import * as objects from "../shared/objects";
import { ActiveEffect } from "./active-effect";
import { Actor, Item } from "./actor";
import { ApplicationV2, instances } from "./application";
import { AudioHelper } from "./audio";
import { canvas } from "./canvas";
import { ChatMessage } from "./chat-message";
import { Combat, Combatant } from "./combat";
import { CONFIG, CONST } from "./config";
import { session, socket } from "./connection";
import { fields, TypeDataModel } from "./data";
import { diagnostics } from "./diagnostics";
import { DialogV2 } from "./dialog";
import { Die, NumericTerm, OperatorTerm } from "./dice";
import { ActiveEffectConfig } from "./effect-config";
import { FormDataExtended } from "./form-data";
import { HandlebarsApplicationMixin } from "./handlebars-application";
import { Hooks } from "./hooks";
import { sanitize, saveDataToFile } from "./html";
import { i18n } from "./i18n";
import { Macro } from "./macro";
import { registerModeSetting } from "./message-modes";
import { fromUuid, fromUuidSync, packs } from "./packs";
import { ProseMirrorElement } from "./prose-mirror";
import { Roll } from "./roll";
import { registerDiagonalsSetting, Scene } from "./scene";
import { progress, settings, time } from "./settings";
import { DocumentSheetConfig } from "./sheet-registry";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./sheets";
import { performIntegerSort } from "./sorting";
import { strict } from "./strict";
import { loadTemplates, renderTemplate } from "./templates";
import { enrichHTML } from "./text-editor";
import { TokenDocument } from "./token";
import { tooltip } from "./tooltip";
import { currentUser, users } from "./users";
import { collections } from "./world";

function namespace(name: string, members: objects.Data): objects.Data {
  const entries = Object.entries(members).map(
    ([key, member]) => [key, objects.isPlainObject(member) ? namespace(`${name}.${key}`, member) : member] as const,
  );
  return strict(name, Object.fromEntries(entries));
}

const { randomID, escapeHTML, expandObject, flattenObject, mergeObject, getProperty, deepClone } = objects;
const utils = { randomID, escapeHTML, expandObject, flattenObject, mergeObject, getProperty, deepClone };

const foundry = namespace("foundry", {
  abstract: { TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML } } },
  },
  audio: { AudioHelper },
  data: { fields },
  dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
  documents: { ActiveEffect, Actor, ChatMessage, Combat, Item, Scene, TokenDocument },
  utils: { ...utils, cleanHTML: sanitize, fromUuid, fromUuidSync, performIntegerSort, saveDataToFile },
});

const afterInit = {
  user: currentUser,
  users,
  packs,
  tooltip: strict("game.tooltip", tooltip),
  actors: collections.Actor,
  items: collections.Item,
  scenes: collections.Scene,
  combats: collections.Combat,
  macros: collections.Macro,
  messages: collections.ChatMessage,
};

const { id, version } = session.manifest;

const game = strict("game", {
  ...Object.fromEntries([id, "dice3d", ...Object.keys(afterInit)].map((key) => [key, undefined])),
  i18n,
  settings,
  socket,
  time,
  release: strict("game.release", { generation: session.generation }),
  system: strict("game.system", { id, version }),
  get ready(): boolean {
    return progress.ready;
  },
  get combat(): Combat | null {
    return collections.Combat.viewed;
  },
});

/** Empty until the screen is built, as in Foundry. */
export const ui = strict<{ notifications?: object; chat?: object; sidebar?: object }>("ui", {
  notifications: undefined,
  chat: undefined,
  sidebar: undefined,
});

export function installGlobals(): void {
  for (const core of [Actor, Item, ActiveEffect, ChatMessage, Combat, Combatant, Macro, Scene, TokenDocument]) {
    CONFIG[core.documentName].documentClass = core;
  }
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  registerModeSetting();
  registerDiagonalsSetting();
  customElements.define("prose-mirror", ProseMirrorElement);
  Object.assign(globalThis, { foundry, game, ui, canvas, CONFIG, CONST, Hooks, fromUuid, fromUuidSync });
  Object.assign(globalThis, {
    Actor,
    Item,
    ActiveEffect,
    ChatMessage,
    Combat,
    Combatant,
    Macro,
    Roll,
    Scene,
    TokenDocument,
  });
  Object.assign(globalThis, { practiceTable: diagnostics });
}

export function exposeWorld(): void {
  Object.assign(game, afterInit);
}
