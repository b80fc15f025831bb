// A calendar module moves the clock every second, so a window is redrawn only when what it shows has changed.
import { CreatureSheet } from "../applications/creature/creature-sheet";
import { CampScreen } from "../applications/party/camp-screen";
import { PartyRestDialog } from "../applications/party/party-rest-dialog";
import { RestDialog } from "../applications/rest-dialog";
import { readStoredCreature } from "../play/stored-creatures";
import { duration } from "../play/words";
import { listDueTimes } from "./time";

function formatCountdowns(actor: Actor.Implementation, now: number): string {
  const times = actor.isCreature ? listDueTimes(readStoredCreature(actor)) : [];
  return times.map((time) => duration(Math.max(0, time - now))).join();
}

/** The context that each preview had at the last change of the clock, as JSON. */
const contexts = new WeakMap<object, string>();

export function redrawForClock(time: number, delta: number): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof CreatureSheet) {
      if (formatCountdowns(app.actor, time) !== formatCountdowns(app.actor, time - delta)) void app.render();
    } else if (app instanceof RestDialog || app instanceof PartyRestDialog || app instanceof CampScreen) {
      const context = JSON.stringify(app.computeContext());
      if (context !== contexts.get(app)) void app.render();
      contexts.set(app, context);
    }
  }
}
