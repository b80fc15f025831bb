import type { Ruleset } from "../engine/ruleset";
import { campPlan, endCamp } from "./camp";
import { getStoredDelta } from "./foundry";
import { activeRules, storeRules } from "./settings";
import { syncStatusIcons } from "./status-icons";
import { findCreatures, hasChangedInPlay } from "./stored-creatures";
import { secondBar, sightOf } from "./tokens";

interface Token {
  bar2: { attribute?: string | null };
  sight: { range?: number | null };
}

/** An unlinked token that overrides nothing has its base actor's figures, so its own actor need not be built. */
function findActorForToken(token: TokenDocument.Implementation): Actor.Implementation | null {
  const { system = {}, items = [] } = getStoredDelta(token);
  return Object.keys(system).length || items.length ? token.actor : (game.actors.get(token.actorId ?? "") ?? null);
}

/** Second bars and darkvision follow the rules, unless someone has set them otherwise. */
async function moveTokens(from: Ruleset, to: Ruleset): Promise<void> {
  const moved = (actor: Actor.Implementation | null, token: Token): object[] => {
    if (!actor?.isCreature) return [];
    const [bar, range] = [token.bar2.attribute || null, token.sight.range];
    const [attribute, sight] = [secondBar(to, actor), sightOf(to, actor)];
    const change = {
      ...(bar === secondBar(from, actor) && bar !== attribute && { bar2: { attribute } }),
      ...(range === sightOf(from, actor).range && range !== sight.range && { sight }),
    };
    return Object.keys(change).length ? [change] : [];
  };
  const prototypes = game.actors.contents.flatMap((actor) =>
    moved(actor, actor.prototypeToken).map((prototypeToken) => ({ _id: actor.id, prototypeToken })),
  );
  if (prototypes.length) await Actor.updateDocuments(prototypes);
  for (const scene of game.scenes) {
    const tokens = scene.tokens.contents.flatMap((token) =>
      moved(findActorForToken(token), token).map((change) => ({ _id: token.id, ...change })),
    );
    if (tokens.length) await scene.updateEmbeddedDocuments("Token", tokens);
  }
}

/** Puts a legal mix in force. No creature's numbers are written, so going back to the old rules finds them whole. */
export async function chooseRules(ruleset: Ruleset): Promise<void> {
  const [previous, hasCamp] = [activeRules(), !!campPlan()];
  await storeRules(ruleset);
  if (hasCamp && !ruleset.performer("camp")) await endCamp();
  await moveTokens(previous, ruleset);
  await Promise.all(findCreatures(hasChangedInPlay).map(syncStatusIcons));
}
