import TinyQueue from 'tinyqueue';
import { hexKey } from './grid';
import type { Hex } from './grid';

export interface PathSearch {
  from: Hex;
  next: (hex: Hex) => Hex[];
  cost: (from: Hex, to: Hex) => number;
  isGoal: (hex: Hex) => boolean;
  /** The A* heuristic. It must never exceed the true cost from this hex to a goal. */
  estimate?: (hex: Hex) => number;
}

/** A hex, linked back to the start of the search. */
interface PathNode {
  hex: Hex;
  previous: PathNode | null;
}

function traceBack(node: PathNode): Hex[] {
  const hexes: Hex[] = [];
  for (let at: PathNode | null = node; at; at = at.previous) hexes.push(at.hex);
  return hexes;
}

/** A*: the cheapest path to a goal, including the starting hex. Null if there is none. */
export function cheapestPath({ from, next, cost, isGoal, estimate }: PathSearch): Hex[] | null {
  const best = new Map<number, number>([[hexKey(from), 0]]);
  const open = new TinyQueue<PathNode & { spent: number; rank: number }>(
    [{ hex: from, previous: null, spent: 0, rank: 0 }],
    (a, b) => a.rank - b.rank,
  );
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.spent !== best.get(hexKey(node.hex))) continue;
    if (isGoal(node.hex)) return traceBack(node).reverse();
    for (const hex of next(node.hex)) {
      const key = hexKey(hex);
      const known = best.get(key) ?? Infinity;
      if (known <= node.spent) continue;
      const spent = node.spent + cost(node.hex, hex);
      if (spent >= known) continue;
      best.set(key, spent);
      open.push({ hex, previous: node, spent, rank: spent + (estimate?.(hex) ?? 0) });
    }
  }
  return null;
}

/**
 * The hexes that can be reached within a budget, excluding `from`. If all steps cost the same, the
 * nearest come first.
 */
export function hexesWithinCost(
  from: Hex,
  budget: number,
  next: (hex: Hex) => Hex[],
  cost: PathSearch['cost'] = () => 1,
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
