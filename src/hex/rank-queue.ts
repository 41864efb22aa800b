/** A binary heap of hex keys, lowest rank first. It allocates nothing for an item. */
export class RankQueue {
  private readonly keys: number[] = [];
  private readonly ranks: number[] = [];
  length = 0;

  clear(): void {
    this.length = 0;
  }

  push(key: number, rank: number): void {
    const { keys, ranks } = this;
    let place = this.length++;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (rank >= (ranks[parent] as number)) break;
      keys[place] = keys[parent] as number;
      ranks[place] = ranks[parent] as number;
      place = parent;
    }
    keys[place] = key;
    ranks[place] = rank;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { keys, ranks } = this;
    const lowest = keys[0] as number;
    const last = --this.length;
    const rank = ranks[last] as number;
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && (ranks[child + 1] as number) < (ranks[child] as number)) child++;
      if ((ranks[child] as number) >= rank) break;
      keys[place] = keys[child] as number;
      ranks[place] = ranks[child] as number;
      place = child;
    }
    keys[place] = keys[last] as number;
    ranks[place] = rank;
    return lowest;
  }
}
