import type { NumberPath } from './setting-labels';

const NEW_RECRUITS = 'Men who have joined already keep their morale.';
const NEW_COMMANDERS = 'Units keep the mutiny factor that their present commanders gave them.';

/**
 * What a change leaves as it is, for each setting whose effect is stored in a unit, town or hex.
 * Every other setting is read whenever its rule applies, so it reaches all units at once.
 */
export const SETTING_REACH: Partial<Record<NumberPath, string>> = {
  'recruitMorale.volunteers': NEW_RECRUITS,
  'recruitMorale.pressed': NEW_RECRUITS,
  'recruitMorale.rebels': 'Risings that have begun keep their morale.',
  supplyDays:
    'A lower number cuts all stocks at once. A higher one fills a unit when it is next fed.',
  spentDays: 'Hexes that are spent already keep their dates.',
  draftMonths: 'Drafts that have been taken keep their dates.',
  illTreatmentMonths: 'Towns that are ill treated already keep their dates.',
  stragglerPercent: 'Stragglers who are on the map already stay as many as they are.',
  'recruitMorale.stragglers': NEW_RECRUITS,
  mutinyPerMorale: 'Only for new units. The others keep their factor and its ceiling.',
  poorCcr: NEW_COMMANDERS,
  'mutinyPenalties.commander': NEW_COMMANDERS,
  'mutinyRewards.commander': NEW_COMMANDERS,
  refusalDays: 'Units that are refusing already keep the day of their next roll.',
};
