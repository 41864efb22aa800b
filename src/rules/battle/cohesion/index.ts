import { ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Piece } from '../../model/board';
import { endingByHalves } from '../board/endings';
import {
  limberTag,
  mark,
  setMarks,
  stands,
  trainFor,
  traitsOf,
  unitLetter,
  unitOf,
} from '../board/pieces';
import type { BoardRules, Phase } from '../board/rules';
import { actions } from './actions';
import { armOf } from './arms';
import { rally } from './combat';
import { passing, rollForBrigades, rollForDivision } from './command';
import { NUMBERS } from './numbers';
import type { CohesionField, Key } from './numbers';
import { rate, rest } from './value';

/** By default each battery has a limber, and each brigade a wagon. An infantry brigade may have one battery attached. */
function equip(field: CohesionField, elements: Piece[]): Piece[] {
  for (const element of elements) rate(field, element);
  const batteries = elements.filter((element) => armOf(element) === 'battery');
  const attached = batteries.find((battery) => traitsOf(field, battery).attached === true);
  if (attached && elements.some(({ kind }) => kind === 'infantry'))
    setMarks(attached, { attached: 1 });

  const train = (owner: Piece, kind: 'wagon' | 'limber', tag: string): Piece => ({
    ...trainFor(owner, kind, tag),
    marks: { cv: mark(owner, 'cv') },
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

function endTurn(field: CohesionField, side: Role): void {
  const { board } = field;
  for (const piece of board.pieces.filter((each) => each.side === side)) {
    rally(field, piece);
    setMarks(piece, {
      activated: 0,
      actions: 0,
      silenced: Math.max(0, mark(piece, 'silenced') - 1),
    });
  }
  board[side].points.fill(0);
  board[side].ownPoints = 0;
}

function turnOf(side: Role): Phase<Key>[] {
  return [
    {
      name: `The ${side}s’ division passes pips`,
      begin: (field) => rollForDivision(field, side),
      options: (field, piece) => (piece.side === side ? passing(field, piece) : []),
    },
    {
      name: `The ${side}s act`,
      begin: (field) => rollForBrigades(field, side),
      options: (field, piece) =>
        piece.side === side && stands(piece) ? actions(field, piece) : [],
      end: (field) => endTurn(field, side),
    },
  ];
}

export const COHESION: BoardRules<Key> = {
  name: 'Cohesion',
  numbers: NUMBERS,
  equip,
  phases: ROLES.flatMap(turnOf),
  ending: ({ board, n }, after) =>
    endingByHalves(board, 'retreat', after === 'turn' && board.turn >= n.turns),
  toll: ({ n }, element) => ({
    loss: stands(element) ? n.lossAStep * mark(element, 'steps') : n.lossIfGone,
    traits: { fatigue: mark(element, 'fresh') - mark(element, 'cv') },
  }),
  hours: ({ board, n }) => (board.turn * n.turnMinutes) / 60,
  night: rest,
  words: async () => (await import('./words')).WORDS,
};
