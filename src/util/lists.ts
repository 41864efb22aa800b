export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

export function groupBy<T, Key>(items: readonly T[], key: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return groups;
}

export function least<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((low, item) => Math.min(low, value(item)), Infinity);
}

export function greatest<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((high, item) => Math.max(high, value(item)), -Infinity);
}

/** `1 hex`, `3 hexes` */
export function pluralize(number: number, one: string, many: string = `${one}s`): string {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}

/** A sorted copy, the lowest first, with ties in their old order. Each value is worked out once. */
export function rankBy<T>(items: readonly T[], value: (item: T) => number): T[] {
  const ranked = items.map((item) => ({ item, rank: value(item) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** The first few of `rankBy`, without sorting the rest. */
export function lowest<T>(items: readonly T[], few: number, value: (item: T) => number): T[] {
  const best: { item: T; rank: number }[] = [];
  for (const item of items) {
    const rank = value(item);
    if (rank >= (best[few - 1]?.rank ?? Infinity)) continue;
    best.splice(best.findLastIndex((each) => each.rank <= rank) + 1, 0, { item, rank });
    if (best.length > few) best.pop();
  }
  return best.map(({ item }) => item);
}

/** The first of `stem-1`, `stem-2`… that no item has. */
export function freeId(items: readonly { id: string }[], stem: string): string {
  const taken = new Set(items.map(({ id }) => id));
  const numbered = (number: number): string => `${stem.slice(0, 90)}-${number}`;
  let number = 1;
  while (taken.has(numbered(number))) number++;
  return numbered(number);
}

/** A mean of exactly 2.5 rounds to 3, even if floating point has left it at 2.4999999999999996. */
export function roundHalfUp(number: number): number {
  return Math.round(number + 1e-10);
}

/** Whole numbers that add up to the same as these do. The odd ones go to the largest remainders. */
export function apportioned(exact: number[]): number[] {
  const odd = Math.round(sum(exact, (each) => each % 1));
  const lucky = rankBy([...exact.entries()], ([, each]) => -(each % 1)).slice(0, odd);
  return exact.map((each, index) => Math.floor(each) + Number(lucky.some(([at]) => at === index)));
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** The old list if nothing has changed, so that undo steps go on sharing it. */
export function sharing<Item>(before: Item[], after: Item[]): Item[] {
  return before.length === after.length && after.every((item, index) => item === before[index])
    ? before
    : after;
}
