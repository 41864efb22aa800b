import { escapeCell, findHeadingRow, readPastedCells, unescapeCell } from '../../files/roster';
import type { Campaign, FormationRow, Unit } from '../../rules';
import type { CellEdit } from './edit-cells';
import { ROSTER_COLUMNS } from './columns';

/** For one unit, the cell in column `col`. For several, their whole rows under the headings. */
export function textToCopy(campaign: Campaign, units: Unit[], col: number): string {
  const cellsOf = (unit: Unit): string[] =>
    ROSTER_COLUMNS.map(({ value }) => value(unit, campaign)).map((cell) =>
      typeof cell === 'number' ? String(cell) : escapeCell(cell.replace(/[\t\r\n]+/g, ' ')),
    );
  if (units.length === 1) return cellsOf(units[0] as Unit)[col] ?? '';
  return [ROSTER_COLUMNS.map(({ heading }) => heading), ...units.map(cellsOf)]
    .map((cells) => cells.join('\t'))
    .join('\n');
}

/**
 * The edits made by pasting at a cell. Returns null if the text has headings, since it is then a
 * roster to import.
 */
export function editsFromPaste(
  text: string,
  rows: FormationRow[],
  index: number,
  col: number,
): CellEdit[] | null {
  const block = readPastedCells(text);
  if (
    block.length > 1 &&
    findHeadingRow(block.slice(0, 30).map((cells) => cells.flatMap((cell) => cell.split(/[,;]/))))
  )
    return null;
  return block.flatMap((cells, down) =>
    cells.flatMap((cell, right) => {
      const [unit, column] = [rows[index + down]?.unit, ROSTER_COLUMNS[col + right]];
      return unit && column?.field ? [{ unit, column, text: unescapeCell(cell) }] : [];
    }),
  );
}
