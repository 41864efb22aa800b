import type { Coordinates } from '../hex';
import { normalizeText } from '../util';

// The atlas's files, as the script writes them and the app reads them. Each is gzipped JSON.

export const TILE_DEGREES = 10;
/** Points are whole thousandths of a degree. */
export const PER_DEGREE = 1000;

/** Cells along a tile's side, in each of its rasters. */
export const CELLS = { land: 1200, relief: 120, green: 75, regions: 120, waters: 120 };
export type RasterName = keyof typeof CELLS;

/** Rows from the north, each as pairs: a value, and how many cells have it. */
export type Runs = number[][];

/** Longitude and latitude in turn; after the first point, as steps from the one before. */
export type Course = number[];

export type Place = [name: string, lat: number, lon: number, population: number, isCapital?: true];

export interface Tile {
  /** 1 for land, 0 for sea and lakes. */
  land: Runs;
  /** How far the ground rises above the low ground near it, in tens of metres. */
  relief: Runs;
  /** The green of a satellite picture, from 0 to 255. Forest is dark. */
  green: Runs;
  /** These two count into `names` from 1; 0 is nameless. */
  regions: Runs;
  waters: Runs;
  names: { name: string; wetland?: true }[];
  places: Place[];
  /** The lower its rank, the more a line matters. */
  roads: [rank: number, course: Course][];
  rails: [rank: number, course: Course][];
  rivers: [rank: number, course: Course, name: string][];
}

/** A line of the gazetteer. `size` ranks it; `keys` are its other names, as search keys. */
export type Listing = [
  name: string,
  within: string,
  lat: number,
  lon: number,
  size: number,
  ...keys: string[],
];

export function tileIndex({ lat, lon }: Coordinates): [col: number, row: number] {
  const [cols, rows] = [360 / TILE_DEGREES, 180 / TILE_DEGREES];
  return [
    Math.floor((lon + 180) / TILE_DEGREES) % cols,
    Math.min(rows - 1, Math.floor((90 - lat) / TILE_DEGREES)),
  ];
}

export function tileFile([col, row]: [number, number]): string {
  return `tiles/${row}-${col}.bin`;
}

export function searchKey(name: string): string {
  return normalizeText(name).replace(/[^\p{L}\d]/gu, '');
}

/** The gazetteer has a file for each first letter. */
export function gazetteerFile(key: string): string {
  return `names/${/^[a-z]/.exec(key)?.[0] ?? 'other'}.bin`;
}

export function pointsOf(course: Course): Coordinates[] {
  const points: Coordinates[] = [];
  let [east, north] = [0, 0];
  for (let index = 0; index < course.length; index += 2) {
    east += course[index] ?? 0;
    north += course[index + 1] ?? 0;
    points.push({ lat: north / PER_DEGREE, lon: east / PER_DEGREE });
  }
  return points;
}

export function valueIn(runs: Runs, col: number, row: number): number {
  const pairs = runs[row] ?? [];
  let passed = 0;
  for (let index = 0; index < pairs.length; index += 2) {
    passed += pairs[index + 1] ?? 0;
    if (col < passed) return pairs[index] ?? 0;
  }
  return 0;
}
