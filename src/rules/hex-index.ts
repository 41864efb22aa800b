import { current, isDraft } from 'immer';
import { hexKey, sameHex } from '../hex';
import type { Hex } from '../hex';
import { groupBy, RecentCache } from '../util';

// An index of items by hex. Unlike `memo`, it also caches the unfrozen lists that an advance
// changes in place.

interface Placeable {
  at: Hex | null;
}
type Placed<Item> = Item & { at: Hex };

interface Index {
  length: number;
  frozen: boolean;
  hexes: Map<number, unknown[]>;
}

const indexes = new RecentCache<object, Index>(12);

/**
 * The items in each hex, by hex key and in list order. For an Immer draft they are copies, so do
 * not change them.
 */
export function indexByHex<Item extends Placeable>(given: Item[]): Map<number, Placed<Item>[]> {
  const items = isDraft(given) ? (current(given as never) as Item[]) : given;
  // When Immer freezes a list it replaces the drafts in it, so an index made before then is stale.
  const [{ length }, frozen] = [items, Object.isFrozen(items)];
  let index = indexes.get(items);
  if (index?.length !== length || index.frozen !== frozen) {
    const placed = items.filter((item): item is Placed<Item> => item.at !== null);
    index = { length, frozen, hexes: groupBy(placed, ({ at }) => hexKey(at)) };
    indexes.set(items, index);
  }
  return index.hexes as Map<number, Placed<Item>[]>;
}

export function itemsAt<Item extends Placeable>(items: Item[], hex: Hex): readonly Placed<Item>[] {
  if (isDraft(items)) return items.filter((item): item is Placed<Item> => sameHex(item.at, hex));
  return indexByHex(items).get(hexKey(hex)) ?? [];
}

/**
 * Always move a unit with this. The index detects a new list or a new length, but not a changed
 * `at`.
 */
export function setPlace<Item extends Placeable>(items: Item[], item: Item, at: Item['at']): void {
  item.at = at;
  indexes.delete(items);
}
