import { sum } from '../../../util';
import type { Role } from '../../model/battle';
import { endingWhen } from '../board/endings';
import { allElements, markOf } from '../board/pieces';
import type { BoardRules } from '../board/rules';
import { BOUND_PHASES, clockOf } from './bound';
import { drawPersonality } from './cards';
import { SURVIVABILITY_NUMBERS } from './numbers';
import type { SurvivabilityKey, SurvivabilityBattlefield } from './numbers';
import { boxesOf } from './boxes';

function isBroken(field: SurvivabilityBattlefield, side: Role): boolean {
  const elements = allElements(field.board, side);
  return (
    field.n.breaksAtOneIn * sum(elements, (element) => markOf(element, 'boxes')) >=
    boxesOf(field) * elements.length
  );
}

export const SURVIVABILITY: BoardRules<SurvivabilityKey> = {
  name: 'Survivability',
  numbers: SURVIVABILITY_NUMBERS,
  equip(field, elements) {
    for (const element of elements) drawPersonality(field, element);
    return elements;
  },
  phases: BOUND_PHASES,
  ending: (field, after) =>
    after === 'turn'
      ? endingWhen((side) => isBroken(field, side), 'fall back', field.board.turn >= field.n.bounds)
      : null,
  elementLoss: (field, element) => ({
    loss: (100 * markOf(element, 'boxes')) / boxesOf(field),
    weight: 1,
  }),
  hours: (field) => 24 * clockOf(field).day + field.n.boundHours * (clockOf(field).bound + 1),
  words: async () => (await import('./words')).SURVIVABILITY_WORDS,
};
