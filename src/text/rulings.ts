import type { Ruling } from '../rules';
import type { Chapter } from './rulebook';

/** The label of each ruling that can be switched off, by rulebook chapter. */
export const RULING_LABELS: Partial<Record<Chapter, Partial<Record<Ruling, string>>>> = {
  Towns: {
    takenOnEntry: 'A hostile town falls without an order to take it',
    passingThrough: 'Units that withdraw or only pass through take no town',
    comingOver: 'Occupied towns come over in time',
    illTreatmentLapses: 'Ill treatment lapses',
    risingPause: 'A town that has risen waits before it checks again',
    localLeaders: 'A rising’s leader is named from the town’s people',
    risingsGoHome: 'Risings go home',
  },
  'Not to the death': {
    slippingAway: 'Outmatched defenders may slip away',
    surrender: 'Hopeless defenders surrender',
    stragglers: 'Stragglers can be gathered, and disperse in time',
  },
};
