import { speakerFor, updateSystem } from "./foundry";
import { say, signed } from "./words";

/** Adds to a character's history, which the GM can strike an award from again, and tells the table. */
export async function awardHonor(actor: Actor.Implementation, amount: number, reason: string): Promise<void> {
  await updateSystem(actor, { honorAwards: [...actor.system._source.honorAwards, { amount, reason }] });
  const content = `<p>${foundry.utils.escapeHTML(say("Honor.told", { name: actor.tableName, amount: signed(amount), reason }))}</p>`;
  await ChatMessage.create({ speaker: speakerFor(actor), content });
}
