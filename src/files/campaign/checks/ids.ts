import type { Problem } from '../../../rules';

// Checks that ids are unique, and that references use ids that exist.

export type Path = Problem['path'];
export type ProblemGenerator = Generator<Problem>;

export function* checkUnique<Item>(
  path: Path,
  items: Item[],
  field: string,
  key: (item: Item) => unknown,
): ProblemGenerator {
  const seen = new Map<unknown, number>();
  for (const [index, item] of items.entries()) {
    const first = seen.get(key(item));
    if (first === undefined) seen.set(key(item), index);
    else
      yield {
        path: [...path, index, field],
        cause: `is the same as that of ${path.join('.')}[${first}]`,
      };
  }
}

export function* checkKnownId(
  path: Path,
  id: string | null,
  what: string,
  items: { id: string }[],
): ProblemGenerator {
  if (id === null || items.some((item) => item.id === id)) return;
  const known =
    items
      .slice(0, 12)
      .map((item) => item.id)
      .join(', ') || 'none';
  yield { path, cause: `"${id}" is not ${what}; there are: ${known}` };
}
