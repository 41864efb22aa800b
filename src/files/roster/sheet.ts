import { lettersFor } from '../../hex';
import { pluralize, rankBy } from '../../util';
import { LIMITS } from '../../rules';
import { FileError } from '../parsing/file-error';
import { mappingOf } from './fields';

/** A table of text, as a spreadsheet shows it. Its rows count from 0, empty ones too. */
export interface Sheet {
  name: string;
  rows: string[][];
  /** For separated text: how many cells each line was parted into. */
  widths?: number[];
}

/** How a cell reads that a workbook holds as a date. No field of a card is one. */
export const DATE_CELL = /^\(the date (.*)\)$/;

export const MOST = { rows: 2 * LIMITS.units, columns: 200 };
/** So far down, the headings may still be found under titles. */
const TITLE_ROWS = 30;

/** Without the empty rows at its end, or the empty cells at the end of a row. */
export function sheetOf(name: string, cells: string[][]): Sheet {
  const trimmed = cells.map((row) =>
    row.slice(0, row.findLastIndex((cell) => cell.trim() !== '') + 1),
  );
  const rows = trimmed.slice(0, trimmed.findLastIndex(({ length }) => length > 0) + 1);
  if (rows.length > MOST.rows) throw tooManyRows();
  if (rows.some(({ length }) => length > MOST.columns))
    throw new FileError([`The table has more than the limit of ${MOST.columns} columns.`]);
  return { name, rows };
}

export function tooManyRows(): FileError {
  return new FileError([
    `The table has too many rows: the limit is ${pluralize(LIMITS.units, 'unit')}.`,
  ]);
}

/** The row that has the most headings that we know, and how many. One is enough only in the first row, and only for the units' codes or names. */
export function headingsIn(rows: string[][]): { row: number; known: number } | null {
  const scored = rows.slice(0, TITLE_ROWS).map((cells, row) => ({
    row,
    known: mappingOf(cells.slice(0, MOST.columns)).filter(Boolean).length,
  }));
  const [best] = rankBy(scored, ({ known }) => -known);
  if (best && best.known >= 2) return best;
  const row = rows.findIndex((cells) => cells.some((cell) => cell.trim()));
  return mappingOf(rows[row]?.slice(0, MOST.columns) ?? []).some(
    (field) => field === 'id' || field === 'name',
  )
    ? { row, known: 1 }
    : null;
}

/** `A`, … `Z`, `AA` */
export function columnName(col: number): string {
  return lettersFor(col + 1);
}
