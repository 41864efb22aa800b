import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import type { PublicMap } from '../model/hex-map';
import { stepGraphOf } from './step-graph';

/**
 * Returns a function that tells, by hex key, how few steps off the road can lead to `goal`. It counts
 * only as far as `start` needs, so for a hex that needs more it gives the start's count plus one.
 */
export function offRoadStepsTo(
  map: PublicMap,
  goal: Hex,
  start: Hex,
  overWater: boolean = false,
): (key: number) => number {
  const { offsets, roads, onLand, anywhere } = stepGraphOf(map);
  // Each hex that has been reached holds its count plus one.
  const reached = new Int32Array(roads.length);
  let count = 0;

  /** Adds to `into` the new hexes that one of these steps leads to. */
  function spread(from: number[], exits: Uint8Array, into: number[]): number[] {
    for (let index = 0; index < from.length; index++) {
      const here = from[index] as number;
      const directions = exits[here] as number;
      const steps = offsets(here);
      for (let direction = 0; direction < 6; direction++) {
        const key = here + (steps[direction] as number);
        if (!(directions & (1 << direction)) || reached[key]) continue;
        reached[key] = count + 1;
        into.push(key);
      }
    }
    return into;
  }

  reached[hexKey(goal)] = 1;
  let ring = [hexKey(goal)];
  while (ring.length > 0) {
    // Steps by road count for nothing, so the ring takes in every road that it touches.
    spread(ring, roads, ring);
    count++;
    ring = reached[hexKey(start)] ? [] : spread(ring, overWater ? anywhere : onLand, []);
  }
  return (key) => (reached[key] || count + 1) - 1;
}
