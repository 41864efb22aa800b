import type { Role } from '../../model/battle';
import { ROLES } from '../../model/battle';
import { endingByHalves, isHalfGone } from '../board/endings';
import { isPlacedPiece, newTrainPiece, unitLetter } from '../board/pieces';
import type { BoardRules, BoardPhase, Withdrawals } from '../board/rules';
import { attackOptions } from './attacks';
import { moveOptions, rollToRecover } from './moves';
import { CORPS_NUMBERS } from './numbers';
import type { CorpsBattlefield, CorpsKey } from './numbers';

/** Each HQ that has not been overrun has its commander's CCR in command points. */
function beginTurn({ board, units }: CorpsBattlefield, side: Role): void {
  for (const piece of board.pieces.filter((each) => each.side === side)) {
    piece.marks = {};
    if (piece.kind === 'hq')
      board[side].points[piece.unit] = isPlacedPiece(piece)
        ? (units[side][piece.unit]?.commander.ccr ?? 0)
        : 0;
  }
}

function turnOf(side: Role): BoardPhase<CorpsKey>[] {
  return [
    {
      name: `The ${side}s move`,
      begin: (field) => beginTurn(field, side),
      options: (field, piece) => (piece.side === side ? moveOptions(field, piece) : []),
      end: ({ board }) => board[side].points.fill(0),
    },
    {
      name: `The ${side}s fire and assault`,
      options: (field, piece) =>
        piece.side === side && isPlacedPiece(piece) ? attackOptions(field, piece) : [],
    },
  ];
}

/**
 * A side's losses are checked only after its own move, when its HQs have had a chance to recover
 * dispersed elements.
 */
function ending(
  { board, n }: CorpsBattlefield,
  after: 'order' | 'phase' | 'turn',
): Withdrawals | null {
  const moved = after === 'phase' ? ROLES[board.phase / 2] : undefined;
  const timeIsUp = after === 'turn' && board.turn >= n.turns;
  return timeIsUp || (moved && isHalfGone(board, moved))
    ? endingByHalves(board, 'fall back', timeIsUp)
    : null;
}

export const CORPS: BoardRules<CorpsKey> = {
  name: 'Corps',
  numbers: CORPS_NUMBERS,
  equip: (_, elements) => [
    ...elements,
    ...elements.slice(0, 1).map((first) => newTrainPiece(first, 'hq', unitLetter(first))),
  ],
  phases: ROLES.flatMap(turnOf),
  ending,
  elementLoss(field, element) {
    const lost =
      !isPlacedPiece(element) &&
      !rollToRecover(field, element, 'makes its last recovery roll', ['recovered', 'lost']);
    return { loss: lost ? 100 : 0, lost };
  },
  hours: ({ board }) => board.turn,
  words: async () => (await import('./words')).CORPS_WORDS,
};
