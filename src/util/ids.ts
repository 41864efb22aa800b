export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** The first of `stem-1`, `stem-2`… that is not among these ids, or the ids of these items. */
export function freeId(used: readonly (string | { id: string })[], stem: string): string {
  const prefix = `${stem.slice(0, 90)}-`;
  const ids = used.map((each) => (typeof each === 'string' ? each : each.id));
  const taken = new Set(ids.filter((id) => id.startsWith(prefix)));
  let number = 1;
  while (taken.has(prefix + number)) number++;
  return prefix + number;
}
