import { current } from 'immer';
import { isEqual, sharing } from '../lists';
import type { Campaign } from '../model/campaign';

/** Several times quicker than `structuredClone`, and its lists are quicker to read. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** A copy that rules may change in place. What time never changes in place is shared with the original. */
export function plainCopy(campaign: Campaign): Campaign {
  const { map, settings, journal, chronicle, knowledge, ...changing } = campaign;
  return {
    ...copyOf(changing),
    map,
    settings,
    journal,
    knowledge,
    chronicle: [...chronicle],
  };
}

/** Keeps the old objects wherever nothing changed, so that undo steps go on sharing them. */
function sharingItems<Item extends { id: string }>(before: Item[], after: Item[]): Item[] {
  const old = new Map(before.map((item) => [item.id, item]));
  const items = after.map((item) => {
    const was = old.get(item.id);
    return was && isEqual(was, item) ? was : item;
  });
  return sharing(before, items);
}

/** A long advance reads too much to pay for Immer's proxies, so it works on a plain copy. */
export function onPlainCopy(draft: Campaign, work: (copy: Campaign) => void): void {
  const before = current(draft);
  const copy = plainCopy(before);
  work(copy);
  Object.assign(draft, copy, {
    factions: sharingItems(before.factions, copy.factions),
    towns: sharingItems(before.towns, copy.towns),
    units: sharingItems(before.units, copy.units),
    events: sharingItems(before.events, copy.events),
  });
}
