import {
  directionsAlong,
  directionsOnGrid,
  hexKey,
  keyOffsetsIn,
  KeySearch,
  opposite,
} from '../../hex';
import type { Directions, KeyOffsets } from '../../hex';
import { memo } from '../../util';
import { gridOf } from '../ground';
import { LETTER_OF } from '../model/hex-map';
import type { PublicMap } from '../model/hex-map';

/** The map as a route search reads it: by hex key, the directions in which a step may lead. */
export interface StepGraph {
  offsets: KeyOffsets;
  /** The same steps as the ground's `exits`. */
  onLand: Uint8Array;
  anywhere: Uint8Array;
  roads: Uint8Array;
  /** For one search after another, since its tables are as large as the map. */
  search: KeySearch;
  /** Surveys the land that can be reached from a hex, so that `areApart` knows it. */
  survey: (from: number) => void;
  /** Whether a survey has shown that no march on land leads from one hex to the other. */
  areApart: (from: number, to: number) => boolean;
}

/** By hex key, 1 for water. */
function waterIn({ rows }: PublicMap, size: number): Uint8Array {
  const water = new Uint8Array(size);
  for (const [row, letters] of rows.entries())
    for (const { index, 0: run } of letters.matchAll(new RegExp(`${LETTER_OF.water}+`, 'g')))
      water.fill(1, hexKey([index, row]), hexKey([index + run.length, row]));
  return water;
}

export const stepGraphOf = memo((map: PublicMap): StepGraph => {
  const grid = gridOf(map);
  const [offsets, anywhere] = [keyOffsetsIn(grid), directionsOnGrid(grid)];
  const [roads, rails] = [directionsAlong(grid, map.roads), directionsAlong(grid, map.rails)];
  const lines = (key: number): Directions => (roads[key] as number) | (rails[key] as number);
  const water = waterIn(map, anywhere.length);

  // Water is entered only along a road or railway, and then left only so.
  const onLand = anywhere.slice();
  for (let key = water.indexOf(1); key >= 0; key = water.indexOf(1, key + 1)) {
    const closed = (anywhere[key] as number) & ~lines(key);
    for (let direction = 0; direction < 6; direction++) {
      const neighbour = key + (offsets(key)[direction] as number);
      if (closed & (1 << direction)) (onLand[neighbour] as number) &= ~(1 << opposite(direction));
    }
    if (lines(key)) onLand[key] = lines(key);
  }

  // Each surveyed hex holds the number of its landmass, counted from 1.
  const landmass = new Int32Array(anywhere.length);
  let landmasses = 0;

  return {
    offsets,
    onLand,
    anywhere,
    roads,
    search: new KeySearch(grid, roads),
    survey(from) {
      // A unit that has been put in open water can step ashore on any side, but not back.
      const isAdrift = water[from] && !lines(from);
      if (landmass[from] || isAdrift) return;
      landmass[from] = ++landmasses;
      const queue = [from];
      for (const key of queue)
        offsets(key).forEach((offset, direction) => {
          if (!((onLand[key] as number) & (1 << direction)) || landmass[key + offset]) return;
          landmass[key + offset] = landmasses;
          queue.push(key + offset);
        });
    },
    areApart: (from, to) => !!landmass[from] && landmass[from] !== landmass[to],
  };
});
