import type { Campaign } from '../rules';
import { newId, readTransaction } from './database';
import type { WriteTransaction } from './database';

// Undo steps are saved in the same transaction as their campaign. Each is stored as its difference
// from its neighbour, the step that is one nearer to the campaign.

/** Each stack has the step nearest the campaign last. */
export interface UndoStacks<Step> {
  past: Step[];
  future: Step[];
}

/** For each field that differs: its value or, for a list, its items. A number is an index into the neighbour's list. */
export type Difference = Record<string, { value: unknown } | { items: unknown[] }>;

export interface StoredStep {
  difference: Difference;
  /** The step's other fields, which storage does not look into. */
  details: object;
}

function differenceOf(campaign: Campaign, neighbour: Campaign): Difference {
  const difference: Difference = {};
  for (const field of Object.keys(campaign) as (keyof Campaign)[]) {
    const [value, other]: unknown[] = [campaign[field], neighbour[field]];
    if (value === other) continue;
    if (Array.isArray(value) && Array.isArray(other)) {
      const indexes = new Map<unknown, number>(other.map((item, index) => [item, index]));
      difference[field] = { items: value.map((item: unknown) => indexes.get(item) ?? item) };
    } else {
      difference[field] = { value };
    }
  }
  return difference;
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
