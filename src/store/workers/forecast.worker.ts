import { expose } from 'comlink';
import { freeze } from 'immer';
import { engagementOf, forecasts } from '../../rules';
import type { Campaign, Progress, Question, Terms } from '../../rules';

// A thousand trial battles on a board take seconds, which would freeze the page.

let batches: Iterator<Progress> | undefined;

const api = {
  /** Starts a forecast, in place of any that is under way. */
  start(campaign: Campaign, terms: Terms, question: Question): void {
    freeze(campaign, true);
    batches = forecasts(campaign, engagementOf(campaign, terms), question);
  },
  /** Fights the next batch of trials. Null once the forecast is complete. */
  next(): Progress | null {
    const batch = batches?.next();
    return batch && !batch.done ? batch.value : null;
  },
};

export type ForecastApi = typeof api;

expose(api);
