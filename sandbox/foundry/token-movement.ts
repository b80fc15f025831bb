import { asData, randomID, type Data } from "../shared/objects";
import { CONFIG } from "./config";
import type { TokenPosition } from "./token-geometry";

export type Waypoint = TokenPosition & { action: string };

/** What the moving page sends in an update's options, as `movement[tokenId]`. */
interface MovementRequest {
  id: string;
  method: string;
  waypoints: Partial<Waypoint>[];
}

interface Movement {
  id: string;
  method: string;
  origin: TokenPosition;
  destination: TokenPosition;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
}

const METHODS = ["api", "config", "dragging", "keyboard", "paste", "undo"];

/** Completes `options.movement[tokenId]`. Throws on an unknown method or action. */
export function prepareMovementRequest(tokenId: string, options: Data): void {
  const defaultMethod = options.isUndo ? "undo" : options.isPaste ? "paste" : "api";
  const requests = asData(options.movement);
  const { method = defaultMethod, waypoints = [{}] } = asData(requests[tokenId]) as Partial<MovementRequest>;
  if (!METHODS.includes(method)) throw new Error(`"${method}" is not a movement method.`);
  for (const { action } of waypoints)
    if (action && !Object.hasOwn(CONFIG.Token.movement.actions, action))
      throw new Error(`"${action}" is not a movement action.`);
  options.movement = { ...requests, [tokenId]: { id: randomID(), method, waypoints } };
}

/** The argument of the `moveToken` hook. A waypoint takes any coordinate that it lacks from the one before. */
export function createMovement(
  tokenId: string,
  options: Data,
  origin: TokenPosition,
  destination: TokenPosition,
): Movement {
  const { id, method, waypoints: requested } = asData(options.movement)[tokenId] as MovementRequest;
  const action = CONFIG.Token.movement.defaultAction;
  const waypoints: Waypoint[] = [];
  for (const waypoint of requested) waypoints.push({ ...(waypoints.at(-1) ?? origin), action, ...waypoint });
  Object.assign(waypoints.at(-1) ?? {}, destination);
  return { id, method, origin, destination, passed: { waypoints }, pending: { waypoints: [] } };
}
