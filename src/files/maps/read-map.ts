import { normalizeText } from '../../util';
import { isGzip, decompress } from '../parsing/archive';
import { FileError } from '../parsing/file-error';
import { readJson } from '../parsing/json';
import { decodeText, isJson } from '../parsing/text';
import { isRecord } from '../parsing/lenient-check';
import { readXml } from '../parsing/xml';
import type { ReadLinkedFile, ForeignMap } from './foreign-map';
import { isTextMapper, readTextMapper } from './text-mapper';
import { readTiled } from './tiled/tiled';
import { mapFromXml } from './tiled/tmx';
import { isWorldographer, readWorldographer } from './worldographer';

const TILESET_MESSAGE =
  'This is a Tiled tileset, not a map. Give it together with the map that uses it.';
const UNKNOWN_FORMAT_MESSAGE =
  'This is no map that Cantonment reads. It reads Worldographer (.wxx), Text Mapper (.txt) and Tiled (.tmx, .tmj).';

/** Reads a map, detecting its format from the contents and not from the file's name. */
export function readForeignMap(
  bytes: Uint8Array,
  { companions = () => null, grow = false }: { companions?: ReadLinkedFile; grow?: boolean } = {},
): ForeignMap {
  const text = decodeText(isGzip(bytes) ? decompress(bytes, 'gzip') : bytes);
  if (!text.trim()) throw new FileError(['The file is empty.']);
  if (/^\s*(<\?xml|<!|<map\b|<tileset\b)/.test(text)) {
    const root = readXml(text);
    if (isWorldographer(root)) return readWorldographer(root);
    if (root.name === 'map') return readTiled(mapFromXml(root), companions);
    throw new FileError([root.name === 'tileset' ? TILESET_MESSAGE : UNKNOWN_FORMAT_MESSAGE]);
  }
  if (isJson(text)) {
    const { value } = readJson(text);
    const fields = isRecord(value) ? Object.keys(value).map(normalizeText) : [];
    if (fields.includes('layers')) return readTiled(value, companions);
    throw new FileError([fields.includes('tilecount') ? TILESET_MESSAGE : UNKNOWN_FORMAT_MESSAGE]);
  }
  if (isTextMapper(text)) return readTextMapper(text, grow);
  throw new FileError([UNKNOWN_FORMAT_MESSAGE]);
}
