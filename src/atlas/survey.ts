import {
  allHexes,
  boundsOf,
  boxRound,
  centreOf,
  chainAlong,
  clipped,
  contains,
  corners,
  HEX_SPAN,
  overlap,
  projectionOf,
} from '../hex';
import type { Coordinates, Grid, Hex, Projection } from '../hex';
import type { Globe } from '../rules';
import { CELLS, pointsOf, TILE_DEGREES, tileFile, tileIndex, valueIn } from './tile';
import type { Course, RasterName, Tile } from './tile';
import type { Volume } from './volume';

/** A grid, and where on Earth it lies. */
export interface Frame {
  grid: Grid;
  km: number;
  globe: Globe;
}

/** The atlas, opened at the pages that one map needs. */
export interface Survey extends Frame, Projection {
  tiles: Tile[];
  /** A hex's centre, and six spots round it. */
  spotsIn: (hex: Hex) => Coordinates[];
  isLand: (spot: Coordinates) => boolean;
  /** Blended between the nearest cells, since they can be larger than a hex. */
  measure: (raster: 'relief' | 'green', spot: Coordinates) => number;
  nameAt: (raster: 'regions' | 'waters', spot: Coordinates) => Tile['names'][number] | undefined;
  /** The stretches of a line that lie on the map. */
  chainsOf: (course: Course) => Hex[][];
}

const WORLD_COLS = 360 / TILE_DEGREES;
/** So far beyond the map, a cell may still be blended into it. */
const MARGIN_KM = 20;
const SPOT_REACH = 0.62;

function tilesUnder({ grid, km }: Frame, { toEarth }: Projection): [number, number][] {
  const bounds = boundsOf(grid);
  const margin = (MARGIN_KM / km) * HEX_SPAN;
  const [width, height] = [bounds.width + 2 * margin, bounds.height + 2 * margin];
  const probes = allHexes({ cols: 65, rows: 65 }).map(([col, row]) =>
    toEarth({
      x: bounds.x - margin + (width * col) / 64,
      y: bounds.y - margin + (height * row) / 64,
    }),
  );
  // At a pole the tiles are slivers, which the probes could miss.
  const polar = probes.find(({ lat }) => Math.abs(lat) > 87);
  const ring = polar
    ? Array.from({ length: WORLD_COLS }, (_, col) => ({
        lat: polar.lat,
        lon: col * TILE_DEGREES - 175,
      }))
    : [];
  return [
    ...new Map([...probes, ...ring].map(tileIndex).map((index) => [String(index), index])).values(),
  ];
}

export async function surveyOf(volume: Volume, frame: Frame): Promise<Survey> {
  const { grid, km, globe } = frame;
  const projection = projectionOf(grid, km, globe);
  const tiles = new Map(
    await Promise.all(
      tilesUnder(frame, projection).map(
        async ([col, row]) =>
          [row * WORLD_COLS + col, await volume<Tile>(tileFile([col, row]))] as const,
      ),
    ),
  );
  const offsets = [{ x: 0, y: 0 }, ...corners(grid)].map(({ x, y }) => ({
    x: x * SPOT_REACH,
    y: y * SPOT_REACH,
  }));
  const bounds = boundsOf(grid);

  /** Columns and rows count from the date line and the north pole. */
  function cell(
    raster: RasterName,
    worldCol: number,
    worldRow: number,
  ): { tile?: Tile; value: number } {
    const side = CELLS[raster];
    const col = (Math.floor(worldCol) + WORLD_COLS * side) % (WORLD_COLS * side);
    const row = Math.max(0, Math.min((WORLD_COLS / 2) * side - 1, Math.floor(worldRow)));
    const tile = tiles.get(Math.floor(row / side) * WORLD_COLS + Math.floor(col / side));
    return { tile, value: tile ? valueIn(tile[raster], col % side, row % side) : 0 };
  }

  function locate(raster: RasterName, { lat, lon }: Coordinates): [col: number, row: number] {
    const perDegree = CELLS[raster] / TILE_DEGREES;
    return [(lon + 180) * perDegree, (90 - lat) * perDegree];
  }

  return {
    ...frame,
    ...projection,
    tiles: [...tiles.values()],
    spotsIn(hex) {
      const { x, y } = centreOf(grid, hex);
      return offsets.map((offset) => projection.toEarth({ x: x + offset.x, y: y + offset.y }));
    },
    isLand: (spot) => cell('land', ...locate('land', spot)).value === 1,
    measure(raster, spot) {
      const [x = 0, y = 0] = locate(raster, spot).map((position) => position - 0.5);
      const [east, south] = [x - Math.floor(x), y - Math.floor(y)];
      const along = (row: number): number =>
        cell(raster, x, row).value * (1 - east) + cell(raster, x + 1, row).value * east;
      return along(y) * (1 - south) + along(y + 1) * south;
    },
    nameAt(raster, spot) {
      const { tile, value } = cell(raster, ...locate(raster, spot));
      return tile?.names[value - 1];
    },
    chainsOf(course) {
      const points = pointsOf(course).map(projection.toMap);
      if (!overlap(boxRound(points, 1), bounds)) return [];
      return clipped([chainAlong(grid, points)], (hex) => contains(grid, hex)).filter(
        (chain) => chain.length > 1,
      );
    },
  };
}
