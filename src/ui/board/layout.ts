import type { Point } from '../../hex';
import { groupBy } from '../../util';
import { isElement } from '../../rules';
import type { Piece, Square } from '../../rules';

/** The width of a square and of a counter, in SVG units. */
export const [SQUARE, COUNTER] = [120, 52];

export function middleOf([x, y]: Square): Point {
  return { x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE };
}

export interface CounterPlace extends Point {
  scale: number;
}

/**
 * Each counter's place, by tag. Counters form rows in their square and shrink as it fills, with
 * elements nearest the enemy.
 */
export function placesOf(pieces: Piece[]): Map<string, CounterPlace> {
  const squares = groupBy(
    pieces.filter(({ at }) => at),
    ({ at }) => String(at),
  );
  return new Map(
    [...squares.values()].flatMap((all) => {
      const here = [...all.filter(isElement), ...all.filter((piece) => !isElement(piece))];
      const across = Math.ceil(Math.sqrt(here.length));
      const pitch = Math.min(across > 1 ? 0.93 * COUNTER : 1.1 * COUNTER, (SQUARE - 6) / across);
      const rows = Math.ceil(here.length / across);
      return here.map((piece, index): [string, CounterPlace] => {
        const [row, middle] = [Math.floor(index / across), middleOf(piece.at as Square)];
        const inRow = Math.min(across, here.length - row * across);
        const down = (row - (rows - 1) / 2) * pitch * (piece.side === 'attacker' ? 1 : -1);
        const scale = ((isElement(piece) ? 0.9 : 0.74) * pitch) / COUNTER;
        return [
          piece.tag,
          { x: middle.x + ((index % across) - (inRow - 1) / 2) * pitch, y: middle.y + down, scale },
        ];
      });
    }),
  );
}
