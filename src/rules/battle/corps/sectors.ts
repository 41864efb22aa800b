import type { Square } from '../../model/board';
import { allSquares, groundAt, squareIndex, isOnBoard, squaresWithin } from '../board/squares';
import type { GroundRows } from '../board/squares';

const sectorCache = new WeakMap<string[], number[]>();

/**
 * The sector of each square, by index. Open ground is grouped into blocks of 3 × 3, then 2 × 2,
 * then partial blocks of 2 × 2. Any other square is a sector by itself.
 */
function sectorsOf(board: GroundRows): number[] {
  const squares = allSquares(board);
  const sectors: (number | null)[] = squares.map((square, index) =>
    groundAt(board, square) === 'open' ? null : index,
  );
  const isFree = (square: Square): boolean =>
    isOnBoard(board, square) && sectors[squareIndex(board, square)] === null;
  for (const [side, whole] of [
    [3, true],
    [2, true],
    [2, false],
  ] as const) {
    for (const [index, [x, y]] of squares.entries()) {
      const block = allSquares({ ground: Array<string>(side) }).map(([right, down]): Square => [
        x + right,
        y + down,
      ]);
      if (!isFree([x, y]) || (whole && !block.every(isFree))) continue;
      for (const square of block.filter(isFree)) sectors[squareIndex(board, square)] = index;
    }
  }
  return sectors as number[];
}

export function sectorOf(board: GroundRows, square: Square): number {
  const sectors = sectorCache.get(board.ground) ?? sectorsOf(board);
  sectorCache.set(board.ground, sectors);
  return sectors[squareIndex(board, square)] ?? 0;
}

/** A step costs 1 if it enters another sector. */
export function sectorCost(board: GroundRows): (from: Square, to: Square) => number {
  return (from, to) => Number(sectorOf(board, from) !== sectorOf(board, to));
}

export function isWithinSectors(
  board: GroundRows,
  from: Square,
  to: Square,
  sectors: number,
): boolean {
  return squaresWithin(board, from, sectors, sectorCost(board)).has(squareIndex(board, to));
}
