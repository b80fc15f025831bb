import { Hooks } from "../foundry/hooks";
import { strict } from "../foundry/strict";
import { announce } from "../foundry/world";

const TAB_NAMES = ["chat", "combat", "actors", "items", "compendium", "settings"];
let isExpanded = true;

/** `ui.sidebar`. Its state decides only whether the chat log shows: the other panels are always on screen here. */
export const sidebarState = strict("ui.sidebar", {
  tabGroups: { primary: "chat" },
  get expanded(): boolean {
    return isExpanded;
  },
  toggleExpanded(expanded = !isExpanded): void {
    if (expanded === isExpanded) return;
    isExpanded = expanded;
    announce("sidebar");
    Hooks.callAll("collapseSidebar", sidebarState, !expanded);
  },
  expand: (): void => sidebarState.toggleExpanded(true),
  collapse: (): void => sidebarState.toggleExpanded(false),
  changeTab(tab: string, group: string): void {
    if (group !== "primary" || !TAB_NAMES.includes(tab))
      throw new Error(`The sidebar has no tab "${tab}" in group "${group}".`);
    sidebarState.tabGroups.primary = tab;
    announce("sidebar");
  },
});

export function isChatVisible(): boolean {
  return isExpanded && sidebarState.tabGroups.primary === "chat";
}
