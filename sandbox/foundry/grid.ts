/** A scene's grid. Points are in pixels, `elevation` and distances in the scene's units, and offsets in grid spaces. */
import { CONST } from "./config";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** Row `i`, column `j` and layer `k`. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

type Coordinates = Point | Offset;

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

interface PathMeasurement {
  distance: number;
  spaces: number;
}

const { GRID_TYPES, GRID_DIAGONALS } = CONST;
const PRECISION = 1e8;

function removeFloatError(value: number): number {
  return Math.round(value * PRECISION) / PRECISION + 0;
}

/** The length in spaces of a path whose segments each cover the given extents along up to three axes. */
function computeLength(segments: number[][], rule: number): number {
  let [straight, planar, cubic] = [0, 0, 0];
  for (const extents of segments) {
    const [longest = 0, middle = 0, shortest = 0] = extents.toSorted((a, b) => b - a);
    straight += longest - middle;
    planar += middle - shortest;
    cubic += shortest;
  }
  const stepCount = straight + planar + cubic;
  const diagonalCount = removeFloatError(planar + 1.5 * cubic);
  if (rule === GRID_DIAGONALS.EQUIDISTANT) return stepCount;
  if (rule === GRID_DIAGONALS.EXACT) return straight + Math.SQRT2 * planar + Math.sqrt(3) * cubic;
  if (rule === GRID_DIAGONALS.APPROXIMATE) return stepCount + diagonalCount / 2;
  if (rule === GRID_DIAGONALS.ALTERNATING_1) return stepCount + Math.floor(diagonalCount / 2);
  if (rule === GRID_DIAGONALS.ALTERNATING_2) return stepCount + Math.floor((diagonalCount + 1) / 2);
  return straight + 2 * planar + 3 * cubic;
}

export abstract class BaseGrid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  /** Undefined on a gridless scene. */
  readonly diagonals: number | undefined;
  sizeX: number;
  sizeY: number;

  constructor({ type, size, distance, units, diagonals }: GridConfig) {
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.diagonals = this.isGridless ? undefined : diagonals;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return !this.isGridless && !this.isSquare;
  }

  protected abstract convertToOffset(point: Point): Offset;
  protected abstract convertToCenter(offset: Offset): Point;
  /** How far apart two points are in spaces, along each horizontal axis that the diagonal rule combines. */
  protected abstract computeExtents(from: Point, to: Point): number[];

  /** The height of one layer, in the scene's units. */
  protected get layerHeight(): number {
    return this.distance;
  }

  getOffset(coords: Coordinates): Offset {
    if ("i" in coords) return { i: coords.i, j: coords.j, ...(coords.k !== undefined && { k: coords.k }) };
    const { i, j } = this.convertToOffset(coords);
    if (coords.elevation === undefined) return { i, j };
    return { i, j, k: Math.floor(removeFloatError(coords.elevation / this.layerHeight)) };
  }

  getCenterPoint(coords: Coordinates): Point {
    const { k, ...offset } = this.getOffset(coords);
    return { ...this.convertToCenter(offset), ...(k !== undefined && { elevation: (k + 0.5) * this.layerHeight }) };
  }

  getTopLeftPoint(coords: Coordinates): Point {
    const { x, y, elevation } = this.getCenterPoint(coords);
    if (this.isGridless) return this.getCenterPoint(coords);
    const corner = { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
    return elevation === undefined ? corner : { ...corner, elevation: elevation - this.layerHeight / 2 };
  }

  /** `distance` is between the points as given, unsnapped. Elevation counts only if the first waypoint has one. */
  measurePath(waypoints: Coordinates[], options?: unknown): PathMeasurement {
    if (options !== undefined) throw new Error("The practice table's measurePath takes no options.");
    const points = waypoints.map((coords) => ("i" in coords ? this.getCenterPoint(coords) : coords));
    const isThreeDimensional = points[0]?.elevation !== undefined;
    const computeSegments = (path: Point[]): number[][] =>
      path.slice(1).map((to, index) => {
        const from = path[index] as Point;
        const rise = isThreeDimensional ? Math.abs(Number(to.elevation) - Number(from.elevation)) : 0;
        return [...this.computeExtents(from, to), rise / this.distance];
      });
    if (this.diagonals === undefined) {
      const length = computeSegments(points).reduce((sum, extents) => sum + Math.hypot(...extents), 0);
      return { distance: removeFloatError(length * this.distance), spaces: 0 };
    }
    const stepRule = this.diagonals === GRID_DIAGONALS.ILLEGAL ? this.diagonals : GRID_DIAGONALS.EQUIDISTANT;
    return {
      distance: removeFloatError(computeLength(computeSegments(points), this.diagonals) * this.distance),
      spaces: Math.round(computeLength(computeSegments(points.map((point) => this.getCenterPoint(point))), stepRule)),
    };
  }
}

class SquareGrid extends BaseGrid {
  protected convertToOffset({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected convertToCenter({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  protected computeExtents(from: Point, to: Point): number[] {
    return [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size];
  }
}

/** An offset is one pixel here, and a point is its own center. */
class GridlessGrid extends SquareGrid {
  protected override get layerHeight(): number {
    return this.distance / this.size;
  }

  protected override convertToOffset({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  override getCenterPoint(coords: Coordinates): Point {
    const { x, y, elevation } =
      "i" in coords ? { x: coords.j, y: coords.i, elevation: coords.k && coords.k * this.layerHeight } : coords;
    return { x, y, ...(elevation !== undefined && { elevation }) };
  }
}

/** The distance between two adjacent lines of hexes, as a fraction of `size`. */
export const HEX_LINE_SPACING = Math.sqrt(3) / 2;

/** A line is a row of hexes, or a column if `columns` is set. `size` is the distance between adjacent centers. */
export class HexagonalGrid extends BaseGrid {
  readonly columns = this.type === GRID_TYPES.HEXODDQ || this.type === GRID_TYPES.HEXEVENQ;
  readonly even = this.type === GRID_TYPES.HEXEVENR || this.type === GRID_TYPES.HEXEVENQ;

  constructor(config: GridConfig) {
    super(config);
    this[this.columns ? "sizeX" : "sizeY"] = this.size / HEX_LINE_SPACING;
  }

  #getLineShift(line: number): number {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }

  /** Fractional axial coordinates: the line, and the position along it skewed by half a hex for each line. */
  #convertToAxial({ x, y }: Point): { line: number; skewed: number } {
    const [along, across] = this.columns ? [y, x] : [x, y];
    const line = across / this.size / HEX_LINE_SPACING - 2 / 3;
    return { line, skewed: along / this.size - this.#getLineShift(0) - line / 2 };
  }

  protected convertToOffset(point: Point): Offset {
    const firstLine = Math.floor(this.#convertToAxial(point).line);
    const [first, second] = [firstLine, firstLine + 1].map((line) => {
      const index = Math.floor((this.columns ? point.y : point.x) / this.size - this.#getLineShift(line) + 0.5);
      return this.columns ? { i: index, j: line } : { i: line, j: index };
    }) as [Offset, Offset];
    const computeGap = (offset: Offset): number => {
      const { x, y } = this.convertToCenter(offset);
      return Math.hypot(x - point.x, y - point.y);
    };
    return computeGap(first) < computeGap(second) ? first : second;
  }

  protected convertToCenter({ i, j }: Offset): Point {
    const [line, index] = this.columns ? [j, i] : [i, j];
    const along = (index + this.#getLineShift(line)) * this.size;
    const across = (line + 2 / 3) * HEX_LINE_SPACING * this.size;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  protected computeExtents(from: Point, to: Point): number[] {
    const [start, end] = [this.#convertToAxial(from), this.#convertToAxial(to)];
    const [lines, skewed] = [end.line - start.line, end.skewed - start.skewed];
    return [Math.max(Math.abs(lines), Math.abs(skewed), Math.abs(lines + skewed))];
  }
}

export function createGrid(config: GridConfig): BaseGrid {
  if (config.type === GRID_TYPES.GRIDLESS) return new GridlessGrid(config);
  return config.type === GRID_TYPES.SQUARE ? new SquareGrid(config) : new HexagonalGrid(config);
}
