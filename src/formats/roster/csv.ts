import Papa from 'papaparse';
import { LIMITS, rankBy } from '../../rules';
import { FileError } from '../reading/file-error';
import { headingsIn, sheetOf, tooManyRows } from './sheet';
import type { Sheet } from './sheet';

/** What old programs end a file with. */
const END_OF_FILE = '\u001a';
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

/** CSV, TSV, or cells pasted from a spreadsheet. */
export function readCsv(given: string): Sheet {
  const [declaration = '', stated] = /^"?sep=(.)"?\s*?(?=[\r\n])/i.exec(given) ?? [];
  const lines = given.slice(declaration.length).replace(/\r\n?/g, '\n').replace(END_OF_FILE, '');
  const delimiter = stated ?? separatorOf(lines);
  // People type a space after a comma, and a quote then no longer seems to open its cell.
  const text =
    delimiter === '\t'
      ? lines
      : lines.replace(
          /("(?:[^"]|"")*")|(?<=^|[,;|]) +(?=")/gm,
          (_, quoted?: string) => quoted ?? '',
        );
  const { data, errors, meta } = Papa.parse<string[]>(text.trimEnd(), {
    delimiter,
    newline: '\n',
    preview: 10 * LIMITS.units,
  });
  if (meta.truncated) throw tooManyRows();
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  if (unclosed && delimiter === '\t')
    return sheetOf(
      '',
      text.split('\n').map((line) => line.split('\t')),
    );
  if (unclosed)
    throw new FileError([
      `Row ${(unclosed.row ?? 0) + 1}: a quoted cell is not closed. The file may have been cut short; a quote within a cell is written twice.`,
    ]);
  return {
    ...sheetOf('', data),
    widths: delimiter === '\t' ? undefined : data.map(({ length }) => length),
  };
}

// A spreadsheet takes these for a formula, a number, a date or a truth value, or they have spaces at an end.
const MISREAD = new RegExp(
  String.raw`^[\s=+\-@'＝＋－＠]|\s$|^[\s\d.,:/%()$€£eE+-]*\d[\s\d.,:/%()$€£+-]*([ap]m?)?$|^(true|false)$|^[\d\s./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?[\d\s.,/-]*$`,
  'i',
);

/** An apostrophe keeps text as text. */
export function guarded(text: string): string {
  return MISREAD.test(text) ? `'${text}` : text;
}

/** A cell's text: without our guard or the `="…"` of other programs, or else without the spaces round it. */
export function unguarded(cell: string): string {
  if (cell.startsWith("'") && MISREAD.test(cell.slice(1))) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell.trim())?.[1] ?? cell.trim();
}

/** With a byte order mark, or Excel would not read it as UTF-8. */
export function writeCsv(rows: string[][], delimiter: string): string {
  // Whichever separator a spreadsheet expects, no cell of text falls apart.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(rows, { delimiter, quotes })}\r\n`;
}
