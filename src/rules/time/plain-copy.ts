import { current } from 'immer';
import { deepCopy, expectChanges, reuseIfSame, shallowCopy } from '../../util';
import type { Campaign } from '../model/campaign';

/**
 * A copy that rules may change in place. The parts that an advance never changes in place are
 * shared with the original.
 */
export function plainCopy(campaign: Campaign): Campaign {
  const {
    map,
    settings,
    journal,
    chronicle,
    knowledge,
    couriers,
    retiredCodes,
    tables,
    ...changing
  } = campaign;
  const copy = shallowCopy({
    ...deepCopy(changing),
    map,
    settings,
    journal,
    knowledge,
    couriers,
    retiredCodes,
    tables,
    chronicle: [...chronicle],
  });
  expectChanges(copy);
  return copy;
}

/**
 * A value equal to `after` that reuses each unchanged object of `before`, so that undo steps keep
 * sharing them.
 */
function reuseUnchanged<Value>(before: Value | undefined, after: Value): Value {
  if (before === after) return after;
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return after;
  if (Array.isArray(after)) {
    const old = before as unknown[];
    return reuseIfSame(
      old,
      after.map((item: unknown, index) => reuseUnchanged(old[index], item)),
    ) as Value;
  }
  let [result, same, fields] = [after, true, 0];
  for (const key in after) {
    const part =
      typeof after[key] === 'object' ? reuseUnchanged(before[key], after[key]) : after[key];
    if (part !== after[key]) (result = result === after ? { ...after } : result)[key] = part;
    same &&= part === before[key];
    fields++;
  }
  return same && fields === Object.keys(before).length ? before : result;
}

function reuseUnchangedById<Item extends { id: string }>(before: Item[], after: Item[]): Item[] {
  const old = new Map(before.map((item) => [item.id, item]));
  return reuseIfSame(
    before,
    after.map((item) => reuseUnchanged(old.get(item.id), item)),
  );
}

/**
 * Runs `work` on a plain copy and writes the result to the draft. Immer's proxies are too slow for
 * a long advance.
 */
export function withPlainCopy(draft: Campaign, work: (copy: Campaign) => void): void {
  const before = current(draft);
  const copy = plainCopy(before);
  work(copy);
  Object.assign(draft, copy, {
    factions: reuseUnchangedById(before.factions, copy.factions),
    towns: reuseUnchangedById(before.towns, copy.towns),
    units: reuseUnchangedById(before.units, copy.units),
    events: reuseUnchangedById(before.events, copy.events),
    turn: reuseUnchanged(before.turn, copy.turn),
    party: reuseUnchanged(before.party, copy.party),
    spent: reuseUnchanged(before.spent, copy.spent),
    stragglers: reuseUnchanged(before.stragglers, copy.stragglers),
  });
}
