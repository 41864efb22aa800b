import { least, normalizeText } from '../../util';
import { isBlank } from './cells';
import { unguarded } from './guard';
import type { Field, Mapping } from './fields';
import type { Sheet } from './sheet';

/** Something to tell the GM about a cell, a row, or the whole table. An error keeps its row from being read. */
export interface Finding {
  level: 'error' | 'note';
  text: string;
  row?: number;
  col?: number;
}

/** A row that stands for a unit. A field is missing if it has no column. */
export interface UnitRow {
  row: number;
  cells: Partial<Record<Field, string>>;
}

/** How a table is to be read. The headings' row is -1 if it has none. */
export interface Plan {
  sheet: Sheet;
  headings: number;
  mapping: Mapping;
}

const TOTAL = /^(grand|sub)?(totals?|summe|suma|razem|ogolem|gesamt)$/;
/** These are totals only when they stand alone: All Saints Militia is a unit. */
const BARE_TOTAL = /^(sum|all|allunits|average|mean)$/;

function isTotal(text: string): boolean {
  const words = text
    .split(/[\s:()]+/)
    .filter(Boolean)
    .map(normalizeText);
  return (
    [words[0], words.at(-1), words.join('')].some((word) => TOTAL.test(word ?? '')) ||
    BARE_TOTAL.test(words.join(''))
  );
}

/** Why a row is no unit, or null if it is one. */
function otherKind(
  filled: string[],
  { id = '', name = '', faction = '', commander = '' }: UnitRow['cells'],
  mapping: Mapping,
): string | null {
  const [first = ''] = filled;
  const isFigure = (text: string): boolean => /^[\d\s.,]+$/.test(text);
  const own = [id, name, commander].filter((cell) => cell && !isTotal(cell));
  const bare = [id, name].some((cell) => TOTAL.test(normalizeText(cell).replace(/:$/, '')));
  // A unit with a code of its own may be called anything, and one with a name and a side may have any code.
  const isUnit =
    (!isBlank(id) && own.includes(id)) ||
    (own.length > 0 && faction !== '' && !isTotal(faction)) ||
    (!bare && own.length > 1);
  if ([first, name].some(isTotal) && !isUnit) return 'a total';
  if (filled.length === 1 && mapping.filter(Boolean).length > 2 && !isFigure(first))
    return 'a heading or a remark';
  if (/^#(\s|$)/.test(first) && !faction) return 'a remark';
  return !id && !name && !commander && filled.every((cell) => isFigure(cell) || cell === faction)
    ? 'a total'
    : null;
}

/** The rows that are units. The others are named in `findings`, unless they are empty or repeat the headings. */
export function unitRowsOf({ sheet, headings, mapping }: Plan, findings: Finding[]): UnitRow[] {
  const head = sheet.rows[headings] ?? [];
  const isHead = (texts: string[]): boolean =>
    head.length > 0 &&
    head.every((heading, col) => normalizeText(heading) === normalizeText(texts[col] ?? ''));
  // A separator at the end of every line is harmless. One more in a single line has shifted its cells.
  const usualWidth = least(
    sheet.widths?.slice(headings + 1).filter((width) => width >= head.length) ?? [],
    Number,
  );
  return sheet.rows.flatMap((raw, row) => {
    const texts = raw.map((cell) => unguarded(cell).normalize());
    const filled = texts.filter((text) => !/^[-:=\s]*$/.test(text));
    if (row <= headings || filled.length === 0 || isHead(texts)) return [];
    const cells = Object.fromEntries(
      mapping.flatMap((field, col) => (field ? [[field, texts[col] ?? ''] as const] : [])),
    );
    const kind = otherKind(filled, cells, mapping);
    if (kind)
      findings.push({
        level: 'note',
        row,
        text: `“${filled[0]?.slice(0, 40)}” is passed over, as ${kind}.`,
      });
    else if (
      head.length > 0 &&
      (sheet.widths?.[row] ?? 0) > (sheet.widths?.[headings] ?? 0) &&
      (texts.length > head.length || sheet.widths?.[row] !== usualWidth)
    )
      findings.push({
        level: 'error',
        row,
        col: texts.length - 1,
        text: 'The row has more cells than there are headings. Does a number or a note hold a separator, without quotes round it?',
      });
    return kind ? [] : [{ row, cells }];
  });
}
