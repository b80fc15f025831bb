import { AudioHelper } from "../foundry/audio";
import type { ChatMessage } from "../foundry/chat-message";
import { element } from "../foundry/html";
import { isChatVisible } from "./sidebar-state";

const NOTIFY_DURATION_MS = 5000;
/** An update this soon after a notification gives it an inline opacity of 0, as reported in Foundry 13. */
const EARLY_UPDATE_MS = 1000;

interface Notification {
  container: HTMLElement;
  postedAt: number;
}

/** Shows a second rendering of each new message while the chat log is hidden. */
export class ChatNotifications {
  readonly element = element("div", { id: "chat-notifications", class: "themed theme-light" });
  readonly #notifications = new Map<ChatMessage, Notification>();
  #queue: Promise<void> = Promise.resolve();

  /** Plays the message's `sound`, whether or not the chat log is hidden. */
  postMessage(message: ChatMessage): void {
    if (!message.visible) return;
    if (message.sound) void AudioHelper.play({ src: message.sound });
    if (isChatVisible()) return;
    this.#notifications.get(message)?.container.remove();
    const container = this.element.appendChild(element("ol", { class: "chat-log" }));
    this.#notifications.set(message, { container, postedAt: performance.now() });
    this.#renderMessage(message, container);
    setTimeout(() => {
      if (this.#notifications.get(message)?.container === container) this.#removeMessage(message);
    }, NOTIFY_DURATION_MS);
  }

  /** Re-renders the notification of `id`, if there is one. `message` is undefined once it is deleted. */
  updateMessage(id: string, message: ChatMessage | undefined): void {
    for (const [posted, { container, postedAt }] of this.#notifications) {
      if (posted.id !== id) continue;
      if (performance.now() - postedAt < EARLY_UPDATE_MS) container.dataset.opacity = "0";
      if (message?.visible) this.#renderMessage(message, container);
      else this.#removeMessage(posted);
    }
  }

  removeAllMessages(): void {
    for (const message of this.#notifications.keys()) this.#removeMessage(message);
  }

  #removeMessage(message: ChatMessage): void {
    this.#notifications.get(message)?.container.remove();
    this.#notifications.delete(message);
  }

  #renderMessage(message: ChatMessage, container: HTMLElement): void {
    this.#queue = this.#queue
      .then(async () => {
        const html = await message.renderHTML({ canDelete: false, canClose: true });
        html.style.opacity = container.dataset.opacity ?? "";
        container.replaceChildren(html);
      })
      .catch(reportError);
  }
}
