import { MAX_GRID_SIDE } from './grid';
import type { Grid, Hex } from './grid';

/** A set of a grid's hexes, queried by `hexKey`. With a bit for each hex, it is quick to fill. */
export class HexSet {
  /**
   * Sixteen hexes to a word, in a plain list, which is much quicker to make than a typed array. Null
   * until something is added.
   */
  private words: number[] | null = null;

  constructor(private readonly grid: Grid) {}

  get isEmpty(): boolean {
    return !this.words;
  }

  has(key: number): boolean {
    const { words, grid } = this;
    const col = key % MAX_GRID_SIDE;
    if (!words || key < 0 || col >= grid.cols) return false;
    const bit = ((key - col) / MAX_GRID_SIDE) * grid.cols + col;
    return ((words[bit >> 4] ?? 0) & (1 << (bit & 15))) !== 0;
  }

  /** Adds a hex and every hex within `range` steps of it. */
  addRange(centre: Hex, range: number): void {
    const { cols, rows, orientation, stagger } = this.grid;
    const words = (this.words ??= new Array<number>(((cols * rows) >> 4) + 1).fill(0));
    // The hexes in range lie in one unbroken run along each line: a column, or a row if pointy.
    const isFlat = orientation === 'flat';
    const shift = stagger === 'odd' ? 0 : 1;
    const centreLine = centre[isFlat ? 0 : 1];
    const axial = centre[isFlat ? 1 : 0] - ((centreLine + shift) >> 1);
    const lastLine = Math.min(centreLine + range, (isFlat ? cols : rows) - 1);
    for (let line = Math.max(0, centreLine - range); line <= lastLine; line++) {
      const middle = axial + ((line + shift) >> 1);
      const first = Math.max(0, middle - range + Math.max(0, centreLine - line));
      const last = middle + range - Math.max(0, line - centreLine);
      for (let along = first; along <= last && along < (isFlat ? rows : cols); along++) {
        const bit = isFlat ? along * cols + line : line * cols + along;
        (words[bit >> 4] as number) |= 1 << (bit & 15);
      }
    }
  }

  /** In ascending order. */
  keys(): number[] {
    const keys: number[] = [];
    for (let row = 0; row < this.grid.rows; row++)
      for (let key = row * MAX_GRID_SIDE, col = 0; col < this.grid.cols; key++, col++)
        if (this.has(key)) keys.push(key);
    return keys;
  }
}
