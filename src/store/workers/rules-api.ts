import { freeze } from 'immer';
import {
  engagementOf,
  execute,
  foldNights,
  forecasts,
  lookAhead,
  previewPlan,
  requirePlaced,
  suggestPlans,
  unitById,
} from '../../rules';
import type {
  BattleTerms,
  Campaign,
  Command,
  ForecastProgress,
  ForecastQuestion,
  LookAhead,
  Outcome,
  Plan,
  PlanPreview,
} from '../../rules';
import type { Hex } from '../../hex';
import type { Patch } from '../../util';
import { Mirror } from './mirror';

// Whatever can take seconds, and would freeze the page. Each `patch` is from the page's mirror.

export type CampaignHistory = Pick<Campaign, 'journal' | 'chronicle'>;

/** A command that was done has a patch for the campaign, and what it added to the history. */
export type RunOutcome =
  Exclude<Outcome, { status: 'done' }> | ({ status: 'done'; patch: Patch } & CampaignHistory);

export function createRulesApi(): RulesApi {
  const mirror = new Mirror();
  let history: CampaignHistory = { journal: [], chronicle: [] };
  let batches: Iterator<ForecastProgress> | undefined;
  let reports: Iterator<LookAhead> | undefined;
  return {
    passTime(patch, command, recent = history) {
      history = recent;
      const outcome = execute(freeze({ ...mirror.receive(patch), ...history }, true), command);
      if (outcome.status !== 'done') return outcome;
      const { campaign } = outcome;
      const written = history.journal[0]?.entries.length ?? 0;
      const journal = campaign.journal
        .map((day, index) => (index === 0 ? { ...day, entries: day.entries.slice(written) } : day))
        .filter(({ entries }) => entries.length > 0);
      const chronicle = campaign.chronicle.slice(history.chronicle.length);
      history = { journal: campaign.journal.slice(-1), chronicle: foldNights(campaign.chronicle) };
      return { status: 'done', patch: mirror.send(campaign), journal, chronicle };
    },
    receive: (patch) => void mirror.receive(patch),
    suggestPlans(patch, code, goal) {
      const campaign = mirror.receive(patch);
      const unit = requirePlaced(unitById(campaign, code));
      return suggestPlans(campaign, unit, goal).map(({ route, ...plan }) => ({
        plan,
        preview: previewPlan(campaign, code, plan, route),
      }));
    },
    startForecast(patch, terms, question) {
      const campaign = mirror.receive(patch);
      batches = forecasts(campaign, engagementOf(campaign, terms), question);
    },
    forecastFurther: () => nextOf(batches),
    startLookAhead(patch) {
      reports = lookAhead(mirror.receive(patch));
    },
    lookFurther: () => nextOf(reports),
  };
}

export interface RulesApi {
  /**
   * Gives a command that passes time. `recent` is all that it reads of the history: the journal's
   * last day, and the chronicle folded into one night. Without it, the last command's is used.
   */
  passTime: (patch: Patch, command: Command, recent?: CampaignHistory) => RunOutcome;
  /** Only takes the campaign, so that the next call has less to wait for. */
  receive: (patch: Patch) => void;
  suggestPlans: (patch: Patch, unit: string, goal: Hex) => { plan: Plan; preview: PlanPreview }[];
  /** Starts a battle's forecast, in place of any that is under way. */
  startForecast: (patch: Patch, terms: BattleTerms, question: ForecastQuestion) => void;
  /** Fights the next batch of trials. Null once the forecast is complete. */
  forecastFurther: () => ForecastProgress | null;
  /** Starts a look-ahead, in place of any that is under way. */
  startLookAhead: (patch: Patch) => void;
  /** Plays the next few days. Null once the look-ahead is complete. */
  lookFurther: () => LookAhead | null;
}

function nextOf<Item>(items: Iterator<Item> | undefined): Item | null {
  const next = items?.next();
  return next && !next.done ? next.value : null;
}
