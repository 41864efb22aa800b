import { current, isDraft } from 'immer';
import { forEachKeyInRange, hexKey, rangeFilter, sameHex } from '../hex';
import type { Grid, Hex } from '../hex';
import { groupBy, RecentCache } from '../util';

// An index of items by hex. A frozen list's index is always cached. Anyone may change a list that
// is not frozen, so its index is cached only within `withIndexes`.

interface Placeable {
  at: Hex | null;
}
type Placed<Item> = Item & { at: Hex };

type Indexes = RecentCache<object, { length: number; hexes: Map<number, unknown[]> }>;

const frozenIndexes: Indexes = new RecentCache(12);
let unfrozenIndexes: Indexes | undefined;

/** Indexes unfrozen lists too while `work` runs. It must move their items only with `setPlace`. */
export function withIndexes<Result>(work: () => Result): Result {
  if (unfrozenIndexes) return work();
  unfrozenIndexes = new RecentCache(12);
  try {
    return work();
  } finally {
    unfrozenIndexes = undefined;
  }
}

function cacheFor(items: Placeable[]): Indexes | undefined {
  return Object.isFrozen(items) ? frozenIndexes : unfrozenIndexes;
}

/**
 * The items in each hex, by hex key and in list order. For an Immer draft they are copies, so do
 * not change them.
 */
export function indexByHex<Item extends Placeable>(given: Item[]): Map<number, Placed<Item>[]> {
  const known = unfrozenIndexes?.get(given);
  if (known?.length === given.length) return known.hexes as Map<number, Placed<Item>[]>;
  const items = isDraft(given) ? (current(given as never) as Item[]) : given;
  const cache = cacheFor(items);
  let index = cache?.get(items);
  if (!index || index.length > items.length) {
    const placed = items.filter((item): item is Placed<Item> => item.at !== null);
    index = { length: items.length, hexes: groupBy(placed, ({ at }) => hexKey(at)) };
    cache?.set(items, index);
  }
  // A list is replaced when it loses an item, so one that has grown has new items only at its end.
  for (const item of items.slice(index.length)) {
    const key = item.at && hexKey(item.at);
    if (key !== null) index.hexes.set(key, [...(index.hexes.get(key) ?? []), item]);
  }
  index.length = items.length;
  return index.hexes as Map<number, Placed<Item>[]>;
}

/** A list's index, or null if that would not be cached: for one lookup, a scan is then quicker. */
function cachedIndex<Item extends Placeable>(items: Item[]): Map<number, Placed<Item>[]> | null {
  const known = unfrozenIndexes?.get(items);
  if (known?.length === items.length) return known.hexes as Map<number, Placed<Item>[]>;
  return !isDraft(items) && cacheFor(items) ? indexByHex(items) : null;
}

const NOTHING: readonly never[] = [];

export function itemsAt<Item extends Placeable>(items: Item[], hex: Hex): readonly Placed<Item>[] {
  const index = cachedIndex(items);
  if (!index) return items.filter((item): item is Placed<Item> => sameHex(item.at, hex));
  return index.get(hexKey(hex)) ?? NOTHING;
}

/** Looking up one hex takes about as long as testing this many items. */
const LOOKUP_COST = 4;

/** The items within `range` steps of a hex, in list order. */
export function itemsNear<Item extends Placeable>(
  items: Item[],
  grid: Grid,
  hex: Hex,
  range: number,
): Placed<Item>[] {
  const index = cachedIndex(items);
  const area = 3 * range ** 2;
  if (!index || LOOKUP_COST * area > items.length) {
    const isNear = rangeFilter(grid, hex, range);
    return items.filter((item): item is Placed<Item> => item.at !== null && isNear(item.at));
  }
  const near: Placed<Item>[] = [];
  forEachKeyInRange(grid, hex, range, (key) => {
    const here = index.get(key);
    if (here) near.push(...here);
  });
  return sortInListOrder(items, near);
}

function sortInListOrder<Item, Some extends Item>(items: Item[], some: Some[]): Some[] {
  return some.sort((a, b) => items.indexOf(a) - items.indexOf(b));
}

/**
 * Always move a unit with this. The index detects a new list or added items, but not a changed
 * `at`.
 */
export function setPlace<Item extends Placeable>(items: Item[], item: Item, at: Item['at']): void {
  const from = item.at;
  item.at = at;
  const index = unfrozenIndexes?.get(items);
  if (index?.length !== items.length) return unfrozenIndexes?.delete(items);
  // A hex's list is replaced and not changed, since a rule may be in the middle of reading it.
  const hexes = index.hexes as Map<number, Item[]>;
  if (from) {
    const left = hexes.get(hexKey(from))?.filter((each) => each !== item) ?? [];
    if (left.length > 0) hexes.set(hexKey(from), left);
    else hexes.delete(hexKey(from));
  }
  if (!at || !items.includes(item)) return;
  const present = hexes.get(hexKey(at));
  hexes.set(hexKey(at), present ? sortInListOrder(items, [...present, item]) : [item]);
}
