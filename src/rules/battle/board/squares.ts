import type { Role } from '../../model/battle';
import { GROUND_BY_LETTER } from '../../model/board';
import type { Board, Square, SquareGround } from '../../model/board';

export type GroundRows = Pick<Board, 'ground'>;

export function groundAt({ ground }: GroundRows, [x, y]: Square): SquareGround {
  return GROUND_BY_LETTER[(ground[y]?.[x] ?? '.') as keyof typeof GROUND_BY_LETTER];
}

export function letterOf(ground: SquareGround): string {
  return Object.entries(GROUND_BY_LETTER).find(([, each]) => each === ground)?.[0] ?? '.';
}

export function isCover(ground: SquareGround): boolean {
  return ground !== 'open' && ground !== 'marsh';
}

export function allSquares({ ground: { length } }: GroundRows): Square[] {
  return Array.from({ length: length * length }, (_, index) => [
    index % length,
    Math.floor(index / length),
  ]);
}

export function squareIndex({ ground }: GroundRows, [x, y]: Square): number {
  return y * ground.length + x;
}

export function isOnBoard({ ground: { length } }: GroundRows, [x, y]: Square): boolean {
  return x >= 0 && y >= 0 && x < length && y < length;
}

export function sameSquare(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

/** A diagonal is one step. */
export function stepsBetween(a: Square, b: Square): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

// Straight steps come before diagonal ones, so that a straight move wins a tie.
// prettier-ignore
const STEPS: Square[] = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

export function adjoining(board: GroundRows, [x, y]: Square): Square[] {
  return STEPS.map(([right, down]): Square => [x + right, y + down]).filter((square) =>
    isOnBoard(board, square),
  );
}

/** The squares that a straight line passes, without its ends. */
export function squaresBetween(a: Square, b: Square): Square[] {
  const steps = stepsBetween(a, b);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(a[axis] + ((b[axis] - a[axis]) * step) / steps);
  return Array.from({ length: Math.max(0, steps - 1) }, (_, index) => [
    along(0, index + 1),
    along(1, index + 1),
  ]);
}

export function inSight(board: GroundRows, a: Square, b: Square): boolean {
  return squaresBetween(a, b).every((square) => !isCover(groundAt(board, square)));
}

/** How far a square lies from a side's own edge. */
export function depthOf({ ground }: GroundRows, side: Role, [, y]: Square): number {
  return side === 'defender' ? y : ground.length - 1 - y;
}

/** `3.1`: its column and its row. */
export function squareName([x, y]: Square): string {
  return `${x + 1}.${y + 1}`;
}

/**
 * The squares that can be reached within a budget, keyed by index. `leastCost` is the cheapest
 * possible step, and only saves searching.
 */
export function squaresWithin(
  board: GroundRows,
  from: Square,
  budget: number,
  cost: (from: Square, to: Square) => number,
  leastCost: number = 0,
): Map<number, { square: Square; spent: number }> {
  const best = new Map([[squareIndex(board, from), { square: from, spent: 0 }]]);
  const queue = [...best.values()];
  for (const here of queue) {
    if (here.spent + leastCost > budget) continue;
    for (const square of adjoining(board, here.square)) {
      const spent = here.spent + cost(here.square, square);
      if (spent > budget || spent >= (best.get(squareIndex(board, square))?.spent ?? Infinity))
        continue;
      best.set(squareIndex(board, square), { square, spent });
      queue.push({ square, spent });
    }
  }
  return best;
}
