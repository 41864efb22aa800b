import { enemyOf, ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import { addToLog } from '../board/checks';
import { movesTo } from '../board/commander';
import { markOf, reachableSquares, setMarks, isPlacedPiece } from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import type { BoardOption, BoardPhase } from '../board/rules';
import { deploy } from '../board/deployment';
import { squareName } from '../board/squares';
import { drawStrike } from './cards';
import { assaultOptions, inRange, fireOptions, strikeOptions, testMoraleOfHitPieces } from './fire';
import type { SurvivabilityKey, SurvivabilityBattlefield } from './numbers';
import { sfOf } from './boxes';

function moves(field: SurvivabilityBattlefield, piece: PlacedPiece): BoardOption[] {
  const squares = reachableSquares(
    field,
    piece,
    piece.rides === 'foot' ? field.n.footMove : field.n.otherMove,
  );
  return movesTo(
    field,
    piece,
    squares,
    (from, { at }) => inRange(field, piece, from, at),
    (to) => {
      Object.assign(piece, { at: to });
      setMarks(piece, { acted: 1 });
      addToLog(field, piece.side, `${piece.name} moves to ${squareName(to)}.`);
    },
  );
}

/** A phase in which each element of these sides acts once. */
function actionPhase(
  name: string,
  sides: readonly Role[],
  options: typeof moves,
): BoardPhase<SurvivabilityKey> {
  return {
    name,
    begin: (field) =>
      field.board.pieces.forEach((piece) => setMarks(piece, { acted: 0, sf: sfOf(field, piece) })),
    options: (field, piece) =>
      isPlacedPiece(piece) && sides.includes(piece.side) && markOf(piece, 'acted') === 0
        ? options(field, piece)
        : [],
    end: testMoraleOfHitPieces,
  };
}

/** A phase in which a card is drawn, and may give one side a strike. */
function strikePhase(name: string, deck: string): BoardPhase<SurvivabilityKey> {
  return {
    name,
    begin(field) {
      const side = drawStrike(field, deck);
      if (side) field.board[side].ownPoints = 1;
    },
    options: (field, piece) => (isPlacedPiece(piece) ? strikeOptions(field, piece, deck) : []),
    end(field) {
      for (const side of ROLES) field.board[side].ownPoints = 0;
      testMoraleOfHitPieces(field);
    },
  };
}

/** A bound is this system's turn. Each side is active for half of it. */
function halfBound(active: Role): BoardPhase<SurvivabilityKey>[] {
  return [
    actionPhase(`The ${active}s move`, [active], moves),
    strikePhase('Air strike', 'air'),
    actionPhase(`The ${enemyOf(active)}s’ opportunity fire`, [enemyOf(active)], fireOptions),
    actionPhase('Simultaneous fire', ROLES, fireOptions),
    strikePhase('Artillery support', 'artillery'),
    actionPhase(`The ${active}s’ close assault`, [active], assaultOptions),
  ];
}

/** The day that a bound is in, and its place in that day, both from 0. */
export function clockOf({ board, n }: SurvivabilityBattlefield): { day: number; bound: number } {
  const [past, aDay] = [Math.max(0, board.turn - 1), Math.max(1, n.boundsADay)];
  return { day: Math.floor(past / aDay), bound: past % aDay };
}

/** This phase is played only before the first bound of each day after the first. */
const NIGHT: BoardPhase<SurvivabilityKey> = {
  name: 'Night: the sides part, and reserves may join',
  skipped: (field) => clockOf(field).day === 0 || clockOf(field).bound > 0,
  begin(field) {
    addToLog(field, null, 'The sides part for the night.');
    deploy(field, field.board.pieces.filter(isPlacedPiece));
  },
  reserves: true,
};

export const BOUND_PHASES = [NIGHT, ...ROLES.flatMap(halfBound)];
