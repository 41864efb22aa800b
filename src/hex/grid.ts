import { hexToOffset, offsetToCube, Orientation } from 'honeycomb-grid';
import type { CubeCoordinates, HexSettings } from 'honeycomb-grid';

export type Hex = [col: number, row: number];

/** How hexes lie: which way up, and whether the odd or the even columns (rows) are pushed out. */
export interface Layout {
  orientation: 'flat' | 'pointy';
  stagger: 'odd' | 'even';
}

export interface Grid extends Layout {
  cols: number;
  rows: number;
}

/** The most columns or rows that a grid may have. */
export const MAX_SIDE = 1000;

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

// The functions that run millions of times index a hex, since taking a frozen array apart is slow.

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
  return hex[1] * MAX_SIDE + hex[0];
}

/** Some hexes, by their keys. */
export type Keys = Pick<Set<number>, 'has'>;

export function hexOfKey(key: number): Hex {
  return [key % MAX_SIDE, Math.floor(key / MAX_SIDE)];
}

export function sameHex(a: Hex | null | undefined, b: Hex | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function contains(grid: Grid, hex: Hex): boolean {
  return hex[0] >= 0 && hex[1] >= 0 && hex[0] < grid.cols && hex[1] < grid.rows;
}

/** The steps to the six neighbours of a hex in an even and in an odd column (or row). */
function stepsOf(layout: Layout): Hex[][] {
  return [0, 1].map((parity) => {
    const { q, r } = toCube(layout, [parity, parity]);
    return DIRECTIONS.map(([dq, dr]) => fromAxial(layout, q + dq, r + dr)).map(
      ([col, row]): Hex => [col - parity, row - parity],
    );
  });
}

const STEPS = {
  flat: {
    odd: stepsOf({ orientation: 'flat', stagger: 'odd' }),
    even: stepsOf({ orientation: 'flat', stagger: 'even' }),
  },
  pointy: {
    odd: stepsOf({ orientation: 'pointy', stagger: 'odd' }),
    even: stepsOf({ orientation: 'pointy', stagger: 'even' }),
  },
};

function parityOf(layout: Layout, hex: Hex): number {
  return hex[layout.orientation === 'flat' ? 0 : 1] & 1;
}

/** Where each of these steps leads, if that is on the grid. */
function stepping(grid: Grid, from: Hex, steps: Hex[]): Hex[] {
  const hexes: Hex[] = [];
  for (const step of steps) {
    const to: Hex = [from[0] + step[0], from[1] + step[1]];
    if (contains(grid, to)) hexes.push(to);
  }
  return hexes;
}

export function neighbours(grid: Grid, hex: Hex): Hex[] {
  return stepping(grid, hex, STEPS[grid.orientation][grid.stagger][parityOf(grid, hex)] ?? []);
}

const DISCS = new WeakMap<Layout, Hex[][]>();

/** The steps to every hex within a range of one in an even or an odd column (or row). */
function discOf(layout: Layout, parity: number, range: number): Hex[] {
  if (!DISCS.has(layout)) DISCS.set(layout, []);
  return ((DISCS.get(layout) as Hex[][])[2 * range + parity] ??= allHexes({
    cols: 2 * range + 1,
    rows: 2 * range + 1,
  })
    .map(([col, row]): Hex => [col - range, row - range])
    .filter(
      ([right, down]) =>
        distance(layout, [parity, parity], [parity + right, parity + down]) <= range,
    ));
}

/** A hex, and all that are at most so many steps from it. */
export function around(grid: Grid, hex: Hex, range: number): Hex[] {
  return stepping(grid, hex, discOf(grid, parityOf(grid, hex), range));
}

/** As `around`, straight into a set of keys. */
export function addAround(keys: Set<number>, grid: Grid, hex: Hex, range: number): void {
  const [col, row] = [hex[0], hex[1]];
  for (const step of discOf(grid, parityOf(grid, hex), range)) {
    const [across, down] = [col + step[0], row + step[1]];
    if (across >= 0 && down >= 0 && across < grid.cols && down < grid.rows)
      keys.add(down * MAX_SIDE + across);
  }
}

export function distance({ orientation, stagger }: Layout, from: Hex, to: Hex): number {
  // In axial coordinates, worked out in place: this is called too often to make two cubes.
  const line = orientation === 'flat' ? 0 : 1;
  const along = line ? 0 : 1;
  const push = stagger === 'odd' ? 0 : 1;
  const q = to[line] - from[line];
  const r = to[along] - ((to[line] + push) >> 1) - (from[along] - ((from[line] + push) >> 1));
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** For sifting many hexes, most of which are plainly too far off. */
export function isWithin(layout: Layout, centre: Hex, range: number): (hex: Hex) => boolean {
  const [col, row] = centre;
  return (hex) =>
    Math.abs(hex[0] - col) <= range &&
    Math.abs(hex[1] - row) <= range &&
    distance(layout, centre, hex) <= range;
}

/** Each step of a chain, as the hex it leaves and the hex it enters. */
export function steps<T>(chain: readonly T[]): [from: T, to: T][] {
  return chain.slice(1).map((to, index) => [chain[index] as T, to]);
}

/** Row by row. */
export function allHexes({ cols, rows }: Pick<Grid, 'cols' | 'rows'>): Hex[] {
  return Array.from({ length: cols * rows }, (_, index) => [
    index % cols,
    Math.floor(index / cols),
  ]);
}

/** The stagger that keeps every hex beside its neighbours when this one becomes the first. */
export function staggerFrom({ orientation, stagger }: Layout, [col, row]: Hex): Layout['stagger'] {
  if ((orientation === 'flat' ? col : row) % 2 === 0) return stagger;
  return stagger === 'odd' ? 'even' : 'odd';
}

export function isGridSize({ cols, rows }: Pick<Grid, 'cols' | 'rows'>): boolean {
  return [cols, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
}

/** Each hex once. */
export function distinct(hexes: Hex[]): Hex[] {
  return [...new Map(hexes.map((hex) => [hexKey(hex), hex])).values()];
}
