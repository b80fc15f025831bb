import { messageOf, type Data } from "../shared/objects";
import { element, parseHTML, sanitize } from "./html";
import { i18n, localizeLabel } from "./i18n";
import { strict } from "./strict";

const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
}

export const notificationList = element("ol", { id: "notifications", "aria-live": "polite" });

function notify(level: string, message: unknown, { localize, format }: NotifyOptions = {}): void {
  let text = messageOf(message);
  if (format) text = i18n.format(text, format);
  else if (localize) text = localizeLabel(text);
  const notice = element("li", { class: `notification ${level}` }, parseHTML(sanitize(text)));
  notificationList.append(notice);
  setTimeout(() => notice.remove(), LIFETIME_MS);
}

export const notifications = strict("ui.notifications", {
  info: (message: unknown, options?: NotifyOptions): void => notify("info", message, options),
  warn: (message: unknown, options?: NotifyOptions): void => notify("warning warn", message, options),
  error: (message: unknown, options?: NotifyOptions): void => notify("error", message, options),
});
