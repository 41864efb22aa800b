import { chainAlong, HEX_SPAN, isGridSize, MAX_SIDE, steps } from '../../hex';
import type { Grid, Hex, Numbering, Point } from '../../hex';
import { pluralize, sum } from '../../util';
import { FileError } from '../parsing/file-error';

/** Another tool's map, in that tool's own words. What they mean here is settled afterwards. */
export interface ForeignMap {
  tool: string;
  grid: Grid;
  numbering: Partial<Numbering>;
  /** The name of each hex's terrain, row by row. */
  terrain: string[];
  /** Icons, objects and words that stand in a hex. They may lie off the grid, and so may lines. */
  places: { kind: string; name: string; at: Hex }[];
  lines: { kind: string; name: string; chain: Hex[] }[];
  notes: { text: string; at: Hex }[];
  leftOut: string[];
  /** Files that it names, and that were not to be had. */
  wanting: string[];
  /** Whether it would be larger if it were read with `grow`. */
  canGrow?: boolean;
}

/** Gives a file that a map names, by its path from the map, or null. */
export type Companions = (path: string) => Uint8Array | null;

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
    wanting: [],
  };
}

/** The terrain of a hex that has none, and the kind of a place that is only words. */
export const UNPAINTED = '(unpainted)';
export const LABEL = '(label)';

export function requireMapSize(cols: number, rows: number): void {
  if (isGridSize({ cols, rows })) return;
  throw new FileError([
    Math.max(cols, rows) > MAX_SIDE
      ? `The map is ${cols} × ${rows} hexes, and the limit is ${pluralize(MAX_SIDE, 'hex', 'hexes')} a side.`
      : 'The map does not say how many hexes wide and high it is.',
  ]);
}

export function notHexes(tool: string, shape: string): FileError {
  return new FileError([`This ${tool} map is ${shape}. Cantonment needs a map of hexes.`]);
}

const MOST_LINE_HEXES = 500_000;

/** Gives a function that is told each line's length before it is traced, and refuses once they are too long in all. */
export function lineBudget(): (hexes: number) => void {
  let spent = 0;
  return (hexes) => {
    spent += hexes;
    if (!(spent <= MOST_LINE_HEXES))
      throw new FileError([
        `The map’s lines run through more than the limit of ${pluralize(MOST_LINE_HEXES, 'hex', 'hexes')}.`,
      ]);
  };
}

/** Gives a function that turns a map's freely drawn lines into chains. */
export function tracer(grid: Grid): (line: Point[]) => Hex[] {
  const spend = lineBudget();
  return (line) => {
    spend(sum(steps(line), ([from, to]) => Math.hypot(to.x - from.x, to.y - from.y)) / HEX_SPAN);
    return chainAlong(grid, line);
  };
}

/** `['3 pictures']`, or nothing if there are none. */
export function tally(number: number, one: string, many?: string): string[] {
  return number > 0 ? [pluralize(number, one, many)] : [];
}
