import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { pluralize } from '../../util';
import { MAX_UNPACKED_MB } from '../parsing/archive';
import { FileError } from '../parsing/file-error';
import { SHEET_LIMITS, toWorksheet } from './sheet';
import type { Worksheet } from './sheet';

const SAVE_AS = 'Save it as .xlsx or as CSV.';

/**
 * Works around two habits of read-excel-file. It reads errors and uncalculated formulas as empty
 * cells, so we turn them into text. It allocates every cell up to the farthest one, so we drop the
 * cells that hold only formatting.
 */
function tidySheet(xml: string): string {
  const cells = xml
    .replace(/<(\w+:)?(c|row|dimension)\b[^<>]*\/>/g, '')
    .replace(/<((?:\w+:)?row)\b[^<>]*><\/\1>/g, '')
    .replace(/(<(?:\w+:)?c\b[^<>]*\bt=")e"/g, '$1str"')
    .replace(
      /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c r="$1" t="str"><v>(a formula with no result)</v></c>',
    );
  for (const [, letters = '', row] of cells.matchAll(/<(?:\w+:)?c\b[^<>]*\br="([A-Z]+)(\d+)"/g)) {
    if (Number(row) > SHEET_LIMITS.rows || letters.length > 2)
      throw new FileError([
        `The cell ${letters}${row} lies past the limit of ${pluralize(SHEET_LIMITS.rows, 'row')} and ${SHEET_LIMITS.columns} columns.`,
      ]);
  }
  return cells;
}

/** Unzips the workbook's XML within the size limit, tidies its sheets, and zips it again. */
function repackWorkbook(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MAX_UNPACKED_MB * 1e6)
        throw new FileError([`It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB.`]);
      return true;
    },
  });
  if (!files['xl/workbook.xml']) throw new FileError([`This is not an Excel workbook. ${SAVE_AS}`]);
  for (const [name, xml] of Object.entries(files))
    if (/^xl\/worksheets\/[^/]+\.xml$/.test(name)) files[name] = strToU8(tidySheet(strFromU8(xml)));
  return zipSync(files, { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date)
    return `(the date ${isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10)})`;
  // Round to the 15 digits that a spreadsheet shows. Pad three decimals to four, or `1.200` would
  // be read as 1200.
  if (typeof cell === 'number')
    return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

export async function readXlsx(bytes: Uint8Array): Promise<Worksheet[]> {
  if (bytes[0] === 0xd0)
    throw new FileError([`This is an old Excel file (.xls), or one with a password. ${SAVE_AS}`]);
  try {
    const sheets = await readWorkbook(repackWorkbook(bytes).buffer);
    return sheets.map(({ sheet, data }) =>
      toWorksheet(
        sheet,
        data.map((row) => row.map(textOf)),
      ),
    );
  } catch (error) {
    throw error instanceof FileError
      ? error
      : new FileError(['The workbook is damaged, or has been cut short.']);
  }
}
