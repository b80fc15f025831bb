import { isNewer } from "../data/versioned";
import { isCommitting } from "./handover";
import { extraTurnOf } from "./fight";
import { say } from "./words";

/** The ids of the cards that bought this combatant's creature turns, which are also the ids of those turns' combatants. */
const turnsOwedTo = ({ actor }: Combatant.Implementation): string[] =>
  (actor?.isCreature && actor.system.marks.find(({ id }) => id === "extraTurn")?.about.split(" ")) || [];

/** An extra turn that has been taken, or whose purchase was undone. */
export const isSpent = (combatant: Combatant.Implementation): boolean =>
  !!extraTurnOf(combatant) && !turnsOwedTo(combatant).includes(combatant.id ?? "");

async function reconcile(combat: Combat): Promise<void> {
  const { combatant: current, turn, combatants } = combat;
  if (!current || isNewer(combat.system)) return;
  if (isSpent(current)) {
    await combat.nextTurn();
    return;
  }
  // One that has been taken stays until the next round: removing it from above the current turn would move the turn.
  const spent = combat.turns.filter((each, index) => isSpent(each) && index > (turn ?? 0));
  if (spent.length)
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      spent.flatMap(({ id }) => id ?? []),
    );

  const after = extraTurnOf(current)?.after ?? current.id ?? "";
  for (const owner of combatants.contents) {
    const _id = turnsOwedTo(owner).find((id) => !combatants.has(id));
    if (!_id) continue;
    const place = Math.max(0, ...combatants.contents.map((each) => extraTurnOf(each)?.place ?? 0)) + 1;
    const { sceneId, tokenId, actorId } = owner;
    const name = say("Card.extraTurn", { name: owner.name ?? "" });
    const flags = { hardtack: { extraTurn: { after, place } } };
    await combat.createEmbeddedDocuments(
      "Combatant",
      [{ _id, sceneId, tokenId, actorId, name, flags, initiative: current.initiative }],
      { keepId: true },
    );
  }
}

let work = Promise.resolve();

/** Makes the tracker match the creatures, so that undoing the purchase also takes the turn away. */
export function syncExtraTurns(): Promise<void> {
  const run = async (): Promise<void> => {
    for (const combat of game.combats.filter(({ active, started }) => active && started && isCommitting()))
      await reconcile(combat);
  };
  return (work = work.then(run).catch(console.error));
}
