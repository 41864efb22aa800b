import { hexToOffset, offsetToCube, Orientation } from 'honeycomb-grid';
import type { CubeCoordinates, HexSettings } from 'honeycomb-grid';

export type Hex = [col: number, row: number];

/** The hexes' orientation, and whether the odd or the even columns (rows, if pointy) are offset. */
export interface Layout {
  orientation: 'flat' | 'pointy';
  stagger: 'odd' | 'even';
}

export interface Grid extends Layout {
  cols: number;
  rows: number;
}

/** The most columns or rows that a grid may have. */
export const MAX_GRID_SIDE = 1000;

const DIRECTIONS: [q: number, r: number][] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

export function honeycombLayout(layout: Layout): Pick<HexSettings, 'orientation' | 'offset'> {
  return {
    orientation: layout.orientation === 'flat' ? Orientation.FLAT : Orientation.POINTY,
    offset: layout.stagger === 'odd' ? -1 : 1,
  };
}

// Hot functions read `hex[0]` and `hex[1]`, because destructuring a frozen array is slow.

export function toCube(layout: Layout, hex: Hex): CubeCoordinates {
  return offsetToCube(honeycombLayout(layout), { col: hex[0], row: hex[1] });
}

export function fromAxial(layout: Layout, q: number, r: number): Hex {
  const { offset } = honeycombLayout(layout);
  const { col, row } = hexToOffset({ q, r, offset, isPointy: layout.orientation === 'pointy' });
  // Rounding can give -0, which JSON does not keep.
  return [col + 0, row + 0];
}

/** A number that stands for a hex of the grid in a Map or Set. */
export function hexKey(hex: Hex): number {
  return hex[1] * MAX_GRID_SIDE + hex[0];
}

/** A set of hexes, queried by `hexKey`. */
export type HexKeySet = Pick<Set<number>, 'has'>;

export function hexOfKey(key: number): Hex {
  return [key % MAX_GRID_SIDE, Math.floor(key / MAX_GRID_SIDE)];
}

export function sameHex(a: Hex | null | undefined, b: Hex | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function contains(grid: Grid, hex: Hex): boolean {
  return hex[0] >= 0 && hex[1] >= 0 && hex[0] < grid.cols && hex[1] < grid.rows;
}

/** The offsets to a hex's six neighbours: one list for even columns (or rows), one for odd. */
function neighbourOffsets(layout: Layout): Hex[][] {
  return [0, 1].map((parity) => {
    const { q, r } = toCube(layout, [parity, parity]);
    return DIRECTIONS.map(([dq, dr]) => fromAxial(layout, q + dq, r + dr)).map(
      ([col, row]): Hex => [col - parity, row - parity],
    );
  });
}

const NEIGHBOUR_OFFSETS = {
  flat: {
    odd: neighbourOffsets({ orientation: 'flat', stagger: 'odd' }),
    even: neighbourOffsets({ orientation: 'flat', stagger: 'even' }),
  },
  pointy: {
    odd: neighbourOffsets({ orientation: 'pointy', stagger: 'odd' }),
    even: neighbourOffsets({ orientation: 'pointy', stagger: 'even' }),
  },
};

function parityOf(layout: Layout, hex: Hex): number {
  return hex[layout.orientation === 'flat' ? 0 : 1] & 1;
}

/** The hexes at the given offsets from `from`, leaving out any that are off the grid. */
function applyOffsets(grid: Grid, from: Hex, steps: Hex[]): Hex[] {
  const hexes: Hex[] = [];
  for (const step of steps) {
    const to: Hex = [from[0] + step[0], from[1] + step[1]];
    if (contains(grid, to)) hexes.push(to);
  }
  return hexes;
}

export function neighbours(grid: Grid, hex: Hex): Hex[] {
  return applyOffsets(
    grid,
    hex,
    NEIGHBOUR_OFFSETS[grid.orientation][grid.stagger][parityOf(grid, hex)] ?? [],
  );
}

const RANGE_OFFSETS: Hex[][] = [];

/**
 * The offsets to every hex within `range`, for a centre in an even or odd column (or row). Cached.
 */
function rangeOffsets(layout: Layout, parity: number, range: number): Hex[] {
  const variant = (layout.orientation === 'flat' ? 0 : 4) + (layout.stagger === 'odd' ? 0 : 2);
  return (RANGE_OFFSETS[8 * range + variant + parity] ??= allHexes({
    cols: 2 * range + 1,
    rows: 2 * range + 1,
  })
    .map(([col, row]): Hex => [col - range, row - range])
    .filter(
      ([right, down]) =>
        distance(layout, [parity, parity], [parity + right, parity + down]) <= range,
    ));
}

/** A hex and every hex within `range` steps of it. */
export function hexesInRange(grid: Grid, hex: Hex, range: number): Hex[] {
  return applyOffsets(grid, hex, rangeOffsets(grid, parityOf(grid, hex), range));
}

/** Visits the keys of `hexesInRange`, without allocating the hexes. */
export function forEachKeyInRange(
  grid: Grid,
  hex: Hex,
  range: number,
  visit: (key: number) => void,
): void {
  const col = hex[0];
  const row = hex[1];
  for (const step of rangeOffsets(grid, parityOf(grid, hex), range)) {
    const across = col + step[0];
    const down = row + step[1];
    if (across >= 0 && down >= 0 && across < grid.cols && down < grid.rows)
      visit(down * MAX_GRID_SIDE + across);
  }
}

export function distance({ orientation, stagger }: Layout, from: Hex, to: Hex): number {
  // Converts to axial coordinates inline: this runs too often to allocate two cube coordinates.
  const line = orientation === 'flat' ? 0 : 1;
  const along = line ? 0 : 1;
  const staggerShift = stagger === 'odd' ? 0 : 1;
  const q = to[line] - from[line];
  const r =
    to[along] -
    ((to[line] + staggerShift) >> 1) -
    (from[along] - ((from[line] + staggerShift) >> 1));
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** `distance` from one hex to many others, which are given by their keys. */
export function distanceFrom({ orientation, stagger }: Layout, from: Hex): (key: number) => number {
  const isFlat = orientation === 'flat';
  const staggerShift = stagger === 'odd' ? 0 : 1;
  const fromQ = from[isFlat ? 0 : 1];
  const fromR = from[isFlat ? 1 : 0] - ((fromQ + staggerShift) >> 1);
  return (key) => {
    const col = key % MAX_GRID_SIDE;
    const row = (key / MAX_GRID_SIDE) | 0;
    const line = isFlat ? col : row;
    const q = line - fromQ;
    const r = (isFlat ? row : col) - ((line + staggerShift) >> 1) - fromR;
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  };
}

/** How far hexes, given by their keys, lie from the straight line through two others, in hex radii. */
export function distanceFromLine(
  { orientation, stagger }: Layout,
  from: Hex,
  to: Hex,
): (key: number) => number {
  const isFlat = orientation === 'flat';
  const staggerShift = stagger === 'odd' ? 0 : 1;
  const qOf = (key: number): number => (isFlat ? key % MAX_GRID_SIDE : (key / MAX_GRID_SIDE) | 0);
  const rOf = (key: number): number =>
    (isFlat ? (key / MAX_GRID_SIDE) | 0 : key % MAX_GRID_SIDE) - ((qOf(key) + staggerShift) >> 1);
  const fromQ = qOf(hexKey(from));
  const fromR = rOf(hexKey(from));
  const q = qOf(hexKey(to)) - fromQ;
  const r = rOf(hexKey(to)) - fromR;
  // Lines of hexes are 1.5 radii apart, and the root is the distance between the two in hexes.
  const scale = 1.5 / Math.sqrt(q * q + q * r + r * r);
  return (key) => scale * Math.abs(q * (rOf(key) - fromR) - r * (qOf(key) - fromQ));
}

/**
 * A fast test for "within `range` of `centre`", for filtering many hexes that are mostly far away.
 */
export function rangeFilter(layout: Layout, centre: Hex, range: number): (hex: Hex) => boolean {
  const col = centre[0];
  const row = centre[1];
  return (hex) =>
    Math.abs(hex[0] - col) <= range &&
    Math.abs(hex[1] - row) <= range &&
    distance(layout, centre, hex) <= range;
}

/** The consecutive pairs of a list: `[a, b, c]` gives `[a, b]` and `[b, c]`. */
export function steps<T>(chain: readonly T[]): [from: T, to: T][] {
  return chain.slice(1).map((to, index) => [chain[index] as T, to]);
}

/** Every hex of the grid, row by row. */
export function allHexes({ cols, rows }: Pick<Grid, 'cols' | 'rows'>): Hex[] {
  return Array.from({ length: cols * rows }, (_, index) => [
    index % cols,
    Math.floor(index / cols),
  ]);
}

/** The stagger that keeps all neighbours the same when the given hex becomes `[0, 0]`. */
export function staggerWithOrigin(
  { orientation, stagger }: Layout,
  [col, row]: Hex,
): Layout['stagger'] {
  if ((orientation === 'flat' ? col : row) % 2 === 0) return stagger;
  return stagger === 'odd' ? 'even' : 'odd';
}

/** The hex at the bottom right. */
export function lastHex({ cols, rows }: Pick<Grid, 'cols' | 'rows'>): Hex {
  return [cols - 1, rows - 1];
}

export function isGridSize({ cols, rows }: Pick<Grid, 'cols' | 'rows'>): boolean {
  return [cols, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_GRID_SIDE);
}

export function uniqueHexes(hexes: Hex[]): Hex[] {
  return [...new Map(hexes.map((hex) => [hexKey(hex), hex])).values()];
}
