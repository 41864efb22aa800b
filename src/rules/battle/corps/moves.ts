import type { Piece, Square } from '../../model/board';
import { check, note } from '../board/checks';
import { movesTo, SURE_THING } from '../board/commander';
import type { Reaches } from '../board/commander';
import {
  isElement,
  mark,
  nearestRoom,
  piecesAt,
  reachOf,
  sameUnit,
  setMarks,
  stands,
} from '../board/pieces';
import type { Standing } from '../board/pieces';
import type { Option } from '../board/rules';
import { squareName, stepsBetween } from '../board/squares';
import { cpOf, inRange } from './hits';
import { factorOf } from './numbers';
import type { CorpsField } from './numbers';
import { bySectors } from './sectors';

/**
 * Taken off a rush's worth, so that the automatic commander rushes only to bring an element into
 * the fight.
 */
const RUSH_COST = 4;

/**
 * Moves a piece. An element overruns any enemy HQ in the square, which loses its command points.
 */
export function enter(field: CorpsField, piece: Piece, to: Square): void {
  const { board } = field;
  piece.at = to;
  note(field, piece.side, `${piece.name} moves to ${squareName(to)}.`);
  for (const hq of piecesAt(board, to).filter(
    ({ side }) => side !== piece.side && isElement(piece),
  )) {
    Object.assign(hq, { at: null });
    board[hq.side].points[hq.unit] = 0;
    note(field, hq.side, `${hq.name} is overrun.`);
  }
}

function hqOf({ board }: CorpsField, piece: Piece): Standing | undefined {
  return board.pieces.filter(stands).find((each) => each.kind === 'hq' && sameUnit(each, piece));
}

export function recovers(
  field: CorpsField,
  piece: Piece,
  what: string,
  outcomes: [string, string],
): boolean {
  return check(field, {
    side: piece.side,
    what: `${piece.name} ${what}`,
    die: 'D10',
    needs: [[cpOf(field, piece), 'CP']],
    outcomes,
  });
}

export function moves(field: CorpsField, piece: Piece): Option[] {
  const { board, n } = field;
  const { points } = board[piece.side];
  const left = points[piece.unit] ?? 0;
  const spendPoint = (): void => void (points[piece.unit] = left - 1);

  if (!stands(piece)) {
    const hq = hqOf(field, piece);
    if (!hq || left === 0) return [];
    const run = (): void => {
      spendPoint();
      if (
        recovers(field, piece, 'tries to recover', ['it re-forms at its HQ', 'it stays dispersed'])
      )
        Object.assign(piece, { at: nearestRoom(field, piece, hq.at) ?? null, marks: { moved: 1 } });
    };
    return [
      {
        do: 'recover',
        label: `Try to recover it, on ${cpOf(field, piece)} or less (1 point)`,
        worth: SURE_THING,
        run,
      },
    ];
  }

  const reaches: Reaches = (from, { at }) =>
    factorOf(field, piece, 'range') > 0
      ? inRange(field, piece, from, at)
      : stepsBetween(from, at) === 1;
  if (mark(piece, 'moved') === 0) {
    const squares =
      piece.rides === 'motor'
        ? reachOf(field, piece, n.sectorMove, bySectors(board))
        : reachOf(field, piece, n.footMove);
    return movesTo(field, piece, squares, reaches, (to) => {
      setMarks(piece, { moved: 1 });
      enter(field, piece, to);
    });
  }
  const rush = (to: Square): void => {
    spendPoint();
    note(field, piece.side, `${piece.name} is rushed, for a command point.`);
    enter(field, piece, to);
  };
  return movesTo(
    field,
    piece,
    left > 0 && isElement(piece) ? reachOf(field, piece, 1) : [],
    reaches,
    rush,
    'rush',
  ).map((option) => ({ ...option, worth: option.worth - RUSH_COST }));
}
