import { centreOf, contains, HEX_RADIUS, HEX_SPAN, hexAt, staggerFrom } from '../../../hex';
import type { Grid, Hex, Layout, Point } from '../../../hex';
import { normalizeText, sum } from '../../../util';
import { FileError } from '../../parsing/file-error';
import { checked, isRecord } from '../../parsing/tidy';
import { emptyMap, LABEL, notHexes, requireMapSize, tally, tracer } from '../foreign-map';
import type { Companions, ForeignMap } from '../foreign-map';
import { guessLine, guessTerrain, guessTown } from '../guesses';
import { flattened, patchesOf } from './layers';
import type { Patch } from './layers';
import { tiledSchema } from './schema';
import type { Layer, TiledMap, TiledObject } from './schema';
import { tileNames, WITHOUT_FLIPS } from './tilesets';

const SHAPES = new Map([
  ['orthogonal', 'on a square grid'],
  ['isometric', 'isometric'],
  ['staggered', 'isometric'],
]);

function* tilesIn(patches: Patch[]): Generator<{ col: number; row: number; gid: number }> {
  for (const { x, y, width, gids } of patches) {
    for (let index = 0; index < gids.length; index++) {
      const gid = (gids[index] ?? 0) & WITHOUT_FLIPS;
      if (gid > 0) yield { col: x + (index % width), row: y + Math.floor(index / width), gid };
    }
  }
}

/** An endless map is as large as its tiles reach. */
function paintedBox(patches: Patch[]): { first: Hex; cols: number; rows: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { col, row } of tilesIn(patches))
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

/** From Tiled's pixels to the map's, given the hex that becomes the first. */
function scaleOf(tiled: TiledMap, layout: Layout, grid: Grid, first: Hex): (point: Point) => Point {
  const { tilewidth, tileheight, hexsidelength } = tiled;
  const flat = layout.orientation === 'flat';
  const across = flat ? (3 * HEX_RADIUS) / (tilewidth + hexsidelength) : HEX_SPAN / tilewidth;
  const down = flat ? HEX_SPAN / tileheight : (3 * HEX_RADIUS) / (tileheight + hexsidelength);
  // Tiled pushes its staggered hexes out, so with even stagger the very first is one of them.
  const pushed = layout.stagger === 'even' ? 0.5 : 0;
  const origin = {
    x: tilewidth * (0.5 + (flat ? 0 : pushed)),
    y: tileheight * (0.5 + (flat ? pushed : 0)),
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

/** An object's own points, turned and moved to where it stands. */
function placed(layer: Layer, object: TiledObject, { x, y }: Point): Point {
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

/** Gives how many objects had nothing to go by. */
function addObjects(
  map: ForeignMap,
  layers: Layer[],
  toMap: (point: Point) => Point,
  tileName: (gid: number) => string,
): number {
  const trace = tracer(map.grid);
  let nameless = 0;
  for (const layer of layers) {
    for (const object of layer.objects.filter(({ visible }) => visible)) {
      const onMap = (point: Point): Point => toMap(placed(layer, object, point));
      const name = object.text?.text ?? object.name;
      const own = [
        object.class,
        object.type,
        object.gid ? tileName(object.gid & WITHOUT_FLIPS) : '',
      ].filter(Boolean);
      const clues = [...own, layer.name, name];
      if (object.polyline) {
        map.lines.push({
          kind: clues.find(guessLine) ?? own[0] ?? layer.name,
          name: guessLine(name) && !/\s/.test(name) ? '' : name,
          chain: trace(object.polyline.map(onMap)),
        });
      } else if (name || own.length > 0) {
        const corners = object.polygon?.length
          ? object.polygon
          : [{ x: object.width / 2, y: (object.gid ? -object.height : object.height) / 2 }];
        const middle = {
          x: sum(corners, ({ x }) => x) / corners.length,
          y: sum(corners, ({ y }) => y) / corners.length,
        };
        map.places.push({
          kind:
            [...own, layer.name].find(guessTown) ??
            own[0] ??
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

/** Takes a map in the shape of Tiled's JSON. */
export function readTiled(value: unknown, companions: Companions): ForeignMap {
  const orientation = normalizeText(String(isRecord(value) && value.orientation));
  if (SHAPES.has(orientation)) throw notHexes('Tiled', SHAPES.get(orientation) ?? '');
  const tiled = checked(tiledSchema, value);
  if (normalizeText(tiled.orientation) !== 'hexagonal')
    throw notHexes('Tiled', `“${tiled.orientation.slice(0, 20)}”`);
  if (!tiled.infinite) requireMapSize(tiled.width, tiled.height);

  const layers = flattened(tiled.layers);
  const shown = (type: string): Layer[] =>
    layers.filter((layer) => layer.visible && layer.type === type);
  const patches = patchesOf(tiled, shown('tilelayer'));
  const { first, cols, rows } = tiled.infinite
    ? paintedBox(patches)
    : { first: [0, 0] as Hex, cols: tiled.width, rows: tiled.height };
  requireMapSize(cols, rows);
  const layout: Layout = {
    orientation: tiled.staggeraxis === 'x' ? 'flat' : 'pointy',
    stagger: tiled.staggerindex,
  };
  const grid = { ...layout, stagger: staggerFrom(layout, first), cols, rows };
  const { nameOf, wanting } = tileNames(tiled.tilesets, companions);
  const map: ForeignMap = { ...emptyMap('Tiled', grid), wanting };

  const known = new Map<number, { name: string; isTerrain: boolean; isTown: boolean }>();
  const recognised = new Uint8Array(cols * rows);
  for (const { col, row, gid } of tilesIn(patches)) {
    const tile = known.get(gid) ?? {
      name: nameOf(gid),
      isTerrain: !!guessTerrain(nameOf(gid)),
      isTown: !!guessTown(nameOf(gid)),
    };
    known.set(gid, tile);
    const at: Hex = [col - first[0], row - first[1]];
    if (!contains(grid, at)) continue;
    const index = at[1] * cols + at[0];
    // A village stands on its ground, and so does a tile that we cannot read over one that we can.
    const standsOn = tile.isTown || (!tile.isTerrain && recognised[index] === 1);
    if (standsOn) map.places.push({ kind: tile.name, name: '', at });
    if (!standsOn || (tile.isTerrain && !recognised[index]))
      [map.terrain[index], recognised[index]] = [tile.name, Number(tile.isTerrain)];
  }

  const nameless = addObjects(
    map,
    shown('objectgroup'),
    scaleOf(tiled, layout, grid, first),
    nameOf,
  );
  map.leftOut = [
    ...tally(nameless, 'object without a name', 'objects without names'),
    ...tally(
      shown('objectgroup')
        .flatMap(({ objects }) => objects)
        .filter(({ visible }) => !visible).length,
      'hidden object',
    ),
    ...tally(
      shown('tilelayer').filter(({ offsetx, offsety }) => offsetx || offsety).length,
      'tile layer’s offset',
      'tile layers’ offsets',
    ),
    ...tally(shown('imagelayer').length, 'image layer'),
    ...tally(layers.filter(({ visible }) => !visible).length, 'hidden layer'),
  ];
  return map;
}
