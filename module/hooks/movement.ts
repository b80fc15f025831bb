import type { CommandOf } from "../engine/command";
import { reachOf } from "../engine/hands";
import { interpolatePositions, type Grid, type Position } from "../play/distance";
import { areFoes, findSweepTargets } from "../play/facts";
import { isActiveGm } from "../play/handover";
import { idFor } from "../play/ids";
import { preview, submit } from "../play/submit";
import { getSceneGrid, measureReachDistance } from "../play/token-distance";

export interface Move {
  id: string;
  method: string;
  origin: Position;
  /** A waypoint's `action` is how the token reached it. */
  passed: { waypoints: (Position & { action: keyof typeof CONFIG.Token.movement.actions })[] };
}

/** These methods edit a token's position. The creature does not travel. */
const EDITING_METHODS = ["undo", "paste", "config"];

/** Returns each position that the token passes. The origin and the end of a teleport are not reached by travel. */
function listSteps(grid: Grid, { origin, passed }: Move): { position: Position; isTravel: boolean }[] {
  const steps = passed.waypoints.flatMap((waypoint, index) => {
    const isTravel = !CONFIG.Token.movement.actions[waypoint.action]?.teleport;
    const previous = passed.waypoints[index - 1] ?? origin;
    const positions = isTravel ? interpolatePositions(grid, previous, waypoint) : [waypoint];
    return positions.map((position) => ({ position, isTravel }));
  });
  return [{ position: origin, isTravel: false }, ...steps];
}

/** Offers a wound-up melee weapon its attack on an enemy that has just come into reach. */
export function offerBracedAttacks(mover: TokenDocument.Implementation, move: Move): void {
  if (!isActiveGm() || EDITING_METHODS.includes(move.method)) return;
  const { parent: scene, actor: target, hidden } = mover;
  if (!scene || !target?.isCreature || hidden || target.statuses.has("invisible")) return;
  for (const token of scene.tokens.filter((other) => areFoes(mover, other))) {
    const { actor } = token;
    if (!actor?.isCreature || actor.statuses.has("blinded")) continue;
    const weapon = actor.items.get(actor.system.marks.find(({ id }) => id === "woundUp")?.about ?? "")?.gear;
    if (weapon?.type !== "weapon" || weapon.system.ranged) continue;

    const reach = reachOf(weapon.system);
    const steps = listSteps(getSceneGrid(scene), move);
    const gaps = steps.map(({ position }) => measureReachDistance(token, mover, position) ?? Infinity);
    const distance = gaps.find(
      (gap, index) => steps[index]?.isTravel && gap <= reach && (gaps[index - 1] ?? 0) > reach,
    );
    const attack: CommandOf<"attack"> = {
      do: "attack",
      by: actor.uuid,
      to: target.uuid,
      weapon: weapon.id,
      reaction: "opportunity",
      distance,
      sweep: findSweepTargets(actor.uuid, [weapon.id], target.uuid),
    };
    if (distance === undefined || preview(attack).result === "refused") continue;
    void submit({ ...attack, offered: true }, { id: idFor(move.id, actor.uuid) });
  }
}
