import {
  contains,
  hexKey,
  hexNumber,
  MAX_GRID_SIDE,
  neighbours,
  parseHexNumber,
  sameHex,
  steps,
} from '../hex';
import type { Grid, Hex } from '../hex';
import { Refusal } from './context';
import { memo, once } from '../util';
import type { Campaign } from './model/campaign';
import { terrainIn } from './model/hex-map';
import type { PublicMap, Terrain } from './model/hex-map';
import type { Town } from './model/town';
import { itemsAt } from './hex-index';

/** The map, with indexes for the rules' lookups. */
export interface Ground {
  grid: Grid;
  terrain: (hex: Hex) => Terrain;
  /** The same junctions twice: by hex key, and by `Junction.index`. */
  junctions: () => Map<number, Junction>;
  junctionList: () => Junction[];
  /** Where a step may lead. Water is closed, except along a drawn road or railway. */
  exits: (hex: Hex) => Hex[];
  /** The hexes that a drawn road or railway joins to this one. */
  links: (hex: Hex) => Hex[];
  byRoad: (from: Hex, to: Hex) => boolean;
  number: (hex: Hex) => string;
  /** Parses a printed hex number. */
  numbered: (text: string) => Hex | null;
}

/** A hex on a road or railway. */
export interface Junction {
  hex: Hex;
  /** Counts from 0, so that a search can keep its state in arrays. */
  index: number;
  links: Junction[];
}

/** The graph of hexes that these roads or railways join, by hex key. */
export function junctionsOf(chains: Hex[][]): Map<number, Junction> {
  const junctions = new Map<number, Junction>();
  function junctionAt(hex: Hex): Junction {
    // The hex is copied because the map's own are frozen arrays, which are slow to read.
    const junction = junctions.get(hexKey(hex)) ?? {
      hex: [hex[0], hex[1]],
      index: junctions.size,
      links: [],
    };
    junctions.set(hexKey(hex), junction);
    return junction;
  }
  for (const [a, b] of chains.flatMap((chain) => steps(chain.map(junctionAt)))) {
    if (a.links.includes(b)) continue;
    a.links.push(b);
    b.links.push(a);
  }
  return junctions;
}

export function linksOf(junctions: Ground['junctions']): (hex: Hex) => Hex[] {
  return (hex) =>
    junctions()
      .get(hexKey(hex))
      ?.links.map((next) => next.hex) ?? [];
}

/**
 * A key for a step between neighbours, the same in both directions. A small integer is quick to
 * look up.
 */
function stepKey(a: Hex, b: Hex): number {
  const [one, other] = [hexKey(a), hexKey(b)];
  const apart = Math.abs(one - other);
  return 4 * Math.min(one, other) + (apart === 1 ? 0 : apart - MAX_GRID_SIDE + 2);
}

export function gridOf({ rows, orientation, stagger }: PublicMap): Grid {
  return Object.freeze({ cols: rows[0]?.length ?? 0, rows: rows.length, orientation, stagger });
}

export const groundOf = memo((map: PublicMap): Ground => {
  const grid = gridOf(map);
  const terrain = terrainIn(map.rows);
  // The roads are indexed on demand, because most callers want only the grid and the terrain.
  const roads = once(
    () => new Set(map.roads.flatMap((chain) => steps(chain)).map((step) => stepKey(...step))),
  );
  const junctions = once(() => junctionsOf([...map.roads, ...map.rails]));
  const links = linksOf(junctions);
  const exits = new Map<number, Hex[]>();
  function exitsFrom(from: Hex): Hex[] {
    const linked = links(from);
    if (terrain(from) === 'water' && linked.length > 0) return linked;
    return neighbours(grid, from).filter(
      (to) => terrain(to) !== 'water' || linked.some((hex) => sameHex(hex, to)),
    );
  }
  return {
    grid,
    terrain,
    junctions,
    junctionList: once(() => [...junctions().values()]),
    links,
    exits(hex) {
      let known = exits.get(hexKey(hex));
      if (!known) exits.set(hexKey(hex), (known = exitsFrom(hex)));
      return known;
    },
    byRoad: (from, to) => roads().has(stepKey(from, to)),
    number: (hex) => hexNumber(grid, map.numbering, hex),
    numbered: (text) => parseHexNumber(grid, map.numbering, text),
  };
});

export function townAt<Placed extends { at: Hex }>(
  { towns }: { towns: Placed[] },
  hex: Hex,
): Placed | undefined {
  return itemsAt(towns, hex)[0];
}

export function townById({ towns }: Campaign, id: string): Town {
  const town = towns.find((each) => each.id === id);
  if (!town) throw new Refusal(`No town has the id "${id}".`);
  return town;
}

/** Why a hex is not on the map, or null if it is. */
export function offMapReason(grid: Grid, hex: Hex): string | null {
  if (contains(grid, hex)) return null;
  return `[${hex.join(', ')}] is off the map, which ends at [${grid.cols - 1}, ${grid.rows - 1}]`;
}

export function requireAllOnMap({ map }: Campaign, hexes: Hex[]): void {
  const grid = gridOf(map);
  const stray = hexes.find((hex) => !contains(grid, hex));
  if (stray) throw new Refusal(`${offMapReason(grid, stray)}.`);
}

export function requireOnMap(campaign: Campaign, hex: Hex): void {
  requireAllOnMap(campaign, [hex]);
}
