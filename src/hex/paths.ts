import TinyQueue from 'tinyqueue';
import { hexKey } from './grid';
import type { Hex } from './grid';

export interface Search {
  from: Hex;
  next: (hex: Hex) => Hex[];
  cost: (from: Hex, to: Hex) => number;
  isGoal: (hex: Hex) => boolean;
  /** Never more than the true cost from this hex to a goal. */
  estimate?: (hex: Hex) => number;
}

/** A hex and the way back from it to where a search began. */
interface Trail {
  hex: Hex;
  back: Trail | null;
}

function hexesOf(trail: Trail): Hex[] {
  const hexes: Hex[] = [];
  for (let at: Trail | null = trail; at; at = at.back) hexes.push(at.hex);
  return hexes;
}

/** A*: the cheapest path to a goal, with its first hex, or null. */
export function cheapestPath({ from, next, cost, isGoal, estimate }: Search): Hex[] | null {
  const best = new Map<number, number>([[hexKey(from), 0]]);
  const open = new TinyQueue<Trail & { spent: number; rank: number }>(
    [{ hex: from, back: null, spent: 0, rank: 0 }],
    (a, b) => a.rank - b.rank,
  );
  for (let trail = open.pop(); trail; trail = open.pop()) {
    if (trail.spent !== best.get(hexKey(trail.hex))) continue;
    if (isGoal(trail.hex)) return hexesOf(trail).reverse();
    for (const hex of next(trail.hex)) {
      const key = hexKey(hex);
      const known = best.get(key) ?? Infinity;
      if (known <= trail.spent) continue;
      const spent = trail.spent + cost(trail.hex, hex);
      if (spent >= known) continue;
      best.set(key, spent);
      open.push({ hex, back: trail, spent, rank: spent + (estimate?.(hex) ?? 0) });
    }
  }
  return null;
}

/** The hexes that can be reached within a budget, without the first. With like costs, the nearest come first. */
export function within(
  from: Hex,
  budget: number,
  next: (hex: Hex) => Hex[],
  cost: Search['cost'] = () => 1,
): Hex[] {
  const best = new Map([[hexKey(from), { hex: from, spent: 0 }]]);
  const queue = [...best.values()];
  for (const here of queue) {
    if (here.spent >= budget) continue;
    for (const hex of next(here.hex)) {
      const spent = here.spent + cost(here.hex, hex);
      if (spent > budget || spent >= (best.get(hexKey(hex))?.spent ?? Infinity)) continue;
      best.set(hexKey(hex), { hex, spent });
      queue.push({ hex, spent });
    }
  }
  return [...best.values()].slice(1).map(({ hex }) => hex);
}
