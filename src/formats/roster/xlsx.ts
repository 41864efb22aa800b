import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MAX_UNPACKED_MB } from '../reading/archive';
import { FileError } from '../reading/file-error';
import { sheetOf } from './sheet';
import type { Sheet } from './sheet';

const SAVE_AS = 'Save it as .xlsx or as CSV.';

/** The workbook with only its XML, unpacked here so that the limit holds. */
function withinLimit(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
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
  return zipSync(files, { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date)
    return `(the date ${isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10)})`;
  // Three decimals would read as thousands.
  if (typeof cell === 'number') return String(cell).replace(/\.\d{3}$/, '$&0');
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes[0] === 0xd0)
    throw new FileError([`This is an old Excel file (.xls), or one with a password. ${SAVE_AS}`]);
  try {
    const sheets = await readWorkbook(withinLimit(bytes).buffer);
    return sheets.map(({ sheet, data }) =>
      sheetOf(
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
