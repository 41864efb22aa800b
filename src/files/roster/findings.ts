import { duplicateColumns, fieldLabel } from './fields';
import type { Finding, ImportPlan } from './rows';
import { columnName } from './sheet';

/** Whether some column says which unit each row is. */
export function namesUnits({ mapping }: ImportPlan): boolean {
  return mapping.some((field) => field === 'id' || field === 'name' || field === 'exported');
}

export function checkColumns(plan: ImportPlan): Finding[] {
  const { sheet, headingRow, mapping } = plan;
  const headingCells = sheet.rows[headingRow] ?? [];
  const ignored = headingCells
    .filter((heading, col) => heading.trim() && !mapping[col])
    .map((heading) => `“${heading.trim().slice(0, 30)}”`);
  return [
    ...(namesUnits(plan)
      ? []
      : [{ level: 'error' as const, text: 'No column is headed Unit Code or Unit Name.' }]),
    ...duplicateColumns(headingCells, mapping).map((col): Finding => ({
      level: 'error',
      row: headingRow,
      col,
      text: 'An earlier column has the same heading. Rename or remove one.',
    })),
    ...(ignored.length > 0
      ? [{ level: 'note' as const, text: `Columns left out: ${ignored.join(', ')}.` }]
      : []),
  ];
}

/** Whether an error stops the whole import. One in a unit's row only leaves out that row. */
export function blocksImport({ headingRow }: ImportPlan, { level, row }: Finding): boolean {
  return level === 'error' && (row === undefined || row === headingRow);
}

/** `Row 4, column H (Men): “many” is not a whole number.` */
export function findingText(
  { sheet, headingRow, mapping }: ImportPlan,
  { row, col, text }: Finding,
): string {
  if (row === undefined) return text;
  if (col === undefined) return `Row ${row + 1}: ${text}`;
  const field = mapping[col];
  const heading =
    sheet.rows[headingRow]?.[col]?.trim().replace(/\s+/g, ' ').slice(0, 30) ||
    (field && fieldLabel(field));
  return `Row ${row + 1}, column ${columnName(col)}${heading ? ` (${heading})` : ''}: ${text}`;
}
