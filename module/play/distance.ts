// The geometry of distances between tokens. It uses no Foundry global: the scene's grid is a parameter.
import { LARGEST_NUMBER } from "../engine/vocabulary";

/** The distance in feet between adjacent creatures, which is also the reach of a melee weapon. */
export const ADJACENT_FEET = 5;

/** Game books convert 5 ft to 1.5 m. */
const FEET_PER_METRE = 10 / 3;
const FEET_PER_UNIT: [pattern: RegExp, feet: number][] = [
  [/^(ft|feet|foot|'|′|’|fu(ß|ss)|pieds?|pies?|pés?|pied[ei]|фт|фут\S*)$/, 1],
  [/^(m|mts?|m[eè]t(er|re|ro)s?|metri|м|метр\S*)$/, FEET_PER_METRE],
  [/^(km|kilom[eè]t(er|re)s?)$/, 1000 * FEET_PER_METRE],
  [/^(cm|centim[eè]t(er|re)s?)$/, FEET_PER_METRE / 100],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^(sqs?|squares?|hex(es)?|spaces?|cells?|tiles?)$/, ADJACENT_FEET],
];

/** `x` and `y` are the top-left corner in pixels, `elevation` is in the scene's units, and the rest in grid spaces. */
export interface Position {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
  /** Foundry 14 only. */
  depth?: number;
}

/** The row and column of a grid space. */
interface Offset {
  i: number;
  j: number;
}

type Coordinates = (Offset & { k: number }) | Pick<Position, "x" | "y" | "elevation">;

export interface Grid {
  /** The size of a space in pixels. */
  size: number;
  /** The size of a space in `units`. */
  distance: number;
  units: string;
  measurePath(waypoints: Coordinates[]): { distance: number; spaces: number };
}

export interface Footprint {
  position: Position;
  /** The spaces that the token occupies. Empty on a gridless scene. */
  offsets: readonly Offset[];
}

export interface Distance {
  feet: number;
  /** As `feet`, except that a space two steps away is not lengthened by the grid's diagonal rule. */
  secondDiagonalFeet: number;
}

/** Returns the feet in one of the grid's units, or undefined if `units` is not recognised. */
export function getFeetPerUnit({ units, distance }: Pick<Grid, "units" | "distance">): number | undefined {
  const label = units.trim().toLowerCase().replace(/\.$/, "");
  // An unlabelled grid is in feet, unless its spaces would then be smaller than a creature.
  if (!label) return Math.max(1, ADJACENT_FEET / distance);
  return FEET_PER_UNIT.find(([pattern]) => pattern.test(label))?.[1];
}

/** Returns the distance in spaces between the centres of the nearest spaces of two intervals on one axis. */
function computeSeparation(startA: number, lengthA: number, startB: number, lengthB: number): number {
  const centreDistance = Math.abs(startA + lengthA / 2 - startB - lengthB / 2);
  return Math.max(0, centreDistance - (Math.max(1, lengthA) + Math.max(1, lengthB)) / 2 + 1);
}

/** A token is at least a cube, since Foundry 13 has no `depth` and Foundry 14 defaults it to 1 at every size. */
const getDepth = ({ width, height, depth = 1 }: Position): number => Math.max(1, depth, Math.min(width, height));

function measureGridless(grid: Grid, a: Position, b: Position, rise: number): { distance: number; spaces: number } {
  const { size } = grid;
  const x = computeSeparation(a.x / size, a.width, b.x / size, b.width) * size;
  const y = computeSeparation(a.y / size, a.height, b.y / size, b.height) * size;
  const { distance } = grid.measurePath([
    { x: 0, y: 0, elevation: 0 },
    { x, y, elevation: rise * grid.distance },
  ]);
  // Rounding makes tokens adjacent if they touch at a corner, or have a gap of less than half a space.
  return { distance, spaces: Math.round(distance / grid.distance) };
}

/** Foundry 14 lists a space once for each layer of a token's depth. */
const removeLayers = (offsets: readonly Offset[]): Offset[] => [
  ...new Map(offsets.map(({ i, j }) => [`${i},${j}`, { i, j }])).values(),
];

function measureNearestSpaces(grid: Grid, a: Footprint, b: Footprint, rise: number): ReturnType<Grid["measurePath"]> {
  const nearest = { distance: Infinity, spaces: Infinity };
  const destinations = removeLayers(b.offsets).map((offset) => ({ ...offset, k: Math.round(rise) }));
  for (const origin of removeLayers(a.offsets)) {
    for (const destination of destinations) {
      const { distance, spaces } = grid.measurePath([{ ...origin, k: 0 }, destination]);
      nearest.distance = Math.min(nearest.distance, distance);
      nearest.spaces = Math.min(nearest.spaces, spaces);
    }
  }
  return nearest;
}

/**
 * Measures between the nearest spaces of two tokens, in whole feet. Adjacent tokens are at most 5 ft apart on every
 * grid, so that they can fight in melee. Returns undefined if the grid's units are not recognised.
 */
export function measureDistance(grid: Grid, a: Footprint, b: Footprint): Distance | undefined {
  const feetPerUnit = getFeetPerUnit(grid);
  if (feetPerUnit === undefined) return undefined;
  const [from, to] = [a.position, b.position];
  const rise = computeSeparation(
    from.elevation / grid.distance,
    getDepth(from),
    to.elevation / grid.distance,
    getDepth(to),
  );
  const { distance, spaces } =
    a.offsets.length && b.offsets.length
      ? measureNearestSpaces(grid, a, b, rise)
      : measureGridless(grid, from, to, rise);
  const convertToFeet = (units: number): number => {
    // A command with a larger distance would fail validation.
    return Math.min(LARGEST_NUMBER, Math.round(units * feetPerUnit));
  };
  if (spaces <= 1) {
    // A space may be much taller than a creature, so a token in it may still be too high to reach.
    const heightFeet = convertToFeet(rise * grid.distance);
    const feet = heightFeet > 1.5 * ADJACENT_FEET ? heightFeet : Math.min(ADJACENT_FEET, convertToFeet(distance));
    return { feet, secondDiagonalFeet: feet };
  }
  return {
    feet: convertToFeet(distance),
    secondDiagonalFeet: convertToFeet(spaces === 2 ? Math.min(distance, 2 * grid.distance) : distance),
  };
}

/** Returns the positions on the straight line from `from` to `to`, a space apart or closer. Excludes `from`. */
export function interpolatePositions(grid: Grid, from: Position, to: Position): Position[] {
  const { distance, spaces } = grid.measurePath([from, to].map(({ x, y, elevation }) => ({ x, y, elevation })));
  // A gridless scene counts no spaces.
  const stepCount = Math.max(1, spaces || Math.ceil((2 * distance) / grid.distance));
  return Array.from({ length: stepCount }, (_, index) => {
    const interpolate = (axis: "x" | "y" | "elevation"): number =>
      from[axis] + ((to[axis] - from[axis]) * (index + 1)) / stepCount;
    return {
      ...to,
      x: Math.round(interpolate("x")),
      y: Math.round(interpolate("y")),
      elevation: interpolate("elevation"),
    };
  });
}
