import { minOf, normalizeText } from '../../util';
import { isBlank } from './cells';
import { unescapeCell } from './escape';
import type { RosterField, ColumnMapping } from './fields';
import type { Scenario } from './read-scenario';
import type { Worksheet } from './sheet';

/** A message about a cell, a row or the whole table. A row with an error is not imported. */
export interface Finding {
  level: 'error' | 'note';
  text: string;
  row?: number;
  col?: number;
}

/** A row that describes a unit. `cells` has only the fields that have a column. */
export interface UnitRow {
  row: number;
  cells: Partial<Record<RosterField, string>>;
}

/** How to read a sheet. `headingRow` is -1 if it has no headings. */
export interface ImportPlan {
  sheet: Worksheet;
  headingRow: number;
  mapping: ColumnMapping;
  /** The scenario that the sheet was made from, if any. */
  scenario?: Scenario;
}

const TOTAL = /^(grand|sub)?(totals?|summe|suma|razem|ogolem|gesamt)$/;
/** These words mean a total only when they stand alone: "All Saints Militia" is a unit. */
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

/** What a row is if it is not a unit ("a total", "a remark"), or null if it is a unit. */
function nonUnitKind(
  filled: string[],
  { id = '', name = '', faction = '', commander = '', exported }: UnitRow['cells'],
  mapping: ColumnMapping,
): string | null {
  if (exported && filled.length > 1) return null;
  const [first = ''] = filled;
  const isNumber = (text: string): boolean => /^[\d\s.,]+$/.test(text);
  const identifying = [id, name, commander].filter((cell) => cell && !isTotal(cell));
  const isNamedTotal = [id, name].some((cell) => TOTAL.test(normalizeText(cell).replace(/:$/, '')));
  // A unit may be called "Total" if it has a real code, or have that code if it has a name and a
  // faction.
  const isUnit =
    (!isBlank(id) && identifying.includes(id)) ||
    (identifying.length > 0 && faction !== '' && !isTotal(faction)) ||
    (!isNamedTotal && identifying.length > 1);
  if ([first, name].some(isTotal) && !isUnit) return 'a total';
  if (filled.length === 1 && mapping.filter(Boolean).length > 2 && !isNumber(first))
    return 'a heading or a remark';
  if (/^#(\s|$)/.test(first) && !faction) return 'a remark';
  return !id && !name && !commander && filled.every((cell) => isNumber(cell) || cell === faction)
    ? 'a total'
    : null;
}

/**
 * The rows that describe units. Other rows get a note in `findings`, unless they are empty or
 * repeat the headings.
 */
export function unitRowsOf(
  { sheet, headingRow, mapping }: ImportPlan,
  findings: Finding[],
): UnitRow[] {
  const headingCells = sheet.rows[headingRow] ?? [];
  const repeatsHeadings = (texts: string[]): boolean =>
    headingCells.length > 0 &&
    headingCells.every(
      (heading, col) => normalizeText(heading) === normalizeText(texts[col] ?? ''),
    );
  // An extra separator at the end of every line is harmless. An extra one in a single line means
  // that its cells have shifted.
  const usualWidth = minOf(
    sheet.widths?.slice(headingRow + 1).filter((width) => width >= headingCells.length) ?? [],
    Number,
  );
  return sheet.rows.flatMap((raw, row) => {
    const texts = raw.map((cell) => unescapeCell(cell).normalize());
    const filled = texts.filter((text) => !/^[-:=\s]*$/.test(text));
    if (row <= headingRow || filled.length === 0 || repeatsHeadings(texts)) return [];
    const cells = Object.fromEntries(
      mapping.flatMap((field, col) => (field ? [[field, texts[col] ?? ''] as const] : [])),
    );
    const kind = nonUnitKind(filled, cells, mapping);
    if (kind)
      findings.push({
        level: 'note',
        row,
        text: `“${filled[0]?.slice(0, 40)}” is passed over, as ${kind}.`,
      });
    else if (
      headingCells.length > 0 &&
      (sheet.widths?.[row] ?? 0) > (sheet.widths?.[headingRow] ?? 0) &&
      (texts.length > headingCells.length || sheet.widths?.[row] !== usualWidth)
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
