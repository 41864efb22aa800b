import type { ReactElement } from 'react';
import { figure } from '../../text';
import { columnName, FIELD_NAMES, labelOf } from '../../files/roster';
import type { Field, Finding, MusterRoll, Plan } from '../../files/roster';
import { groupBy } from '../../util';
import { Select } from '../controls/Field';
import type { Option } from '../controls/Field';
import styles from './MusterTable.module.css';

const FIRST_ROWS = 60;
const MOST_ROWS = 200;
const OPTIONS: Option<Field | null>[] = [
  [null, 'Leave out'],
  ...FIELD_NAMES.map((field): Option<Field> => [field, labelOf(field)]),
];

interface MusterTableProps {
  plan: Plan;
  roll: MusterRoll;
  onMap: (col: number, field: Field | null) => void;
}

function fateText(fate: 'new' | string[] | undefined, between: string): string {
  if (!fate) return 'Left out';
  return fate === 'new' ? 'New' : fate.join(between) || 'Unchanged';
}

function levelOf(findings: Finding[]): Finding['level'] | undefined {
  return findings.some(({ level }) => level === 'error') ? 'error' : findings[0]?.level;
}

/** The table as the file has it: its first rows, and the later ones that have errors. */
export function MusterTable({
  plan: { sheet, headings, mapping },
  roll: { findings, fates },
  onMap,
}: MusterTableProps): ReactElement {
  const byRow = groupBy(findings, ({ row }) => row);
  const shown = [...sheet.rows.entries()]
    .filter(
      ([row, cells]) =>
        row > headings &&
        cells.length > 0 &&
        (row <= headings + FIRST_ROWS || levelOf(byRow.get(row) ?? []) === 'error'),
    )
    .slice(0, MOST_ROWS);
  const unseen =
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
                  options={OPTIONS}
                  onChange={(to) => onMap(col, to)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([row, cells]) => (
            <tr key={row}>
              <th data-level={levelOf(byRow.get(row) ?? [])}>{row + 1}</th>
              <td title={fateText(fates.get(row), '\n')}>
                <em>{fateText(fates.get(row), ', ')}</em>
              </td>
              {mapping.map((field, col) => {
                const here = (byRow.get(row) ?? []).filter(
                  (finding) => (finding.col ?? col) === col,
                );
                return (
                  <td
                    key={col}
                    data-unread={!field}
                    data-level={levelOf(here)}
                    title={here.map(({ text }) => text).join('\n') || undefined}
                  >
                    {cells[col]?.slice(0, 200)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {unseen > 0 && <p>And {figure(unseen)} more rows.</p>}
    </div>
  );
}
