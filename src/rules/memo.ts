import { current, isDraft } from 'immer';
import type { Draft } from 'immer';

/** Remembers what is derived from a frozen value. One that can still change is worked out anew. */
export function memo<From extends object, Result>(
  derive: (from: From) => Result,
): (from: From) => Result {
  const known = new WeakMap<From, Result>();
  return (given) => {
    const from = isDraft(given) ? current(given as Draft<From>) : given;
    if (!Object.isFrozen(from)) return derive(from);
    if (!known.has(from)) known.set(from, derive(from));
    return known.get(from) as Result;
  };
}
