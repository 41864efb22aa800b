import { readFileSync } from 'node:fs';
import { decode } from 'jpeg-js';
import { File as Hdf5 } from 'jsfive';
import { CELLS_PER_SIDE, TILE_DEGREES } from '../../atlas/tile';
import type { RasterName } from '../../atlas/tile';
import type { GeoShape } from './sources';

/**
 * A raster of the whole world, as a function that gives one row. Rows count from the north, and
 * start at the date line.
 */
export type Raster = (row: number) => ArrayLike<number>;

function sizeOf(name: RasterName): { width: number; height: number; perDegree: number } {
  const perDegree = CELLS_PER_SIDE[name] / TILE_DEGREES;
  return { width: 360 * perDegree, height: 180 * perDegree, perDegree };
}

/** For each row, the columns at which the shape's rings cross the row's centre line. */
function crossingsOf({ parts }: GeoShape, perDegree: number): Map<number, number[]> {
  const crossings = new Map<number, number[]>();
  for (const ring of parts) {
    const points = ring.map(([lon = 0, lat = 0]) => ({
      x: (lon + 180) * perDegree,
      y: (90 - lat) * perDegree - 0.5,
    }));
    points.forEach((to, index) => {
      const from = points.at(index - 1) ?? to;
      for (let row = Math.ceil(Math.min(from.y, to.y)); row < Math.max(from.y, to.y); row++) {
        if (!crossings.has(row)) crossings.set(row, []);
        crossings
          .get(row)
          ?.push(Math.round(from.x + ((to.x - from.x) * (row - from.y)) / (to.y - from.y)));
      }
    });
  }
  return crossings;
}

/** Fills each shape with its value. Later shapes cover earlier ones. */
export function rasterizeShapes(name: RasterName, shapes: [GeoShape, value: number][]): Raster {
  const { width, perDegree } = sizeOf(name);
  const layers = shapes.map(([shape, value]) => ({
    crossings: crossingsOf(shape, perDegree),
    value,
  }));
  return (row) => {
    const cells = new Uint16Array(width);
    for (const { crossings, value } of layers) {
      const ends = crossings.get(row)?.sort((a, b) => a - b) ?? [];
      for (let index = 0; index < ends.length; index += 2)
        cells.fill(value, ends[index], ends[index + 1]);
    }
    return cells;
  };
}

/**
 * The indexes of the cells within `reach` columns of a cell, in its row and the two adjacent rows.
 */
function cellsNear(name: RasterName, col: number, row: number, reach: number): number[] {
  const { width, height } = sizeOf(name);
  const cells: number[] = [];
  for (let down = Math.max(0, row - 1); down <= Math.min(height - 1, row + 1); down++) {
    for (let across = col - reach; across <= col + reach; across++)
      cells.push(down * width + ((across + width) % width));
  }
  return cells;
}

const NO_DATA = 255;

/**
 * Height above the nearby low ground, from pvlib's `Altitude.h5`. A summit scores more than the
 * valley beside it, and a plateau scores 0.
 */
export function reliefRaster(path: string): Raster {
  const { width, perDegree } = sizeOf('relief');
  const bytes = new Hdf5(new Uint8Array(readFileSync(path)).buffer).get('Altitude').value;
  const metres = Float32Array.from(bytes, (byte) =>
    byte === NO_DATA ? 0 : Math.max(0, byte * 28 - 450),
  );
  return (row) => {
    // Columns are narrower toward the poles, so the same distance spans more of them.
    const reach = Math.min(
      8,
      Math.round(1 / Math.sin((((row + 0.5) / perDegree) * Math.PI) / 180)),
    );
    return Array.from({ length: width }, (_, col) => {
      const near = cellsNear('relief', col, row, reach).map((cell) => metres[cell] ?? 0);
      const [low, high, here] = [
        Math.min(...near),
        Math.max(...near),
        metres[row * width + col] ?? 0,
      ];
      return Math.round((0.8 * (here - low) + 0.2 * (high - low)) / 10);
    });
  };
}

/**
 * The green channel of NASA's Blue Marble. Water and cities are dark and would read as forest, so
 * water takes the colour of nearby land, and cities count as open.
 */
export function greenRaster(path: string, builtUp: GeoShape[]): Raster {
  const cities = rasterizeShapes(
    'green',
    builtUp.map((shape) => [shape, 1]),
  );
  const { width } = sizeOf('green');
  const { data } = decode(readFileSync(path), { useTArray: true });
  const greenOf = (cell: number): number => data[4 * cell + 1] ?? 0;
  const isLand = (cell: number): boolean =>
    greenOf(cell) > 30 && (greenOf(cell) > 150 || (data[4 * cell + 2] ?? 0) < 0.85 * greenOf(cell));
  return (row) =>
    Array.from(cities(row), (isCity, col) => {
      if (isCity) return 100;
      const cell = row * width + col;
      const land = isLand(cell) ? [cell] : cellsNear('green', col, row, 2).filter(isLand);
      const mean =
        land.length > 0
          ? land.reduce((total, each) => total + greenOf(each), 0) / land.length
          : 100;
      // Anything above 100 is open country, so cap it there to compress better.
      return Math.min(100, 2 * Math.round(mean / 2));
    });
}
