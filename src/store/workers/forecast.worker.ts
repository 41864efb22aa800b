import { expose } from 'comlink';
import { freeze } from 'immer';
import { engagementOf, forecasts, lookAhead } from '../../rules';
import type {
  BattleTerms,
  Campaign,
  ForecastProgress,
  ForecastQuestion,
  LookAhead,
} from '../../rules';

// A thousand trial battles, or two months of a large war, take seconds and would freeze the page.

let batches: Iterator<ForecastProgress> | undefined;
let reports: Iterator<LookAhead> | undefined;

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
  /** Starts a look-ahead, in place of any that is under way. */
  startLookAhead(campaign: Campaign): void {
    reports = lookAhead(campaign);
  },
  /** Plays the next few days. Null once the look-ahead is complete. */
  lookFurther(): LookAhead | null {
    const report = reports?.next();
    return report && !report.done ? report.value : null;
  },
};

export type ForecastApi = typeof api;

expose(api);
