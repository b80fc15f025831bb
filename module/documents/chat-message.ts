import { drawCard } from "../applications/card/card";
import { createStamp } from "../engine/receipt";
import { announceAfter } from "../play/announce";
import { SUMMARY_CLASS } from "../play/card-content";
import { getStandingReceipt, isCardMessage, noteCard, readCard } from "../play/cards";

/** The card takes the place of its stored summary, and leaves whatever modules have added to the message. */
async function fillWithCard(html: HTMLElement, message: ChatMessage.Implementation): Promise<void> {
  if (!isCardMessage(message) || !message.isContentVisible) return;
  const [content, card] = [html.querySelector(".message-content"), await drawCard(message)];
  const summary = content?.querySelector(`.${SUMMARY_CLASS}`);
  if (summary) summary.replaceWith(card);
  else content?.prepend(card);
}

/** The stamps of the paused steps that have been announced. Their cards can be stored again with the same step. */
const announcedStamps = new Set<string>();

function announceStatus(message: ChatMessage.Implementation): void {
  const card = readCard(message);
  if (card?.status === "undone" || (card?.status === "done" && card.amended))
    return void Hooks.callAll("hardtack.undo", structuredClone(card.order));
  const receipt = getStandingReceipt(card);
  if (!receipt || announcedStamps.has(createStamp(receipt))) return;
  if (receipt.pauseKeys) announcedStamps.add(createStamp(receipt));
  announceAfter(receipt);
}

export class HardtackChatMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** A card's author is whoever committed it, so unlike other whispers it is not shown to its author. */
  override get visible(): boolean {
    return this.type === "card" && this.whisper.length ? this.whisper.includes(game.user.id) : super.visible;
  }

  /** A card is drawn from its receipt for each viewer, because each may see a different part of it. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    await fillWithCard(html, this);
    return html;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    if (!isCardMessage(this)) return;
    noteCard(this);
    announceStatus(this);
  }

  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (!isCardMessage(this)) return;
    noteCard(this);
    if (foundry.utils.getProperty(changed, "system.status")) announceStatus(this);
  }
}
