import type { ReactElement } from 'react';
import { figure } from '../../text';
import { columnName, FIELD_NAMES, labelOf } from '../../files/roster';
import type { Field, Finding, MusterRoll, Plan } from '../../files/roster';
import { groupBy } from '../../util';
import { Select } from '../controls/Field';
import type { Option } from '../controls/Field';
import styles from './MusterTable.module.css';

const FIRST_ROWS = 60;
const MAX_ROWS = 200;
const FIELD_OPTIONS: Option<Field | null>[] = [
  [null, 'Leave out'],
  ...FIELD_NAMES.map((field): Option<Field> => [field, labelOf(field)]),
];

interface ImportPreviewTableProps {
  plan: Plan;
  preview: MusterRoll;
  onRemap: (col: number, field: Field | null) => void;
}

function changeText(change: 'new' | string[] | undefined, separator: string): string {
  if (!change) return 'Left out';
  return change === 'new' ? 'New' : change.join(separator) || 'Unchanged';
}

function worstLevel(findings: Finding[]): Finding['level'] | undefined {
  return findings.some(({ level }) => level === 'error') ? 'error' : findings[0]?.level;
}

/** Previews the file's table: its first rows, and any later rows that have errors. */
export function MusterTable({
  plan: { sheet, headings, mapping },
  preview: { findings, fates },
  onRemap,
}: ImportPreviewTableProps): ReactElement {
  const byRow = groupBy(findings, ({ row }) => row);
  const shown = [...sheet.rows.entries()]
    .filter(
      ([row, cells]) =>
        row > headings &&
        cells.length > 0 &&
        (row <= headings + FIRST_ROWS || worstLevel(byRow.get(row) ?? []) === 'error'),
    )
    .slice(0, MAX_ROWS);
  const hiddenCount =
    sheet.rows.slice(headings + 1).filter(({ length }) => length > 0).length - shown.length;
  return (
    <div className={styles.table} role="region" aria-label="Preview" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            <th>What happens</th>
            {mapping.map((field, col) => (
              <th key={col} data-unread={!field}>
                <span title={sheet.rows[headings]?.[col]}>
                  <small>{columnName(col)}</small> {sheet.rows[headings]?.[col]}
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
              <td title={changeText(fates.get(row), '\n')}>
                <em>{changeText(fates.get(row), ', ')}</em>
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
      {hiddenCount > 0 && <p>And {figure(hiddenCount)} more rows.</p>}
    </div>
  );
}
