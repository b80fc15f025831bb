import { describe, expect, test } from "vitest";
import { getFeetPerUnit, interpolatePositions, measureDistance } from "../module/play/distance";

const SIZE = 100;
/** The length in spaces of a path with `straight` orthogonal steps and `diagonal` diagonal ones. */
const DIAGONAL_RULES = {
  equidistant: (straight, diagonal) => straight + diagonal,
  exact: (straight, diagonal) => straight + Math.SQRT2 * diagonal,
  alternating: (straight, diagonal) => straight + Math.floor(1.5 * diagonal),
  rectilinear: (straight, diagonal) => straight + 2 * diagonal,
};

/** A square grid. It handles a diagonal across two axes, not three. */
function createSquareGrid({ distance = 5, units = "ft", rule = "equidistant" } = {}) {
  const toOffset = ({ i, j, k, x, y, elevation }) => [j ?? x / SIZE, i ?? y / SIZE, k ?? elevation / distance];
  function measurePath(waypoints) {
    const [from, to] = waypoints.map(toOffset);
    const [spaces, diagonal] = from.map((value, axis) => Math.abs(value - to[axis])).sort((a, b) => b - a);
    return { distance: DIAGONAL_RULES[rule](spaces - diagonal, diagonal) * distance, spaces };
  }
  return { size: SIZE, distance, units, measurePath };
}

const GRIDLESS = {
  ...{ size: SIZE, distance: 5, units: "ft" },
  measurePath: ([from, to]) => ({
    distance: Math.hypot((to.x - from.x) / 20, (to.y - from.y) / 20, to.elevation - from.elevation),
    spaces: 0,
  }),
};

function createPosition([column, row, { width = 1, height = width, elevation = 0, depth } = {}]) {
  return { x: column * SIZE, y: row * SIZE, elevation, width, height, depth };
}

function measure(grid, ...placements) {
  const createRange = (start, length) => Array.from({ length: Math.ceil(length) }, (_, n) => Math.floor(start) + n);
  const [a, b] = placements.map(createPosition).map((position) => {
    const { x, y, width, height } = position;
    const offsets = createRange(y / SIZE, height).flatMap((i) => createRange(x / SIZE, width).map((j) => ({ i, j })));
    return { position, offsets: grid === GRIDLESS ? [] : offsets };
  });
  const distance = measureDistance(grid, a, b);
  expect(measureDistance(grid, b, a)).toEqual(distance);
  return distance;
}

describe("units", () => {
  test.each([
    [5, "ft", 30],
    [5, " Ft. ", 30],
    [5, "Fuß", 30],
    [5, "", 30],
    [1, "", 30],
    [10, "", 60],
    [1, "squares", 30],
    [1.5, "m", 30],
    [1.5, "Metres", 30],
    [1.5, "meters", 30],
    [150, "cm", 30],
    [1, "m", 20],
    [2, "m", 40],
    [2, "yd", 36],
    [10, "feet", 60],
    [1, "km", 20_000],
    [1, "mi", 31_680],
    [100, "miles", 1_000_000],
  ])("six spaces of %d %j are %d ft", (distance, units, feet) => {
    expect(measure(createSquareGrid({ distance, units }), [0, 0], [6, 0]).feet).toBe(feet);
  });

  test.each(["days", "constructor"])("%s is not recognised", (units) => {
    expect(getFeetPerUnit({ distance: 1, units })).toBeUndefined();
    expect(measure(createSquareGrid({ units }), [0, 0], [1, 0])).toBeUndefined();
  });
});

test.each([
  [1, "m", [3, 7, 10]],
  [1.5, "m", [5, 10, 15]],
  [2, "m", [5, 13, 20]],
  [10, "ft", [5, 20, 30]],
])("with squares of %d %s, only an adjacent token is within 5 ft", (distance, units, expected) => {
  const grid = createSquareGrid({ distance, units });
  expect([1, 2, 3].map((column) => measure(grid, [0, 0], [column, 0]).feet)).toEqual(expected);
});

test.each([
  ["equidistant", [5, 10, 15], [5, 10, 15]],
  ["exact", [5, 14, 21], [5, 10, 21]],
  ["alternating", [5, 15, 20], [5, 10, 20]],
  ["rectilinear", [5, 20, 30], [5, 10, 30]],
])("%s diagonals give ranges of %j, and %j for Pathfinder's reach", (rule, ranges, reaches) => {
  const distances = [1, 2, 3].map((step) => measure(createSquareGrid({ rule }), [0, 0], [step, step]));
  expect(distances.map(({ feet }) => feet)).toEqual(ranges);
  expect(distances.map(({ secondDiagonalFeet }) => secondDiagonalFeet)).toEqual(reaches);
});

test.each([
  ["a Large token's far corner", [0, 0, { width: 2 }], [2, 2], 5],
  ["two Huge tokens", [0, 0, { width: 3 }], [5, 1, { width: 3 }], 15],
  ["the side of a long token", [0, 0, { width: 4, height: 1 }], [3, 2], 10],
  ["a token inside another", [0, 0, { width: 3 }], [1, 1], 0],
  ["Tiny tokens in one square", [0, 0, { width: 0.5 }], [0.5, 0.5, { width: 0.5 }], 0],
  ["Tiny tokens in adjacent squares", [0, 0, { width: 0.5 }], [1.5, 0, { width: 0.5 }], 5],
  ["a token 5 ft up", [0, 0], [1, 0, { elevation: 5 }], 5],
  ["a token 30 ft up", [0, 0], [1, 0, { elevation: 30 }], 30],
  ["a token 10 ft down", [0, 0], [1, 0, { elevation: -10 }], 10],
  ["a token 10 ft above a Large token's base", [0, 0, { width: 2 }], [2, 0, { elevation: 10 }], 5],
  ["the same with the default depth", [0, 0, { width: 2, depth: 1 }], [2, 0, { elevation: 10 }], 5],
  ["the top of a tall token", [0, 0, { depth: 4 }], [1, 0, { elevation: 20 }], 5],
  ["a Large token 10 ft up", [0, 0], [1, 0, { width: 2, elevation: 10 }], 10],
])("on 5 ft squares: %s", (_name, a, b, feet) => expect(measure(createSquareGrid(), a, b).feet).toBe(feet));

test.each([
  [1.5, "m", 9, 30],
  [2, "m", 2, 5],
  [10, "ft", 5, 5],
  [10, "ft", 10, 10],
  [100, "ft", 30, 30],
])("with squares of %d %s, an adjacent token at elevation %d is %d ft away", (distance, units, elevation, feet) => {
  expect(measure(createSquareGrid({ distance, units }), [0, 0], [1, 0, { elevation }]).feet).toBe(feet);
});

test.each([
  ["touching at a corner", [0, 0], [1, 1], 5],
  ["with a small gap", [0, 0], [1.4, 0], 5],
  ["with a gap of over half a space", [0, 0], [1.6, 0], 8],
  ["in a straight line", [0, 0], [3, 4], 25],
  ["with elevation", [0, 0], [4, 0, { elevation: 15 }], 25],
  ["from a Huge token's edge", [0, 0, { width: 3 }], [4, 1], 10],
  ["overlapping", [0, 0, { width: 3 }], [1, 1], 0],
])("gridless, %s", (_name, a, b, feet) => expect(measure(GRIDLESS, a, b).feet).toBe(feet));

test("a path has a position in each space, and climbs evenly", () => {
  const [from, to] = [createPosition([0, 0]), createPosition([3, 3, { elevation: 15 }])];
  const expected = [1, 2, 3].map((step) => createPosition([step, step, { elevation: 5 * step }]));
  expect(interpolatePositions(createSquareGrid(), from, to)).toEqual(expected);
  expect(interpolatePositions(createSquareGrid(), from, from)).toEqual([from]);
  expect(interpolatePositions(GRIDLESS, from, createPosition([2, 0])).map(({ x }) => x)).toEqual([50, 100, 150, 200]);
});
