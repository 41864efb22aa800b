import { allHexes, hexAt, hexSize } from '../../hex';
import type { Grid, Hex, Numbering, Point } from '../../hex';
import { FileError } from '../parsing/file-error';
import { elementsIn, ownText } from '../parsing/xml';
import type { XmlElement } from '../parsing/xml';
import {
  emptyMap,
  LABEL,
  notHexMapError,
  requireMapSize,
  countIfAny,
  createLineTracer,
  UNPAINTED,
} from './foreign-map';
import type { ForeignMap } from './foreign-map';
import { guessLine } from './guesses';

/** The width and the height of a hex in Worldographer's coordinates. */
const HEX_UNITS = 300;
/**
 * The legend guesses no meaning for this name, so such paths are left out unless the GM picks one.
 */
const SECRET_PATH = 'GM-only path';
const NO_TERRAIN = ['Blank', 'Border Only'];

export function isWorldographer({ name, attributes }: XmlElement): boolean {
  return name === 'map' && 'hexOrientation' in attributes;
}

/** Worldographer 2025 prefixes names with their icon set: `Classic/Flat Beach` → `Flat Beach`. */
function withoutIconSet(name: string = ''): string {
  return name.replace(/^[^/]*\//, '').trim();
}

function isSecret({ attributes }: XmlElement): boolean {
  return attributes.isGMOnly === 'true';
}

function terrainOf(root: XmlElement, tiles: XmlElement, grid: Grid): string[] {
  const pairs = ownText(elementsIn(root, 'terrainmap')[0]).split('\t');
  const names = new Map(
    pairs.flatMap((name, index): [string, string][] =>
      index % 2 === 0 ? [[pairs[index + 1]?.trim() ?? '', withoutIconSet(name)]] : [],
    ),
  );
  // Despite its name, a <tilerow> is a column, in both orientations.
  const columns = elementsIn(tiles, 'tilerow').map((column) => ownText(column).split(/\s*\n\s*/));
  if (columns.length !== grid.cols)
    throw new FileError([
      `The map is ${grid.cols} hexes wide, but holds ${columns.length} columns.`,
    ]);
  const short = columns.findIndex(({ length }) => length !== grid.rows);
  if (short >= 0)
    throw new FileError([
      `The map is ${grid.rows} hexes high, but its column ${short + 1} holds ${columns[short]?.length}.`,
    ]);
  return allHexes(grid).map(([col, row]) => {
    const [index = ''] = columns[col]?.[row]?.split(/\s/, 1) ?? [];
    const name = names.get(index) ?? `Terrain ${index.slice(0, 10)}`;
    return NO_TERRAIN.includes(name) ? UNPAINTED : name;
  });
}

function numberingOf(root: XmlElement): Partial<Numbering> {
  const { numberFirstCol, numberFirstRow, numberOrder, numberSeparator } =
    elementsIn(root, 'gridandnumbering')[0]?.attributes ?? {};
  const first = (text: string = ''): number => (/^-?\d{1,3}$/.test(text) ? Number(text) : 1);
  return {
    style: numberSeparator ? '01.01' : '0101',
    firstColumn: first(numberFirstCol),
    firstRow: first(numberFirstRow),
    rowFirst: numberOrder === 'ROW_COL',
  };
}

/** Names a path by its tags, its layer or, failing those, its colour. Blue suggests a river. */
function kindOfPath({
  attributes: { tags = '', mapLayer = '', strokeColor = '' },
}: XmlElement): string {
  if (tags.trim()) return tags.trim();
  if (guessLine(mapLayer)) return mapLayer;
  const [red = 0, green = 0, blue = 0] = strokeColor.split(',').map(Number);
  const colour = [red, green, blue]
    .map((share) =>
      Math.round(255 * share || 0)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('');
  return blue > red + 0.15 && blue >= green - 0.05 ? 'blue path (a river?)' : `path in #${colour}`;
}

/** A path's polylines, in Worldographer's coordinates. A curve is approximated by its midpoint. */
function strokesOf(shape: XmlElement): Point[][] {
  const strokes: Point[][] = [];
  for (const { attributes } of elementsIn(shape, 'p')) {
    const [x = NaN, y = NaN, ax = NaN, ay = NaN, bx = NaN, by = NaN] = [
      'x',
      'y',
      'cx1',
      'cy1',
      'cx2',
      'cy2',
    ].map((name) => parseFloat(attributes[name] ?? ''));
    if (attributes.type === 'm' || strokes.length === 0) strokes.push([]);
    const from = strokes.at(-1)?.at(-1);
    const middle = from && {
      x: (from.x + 3 * (ax + bx) + x) / 8,
      y: (from.y + 3 * (ay + by) + y) / 8,
    };
    strokes
      .at(-1)
      ?.push(
        ...[...(middle ? [middle] : []), { x, y }].filter((point) =>
          Number.isFinite(point.x + point.y),
        ),
      );
  }
  return strokes.filter(({ length }) => length > 1);
}

function plainText(html: string): string {
  const entities: Record<string, string> = { nbsp: ' ', lt: '<', gt: '>', quot: '"', amp: '&' };
  return html
    .replace(/<(br|\/p|\/div|\/li|\/h\d)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(nbsp|lt|gt|quot|amp);/g, (_, name: string) => entities[name] ?? '')
    .trim();
}

function gridOf(root: XmlElement, tiles: XmlElement): Grid {
  const { hexOrientation = '', mapProjection } = root.attributes;
  if (!['COLUMNS', 'ROWS'].includes(hexOrientation))
    throw notHexMapError('Worldographer', 'on a square grid');
  if (mapProjection === 'ICOSAHEDRAL')
    throw new FileError([
      'This Worldographer map is an unfolded globe (icosahedral). Cantonment needs a flat one.',
    ]);
  const [cols, rows] = [Number(tiles.attributes.tilesWide), Number(tiles.attributes.tilesHigh)];
  requireMapSize(cols, rows);
  return {
    cols,
    rows,
    orientation: hexOrientation === 'COLUMNS' ? 'flat' : 'pointy',
    stagger: 'odd',
  };
}

export function readWorldographer(root: XmlElement): ForeignMap {
  const [tiles, ...finer] = elementsIn(root, 'tiles');
  if (!tiles) throw new FileError(['The map has no <tiles>.']);
  const grid = gridOf(root, tiles);
  const map: ForeignMap = {
    ...emptyMap('Worldographer', grid),
    numbering: numberingOf(root),
    terrain: terrainOf(root, tiles, grid),
  };

  const size = hexSize(grid);
  const toMap = ({ x, y }: Point): Point => ({
    x: (x / HEX_UNITS - 0.5) * size.width,
    y: (y / HEX_UNITS - 0.5) * size.height,
  });
  let onFinerLevels = 0;
  /**
   * Returns null for things on a finer level of the map, which use other coordinates, and counts
   * them.
   */
  function ifOnMainLevel<T>(level: string | undefined, value: T): T | null {
    if (level === undefined || level === tiles?.attributes.viewLevel) return value;
    onFinerLevels++;
    return null;
  }
  function hexOf(element: XmlElement): Hex | null {
    const { x, y, viewLevel } = (elementsIn(element, 'location')[0] ?? element).attributes;
    const point = toMap({ x: Number(x), y: Number(y) });
    // An element with no position is reported with those that are off the map.
    return ifOnMainLevel(
      viewLevel,
      Number.isFinite(point.x + point.y) ? hexAt(grid, point) : [-1, -1],
    );
  }

  for (const element of [
    ...elementsIn(root, 'features', 'feature'),
    ...elementsIn(root, 'labels', 'label'),
  ]) {
    const [at, isLabel] = [hexOf(element), element.name === 'label'];
    const [kind, name] = isLabel
      ? [LABEL, ownText(element)]
      : [withoutIconSet(element.attributes.type), ownText(elementsIn(element, 'label')[0])];
    if (!at || (isLabel && !name)) continue;
    const hidesName = elementsIn(element, 'label').some(isSecret);
    if (isSecret(element))
      map.notes.push({ at, text: isLabel || !name ? name || kind : `${name} (${kind})` });
    else map.places.push({ kind, name: hidesName ? '' : name, at });
    if (!isSecret(element) && hidesName && name) map.notes.push({ at, text: name });
  }
  for (const note of elementsIn(root, 'notes', 'note')) {
    const at = hexOf(note);
    if (at)
      map.notes.push({
        at,
        text: [note.attributes.title, plainText(ownText(elementsIn(note, 'notetext')[0]))]
          .filter(Boolean)
          .join('\n'),
      });
  }

  const shapes = elementsIn(root, 'shapes', 'shape');
  const paths = shapes.filter(({ attributes }) => attributes.type === 'Path');
  const trace = createLineTracer(grid);
  for (const path of paths.filter((each) =>
    ifOnMainLevel(each.attributes.currentShapeViewLevel, each),
  )) {
    for (const stroke of strokesOf(path))
      map.lines.push({
        kind: isSecret(path) ? SECRET_PATH : kindOfPath(path),
        name: '',
        chain: trace(stroke.map(toMap)),
      });
  }

  map.leftOut = [
    ...countIfAny(shapes.length - paths.length, 'filled shape'),
    ...countIfAny(
      elementsIn(root, 'extraTerrain', 'mapLayer', 'terrainAndLocation').length,
      'piece of stacked terrain',
      'pieces of stacked terrain',
    ),
    ...countIfAny(finer.length, 'finer level of the map', 'finer levels of the map'),
    ...countIfAny(onFinerLevels, 'thing on a finer level', 'things on finer levels'),
    ...(elementsIn(root, 'informations', 'information').length > 0 ? ['the world’s lore'] : []),
  ];
  return map;
}
