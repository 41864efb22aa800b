import { expose } from 'comlink';
import { freeze } from 'immer';
import { engagementOf, forecasts } from '../../rules';
import type { BattleTerms, Campaign, ForecastProgress, ForecastQuestion } from '../../rules';

// A thousand trial battles on a board take seconds, which would freeze the page.

let batches: Iterator<ForecastProgress> | undefined;

const api = {
  /** Starts a forecast, in place of any that is under way. */
  start(campaign: Campaign, terms: BattleTerms, question: ForecastQuestion): void {
    freeze(campaign, true);
    batches = forecasts(campaign, engagementOf(campaign, terms), question);
  },
  /** Fights the next batch of trials. Null once the forecast is complete. */
  next(): ForecastProgress | null {
    const batch = batches?.next();
    return batch && !batch.done ? batch.value : null;
  },
};

export type ForecastApi = typeof api;

expose(api);
