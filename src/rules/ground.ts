import { contains, hexKey, hexNumber, parseHexNumber, sameHex, steps } from '../hex';
import type { Grid, Hex } from '../hex';
import { Refusal } from './context';
import { memo } from './memo';
import type { Campaign } from './model/campaign';
import { terrainIn } from './model/hex-map';
import type { PublicMap, Terrain } from './model/hex-map';
import type { Town } from './model/town';

/** The map, indexed for the questions that the rules ask of it. */
export interface Ground {
  grid: Grid;
  terrain: (hex: Hex) => Terrain;
  /** The hexes that a drawn road or railway joins to this one. */
  links: (hex: Hex) => Hex[];
  byRoad: (from: Hex, to: Hex) => boolean;
  number: (hex: Hex) => string;
  /** The hex with this number, however it is spelt. */
  numbered: (text: string) => Hex | null;
}

export function linksOf(chains: Hex[][]): (hex: Hex) => Hex[] {
  const links = new Map<number, Hex[]>();
  // It keeps copies, since the map's own hexes are frozen, and slow to read.
  const join = (from: Hex, to: Hex): void => {
    const known = links.get(hexKey(from)) ?? [];
    if (!known.some((hex) => sameHex(hex, to))) links.set(hexKey(from), [...known, [to[0], to[1]]]);
  };
  for (const [a, b] of chains.flatMap((chain) => steps(chain))) {
    join(a, b);
    join(b, a);
  }
  return (hex) => links.get(hexKey(hex)) ?? [];
}

export function gridOf({ rows, orientation, stagger }: PublicMap): Grid {
  return Object.freeze({ cols: rows[0]?.length ?? 0, rows: rows.length, orientation, stagger });
}

export const groundOf = memo((map: PublicMap): Ground => {
  const grid = gridOf(map);
  const roads = linksOf(map.roads);
  return {
    grid,
    terrain: terrainIn(map.rows),
    links: linksOf([...map.roads, ...map.rails]),
    byRoad: (from, to) => roads(from).some((hex) => sameHex(hex, to)),
    number: (hex) => hexNumber(grid, map.numbering, hex),
    numbered: (text) => parseHexNumber(grid, map.numbering, text),
  };
});

export const townsByHex = memo(
  (towns: Town[]): Map<number, Town> => new Map(towns.map((town) => [hexKey(town.at), town])),
);

export function townAt<Placed extends { at: Hex }>(
  { towns }: { towns: Placed[] },
  hex: Hex,
): Placed | undefined {
  return towns.find((town) => sameHex(town.at, hex));
}

export function townById({ towns }: Campaign, id: string): Town {
  const town = towns.find((each) => each.id === id);
  if (!town) throw new Refusal(`No town has the id "${id}".`);
  return town;
}

/** A hex as people speak of it: its town, or else its number. */
export function placeName(
  campaign: { map: PublicMap; towns: Pick<Town, 'name' | 'at'>[] },
  hex: Hex,
): string {
  return townAt(campaign, hex)?.name ?? `hex ${groundOf(campaign.map).number(hex)}`;
}

/** Why a hex is not on the map, or null if it is. */
export function offMap(grid: Grid, hex: Hex): string | null {
  if (contains(grid, hex)) return null;
  return `[${hex.join(', ')}] is off the map, which ends at [${grid.cols - 1}, ${grid.rows - 1}]`;
}

export function requireAllOnMap({ map }: Campaign, hexes: Hex[]): void {
  const grid = gridOf(map);
  const stray = hexes.find((hex) => !contains(grid, hex));
  if (stray) throw new Refusal(`${offMap(grid, stray)}.`);
}

export function requireOnMap(campaign: Campaign, hex: Hex): void {
  requireAllOnMap(campaign, [hex]);
}
