import { ChatMessage } from "../foundry/chat-message";
import { Hooks } from "../foundry/hooks";
import { button, closest, element } from "../foundry/html";
import { notifications } from "../foundry/notifications";
import { Roll } from "../foundry/roll";
import { strict } from "../foundry/strict";
import { collections, watch } from "../foundry/world";
import { escapeHTML, messageOf } from "../shared/objects";
import { createChatControls } from "./chat-controls";
import { ChatNotifications } from "./chat-notifications";
import { openContextMenu, type MenuEntry } from "./context-menu";
import { isChatVisible, sidebarState } from "./sidebar-state";

/** As in Foundry, a page opens with only the latest messages drawn. */
const BATCH = 30;

async function messageFor(text: string): Promise<() => Promise<unknown>> {
  const speaker = ChatMessage.getSpeaker();
  if (!text.startsWith("/")) return () => ChatMessage.create({ speaker, content: escapeHTML(text) });
  const [, formula, flavor = ""] = /^\/r(?:oll)?\s+([^#]*)(?:#(.*))?$/i.exec(text) ?? [];
  if (formula === undefined) throw new Error("The only command here is /r, as in /r 2d6+3.");
  const roll = await new Roll(formula, collections.Actor.get(speaker.actor)?.getRollData()).evaluate();
  return () => roll.toMessage({ speaker, flavor: escapeHTML(flavor) });
}

export class ChatLog {
  readonly element: HTMLElement;
  readonly notifications = new ChatNotifications();
  readonly #log = element("ol", { class: "chat-log themed theme-light" });
  readonly #input = element("input", {
    id: "chat-message",
    "aria-label": "Chat",
    placeholder: "Say something, or /r 2d6+3",
  });
  readonly #earlier = button("Earlier messages", () => this.#drawEarlier());
  /** The ids of the messages that are older than those drawn, oldest first. */
  #undrawn = new Set<string>();
  #queue: Promise<void> = Promise.resolve();

  constructor() {
    const form = element("form", { class: "chat-form", autocomplete: "off" }, createChatControls(), this.#input);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    // The scroller is a reversed column, which keeps the newest message in view as cards grow.
    this.element = element(
      "section",
      { id: "chat" },
      element("div", { class: "chat-scroll" }, this.#log, this.#earlier),
      form,
    );
  }

  async render(): Promise<void> {
    const entries: MenuEntry[] = [];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    this.#log.addEventListener("contextmenu", (event) => {
      const message = closest(event, ".message[data-message-id]");
      if (message) openContextMenu(event, message, entries);
    });
    watch(["ChatMessage"], (ids, operation) => {
      for (const id of ids) {
        void this.#refreshMessage(id);
        const created = operation?.action === "create" && collections.ChatMessage.get(id);
        if (created && operation.options.notify !== false) this.notifications.postMessage(created);
      }
    });
    watch(["sidebar"], () => {
      this.element.hidden = !isChatVisible();
      if (isChatVisible()) this.notifications.removeAllMessages();
    });
    this.#undrawn = new Set(collections.ChatMessage.map(({ id }) => id ?? ""));
    await this.#drawEarlier();
  }

  /** Creates `ui.chat`. Its `active` stays true while the sidebar is collapsed, and `activate` does not expand it. */
  createApi(): object {
    return strict("ui.chat", {
      element: this.element,
      rendered: true,
      isPopout: false,
      popout: undefined,
      get active(): boolean {
        return sidebarState.tabGroups.primary === "chat";
      },
      activate: (): void => sidebarState.changeTab("chat", "primary"),
      notify: (message: ChatMessage): void => this.notifications.postMessage(message),
      updateMessage: (message: ChatMessage): Promise<void> => this.#refreshMessage(message.id ?? ""),
      scrollBottom: (): void => this.#log.parentElement?.scrollTo(0, 0),
    });
  }

  async #refreshMessage(id: string): Promise<void> {
    this.notifications.updateMessage(id, collections.ChatMessage.get(id));
    if (!this.#undrawn.has(id)) await this.#redraw(id);
  }

  async #drawEarlier(): Promise<void> {
    const ids = [...this.#undrawn].slice(-BATCH);
    for (const id of ids) this.#undrawn.delete(id);
    this.#earlier.style.display = this.#undrawn.size ? "" : "none";
    await Promise.all(ids.map((id) => this.#redraw(id)));
  }

  /** One at a time, so that a slow card keeps its place. */
  #redraw(id: string): Promise<void> {
    return (this.#queue = this.#queue.then(() => this.#draw(id)).catch(reportError));
  }

  async #draw(id: string): Promise<void> {
    const message = collections.ChatMessage.get(id);
    const html = message?.visible ? await message.renderHTML() : undefined;
    const shown = (messageId: string | null): Element | null =>
      this.#log.querySelector(`:scope > [data-message-id="${messageId ?? ""}"]`);
    const prior = shown(id);
    if (!message || !html) prior?.remove();
    else if (prior) prior.replaceWith(html);
    else {
      const all = collections.ChatMessage.contents;
      const later = all.slice(all.lastIndexOf(message) + 1).map((other) => shown(other.id));
      this.#log.insertBefore(html, later.find(Boolean) ?? null);
    }
  }

  async #submit(): Promise<void> {
    const text = this.#input.value.trim();
    if (!text) return;
    const post = await messageFor(text).catch((error: unknown) => notifications.error(escapeHTML(messageOf(error))));
    if (!post) return;
    this.#input.value = "";
    await post();
    this.#log.parentElement?.scrollTo(0, 0);
  }
}
