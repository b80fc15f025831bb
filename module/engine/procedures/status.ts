import type { Context } from "../context";
import type { Creature } from "../creature";
import type { LogKey } from "../log";
import { WHILE_DOWN } from "../marks";
import { statusDue } from "../normalise";
import type { Status } from "../vocabulary";

const PLAIN_REASONS = { up: "wakes", dying: "goesDown", stable: "stabilises", dead: "dies" } as const;

/** One whose death is a secret has to be treated as the dying are, or the table could tell. */
export function isKnownDead(context: Context, creature: Creature): boolean {
  return creature.state.status === "dead" && context.figures(creature).fateKnownTo === "all";
}

export function setStatus(
  context: Context,
  creature: Creature,
  status: Status,
  why?: LogKey,
  effortless = false,
): void {
  const was = creature.state.status;
  if (was === status) return;
  if (why) context.note(creature, why);
  context.set(creature, "status", status, PLAIN_REASONS[status], { open: true });
  if (status === "up" || status === "stable") {
    context.set(creature, "successes", 0, "savesReset");
    context.set(creature, "failures", 0, "savesReset");
  }
  context.set(creature, "stableSince", null, "noted", { quiet: true });
  context.set(creature, "wakeHours", 0, "noted", { quiet: true });
  if (was === "up") context.announce("down", creature);
  if (was === "up" && status === "dying") context.stage("downed", creature);
  if (status === "up") {
    for (const id of WHILE_DOWN) context.mark(creature, id, null);
    context.stage("woke", { creature, effortless });
    settle(context, creature);
  }
}

/** Brings a creature's status into line with its pools. Every procedure that moves a pool ends here. */
export function settle(context: Context, creature: Creature, effortless = false): void {
  context.shift(creature, "hp", 0, "maximumFalls");
  setStatus(context, creature, statusDue(context.figures(creature)), undefined, effortless);
}

/** Back on its feet with the least health that its model allows. */
export function revive(context: Context, creature: Creature, why: LogKey, effortless = false): void {
  context.set(creature, "hp", Math.max(1, creature.state.hp), why);
  context.stage("revived", creature);
  settle(context, creature, effortless);
}
