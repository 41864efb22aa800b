import { guarded, headingsIn, readBlock, unguarded } from '../../files/roster';
import type { Branch, Campaign, Unit } from '../../rules';
import type { Entry } from './change';
import { COLUMNS } from './columns';

/** Several units are copied as rows under their headings, and one as the cell in hand. */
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

/** Cells that fill the table from one cell on. Null if they have headings, and so are a roster to import. */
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
