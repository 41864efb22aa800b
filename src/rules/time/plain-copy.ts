import { current } from 'immer';
import { sharing } from '../../util';
import type { Campaign } from '../model/campaign';

/** Several times quicker than `structuredClone`, and its lists are quicker to read. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return [...(value as unknown[])].map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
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

/** The new value, made of the old one's objects wherever nothing changed, so that undo steps go on sharing them. */
function shared<Value>(before: Value | undefined, after: Value): Value {
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return after;
  if (Array.isArray(after)) {
    const old = before as unknown[];
    return sharing(
      old,
      after.map((item: unknown, index) => shared(old[index], item)),
    ) as Value;
  }
  let [made, same, fields] = [after, true, 0];
  for (const key in after) {
    const part = typeof after[key] === 'object' ? shared(before[key], after[key]) : after[key];
    if (part !== after[key]) (made = made === after ? { ...after } : made)[key] = part;
    same &&= part === before[key];
    fields++;
  }
  return same && fields === Object.keys(before).length ? before : made;
}

function sharingItems<Item extends { id: string }>(before: Item[], after: Item[]): Item[] {
  const old = new Map(before.map((item) => [item.id, item]));
  return sharing(
    before,
    after.map((item) => shared(old.get(item.id), item)),
  );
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
    spent: shared(before.spent, copy.spent),
    stragglers: shared(before.stragglers, copy.stragglers),
  });
}
