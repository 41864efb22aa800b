import { memo } from 'react';
import type { ReactElement } from 'react';
import { allSquares, groundAt, hashFraction, isOnBoard, squareName } from '../../rules';
import type { Board, BoardWords, Square, SquareGround } from '../../rules';
import styles from './Board.module.css';
import { SQUARE } from './layout';

/**
 * Each kind of ground's map symbol, centred on the origin: its path, how many fit across a square,
 * and whether it is filled.
 */
const SYMBOLS: Record<SquareGround, { path: string; across: number; filled?: boolean }> = {
  open: { path: 'M-2.5 2l-.8-4M.5 2l.3-4.6M3 2l1.2-3.4', across: 3 },
  wood: { path: 'M0 9V4M0 4a6.5 6.5 0 1 1 .1 0Z', across: 5, filled: true },
  village: { path: 'M-6.5-4h13v8h-13ZM2 4h4.5v4H2Z', across: 5, filled: true },
  mountain: {
    path: 'M-15 9L-2-11L5-1L8-4L17 9M-2-11L0-2L-2 3M2-1l1 6M9-1l0 6M12 4l0 4',
    across: 3,
  },
  marsh: { path: 'M-8 3H8M-4 6H5M0 3V-5M-2 3l-3-6M2 3l3-6', across: 4 },
};

function GroundSymbols({ square, ground }: { square: Square; ground: SquareGround }): ReactElement {
  const { path, across, filled } = SYMBOLS[ground];
  const pitch = (SQUARE - 12) / across;
  const jitter = (key: string): number => hashFraction(`${String(square)} ${key}`) - 0.5;
  const spots = Array.from({ length: across * across }, (_, index) => index).filter(
    (index) => jitter(`is ${index}`) > -0.32,
  );
  return (
    <g
      stroke={`var(--${ground}-mark)`}
      fill={filled ? `var(--${ground}-mark)` : 'none'}
      fillOpacity={0.7}
      strokeWidth={1.1}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {spots.map((index) => {
        // Houses are scattered less than other symbols, so that they line up in streets.
        const scatter = ground === 'village' ? 0.12 : 0.42;
        const [x, y] = [index % across, Math.floor(index / across)].map(
          (step, axis) => 6 + (step + 0.5 + scatter * jitter(`${axis} ${index}`)) * pitch,
        );
        const turned =
          ground === 'village'
            ? ` rotate(${Math.round(4 * jitter(`turn ${index}`)) * 90 + 16 * jitter('streets')})`
            : '';
        return <path key={index} d={path} transform={`translate(${x} ${y})${turned}`} />;
      })}
    </g>
  );
}

/** The edges between squares that lie in different regions. */
function borders(
  board: Pick<Board, 'ground'>,
  regionOf: NonNullable<BoardWords['regionOf']>,
): string {
  return allSquares(board)
    .flatMap(([x, y]) => {
      const differs = (other: Square): boolean =>
        isOnBoard(board, other) && regionOf(board, other) !== regionOf(board, [x, y]);
      const corner = `M${(x + 1) * SQUARE} ${(y + 1) * SQUARE}`;
      return [
        differs([x + 1, y]) ? `${corner}v${-SQUARE}` : '',
        differs([x, y + 1]) ? `${corner}h${-SQUARE}` : '',
      ];
    })
    .join('');
}

export const BoardGround = memo(function Ground({
  rows,
  regionOf,
}: {
  rows: string;
  regionOf: BoardWords['regionOf'];
}): ReactElement {
  const board = { ground: rows.split(' ') };
  const side = board.ground.length * SQUARE;
  return (
    <g aria-hidden>
      {allSquares(board).map((square) => (
        <g
          key={String(square)}
          transform={`translate(${square[0] * SQUARE} ${square[1] * SQUARE})`}
        >
          <rect
            width={SQUARE}
            height={SQUARE}
            fill={`var(--${groundAt(board, square)})`}
            stroke="var(--grid)"
            strokeWidth={0.8}
          />
          <GroundSymbols square={square} ground={groundAt(board, square)} />
          <text className={styles.name} x={3} y={9}>
            {squareName(square)}
          </text>
        </g>
      ))}
      {regionOf && (
        <path
          d={borders(board, regionOf)}
          stroke="var(--muted)"
          strokeOpacity={0.65}
          strokeWidth={2}
          strokeLinecap="square"
        />
      )}
      <rect width={side} height={side} fill="none" stroke="var(--muted)" strokeWidth={2} />
    </g>
  );
});
