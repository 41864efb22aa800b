import type { Campaign } from '../rules';
import { applyPatch, patchBetween, reuseIfSame } from '../util';
import type { Patch } from '../util';
import { newId, readTransaction } from './database';
import type { WriteTransaction } from './database';
import { packedDays, unpackDays } from './packed-history';
import type { HistoryDay, HistoryField, PackedDays } from './packed-history';

// Undo steps are saved in the same transaction as their campaign. Each is stored as its difference
// from its neighbour, the step that is one nearer to the campaign.

/** Each stack has the step nearest the campaign last. */
export interface UndoStacks<Step> {
  past: Step[];
  future: Step[];
}

/** A list of days: so many from the start of the neighbour's, and then others. */
interface HistoryDifference {
  shared: number;
  rest: PackedDays;
}

interface Difference extends Record<HistoryField, HistoryDifference> {
  /** For all but the history. */
  patch: Patch;
}

export interface StoredStep {
  difference: Difference;
  /** The step's other fields, which storage does not look into. */
  details: object;
}

function differenceOf(campaign: Campaign, neighbour: Campaign): Difference {
  function differenceIn(field: HistoryField): HistoryDifference {
    const days = campaign[field];
    const firstOwn = days.findIndex((day, index) => day !== neighbour[field][index]);
    const shared = firstOwn < 0 ? days.length : firstOwn;
    return { shared, rest: packedDays(days.slice(shared)) };
  }
  const { journal, chronicle } = neighbour;
  return {
    patch: patchBetween(neighbour, { ...campaign, journal, chronicle }),
    journal: differenceIn('journal'),
    chronicle: differenceIn('chronicle'),
  };
}

/** A step's campaign, of which only the history has been checked. Throws if it is damaged. */
export function applyDifference(neighbour: Campaign, difference: Difference): Campaign {
  function daysOf(field: HistoryField): HistoryDay[] {
    const { shared, rest } = difference[field];
    const [start, own] = [neighbour[field].slice(0, shared), unpackDays(field, rest)];
    if (start.length !== shared || !own) throw new Error('An undo step’s history is damaged.');
    return reuseIfSame<HistoryDay>(neighbour[field], [...start, ...own]);
  }
  const patched = applyPatch(neighbour, difference.patch) as Campaign;
  return { ...patched, journal: daysOf('journal'), chronicle: daysOf('chronicle') } as Campaign;
}

/** Names each campaign object, so that a step that is already stored is recognised and not rewritten. */
const names = new WeakMap<Campaign, string>();

function nameOf(campaign: Campaign): string {
  const name = names.get(campaign) ?? newId();
  names.set(campaign, name);
  return name;
}

/** Replaces the steps under the keys `stored`, and returns the new keys. */
export async function writeUndoSteps(
  transaction: WriteTransaction,
  id: string,
  current: Campaign,
  steps: UndoStacks<{ campaign: Campaign }>,
  stored: UndoStacks<string> = { past: [], future: [] },
): Promise<UndoStacks<string>> {
  const store = transaction.objectStore('steps');
  const keys: UndoStacks<string> = { past: [], future: [] };
  for (const stack of ['past', 'future'] as const) {
    for (const [index, { campaign, ...details }] of steps[stack].entries()) {
      const neighbour = steps[stack][index + 1]?.campaign ?? current;
      const key = [stack, nameOf(campaign), nameOf(neighbour)].join(' ');
      keys[stack].push(key);
      if (!stored[stack].includes(key))
        await store.put({ difference: differenceOf(campaign, neighbour), details }, [id, key]);
    }
    for (const key of stored[stack]) if (!keys[stack].includes(key)) await store.delete([id, key]);
  }
  return keys;
}

/** The steps that were saved with this revision, unchecked. A missing one is undefined. */
export function loadUndoSteps(
  id: string,
  revision: number,
): Promise<UndoStacks<StoredStep | undefined>> {
  return readTransaction(async (transaction) => {
    const card = await transaction.objectStore('cards').get(id);
    const keys = card?.revision === revision ? card.steps : undefined;
    const read = (stack: string[] = []): Promise<(StoredStep | undefined)[]> =>
      Promise.all(stack.map((key) => transaction.objectStore('steps').get([id, key])));
    return { past: await read(keys?.past), future: await read(keys?.future) };
  });
}
