import { current, isDraft } from 'immer';
import type { Draft } from 'immer';

/** What is known of the last few keys. A WeakMap would keep an index alive for every undo step. */
export class Recent<Key, Value> {
  private readonly entries: { key: Key; value: Value }[] = [];

  constructor(private readonly most: number) {}

  get(key: Key): Value | undefined {
    const index = this.entries.findIndex((entry) => entry.key === key);
    // One that is still wanted moves up before it can fall off the end.
    if (index >= this.most / 2) this.entries.unshift(...this.entries.splice(index, 1));
    return this.entries[index >= this.most / 2 ? 0 : index]?.value;
  }

  set(key: Key, value: Value): Value {
    this.delete(key);
    if (this.entries.unshift({ key, value }) > this.most) this.entries.pop();
    return value;
  }

  delete(key: Key): void {
    const index = this.entries.findIndex((entry) => entry.key === key);
    if (index >= 0) this.entries.splice(index, 1);
  }
}

/** Remembers what is derived from a frozen value. One that can still change is worked out anew. */
export function memo<From extends object, Result extends object>(
  derive: (from: From) => Result,
): (from: From) => Result {
  const known = new Recent<From, Result>(4);
  return (given) => {
    const from = isDraft(given) ? current(given as Draft<From>) : given;
    if (!Object.isFrozen(from)) return derive(from);
    return known.get(from) ?? known.set(from, derive(from));
  };
}
