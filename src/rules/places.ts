import { current, isDraft } from 'immer';
import { hexKey, sameHex } from '../hex';
import type { Hex } from '../hex';
import { groupBy, Recent } from '../util';

// What is where. Unlike a `memo`, this index also serves the lists that an advance changes in place.

interface Placeable {
  at: Hex | null;
}
type Placed<Item> = Item & { at: Hex };

interface Index {
  length: number;
  frozen: boolean;
  hexes: Map<number, unknown[]>;
}

const indexes = new Recent<object, Index>(12);

/** Each hex's items, in file order. Those of a draft are copies. */
export function byHex<Item extends Placeable>(given: Item[]): Map<number, Placed<Item>[]> {
  const items = isDraft(given) ? (current(given as never) as Item[]) : given;
  // As Immer freezes a list, it swaps the drafts in it for their results.
  const [{ length }, frozen] = [items, Object.isFrozen(items)];
  let index = indexes.get(items);
  if (index?.length !== length || index.frozen !== frozen) {
    const placed = items.filter((item): item is Placed<Item> => item.at !== null);
    index = { length, frozen, hexes: groupBy(placed, ({ at }) => hexKey(at)) };
    indexes.set(items, index);
  }
  return index.hexes as Map<number, Placed<Item>[]>;
}

export function allAt<Item extends Placeable>(items: Item[], hex: Hex): readonly Placed<Item>[] {
  if (isDraft(items)) return items.filter((item): item is Placed<Item> => sameHex(item.at, hex));
  return byHex(items).get(hexKey(hex)) ?? [];
}

/** The one way to move a unit. The index notices a new list or a new length, but not a new `at`. */
export function setPlace<Item extends Placeable>(items: Item[], item: Item, at: Item['at']): void {
  item.at = at;
  indexes.delete(items);
}
