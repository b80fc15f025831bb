import { disconnected, session } from "../foundry/connection";
import { button, element, icon } from "../foundry/html";
import { time } from "../foundry/settings";
import { currentUser } from "../foundry/users";
import { collections, watch } from "../foundry/world";
import { SEATS } from "../shared/seats";
import { isChatVisible, sidebarState } from "./sidebar-state";

const HOUR = 3600;
const DAY = 24 * HOUR;

function clock(): HTMLElement {
  const face = element("time", { id: "clock" });
  const draw = (): void => {
    const timeOfDay = new Date(time.worldTime * 1000).toISOString().slice(-13, -5);
    face.textContent = `Day ${Math.floor(time.worldTime / DAY) + 1}, ${timeOfDay}`;
  };
  watch(["Setting"], draw);
  draw();
  return face;
}

function switchTheme(): void {
  document.body.classList.toggle("theme-light");
  document.body.classList.toggle("theme-dark");
}

function createChatToggle(): HTMLElement {
  const toggle = button("Hide chat", () => {
    sidebarState.toggleExpanded(!isChatVisible());
    sidebarState.changeTab("chat", "primary");
  });
  watch(["sidebar"], () => (toggle.textContent = isChatVisible() ? "Hide chat" : "Show chat"));
  return toggle;
}

function createScenePicker(): HTMLElement {
  const picker = element("select", { "aria-label": "Viewed scene", hidden: true });
  picker.addEventListener("change", () => void collections.Scene.get(picker.value)?.view());
  watch(["Scene"], () => {
    const scenes = collections.Scene;
    picker.hidden = scenes.size < (scenes.viewed ? 2 : 1);
    picker.replaceChildren(...scenes.map(({ id, name }) => element("option", { value: id }, name)));
    picker.value = scenes.viewed?.id ?? "";
  });
  return picker;
}

export function banner(): HTMLElement {
  const persistence = session.isPersistent
    ? "The world is saved to a file."
    : "Nothing is saved after the server stops.";
  const warning = element("p", {}, `Practice table: a stand-in, not Foundry. ${persistence}`);
  void disconnected.then(() => {
    warning.textContent = "The server has stopped. Start it again and reload this page.";
    warning.role = "alert";
  });
  const otherSeats = SEATS.filter(({ id, listed }) => listed && id !== currentUser.id).map(({ seat, name }) =>
    element("a", { href: `/?seat=${seat}`, target: "_blank" }, name),
  );
  return element(
    "header",
    { id: "banner" },
    warning,
    element("strong", { id: "seat" }, currentUser.name),
    element("nav", { "aria-label": "Other seats" }, "Also open:", ...otherSeats),
    createScenePicker(),
    clock(),
    currentUser.isGM && button("+1 hour", () => time.advance(HOUR)),
    currentUser.isGM && button("+8 hours", () => time.advance(8 * HOUR)),
    createChatToggle(),
    button(icon("circle-half-stroke"), switchTheme, { id: "theme", "aria-label": "Switch between light and dark" }),
  );
}
