import { chainAlong, HEX_SPAN, isGridSize, MAX_GRID_SIDE, steps } from '../../hex';
import type { Grid, Hex, Numbering, Point } from '../../hex';
import { pluralize, sum } from '../../util';
import { FileError } from '../parsing/file-error';

/**
 * Another tool's map, with that tool's names for terrain, places and lines. A `Legend` translates
 * them.
 */
export interface ForeignMap {
  tool: string;
  grid: Grid;
  numbering: Partial<Numbering>;
  /** The name of each hex's terrain, row by row. */
  terrain: string[];
  /** Icons, objects and labels. Places and lines may lie outside the grid. */
  places: { kind: string; name: string; at: Hex }[];
  lines: { kind: string; name: string; chain: Hex[] }[];
  notes: { text: string; at: Hex }[];
  /** Descriptions of what could not be imported, such as "3 hidden layers". */
  leftOut: string[];
  /** Files that the map refers to, but that were not found. */
  missingFiles: string[];
  /** Whether the `grow` option would make the map larger. */
  canGrow?: boolean;
}

/**
 * Reads a file that a map refers to, by its path relative to the map. Returns null if it is
 * missing.
 */
export type ReadLinkedFile = (path: string) => Uint8Array | null;

export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? '';
}

/** A map with nothing on it yet. */
export function emptyMap(tool: string, grid: Grid): ForeignMap {
  const terrain = Array<string>(grid.cols * grid.rows).fill(UNPAINTED);
  return {
    tool,
    grid,
    numbering: {},
    terrain,
    places: [],
    lines: [],
    notes: [],
    leftOut: [],
    missingFiles: [],
  };
}

/** Placeholder names: for a hex with no terrain, and for a place that is only a label. */
export const UNPAINTED = '(unpainted)';
export const LABEL = '(label)';

export function requireMapSize(cols: number, rows: number): void {
  if (isGridSize({ cols, rows })) return;
  throw new FileError([
    Math.max(cols, rows) > MAX_GRID_SIDE
      ? `The map is ${cols} × ${rows} hexes, and the limit is ${pluralize(MAX_GRID_SIDE, 'hex', 'hexes')} a side.`
      : 'The map does not say how many hexes wide and high it is.',
  ]);
}

export function notHexMapError(tool: string, shape: string): FileError {
  return new FileError([`This ${tool} map is ${shape}. Cantonment needs a map of hexes.`]);
}

const MAX_LINE_HEXES = 500_000;

/**
 * Returns a function to call with each line's length before tracing it. It throws once the total
 * passes the limit.
 */
export function createLineBudget(): (hexes: number) => void {
  let spent = 0;
  return (hexes) => {
    spent += hexes;
    if (!(spent <= MAX_LINE_HEXES))
      throw new FileError([
        `The map’s lines run through more than the limit of ${pluralize(MAX_LINE_HEXES, 'hex', 'hexes')}.`,
      ]);
  };
}

/** Returns a function that turns a freehand line into a chain of hexes. */
export function createLineTracer(grid: Grid): (line: Point[]) => Hex[] {
  const spend = createLineBudget();
  return (line) => {
    spend(sum(steps(line), ([from, to]) => Math.hypot(to.x - from.x, to.y - from.y)) / HEX_SPAN);
    return chainAlong(grid, line);
  };
}

/** `['3 pictures']`, or `[]` for zero. */
export function countIfAny(number: number, one: string, many?: string): string[] {
  return number > 0 ? [pluralize(number, one, many)] : [];
}
