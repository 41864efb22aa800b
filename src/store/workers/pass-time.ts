import { freeze } from 'immer';
import { foldNights } from '../../rules';
import type { Campaign, Command, Outcome } from '../../rules';
import { yieldToBrowser } from '../../storage';
import type { Mirror } from './mirror';
import type { CampaignHistory } from './rules-api';
import { callRunner } from './rules-worker';

// Time passes in a worker that never gets the campaign's history, which may be hundreds of
// megabytes. It sends back only what it has added.

type Chronicle = Campaign['chronicle'];

const NIGHTS_BETWEEN_YIELDS = 32;
/** So many nights are left out of the cached fold, so that it outlasts a few undo steps. */
const UNDOABLE_NIGHTS = 16;

let cached: { nights: Chronicle; folded: Chronicle } = { nights: [], folded: [] };
/** The campaign whose recent history the worker has. A new worker has a new mirror, and none. */
const lastResults = new WeakMap<Mirror, Campaign>();

async function recentHistory({ journal, chronicle }: Campaign): Promise<CampaignHistory> {
  const isCached = cached.nights.every((night, index) => night === chronicle[index]);
  let [done, folded] = isCached ? [cached.nights.length, cached.folded] : [0, []];
  while (done + NIGHTS_BETWEEN_YIELDS + UNDOABLE_NIGHTS <= chronicle.length) {
    folded = foldNights([...folded, ...chronicle.slice(done, (done += NIGHTS_BETWEEN_YIELDS))]);
    await yieldToBrowser();
  }
  cached = { nights: chronicle.slice(0, done), folded };
  return {
    journal: journal.slice(-1),
    chronicle: foldNights([...folded, ...chronicle.slice(done)]),
  };
}

function withDays(journal: Campaign['journal'], added: Campaign['journal']): Campaign['journal'] {
  const [last, [first, ...later]] = [journal.at(-1), added];
  if (!first) return journal;
  if (last?.date !== first.date) return [...journal, ...added];
  const today = { ...last, entries: [...last.entries, ...first.entries] };
  return [...journal.slice(0, -1), today, ...later];
}

/**
 * `execute`, for a command that passes time. The result shares with `before` all that the command
 * left unchanged, as undo needs. A failure of the worker comes back as a refusal.
 */
export function executeInWorker(
  before: Campaign,
  command: Command,
  signal?: AbortSignal,
): Promise<Outcome> {
  const executed = callRunner(async (rules, mirror): Promise<Outcome> => {
    const recent = before === lastResults.get(mirror) ? undefined : await recentHistory(before);
    lastResults.delete(mirror);
    const outcome = await rules.passTime(mirror.send(before), command, recent);
    if (outcome.status !== 'done') return outcome;
    // In a large war, reading the message, applying it and drawing the result each take a while.
    await yieldToBrowser();
    const { patch, journal, chronicle } = outcome;
    const history = {
      journal: withDays(before.journal, journal),
      chronicle: chronicle.length > 0 ? [...before.chronicle, ...chronicle] : before.chronicle,
    };
    const campaign = freeze({ ...mirror.receive(patch), ...history }, true);
    lastResults.set(mirror, campaign);
    await yieldToBrowser();
    return { status: 'done', campaign, events: journal.flatMap(({ entries }) => entries) };
  }, signal);
  return executed.catch((error: Error) => ({
    status: 'refused',
    rule: null,
    reason: error.message,
  }));
}
