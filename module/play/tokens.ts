import { derive } from "../engine/derive";
import type { Ruleset } from "../engine/ruleset";
import { FRESH_STATE } from "../engine/state";
import { BAR_POOLS, TOKEN_SPACES, type Size } from "../engine/vocabulary";
import { updateDocument } from "./foundry";
import { snapshot } from "./snapshot";

/** The pool that matters most after hit points, for a token's second bar. */
export function secondBar(ruleset: Ruleset, actor: Actor.Implementation): string | null {
  const creature = { ...snapshot(actor), state: FRESH_STATE };
  const { max } = derive(ruleset, creature);
  const candidates = creature.kind === "character" ? BAR_POOLS.slice(1) : (["vitality", "woundPoints"] as const);
  return candidates.find((pool) => max[pool]) ?? null;
}

/** Foundry applies a mode's look only from its own form. Saturation is all that differs between these two. */
export function sightOf(
  ruleset: Ruleset,
  actor: Actor.Implementation,
): { range: number; visionMode: "darkvision" | "basic"; saturation: number } {
  const range = derive(ruleset, snapshot(actor)).darkvision;
  return range ? { range, visionMode: "darkvision", saturation: -1 } : { range, visionMode: "basic", saturation: 0 };
}

/** The dimensions in grid spaces of a token of `size`. */
export function getTokenSize(size: Size): { width: number; height: number; depth?: number } {
  const spaces = TOKEN_SPACES[size];
  return { width: spaces, height: spaces, ...(game.release.generation >= 14 && { depth: spaces }) };
}

/** Calls Foundry's `modifyTokenAttribute` hook, and returns false if a listener cancels. The types of 13 omit `actor`. */
export function callTokenAttributeHook(
  data: Actor.ModifyTokenAttributeData,
  updates: Record<string, number>,
  actor: Actor.Implementation,
): boolean {
  return (Hooks as { call: (hook: string, ...values: unknown[]) => boolean }).call(
    "modifyTokenAttribute",
    data,
    updates,
    actor,
  );
}

/** Changes an actor's tokens, and the one that new tokens are made from. */
export async function updateTokens(actor: Actor.Implementation, change: object): Promise<void> {
  if (!actor.token) await updateDocument(actor, { prototypeToken: structuredClone(change) });
  await updatePlacedTokens(actor, change);
}

/** Applies `change` to the linked tokens of `actor`, or to the token of a synthetic actor. */
export async function updatePlacedTokens(actor: Actor.Implementation, change: object): Promise<void> {
  const linked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => token.actorLink && token.actorId === actor.id),
  );
  for (const token of actor.token ? [actor.token] : linked) await token.update(structuredClone(change));
}
