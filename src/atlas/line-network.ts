import { centreOf, hexKey, linkKey, sameHex, steps } from '../hex';
import type { Hex, Layout } from '../hex';
import { sortBy } from '../util';

/** A graph of links between hexes, used to build a map's roads, railways or rivers. */
export class LineNetwork {
  readonly #links = new Map<number, { hex: Hex; to: Hex[] }>();

  constructor(readonly layout: Layout) {}

  next = (hex: Hex): Hex[] => this.#links.get(hexKey(hex))?.to ?? [];

  has(from: Hex, to: Hex): boolean {
    return this.next(from).some((hex) => sameHex(hex, to));
  }

  /**
   * Adds a chain's links, except any that would close a triangle, which looks like a knot on the
   * map.
   */
  add(chain: Hex[]): void {
    for (const [a, b] of steps(chain)) {
      if (this.has(a, b) || this.next(a).some((hex) => this.has(hex, b))) continue;
      this.#links.set(hexKey(a), { hex: a, to: [...this.next(a), b] });
      this.#links.set(hexKey(b), { hex: b, to: [...this.next(b), a] });
    }
  }

  /** Every link exactly once, in chains that are as straight and as long as possible. */
  chains(): Hex[][] {
    const used = new Set<number>();
    const unusedNeighbours = (hex: Hex): Hex[] =>
      this.next(hex).filter((to) => !used.has(linkKey(hex, to)));
    const extend = (chain: Hex[]): Hex[] => {
      for (;;) {
        const [here = [0, 0], behind] = [chain.at(-1), chain.at(-2)];
        const back = centreOf(this.layout, behind ?? here);
        const away = (hex: Hex): number =>
          Math.hypot(centreOf(this.layout, hex).x - back.x, centreOf(this.layout, hex).y - back.y);
        const [ahead] = sortBy(unusedNeighbours(here), (hex) => -Math.round(away(hex)));
        if (!ahead) return chain;
        used.add(linkKey(here, ahead));
        chain.push(ahead);
      }
    };
    const chains: Hex[][] = [];
    for (const { hex } of this.#links.values()) {
      while (unusedNeighbours(hex).length > 0) chains.push(extend(extend([hex]).reverse()));
    }
    return chains;
  }
}
