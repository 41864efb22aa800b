import { ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Piece } from '../../model/board';
import { endingByHalves } from '../board/endings';
import {
  limberTag,
  markOf,
  setMarks,
  isPlacedPiece,
  newTrainPiece,
  traitsOf,
  unitLetter,
  unitOf,
} from '../board/pieces';
import type { BoardRules, BoardPhase } from '../board/rules';
import { actionOptions } from './actions';
import { armOf } from './arms';
import { rally } from './combat';
import { passPipOptions, rollForBrigades, rollForDivision } from './pips';
import { COHESION_NUMBERS } from './numbers';
import type { CohesionBattlefield, CohesionKey } from './numbers';
import { assignCv, restOvernight } from './cv';

/** By default each battery has a limber, and each brigade a wagon. An infantry brigade may have one battery attached. */
function equip(field: CohesionBattlefield, elements: Piece[]): Piece[] {
  for (const element of elements) assignCv(field, element);
  const batteries = elements.filter((element) => armOf(element) === 'battery');
  const attached = batteries.find((battery) => traitsOf(field, battery).attached === true);
  if (attached && elements.some(({ kind }) => kind === 'infantry'))
    setMarks(attached, { attached: 1 });

  const train = (owner: Piece, kind: 'wagon' | 'limber', tag: string): Piece => ({
    ...newTrainPiece(owner, kind, tag),
    marks: { cv: markOf(owner, 'cv') },
  });
  return [
    ...elements,
    ...batteries
      .filter((battery) => traitsOf(field, battery).limber !== false)
      .map((battery) => train(battery, 'limber', limberTag(battery.tag))),
    ...elements
      .slice(0, 1)
      .filter((first) => unitOf(field, first).traits.wagon !== false)
      .map((first) => train(first, 'wagon', unitLetter(first))),
  ];
}

function endTurn(field: CohesionBattlefield, side: Role): void {
  const { board } = field;
  for (const piece of board.pieces.filter((each) => each.side === side)) {
    rally(field, piece);
    setMarks(piece, {
      activated: 0,
      actions: 0,
      silenced: Math.max(0, markOf(piece, 'silenced') - 1),
    });
  }
  board[side].points.fill(0);
  board[side].ownPoints = 0;
}

function turnOf(side: Role): BoardPhase<CohesionKey>[] {
  return [
    {
      name: `The ${side}s’ division passes pips`,
      begin: (field) => rollForDivision(field, side),
      options: (field, piece) => (piece.side === side ? passPipOptions(field, piece) : []),
    },
    {
      name: `The ${side}s act`,
      begin: (field) => rollForBrigades(field, side),
      options: (field, piece) =>
        piece.side === side && isPlacedPiece(piece) ? actionOptions(field, piece) : [],
      end: (field) => endTurn(field, side),
    },
  ];
}

export const COHESION: BoardRules<CohesionKey> = {
  name: 'Cohesion',
  numbers: COHESION_NUMBERS,
  equip,
  phases: ROLES.flatMap(turnOf),
  ending: ({ board, n }, after) =>
    endingByHalves(board, 'retreat', after === 'turn' && board.turn >= n.turns),
  elementLoss: ({ n }, element) => ({
    loss: isPlacedPiece(element) ? n.lossAStep * markOf(element, 'steps') : n.lossIfGone,
    traits: { fatigue: markOf(element, 'fresh') - markOf(element, 'cv') },
  }),
  hours: ({ board, n }) => (board.turn * n.turnMinutes) / 60,
  night: restOvernight,
  words: async () => (await import('./words')).COHESION_WORDS,
};
