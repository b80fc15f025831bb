// Foundry builds an unlinked token's actor when it is first read. These searches read stored data, and build only the
// actors that they return.
import type { AfflictionState } from "../engine/affliction";
import { isOneOf, POOLS } from "../engine/vocabulary";
import { getStoredDelta } from "./foundry";

type System = Actor.Implementation["system"]["_source"];

interface StoredItem {
  type?: string;
  system?: Partial<AfflictionState> & { version?: number };
}

/** An actor's stored data. For an unlinked token, `items` has both its own and its base actor's. */
export interface StoredCreature {
  getField: <Name extends keyof System>(name: Name) => System[Name];
  items: readonly StoredItem[];
}

export function readStoredCreature(
  base: Actor.Implementation,
  delta: ReturnType<typeof getStoredDelta> = {},
): StoredCreature {
  const overrides: Partial<System> = delta.system ?? {};
  return {
    getField: (name) => overrides[name] ?? base.system._source[name],
    get items() {
      return [...base.items.map((item) => item._source), ...(delta.items ?? [])] as StoredItem[];
    },
  };
}

export const listUnlinkedTokens = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));

/** The characters and NPCs of the world and of unlinked tokens whose stored data passes `test`. */
export function findActors(test: (stored: StoredCreature) => boolean): Actor.Implementation[] {
  const matches = (base: Actor.Implementation | undefined, delta?: object): boolean =>
    !!base && isOneOf(["character", "npc"], base.type) && test(readStoredCreature(base, delta));
  const tokens = listUnlinkedTokens().filter((token) =>
    matches(game.actors.get(token.actorId ?? ""), getStoredDelta(token)),
  );
  return [...game.actors.filter((actor) => matches(actor)), ...tokens.flatMap(({ actor }) => actor ?? [])];
}

/** As `findActors`, without those that a newer release has saved. */
export const findCreatures = (test: (stored: StoredCreature) => boolean): Actor.Implementation[] =>
  findActors(test).filter(({ isCreature }) => isCreature);

/** Whether a creature has anything that a change of rules could show differently on its token. */
export function hasChangedInPlay({ getField, items }: StoredCreature): boolean {
  const hasStoredPool = POOLS.some((pool) => typeof getField(pool).value === "number");
  const hasEffects = getField("marks").length + getField("spells").length > 0;
  return hasStoredPool || hasEffects || getField("status") !== "up" || items.some(({ type }) => type === "affliction");
}

const builtTokens = new WeakSet<object>();

/** Called whenever an actor is prepared. Foundry 13 has no way to ask whether a token's actor has been built. */
export function noteBuiltActor({ token }: Actor.Implementation): void {
  if (token) builtTokens.add(token);
}

export const listBuiltTokenActors = (): Actor.Implementation[] =>
  listUnlinkedTokens().flatMap((token) => (builtTokens.has(token) && token.actor) || []);
