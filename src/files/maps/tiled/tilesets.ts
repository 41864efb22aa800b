import { sortBy } from '../../../util';
import { FileError } from '../../parsing/file-error';
import { readJson } from '../../parsing/json';
import { decodeText } from '../../parsing/text';
import { parseOrThrow, isRecord } from '../../parsing/lenient-check';
import { readXml } from '../../parsing/xml';
import { baseName } from '../foreign-map';
import type { ReadLinkedFile } from '../foreign-map';
import { guessTerrain, guessTown } from '../guesses';
import { tilesetSchema } from './schema';
import type { Tileset } from './schema';
import { tilesetFromXml } from './tmx';

/** Masks out the top four bits of a tile's number, which say how it is flipped and rotated. */
export const WITHOUT_FLIPS = 0x0fffffff;

function readTileset(path: string, bytes: Uint8Array): Tileset {
  try {
    const text = decodeText(bytes);
    return parseOrThrow(
      tilesetSchema,
      /^\s*</.test(text) ? tilesetFromXml(readXml(text)) : readJson(text).value,
    );
  } catch (error) {
    throw FileError.within(`The tileset ${baseName(path)}`, error);
  }
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string')
    return /\p{L}/u.test(value) && !/^(true|false|#\w+)$/.test(value) ? [value] : [];
  return isRecord(value) ? Object.values(value).flatMap(wordsIn) : [];
}

/**
 * Tiled has no terrain field, so a tile is named by the first of its class, type, properties and
 * image name that suggests terrain or a town.
 */
function nameOf(tile: Tileset['tiles'][number]): string | undefined {
  const picture = baseName(tile.image).replace(/\.\w+$/, '');
  const flags = tile.properties
    .filter(({ value }) => String(value) === 'true')
    .map(({ name }) => name);
  const words = [
    tile.class,
    tile.type,
    ...tile.properties.flatMap(({ value }) => wordsIn(value)),
    picture,
    ...flags,
  ].filter(Boolean);
  return words.find((word) => guessTerrain(word) ?? guessTown(word)) ?? words[0];
}

/** Returns a function that names a tile by its number, and the tilesets that were not found. */
export function tileNames(
  declared: Tileset[],
  companions: ReadLinkedFile,
): { nameOf: (gid: number) => string; missingTilesets: string[] } {
  const missingTilesets: string[] = [];
  const tilesets = sortBy(declared, ({ firstgid }) => firstgid).map((tileset) => {
    const bytes = tileset.source ? companions(tileset.source) : null;
    if (tileset.source && !bytes) missingTilesets.push(baseName(tileset.source));
    const { tiles } = bytes ? readTileset(tileset.source, bytes) : tileset;
    return {
      firstgid: tileset.firstgid,
      tiles: new Map(tiles.map((tile) => [tile.id, nameOf(tile)])),
    };
  });
  return {
    missingTilesets,
    nameOf(gid) {
      const index = tilesets.findLastIndex(({ firstgid }) => firstgid <= gid);
      const id = gid - (tilesets[index]?.firstgid ?? 1);
      return (
        tilesets[index]?.tiles.get(id) ??
        `Tile ${id}${tilesets.length > 1 ? ` of set ${index + 1}` : ''}`
      );
    },
  };
}
