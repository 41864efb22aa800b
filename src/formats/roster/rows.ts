import { fold, least } from '../../rules';
import { isBlank } from './cells';
import { unguarded } from './csv';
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

const TOTAL =
  /^(grand|sub)?(totals?|sum|summe|suma|razem|ogolem|gesamt|all(units)?|average)(?!\p{L})/u;

/** Why a row is no unit, or null if it is one. */
function otherKind(
  filled: string[],
  { id = '', name = '', faction = '', commander = '', morale = '' }: UnitRow['cells'],
  mapping: Mapping,
): string | null {
  const [first = ''] = filled;
  const isLabel = (text: string): boolean =>
    text.split(/[\s:]+/).some((word) => TOTAL.test(fold(word)));
  const whole =
    [id, name, faction, commander, morale].filter((cell) => !isBlank(cell) && !isLabel(cell))
      .length >= 2;
  if (isLabel(first) && !whole) return 'a total';
  if (filled.length === 1 && mapping.filter(Boolean).length > 2 && !/^[\d\s.,]+$/.test(first))
    return 'a heading or a remark';
  if (first.startsWith('#') && !whole) return 'a remark';
  return !id && !name && !faction && !commander && filled.every((cell) => /^[\d\s.,]+$/.test(cell))
    ? 'a total'
    : null;
}

/** The rows that are units. The others are named in `findings`, unless they are empty or repeat the headings. */
export function unitRowsOf({ sheet, headings, mapping }: Plan, findings: Finding[]): UnitRow[] {
  const head = sheet.rows[headings] ?? [];
  const isHead = (texts: string[]): boolean =>
    head.length > 0 && head.every((heading, col) => fold(heading) === fold(texts[col] ?? ''));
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
