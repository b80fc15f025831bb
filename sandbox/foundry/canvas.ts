import type { Actor } from "./actor";
import type { BaseGrid } from "./grid";
import { Hooks } from "./hooks";
import type { Scene } from "./scene";
import { strict } from "./strict";
import type { TokenDocument } from "./token";
import { currentUser } from "./users";
import { announce, collections, watch } from "./world";

const controlled = new Set<Token>();
const placeables = new WeakMap<TokenDocument, Token>();

/** A token as placed on the canvas, which is not the same object as its document. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id ?? "";
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return currentUser.isGM || !this.document.hidden;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return currentUser.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    this.#setMembership(controlled, true, () => Hooks.callAll("controlToken", this, true));
    return true;
  }

  release(): void {
    this.#setMembership(controlled, false, () => Hooks.callAll("controlToken", this, false));
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = currentUser;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    this.#setMembership(targets, targeted, () => Hooks.callAll("targetToken", currentUser, this, targeted));
  }

  #setMembership(group: Set<Token>, member: boolean, onChange: () => void): void {
    if (group.has(this) === member) return;
    if (member) group.add(this);
    else group.delete(this);
    onChange();
    announce("selection");
  }
}

function placeableFor(document: TokenDocument): Token {
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

export const canvas = strict("canvas", {
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get scene(): Scene | null {
    return collections.Scene.viewed ?? null;
  },
  get grid(): BaseGrid | null {
    return canvas.scene?.grid ?? null;
  },
  tokens: strict("canvas.tokens", {
    get placeables(): Token[] {
      return canvas.scene?.tokens.map(placeableFor) ?? [];
    },
    get controlled(): Token[] {
      return [...controlled];
    },
    get: (id: string): Token | undefined => canvas.tokens.placeables.find((token) => token.id === id),
    releaseAll(): void {
      for (const token of controlled) token.release();
    },
  }),
});

/** Shows `scene` on this page. The selection and targets on the previous scene are released. */
export function viewScene(scene: Scene | undefined): void {
  if (scene === collections.Scene.viewed) return;
  collections.Scene.viewed = scene;
  announce("Scene");
  if (scene) Hooks.call("canvasReady", canvas);
}

watch(["Scene"], () => {
  for (const token of [...controlled, ...currentUser.targets]) {
    if (token.visible && canvas.scene?.tokens.get(token.id) === token.document) continue;
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
});
