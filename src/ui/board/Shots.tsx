import type { ReactElement } from 'react';
import type { Point } from '../../hex';
import { groupBy } from '../../util';
import { sameSquare } from '../../rules';
import type { Board, Square } from '../../rules';
import styles from './Board.module.css';
import { COUNTER, middleOf, placesOf, SQUARE } from './layout';

/**
 * An arrow for each attack in the log from `since` on: solid for a hit, dotted for a miss. Arrows
 * are curved, so that return fire does not overlap them.
 */
export function Shots({ board, since }: { board: Board; since: number }): ReactElement {
  const places = placesOf(board.pieces);
  const pointOf = (tag: string | null, square: Square): Point =>
    (board.pieces.some((piece) => piece.tag === tag && sameSquare(piece.at, square)) &&
      places.get(tag ?? '')) ||
    middleOf(square);
  const shots = groupBy(
    board.log.slice(since).flatMap(({ shot }) => shot ?? []),
    ({ by, at }) => `${by} ${at}`,
  );
  return (
    <g className={styles.shots} aria-hidden>
      {[...shots].map(([key, alike]) => {
        const [first] = alike;
        if (!first) return null;
        const to = pointOf(first.at, first.to);
        const from = first.from
          ? pointOf(first.by, first.from)
          : { x: to.x + 0.7 * SQUARE, y: to.y - 0.4 * SQUARE };
        const end = Math.hypot(to.x - from.x, to.y - from.y) - 0.55 * COUNTER;
        const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const [shaft, head] = [
          `M0 0Q${end / 2} ${end / 10} ${end} 3`,
          `M${end - 7} 0L${end} 3L${end - 5.5} 8.5`,
        ];
        const hit = alike.some((shot) => shot.hit);
        return (
          <g
            key={key}
            transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
            stroke={hit ? 'var(--danger)' : 'var(--muted)'}
            strokeWidth={2}
          >
            <path d={shaft + head} stroke="var(--halo)" strokeWidth={4.2} />
            <path d={shaft} strokeDasharray={hit ? undefined : '1.5 5'} />
            <path d={head} />
          </g>
        );
      })}
    </g>
  );
}
