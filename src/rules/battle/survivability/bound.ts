import { enemyOf, ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import { note } from '../board/checks';
import { movesTo } from '../board/commander';
import { mark, reachOf, setMarks, stands } from '../board/pieces';
import type { Standing } from '../board/pieces';
import type { Option, Phase } from '../board/rules';
import { deploy } from '../board/set-up';
import { squareName } from '../board/squares';
import { drawStrike } from './cards';
import { assaults, inRange, shots, strikeAt, testTheHit } from './fire';
import type { Key, SurvivalField } from './numbers';
import { sfOf } from './sheet';

function moves(field: SurvivalField, piece: Standing): Option[] {
  const squares = reachOf(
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
      note(field, piece.side, `${piece.name} moves to ${squareName(to)}.`);
    },
  );
}

/** A phase in which each element of these sides acts once. */
function actionPhase(name: string, sides: readonly Role[], options: typeof moves): Phase<Key> {
  return {
    name,
    begin: (field) =>
      field.board.pieces.forEach((piece) => setMarks(piece, { acted: 0, sf: sfOf(field, piece) })),
    options: (field, piece) =>
      stands(piece) && sides.includes(piece.side) && mark(piece, 'acted') === 0
        ? options(field, piece)
        : [],
    end: testTheHit,
  };
}

/** A phase in which a card is drawn, and may give one side a strike. */
function strikePhase(name: string, deck: string): Phase<Key> {
  return {
    name,
    begin(field) {
      const side = drawStrike(field, deck);
      if (side) field.board[side].ownPoints = 1;
    },
    options: (field, piece) => (stands(piece) ? strikeAt(field, piece, deck) : []),
    end(field) {
      for (const side of ROLES) field.board[side].ownPoints = 0;
      testTheHit(field);
    },
  };
}

/** A bound is this system's turn. Each side is active for half of it. */
function halfBound(active: Role): Phase<Key>[] {
  return [
    actionPhase(`The ${active}s move`, [active], moves),
    strikePhase('Air strike', 'air'),
    actionPhase(`The ${enemyOf(active)}s’ opportunity fire`, [enemyOf(active)], shots),
    actionPhase('Simultaneous fire', ROLES, shots),
    strikePhase('Artillery support', 'artillery'),
    actionPhase(`The ${active}s’ close assault`, [active], assaults),
  ];
}

/** The day that a bound is in, and its place in that day, both from 0. */
export function clockOf({ board, n }: SurvivalField): { day: number; bound: number } {
  const [past, aDay] = [Math.max(0, board.turn - 1), Math.max(1, n.boundsADay)];
  return { day: Math.floor(past / aDay), bound: past % aDay };
}

/** This phase is played only before the first bound of each day after the first. */
const NIGHT: Phase<Key> = {
  name: 'Night: the sides part, and reserves may join',
  skipped: (field) => clockOf(field).day === 0 || clockOf(field).bound > 0,
  begin(field) {
    note(field, null, 'The sides part for the night.');
    deploy(field, field.board.pieces.filter(stands));
  },
  reserves: true,
};

export const BOUND = [NIGHT, ...ROLES.flatMap(halfBound)];
