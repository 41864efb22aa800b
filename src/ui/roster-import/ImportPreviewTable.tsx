import type { ReactElement } from 'react';
import { formatNumber } from '../../text';
import { columnName, FIELD_NAMES, fieldLabel } from '../../files/roster';
import type { RosterField, Finding, ImportPreview, ImportPlan } from '../../files/roster';
import { groupBy } from '../../util';
import { Select } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import styles from './ImportPreviewTable.module.css';

const FIRST_ROWS = 60;
const MAX_ROWS = 200;
const FIELD_OPTIONS: SelectOption<RosterField | null>[] = [
  [null, 'Leave out'],
  ...FIELD_NAMES.map((field): SelectOption<RosterField> => [field, fieldLabel(field)]),
];

interface ImportPreviewTableProps {
  plan: ImportPlan;
  preview: ImportPreview;
  onRemap: (col: number, field: RosterField | null) => void;
}

function changeText(change: 'new' | string[] | undefined, separator: string): string {
  if (!change) return 'Left out';
  return change === 'new' ? 'New' : change.join(separator) || 'Unchanged';
}

function worstLevel(findings: Finding[]): Finding['level'] | undefined {
  return findings.some(({ level }) => level === 'error') ? 'error' : findings[0]?.level;
}

/** Previews the file's table: its first rows, and any later rows that have errors. */
export function ImportPreviewTable({
  plan: { sheet, headingRow, mapping },
  preview: { findings, rowChanges },
  onRemap,
}: ImportPreviewTableProps): ReactElement {
  const byRow = groupBy(findings, ({ row }) => row);
  const shown = [...sheet.rows.entries()]
    .filter(
      ([row, cells]) =>
        row > headingRow &&
        cells.length > 0 &&
        (row <= headingRow + FIRST_ROWS || worstLevel(byRow.get(row) ?? []) === 'error'),
    )
    .slice(0, MAX_ROWS);
  const hiddenCount =
    sheet.rows.slice(headingRow + 1).filter(({ length }) => length > 0).length - shown.length;
  return (
    <div className={styles.table} role="region" aria-label="Preview" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            <th>What happens</th>
            {mapping.map((field, col) => (
              <th key={col} data-unread={!field}>
                <span title={sheet.rows[headingRow]?.[col]}>
                  <small>{columnName(col)}</small> {sheet.rows[headingRow]?.[col]}
                </span>
                <Select
                  aria-label={`Column ${columnName(col)}`}
                  value={field}
                  options={FIELD_OPTIONS}
                  onChange={(to) => onRemap(col, to)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([row, cells]) => (
            <tr key={row}>
              <th data-level={worstLevel(byRow.get(row) ?? [])}>{row + 1}</th>
              <td title={changeText(rowChanges.get(row), '\n')}>
                <em>{changeText(rowChanges.get(row), ', ')}</em>
              </td>
              {mapping.map((field, col) => {
                const cellFindings = (byRow.get(row) ?? []).filter(
                  (finding) => (finding.col ?? col) === col,
                );
                return (
                  <td
                    key={col}
                    data-unread={!field}
                    data-level={worstLevel(cellFindings)}
                    title={cellFindings.map(({ text }) => text).join('\n') || undefined}
                  >
                    {cells[col]?.slice(0, 200)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {hiddenCount > 0 && <p>And {formatNumber(hiddenCount)} more rows.</p>}
    </div>
  );
}
