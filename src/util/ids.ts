export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** The first of `stem-1`, `stem-2`… that no item has. */
export function freeId(items: readonly { id: string }[], stem: string): string {
  const taken = new Set(items.map(({ id }) => id));
  const numbered = (number: number): string => `${stem.slice(0, 90)}-${number}`;
  let number = 1;
  while (taken.has(numbered(number))) number++;
  return numbered(number);
}
