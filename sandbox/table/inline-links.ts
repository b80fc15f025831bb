import { ChatMessage } from "../foundry/chat-message";
import { closest } from "../foundry/html";
import { fromUuid } from "../foundry/packs";
import { Roll } from "../foundry/roll";
import { collections } from "../foundry/world";

async function handleClick(event: Event): Promise<void> {
  const { formula, uuid } = closest(event, "a.inline-roll, a.content-link")?.dataset ?? {};
  if (uuid) await (await fromUuid(uuid))?.sheet.render(true);
  if (!formula) return;
  const speaker = ChatMessage.getSpeaker();
  await new Roll(formula, collections.Actor.get(speaker.actor)?.getRollData()).toMessage({ speaker });
}

/** Makes the anchors that `enrichHTML` creates respond to a click. */
export function activateInlineLinks(): void {
  document.addEventListener("click", (event) => void handleClick(event));
}
