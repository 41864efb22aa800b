import type { Piece, Square } from '../../model/board';
import { rollCheck, addToLog } from '../board/checks';
import { movesTo, CERTAIN_HIT_WORTH } from '../board/commander';
import type { CanAttack } from '../board/commander';
import {
  isElement,
  markOf,
  nearestRoom,
  piecesAt,
  reachableSquares,
  sameUnit,
  setMarks,
  isPlacedPiece,
} from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import type { BoardOption } from '../board/rules';
import { squareName, stepsBetween } from '../board/squares';
import { cpOf, inRange } from './hits';
import { factorOf } from './numbers';
import type { CorpsBattlefield } from './numbers';
import { sectorCost } from './sectors';

/**
 * Taken off a rush's worth, so that the automatic commander rushes only to bring an element into
 * the fight.
 */
const RUSH_COST = 4;

/**
 * Moves a piece. An element overruns any enemy HQ in the square, which loses its command points.
 */
export function enterSquare(field: CorpsBattlefield, piece: Piece, to: Square): void {
  const { board } = field;
  piece.at = to;
  addToLog(field, piece.side, `${piece.name} moves to ${squareName(to)}.`);
  for (const hq of piecesAt(board, to).filter(
    ({ side }) => side !== piece.side && isElement(piece),
  )) {
    Object.assign(hq, { at: null });
    board[hq.side].points[hq.unit] = 0;
    addToLog(field, hq.side, `${hq.name} is overrun.`);
  }
}

function hqOf({ board }: CorpsBattlefield, piece: Piece): PlacedPiece | undefined {
  return board.pieces
    .filter(isPlacedPiece)
    .find((each) => each.kind === 'hq' && sameUnit(each, piece));
}

export function rollToRecover(
  field: CorpsBattlefield,
  piece: Piece,
  what: string,
  outcomes: [string, string],
): boolean {
  return rollCheck(field, {
    side: piece.side,
    what: `${piece.name} ${what}`,
    die: 'D10',
    needs: [[cpOf(field, piece), 'CP']],
    outcomes,
  });
}

export function moveOptions(field: CorpsBattlefield, piece: Piece): BoardOption[] {
  const { board, n } = field;
  const { points } = board[piece.side];
  const left = points[piece.unit] ?? 0;
  const spendPoint = (): void => void (points[piece.unit] = left - 1);

  if (!isPlacedPiece(piece)) {
    const hq = hqOf(field, piece);
    if (!hq || left === 0) return [];
    const run = (): void => {
      spendPoint();
      if (
        rollToRecover(field, piece, 'tries to recover', [
          'it re-forms at its HQ',
          'it stays dispersed',
        ])
      )
        Object.assign(piece, { at: nearestRoom(field, piece, hq.at) ?? null, marks: { moved: 1 } });
    };
    return [
      {
        do: 'recover',
        label: `Try to recover it, on ${cpOf(field, piece)} or less (1 point)`,
        worth: CERTAIN_HIT_WORTH,
        run,
      },
    ];
  }

  const reaches: CanAttack = (from, { at }) =>
    factorOf(field, piece, 'range') > 0
      ? inRange(field, piece, from, at)
      : stepsBetween(from, at) === 1;
  if (markOf(piece, 'moved') === 0) {
    const squares =
      piece.rides === 'motor'
        ? reachableSquares(field, piece, n.sectorMove, sectorCost(board))
        : reachableSquares(field, piece, n.footMove);
    return movesTo(field, piece, squares, reaches, (to) => {
      setMarks(piece, { moved: 1 });
      enterSquare(field, piece, to);
    });
  }
  const rush = (to: Square): void => {
    spendPoint();
    addToLog(field, piece.side, `${piece.name} is rushed, for a command point.`);
    enterSquare(field, piece, to);
  };
  return movesTo(
    field,
    piece,
    left > 0 && isElement(piece) ? reachableSquares(field, piece, 1) : [],
    reaches,
    rush,
    'rush',
  ).map((option) => ({ ...option, worth: option.worth - RUSH_COST }));
}
