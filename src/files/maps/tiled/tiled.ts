import { centreOf, contains, HEX_RADIUS, HEX_SPAN, hexAt, staggerWithOrigin } from '../../../hex';
import type { Grid, Hex, Layout, Point } from '../../../hex';
import { normalizeText, sum } from '../../../util';
import { FileError } from '../../parsing/file-error';
import { parseOrThrow, isRecord } from '../../parsing/lenient-check';
import {
  emptyMap,
  LABEL,
  notHexMapError,
  requireMapSize,
  countIfAny,
  createLineTracer,
} from '../foreign-map';
import type { ReadLinkedFile, ForeignMap } from '../foreign-map';
import { guessLine, guessTerrain, guessTown } from '../guesses';
import { flattenLayers, readTileBlocks } from './layers';
import type { TileBlock } from './layers';
import { tiledSchema } from './schema';
import type { Layer, TiledMap, TiledObject } from './schema';
import { tileNames, WITHOUT_FLIPS } from './tilesets';

const UNSUPPORTED_GRIDS = new Map([
  ['orthogonal', 'on a square grid'],
  ['isometric', 'isometric'],
  ['staggered', 'isometric'],
]);

function* tilesIn(blocks: TileBlock[]): Generator<{ col: number; row: number; gid: number }> {
  for (const { x, y, width, gids } of blocks) {
    for (let index = 0; index < gids.length; index++) {
      const gid = (gids[index] ?? 0) & WITHOUT_FLIPS;
      if (gid > 0) yield { col: x + (index % width), row: y + Math.floor(index / width), gid };
    }
  }
}

/** The bounding box of the tiles, which is the size of an infinite map. */
function paintedBox(blocks: TileBlock[]): { first: Hex; cols: number; rows: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { col, row } of tilesIn(blocks))
    [left, top, right, bottom] = [
      Math.min(left, col),
      Math.min(top, row),
      Math.max(right, col),
      Math.max(bottom, row),
    ];
  if (left > right)
    throw new FileError(['This endless map has no tiles on any layer that is shown.']);
  return { first: [left, top], cols: right - left + 1, rows: bottom - top + 1 };
}

/** Returns a function from Tiled's pixels to our map's coordinates. Hex `first` becomes [0, 0]. */
function createPixelConverter(
  tiled: TiledMap,
  layout: Layout,
  grid: Grid,
  first: Hex,
): (point: Point) => Point {
  const { tilewidth, tileheight, hexsidelength } = tiled;
  const flat = layout.orientation === 'flat';
  const across = flat ? (3 * HEX_RADIUS) / (tilewidth + hexsidelength) : HEX_SPAN / tilewidth;
  const down = flat ? HEX_SPAN / tileheight : (3 * HEX_RADIUS) / (tileheight + hexsidelength);
  // With even stagger, Tiled shifts the first hex by half a tile.
  const shift = layout.stagger === 'even' ? 0.5 : 0;
  const origin = {
    x: tilewidth * (0.5 + (flat ? 0 : shift)),
    y: tileheight * (0.5 + (flat ? shift : 0)),
  };
  const [zero, from, to] = [
    centreOf(layout, [0, 0]),
    centreOf(layout, first),
    centreOf(grid, [0, 0]),
  ];
  return ({ x, y }) => ({
    x: (x - origin.x) * across + zero.x - from.x + to.x,
    y: (y - origin.y) * down + zero.y - from.y + to.y,
  });
}

/**
 * Converts a point relative to an object into Tiled's map pixels, applying rotation and offsets.
 */
function toMapPixels(layer: Layer, object: TiledObject, { x, y }: Point): Point {
  const angle = (object.rotation * Math.PI) / 180;
  return {
    x: layer.offsetx + object.x + x * Math.cos(angle) - y * Math.sin(angle),
    y: layer.offsety + object.y + x * Math.sin(angle) + y * Math.cos(angle),
  };
}

/** `Friendly village #1` is a village. */
function townWordIn(name: string): string | undefined {
  return name
    .toLowerCase()
    .split(/\P{L}+/u)
    .find(guessTown);
}

/**
 * Adds objects to the map as lines and places. Returns how many were skipped for having no name or
 * type.
 */
function addObjects(
  map: ForeignMap,
  layers: Layer[],
  toMap: (point: Point) => Point,
  tileName: (gid: number) => string,
): number {
  const trace = createLineTracer(map.grid);
  let nameless = 0;
  for (const layer of layers) {
    for (const object of layer.objects.filter(({ visible }) => visible)) {
      const onMap = (point: Point): Point => toMap(toMapPixels(layer, object, point));
      const name = object.text?.text ?? object.name;
      const typeNames = [
        object.class,
        object.type,
        object.gid ? tileName(object.gid & WITHOUT_FLIPS) : '',
      ].filter(Boolean);
      const clues = [...typeNames, layer.name, name];
      if (object.polyline) {
        map.lines.push({
          kind: clues.find(guessLine) ?? typeNames[0] ?? layer.name,
          name: guessLine(name) && !/\s/.test(name) ? '' : name,
          chain: trace(object.polyline.map(onMap)),
        });
      } else if (name || typeNames.length > 0) {
        const corners = object.polygon?.length
          ? object.polygon
          : [{ x: object.width / 2, y: (object.gid ? -object.height : object.height) / 2 }];
        const middle = {
          x: sum(corners, ({ x }) => x) / corners.length,
          y: sum(corners, ({ y }) => y) / corners.length,
        };
        map.places.push({
          kind:
            [...typeNames, layer.name].find(guessTown) ??
            typeNames[0] ??
            (/label/i.test(layer.name) ? null : townWordIn(name)) ??
            LABEL,
          name,
          at: hexAt(map.grid, onMap(middle)),
        });
      } else {
        nameless++;
      }
    }
  }
  return nameless;
}

/** `value` is a map in Tiled's JSON format, not yet checked. */
export function readTiled(value: unknown, companions: ReadLinkedFile): ForeignMap {
  const orientation = normalizeText(String(isRecord(value) && value.orientation));
  if (UNSUPPORTED_GRIDS.has(orientation))
    throw notHexMapError('Tiled', UNSUPPORTED_GRIDS.get(orientation) ?? '');
  const tiled = parseOrThrow(tiledSchema, value);
  if (normalizeText(tiled.orientation) !== 'hexagonal')
    throw notHexMapError('Tiled', `“${tiled.orientation.slice(0, 20)}”`);
  if (!tiled.infinite) requireMapSize(tiled.width, tiled.height);

  const layers = flattenLayers(tiled.layers);
  const shown = (type: string): Layer[] =>
    layers.filter((layer) => layer.visible && layer.type === type);
  const blocks = readTileBlocks(tiled, shown('tilelayer'));
  const { first, cols, rows } = tiled.infinite
    ? paintedBox(blocks)
    : { first: [0, 0] as Hex, cols: tiled.width, rows: tiled.height };
  requireMapSize(cols, rows);
  const layout: Layout = {
    orientation: tiled.staggeraxis === 'x' ? 'flat' : 'pointy',
    stagger: tiled.staggerindex,
  };
  const grid = { ...layout, stagger: staggerWithOrigin(layout, first), cols, rows };
  const { nameOf, missingTilesets } = tileNames(tiled.tilesets, companions);
  const map: ForeignMap = { ...emptyMap('Tiled', grid), missingFiles: missingTilesets };

  const tilesByGid = new Map<number, { name: string; isTerrain: boolean; isTown: boolean }>();
  const recognised = new Uint8Array(cols * rows);
  for (const { col, row, gid } of tilesIn(blocks)) {
    const tile = tilesByGid.get(gid) ?? {
      name: nameOf(gid),
      isTerrain: !!guessTerrain(nameOf(gid)),
      isTown: !!guessTown(nameOf(gid)),
    };
    tilesByGid.set(gid, tile);
    const at: Hex = [col - first[0], row - first[1]];
    if (!contains(grid, at)) continue;
    const index = at[1] * cols + at[0];
    // A town tile is a place on top of the terrain. So is an unrecognised tile over recognised
    // terrain.
    const isPlace = tile.isTown || (!tile.isTerrain && recognised[index] === 1);
    if (isPlace) map.places.push({ kind: tile.name, name: '', at });
    if (!isPlace || (tile.isTerrain && !recognised[index]))
      [map.terrain[index], recognised[index]] = [tile.name, Number(tile.isTerrain)];
  }

  const nameless = addObjects(
    map,
    shown('objectgroup'),
    createPixelConverter(tiled, layout, grid, first),
    nameOf,
  );
  map.leftOut = [
    ...countIfAny(nameless, 'object without a name', 'objects without names'),
    ...countIfAny(
      shown('objectgroup')
        .flatMap(({ objects }) => objects)
        .filter(({ visible }) => !visible).length,
      'hidden object',
    ),
    ...countIfAny(
      shown('tilelayer').filter(({ offsetx, offsety }) => offsetx || offsety).length,
      'tile layer’s offset',
      'tile layers’ offsets',
    ),
    ...countIfAny(shown('imagelayer').length, 'image layer'),
    ...countIfAny(layers.filter(({ visible }) => !visible).length, 'hidden layer'),
  ];
  return map;
}
