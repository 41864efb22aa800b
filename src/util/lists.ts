export function groupBy<T, Key>(items: readonly T[], key: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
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

/** The `limit` items with the lowest values, in ascending order, without sorting the rest. */
export function takeLowest<T>(items: readonly T[], limit: number, value: (item: T) => number): T[] {
  const best: { item: T; rank: number }[] = [];
  for (const item of items) {
    const rank = value(item);
    if (rank >= (best[limit - 1]?.rank ?? Infinity)) continue;
    best.splice(best.findLastIndex((each) => each.rank <= rank) + 1, 0, { item, rank });
    if (best.length > limit) best.pop();
  }
  return best.map(({ item }) => item);
}

/** Returns `before` if both lists hold the same items, so that undo steps keep sharing one list. */
export function reuseIfSame<Item>(before: Item[], after: Item[]): Item[] {
  return before.length === after.length && after.every((item, index) => item === before[index])
    ? before
    : after;
}
