// Which tokens stand for an actor. The answer must not depend on the scene that the committing GM happens to view.

/** Foundry's own list can include previews, tokens of scenes outside the world, and tokens that are being deleted. */
export const listLinkedTokens = (actor: Actor.Implementation): TokenDocument.Implementation[] =>
  actor
    .getDependentTokens({ linked: true })
    .filter((token) => game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token);

function findLinkedTokens(actor: Actor.Implementation): TokenDocument.Implementation[] {
  const tokens = listLinkedTokens(actor);
  if (tokens.length < 2) return tokens;
  const combats = game.combats.filter(({ active, started }) => active && started);
  const inCombat = tokens.filter((token) => combats.some(({ turns }) => turns.some((each) => each.token === token)));
  const [active, viewed] = [
    tokens.filter(({ parent }) => parent?.active),
    tokens.filter(({ parent }) => parent?.isView),
  ];
  // The players are on the active scene, wherever the GM is.
  const preferred = game.user.isGM ? [inCombat, active] : [viewed, inCombat, active];
  return preferred.find(({ length }) => length) ?? tokens;
}

/** The actor's own token, or for a linked actor the tokens that players are most likely to be looking at. */
const findTokens = (actor: Actor.Implementation): TokenDocument.Implementation[] =>
  actor.token ? [actor.token] : findLinkedTokens(actor);

/** The name that players know `actor` by. Of several tokens, one with a disguise counts before one with the true name. */
export function getDisplayName(actor: Actor.Implementation): string {
  if (actor.token) return actor.token.name || actor.name;
  if (actor.type === "character" && actor.hasPlayerOwner) return actor.name;
  const tokens = findLinkedTokens(actor);
  const visible = tokens.filter(({ hidden }) => !hidden);
  const { actorLink, name: prototypeName } = actor.prototypeToken;
  const names = tokens.length
    ? (visible.length ? visible : tokens).map(({ name }) => name)
    : [actorLink && prototypeName];
  return names.find((name) => name && name !== actor.name) || actor.name;
}

/** Whether there is a scene among those that count on which all of the actor's tokens are hidden. */
export function isTokenHidden(actor: Actor.Implementation): boolean {
  const tokens = findTokens(actor);
  return tokens.some(({ parent }) => tokens.every((token) => token.parent !== parent || token.hidden));
}
