import { sum } from '../../../util';
import type { Role } from '../../model/battle';
import { endingWhen } from '../board/endings';
import { elementsOn, mark } from '../board/pieces';
import type { BoardRules } from '../board/rules';
import { BOUND, clockOf } from './bound';
import { drawPersonality } from './cards';
import { NUMBERS } from './numbers';
import type { Key, SurvivalField } from './numbers';
import { boxesOf } from './sheet';

function isBroken(field: SurvivalField, side: Role): boolean {
  const elements = elementsOn(field.board, side);
  return (
    field.n.breaksAtOneIn * sum(elements, (element) => mark(element, 'boxes')) >=
    boxesOf(field) * elements.length
  );
}

export const SURVIVABILITY: BoardRules<Key> = {
  name: 'Survivability',
  numbers: NUMBERS,
  equip(field, elements) {
    for (const element of elements) drawPersonality(field, element);
    return elements;
  },
  phases: BOUND,
  ending: (field, after) =>
    after === 'turn'
      ? endingWhen((side) => isBroken(field, side), 'fall back', field.board.turn >= field.n.bounds)
      : null,
  toll: (field, element) => ({ loss: (100 * mark(element, 'boxes')) / boxesOf(field), weight: 1 }),
  hours: (field) => 24 * clockOf(field).day + field.n.boundHours * (clockOf(field).bound + 1),
  words: async () => (await import('./words')).WORDS,
};
