import { boot } from "../foundry/boot";
import { ui } from "../foundry/globals";
import { element } from "../foundry/html";
import { notificationList, notifications } from "../foundry/notifications";
import { messageOf } from "../shared/objects";
import { banner } from "./banner";
import { ChatLog } from "./chat-log";
import { grid } from "./grid";
import { activateInlineLinks } from "./inline-links";
import { sidebar } from "./sidebar";
import { sidebarState } from "./sidebar-state";
import { hoverTooltip } from "./tooltip";

async function buildScreen(): Promise<void> {
  ui.notifications = notifications;
  const chat = new ChatLog();
  ui.chat = chat.createApi();
  ui.sidebar = sidebarState;
  const side = element("aside", { id: "sidebar" }, sidebar(), chat.element);
  document.body.append(
    element("div", { id: "table" }, banner(), grid(), side),
    chat.notifications.element,
    notificationList,
    hoverTooltip(),
  );
  activateInlineLinks();
  await chat.render();
}

try {
  await boot(buildScreen);
  document.body.dataset.ready = "true";
} catch (error) {
  document.body.append(element("p", { id: "failure", role: "alert" }, `The system did not start: ${messageOf(error)}`));
  throw error;
}
