import { HEX_LINE_SPACING, HexagonalGrid, type BaseGrid, type Offset } from "./grid";

/** `x` and `y` are the top-left corner in pixels. `width`, `height` and `depth` are in grid spaces. */
export interface TokenPosition {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
  /** Generation 14 only. */
  depth?: number;
}

function createRange(count: number): number[] {
  return Array.from({ length: Math.max(1, Math.ceil(count)) }, (_, index) => index);
}

export function computePixelSize(grid: BaseGrid, { width, height }: TokenPosition): { width: number; height: number } {
  const size = { width: width * grid.sizeX, height: height * grid.sizeY };
  if (!(grid instanceof HexagonalGrid)) return size;
  // Adjacent lines of hexes overlap by a quarter.
  const removeOverlap = (lineCount: number): number => (lineCount < 1 ? lineCount : 0.75 * lineCount + 0.25);
  return grid.columns
    ? { ...size, width: removeOverlap(width) * grid.sizeX }
    : { ...size, height: removeOverlap(height) * grid.sizeY };
}

/** Each line is one hex shorter than the last, outwards from the middle: sizes 2, 3 and 4 cover 3, 7 and 12 hexes. */
function computeHexOffsets(grid: HexagonalGrid, { x, y, width, height }: TokenPosition): Offset[] {
  const [length, lineCount] = (grid.columns ? [height, width] : [width, height]).map(Math.ceil) as [number, number];
  const middleLine = Math.floor((lineCount - 1) / 2);
  const translate = (from: { x: number; y: number }, hexes: number, lines: number): { x: number; y: number } => {
    const [along, across] = [hexes * grid.size, lines * HEX_LINE_SPACING * grid.size];
    return grid.columns ? { x: from.x + across, y: from.y + along } : { x: from.x + along, y: from.y + across };
  };
  const firstCenter = { x: x + (Math.min(1, width) * grid.sizeX) / 2, y: y + (Math.min(1, height) * grid.sizeY) / 2 };
  const anchor = grid.getCenterPoint(translate(firstCenter, 0, middleLine));
  return createRange(lineCount).flatMap((line) => {
    const inset = Math.abs(line - middleLine);
    return createRange(length - inset).map((index) =>
      grid.getOffset(translate(anchor, index + inset / 2, line - middleLine)),
    );
  });
}

function computeSquareOffsets(grid: BaseGrid, { x, y, width, height }: TokenPosition): Offset[] {
  const { i, j } = grid.getOffset({
    x: x + (Math.min(1, width) * grid.size) / 2,
    y: y + (Math.min(1, height) * grid.size) / 2,
  });
  return createRange(height).flatMap((row) => createRange(width).map((column) => ({ i: i + row, j: j + column })));
}

/** Empty on a gridless scene. The offsets have a layer `k` only if `position` has a `depth`. */
export function computeOccupiedOffsets(grid: BaseGrid, position: TokenPosition): Offset[] {
  if (grid.isGridless) return [];
  const offsets =
    grid instanceof HexagonalGrid ? computeHexOffsets(grid, position) : computeSquareOffsets(grid, position);
  if (position.depth === undefined) return offsets;
  const { k = 0 } = grid.getOffset(position);
  return createRange(position.depth).flatMap((layer) => offsets.map((offset) => ({ ...offset, k: k + layer })));
}
