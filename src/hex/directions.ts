import { hexKey, MAX_GRID_SIDE, neighbours } from './grid';
import type { Grid, Hex, Layout } from './grid';

// Steps between neighbours, for searches that work on hex keys. A direction is a number from 0 to 5,
// in the order of `neighbours`.

/** A set of directions, in which direction n is the bit `1 << n`. */
export type Directions = number;

const ALL_DIRECTIONS: Directions = 0b111111;

export function opposite(direction: number): number {
  return (direction + 3) % 6;
}

/** For each direction, what a step out of a hex adds to its key. */
export type KeyOffsets = (key: number) => number[];

export function keyOffsetsIn({ orientation, stagger }: Layout): KeyOffsets {
  const offsetsFrom = (hex: Hex): number[] =>
    neighbours({ orientation, stagger, cols: 4, rows: 4 }, hex).map(
      (next) => hexKey(next) - hexKey(hex),
    );
  const [even, odd] = [offsetsFrom([2, 2]), offsetsFrom([1, 1])];
  // A row has an even number of keys, so a key is odd if its column is.
  return orientation === 'flat'
    ? (key) => (key & 1 ? odd : even)
    : (key) => ((key / MAX_GRID_SIDE) & 1 ? odd : even);
}

export function directionsTo(offsets: KeyOffsets, from: number, neighbours: Hex[]): Directions {
  return neighbours.reduce((set, to) => set | (1 << offsets(from).indexOf(hexKey(to) - from)), 0);
}

/** By hex key, the directions in which a step stays on the grid. */
export function directionsOnGrid(grid: Grid): Uint8Array {
  const offsets = keyOffsetsIn(grid);
  const table = new Uint8Array(grid.rows * MAX_GRID_SIDE).fill(ALL_DIRECTIONS);
  function trim(edge: Hex): void {
    table[hexKey(edge)] = directionsTo(offsets, hexKey(edge), neighbours(grid, edge));
  }
  for (let col = 0; col < grid.cols; col++) for (const row of [0, grid.rows - 1]) trim([col, row]);
  for (let row = 0; row < grid.rows; row++) for (const col of [0, grid.cols - 1]) trim([col, row]);
  return table;
}

/** By hex key, the directions in which these chains lead. */
export function directionsAlong(grid: Grid, chains: Hex[][]): Uint8Array {
  const offsets = keyOffsetsIn(grid);
  const table = new Uint8Array(grid.rows * MAX_GRID_SIDE);
  for (const chain of chains)
    for (let index = 1; index < chain.length; index++) {
      const from = hexKey(chain[index - 1] as Hex);
      const to = hexKey(chain[index] as Hex);
      const direction = offsets(from).indexOf(to - from);
      (table[from] as number) |= 1 << direction;
      (table[to] as number) |= 1 << opposite(direction);
    }
  return table;
}
