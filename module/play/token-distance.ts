// Distances between token documents. Positions are read from `_source`, since `x` and `y` lag during an animation.
import { measureDistance, type Distance, type Footprint, type Grid, type Position } from "./distance";
import { activeRules } from "./settings";

type TokenDoc = TokenDocument.Implementation;

/** The types of Foundry 13 require the `options` of `measurePath`, and those of 14 declare it only on subclasses. */
export const getSceneGrid = (scene: Scene.Implementation): Grid => scene.grid as unknown as Grid;

function getFootprint(token: TokenDoc, position: Position = token._source): Footprint {
  return { position, offsets: token.getOccupiedGridSpaceOffsets(position) };
}

/** Returns undefined for tokens on different scenes, or on a scene whose units are not recognised. */
function measureTokens(
  scene: Scene.Implementation | null,
  a: TokenDoc,
  b: TokenDoc,
  positionOfB?: Position,
): Distance | undefined {
  if (!scene || b.parent !== scene) return undefined;
  return measureDistance(getSceneGrid(scene), getFootprint(a), getFootprint(b, positionOfB));
}

/** Returns the range between two tokens of `scene`, by the diagonal rule of its grid. */
export function feetBetween(scene: Scene.Implementation | null, a: TokenDoc, b: TokenDoc): number | undefined {
  return measureTokens(scene, a, b)?.feet;
}

/**
 * Returns the reach in feet that `a` needs to attack `b` in melee, with `b` at `positionOfB` if that is given. It
 * equals the range, except that in Pathfinder a reach of 10 ft covers two diagonal squares.
 */
export function measureReachDistance(a: TokenDoc, b: TokenDoc, positionOfB?: Position): number | undefined {
  const distance = measureTokens(a.parent, a, b, positionOfB);
  return activeRules().has("pathfinder") ? distance?.secondDiagonalFeet : distance?.feet;
}
