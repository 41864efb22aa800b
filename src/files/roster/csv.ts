import Papa from 'papaparse';
import { LIMITS } from '../../rules';
import { rankBy } from '../../util';
import { FileError } from '../parsing/file-error';
import { headingsIn, sheetOf, tooManyRows } from './sheet';
import type { Sheet } from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];

/** The one under which the most headings are known; failing that, the one that parts the first rows most. */
function separatorOf(text: string): string {
  const tries = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), {
      delimiter,
      newline: '\n',
      preview: 30,
    });
    const parted = data.filter(({ length }) => length > 1).length;
    return {
      delimiter,
      score:
        1000 * (headingsIn(data)?.known ?? 0) +
        parted +
        (delimiter === '\t' && parted > 0 ? 30 : 0),
    };
  });
  return rankBy(tries, ({ score }) => -score)[0]?.delimiter ?? ',';
}

/** Mends the quotes that people type: after a space, or round only a part of a cell, as in `"Wild" Bunch`. */
function withSoundQuotes(text: string, delimiter: string): string {
  const sign = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
  const cells = new RegExp(
    `(?<=^|${sign}) *(?:("[^"]*(?:""[^"]*)*") *(?=${sign}|$)|("[^${sign}\\n]*))`,
    'gmu',
  );
  return text.replace(cells, (cell, sound?: string, stray: string = '') => {
    // Pasted cells are never cut short, so there a lone quote is only a quote.
    const isText = stray.includes('"', 1) || delimiter === '\t';
    return sound ?? (isText ? `"${stray.replaceAll('"', '""')}"` : cell);
  });
}

/** A block of a spreadsheet's cells, empty ones too. One that holds a line break comes in quotes. */
export function readBlock(given: string): string[][] {
  const text = withSoundQuotes(given.replace(/\r\n?/g, '\n').replace(/\n$/, ''), '\t');
  return Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' }).data;
}

/** CSV, TSV, or cells pasted from a spreadsheet. */
export function readCsv(given: string): Sheet {
  const [declaration = '', stated] = /^"?sep=(.)"?\s*?(?=[\r\n])/i.exec(given) ?? [];
  const lines = given
    .slice(declaration.length)
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cc}$/u, '');
  const delimiter = stated ?? separatorOf(lines);
  const text = withSoundQuotes(lines, delimiter);
  const { data, errors, meta } = Papa.parse<string[]>(text.trimEnd(), {
    delimiter,
    newline: '\n',
    preview: 10 * LIMITS.units,
  });
  if (meta.truncated) throw tooManyRows();
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  if (unclosed)
    throw new FileError([
      `Row ${(unclosed.row ?? 0) + 1}: a quoted cell is not closed. The file may have been cut short; a quote within a cell is written twice.`,
    ]);
  return {
    ...sheetOf('', data),
    widths: delimiter === '\t' ? undefined : data.map(({ length }) => length),
  };
}

/** With a byte order mark, or Excel would not read it as UTF-8. */
export function writeCsv(rows: string[][], delimiter: string): string {
  // Whichever separator a spreadsheet expects, no cell of text falls apart.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(rows, { delimiter, quotes })}\r\n`;
}
