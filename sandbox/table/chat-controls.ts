import { ChatMessage } from "../foundry/chat-message";
import { DialogV2 } from "../foundry/dialog";
import { button, element, icon, saveDataToFile } from "../foundry/html";
import { getCurrentMode, MODE_LABELS, MODE_SETTING } from "../foundry/message-modes";
import { writeSetting } from "../foundry/settings";
import { currentUser } from "../foundry/users";
import { collections, watch } from "../foundry/world";

function createModeSelect(): HTMLElement {
  const options = Object.entries(MODE_LABELS).map(([value, label]) => element("option", { value }, label));
  const select = element("select", { "aria-label": "Roll mode" }, ...options);
  const refreshValue = (): void => void (select.value = getCurrentMode());
  select.addEventListener("change", () => void writeSetting(MODE_SETTING, select.value));
  watch(["Setting"], refreshValue);
  refreshValue();
  return select;
}

function exportLog(): void {
  saveDataToFile(collections.ChatMessage.map((message) => message.export()).join("\n\n"), "text/plain", "chat-log.txt");
}

async function clearLog(): Promise<void> {
  if (!(await DialogV2.confirm({ window: { title: "Clear chat log" }, content: "<p>Delete every message?</p>" })))
    return;
  const ids = collections.ChatMessage.map(({ id }) => id ?? "");
  await ChatMessage.implementation.deleteDocuments(ids, { deleteAll: true });
}

export function createChatControls(): HTMLElement {
  const createButton = (iconName: string, label: string, onClick: () => unknown): HTMLElement | false =>
    currentUser.isGM && button(icon(iconName), onClick, { "aria-label": label, "data-tooltip-text": label });
  return element(
    "div",
    { class: "chat-controls" },
    createModeSelect(),
    createButton("floppy-disk", "Export chat log", exportLog),
    createButton("trash", "Clear chat log", clearLog),
  );
}
