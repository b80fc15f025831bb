import type { DocumentName } from "../shared/world";
import { session } from "./connection";
import type { TypeDataModel } from "./data";
import type { ClientDocument } from "./document";
import { strict } from "./strict";

interface DocumentConfig {
  /** Core's classes are filled in with the globals. */
  documentClass: typeof ClientDocument | null;
  dataModels: Record<string, typeof TypeDataModel>;
}

export interface StatusEffect {
  id: string;
  _id?: string;
  name: string;
  img: string;
  hud?: boolean;
}

function documentConfig<T extends object>(name: DocumentName, extras: T): DocumentConfig & T {
  return strict(`CONFIG.${name}`, { documentClass: null, dataModels: {}, ...extras });
}

let statusEffects: StatusEffect[] = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];

function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get(target, key) {
      if (key === "splice") throw new Error("splice corrupts CONFIG.statusEffects in generation 14.");
      return (Reflect.get(target, key) as unknown) ?? target.find(({ id }) => id === key);
    },
  });
}

const movementActions: Record<string, { teleport: boolean }> = Object.fromEntries(
  ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"].map((action) => [
    action,
    { teleport: action === "blink" || action === "displace" },
  ]),
);

export const CONFIG = strict("CONFIG", {
  Actor: documentConfig("Actor", { trackableAttributes: {} }),
  Item: documentConfig("Item", {}),
  ActiveEffect: documentConfig("ActiveEffect", {}),
  ChatMessage: documentConfig("ChatMessage", {}),
  Combat: documentConfig("Combat", { initiative: { formula: session.manifest.initiative ?? null, decimals: 2 } }),
  Combatant: documentConfig("Combatant", {}),
  Macro: documentConfig("Macro", {}),
  Scene: documentConfig("Scene", {}),
  Token: documentConfig("Token", {
    movement: strict("CONFIG.Token.movement", { actions: movementActions, defaultAction: "walk" }),
  }),
  Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
  sounds: strict("CONFIG.sounds", {
    dice: "sounds/dice.wav",
    lock: "sounds/lock.wav",
    notification: "sounds/notify.wav",
    combat: "sounds/drums.wav",
  }),
  time: strict("CONFIG.time", { roundTime: 0 }),
  get statusEffects(): StatusEffect[] {
    return session.generation >= 14 ? keyedById(statusEffects) : statusEffects;
  },
  set statusEffects(list: StatusEffect[]) {
    // Generation 14 takes the entries, so a later change to the assigned array is not seen.
    statusEffects = session.generation >= 14 ? [...list] : list;
  },
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead", BLIND: "blind" }),
});

export function documentClass(name: DocumentName): typeof ClientDocument {
  const configured = CONFIG[name].documentClass;
  if (!configured) throw new Error(`CONFIG.${name}.documentClass is not set.`);
  return configured;
}

function constants<T extends object>(name: string, values: T): Readonly<T> {
  return strict(`CONST.${name}`, Object.freeze(values));
}

export const CONST = strict("CONST", {
  ACTIVE_EFFECT_MODES: constants("ACTIVE_EFFECT_MODES", { ADD: 2, OVERRIDE: 5 }),
  DOCUMENT_OWNERSHIP_LEVELS: constants("DOCUMENT_OWNERSHIP_LEVELS", {
    INHERIT: -1,
    NONE: 0,
    LIMITED: 1,
    OBSERVER: 2,
    OWNER: 3,
  }),
  GRID_DIAGONALS: constants("GRID_DIAGONALS", {
    EQUIDISTANT: 0,
    EXACT: 1,
    APPROXIMATE: 2,
    RECTILINEAR: 3,
    ALTERNATING_1: 4,
    ALTERNATING_2: 5,
    ILLEGAL: 6,
  }),
  GRID_TYPES: constants("GRID_TYPES", { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 }),
  TOKEN_DISPLAY_MODES: constants("TOKEN_DISPLAY_MODES", {
    NONE: 0,
    CONTROL: 10,
    OWNER_HOVER: 20,
    HOVER: 30,
    OWNER: 40,
    ALWAYS: 50,
  }),
  TOKEN_DISPOSITIONS: constants("TOKEN_DISPOSITIONS", { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 }),
});
