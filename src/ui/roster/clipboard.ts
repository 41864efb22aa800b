import { guarded, headingsIn, readBlock, unguarded } from '../../files/roster';
import type { Branch, Campaign, Unit } from '../../rules';
import type { Entry } from './change';
import { COLUMNS } from './columns';

/** For one unit, the cell in column `col`. For several, their whole rows under the headings. */
export function copied(campaign: Campaign, units: Unit[], col: number): string {
  const cellsOf = (unit: Unit): string[] =>
    COLUMNS.map(({ value }) => value(unit, campaign)).map((cell) =>
      typeof cell === 'number' ? String(cell) : guarded(cell.replace(/[\t\r\n]+/g, ' ')),
    );
  if (units.length === 1) return cellsOf(units[0] as Unit)[col] ?? '';
  return [COLUMNS.map(({ heading }) => heading), ...units.map(cellsOf)]
    .map((cells) => cells.join('\t'))
    .join('\n');
}

/**
 * The edits made by pasting at a cell. Returns null if the text has headings, since it is then a
 * roster to import.
 */
export function pasted(text: string, rows: Branch[], index: number, col: number): Entry[] | null {
  const block = readBlock(text);
  if (
    block.length > 1 &&
    headingsIn(block.slice(0, 30).map((cells) => cells.flatMap((cell) => cell.split(/[,;]/))))
  )
    return null;
  return block.flatMap((cells, down) =>
    cells.flatMap((cell, right) => {
      const [unit, column] = [rows[index + down]?.unit, COLUMNS[col + right]];
      return unit && column?.field ? [{ unit, column, text: unguarded(cell) }] : [];
    }),
  );
}
