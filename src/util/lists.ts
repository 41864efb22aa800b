export function groupBy<T, Key>(items: readonly T[], key: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const itsKey = key(item);
    const group = groups.get(itsKey);
    if (group) group.push(item);
    else groups.set(itsKey, [item]);
  }
  return groups;
}

/**
 * A copy in ascending order of `value`, which is called once for each item. Ties keep their order.
 */
export function sortBy<T>(items: readonly T[], value: (item: T) => number): T[] {
  const ranked = items.map((item) => ({ item, rank: value(item) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

interface Ranked<T> {
  item: T;
  rank: number;
}

/**
 * The `limit` items with the lowest finite values, in ascending order, without sorting the rest.
 * `least` is a quick lower bound, which saves asking the value of an item that has no chance.
 */
export function takeLowest<T>(
  items: readonly T[],
  limit: number,
  value: (item: T) => number,
  least?: (item: T) => number,
): T[] {
  const best: Ranked<T>[] = [];
  let toBeat = Infinity;
  for (const item of items) {
    if (least && least(item) >= toBeat) continue;
    const rank = value(item);
    if (rank >= toBeat) continue;
    let place = best.length;
    for (; place > 0 && (best[place - 1] as Ranked<T>).rank > rank; place--)
      best[place] = best[place - 1] as Ranked<T>;
    best[place] = { item, rank };
    if (best.length > limit) best.pop();
    if (best.length === limit) toBeat = best.at(-1)?.rank ?? -Infinity;
  }
  return best.map(({ item }) => item);
}

export function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Returns `before` if both lists hold the same items, so that undo steps keep sharing one list. */
export function reuseIfSame<Item>(before: Item[], after: Item[]): Item[] {
  return isSameList(before, after) ? before : after;
}
