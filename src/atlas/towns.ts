import { contains, hexAt, hexKey, neighbours, sameHex, within } from '../hex';
import type { Hex } from '../hex';
import { rankBy, TOWN_SIZES } from '../rules';
import type { TownSize } from '../rules';
import type { Survey } from './survey';
import { PER_DEGREE } from './tile';

export interface Settlement {
  name: string;
  at: Hex;
  size: TownSize;
}

/** The fewest people in a town of each class. */
export const POPULATIONS = { A: 300_000, B: 50_000 };

/** How many hexes a town keeps from every larger one. */
const SPACING = {
  few: { A: 3, B: 5, C: 7 },
  some: { A: 2, B: 3, C: 5 },
  many: { A: 2, B: 2, C: 3 },
} satisfies Record<string, Record<TownSize, number>>;

export type Density = keyof typeof SPACING;
export const DENSITIES = Object.keys(SPACING) as Density[];

function sizeOf(population: number): TownSize {
  return population >= POPULATIONS.A ? 'A' : population >= POPULATIONS.B ? 'B' : 'C';
}

/** The largest place of each hex, the largest first. */
function candidates({ tiles, grid, toMap }: Survey): Settlement[] {
  const largest = new Map<number, Settlement>();
  for (const [name, lat, lon, population] of rankBy(
    tiles.flatMap(({ places }) => places),
    // A capital goes before a suburb that has outgrown it.
    (place) => -place[3] * (place[4] ? 2 : 1),
  )) {
    const at = hexAt(grid, toMap({ lat: lat / PER_DEGREE, lon: lon / PER_DEGREE }));
    if (contains(grid, at) && !largest.has(hexKey(at)))
      largest.set(hexKey(at), { name, at, size: sizeOf(population) });
  }
  return [...largest.values()];
}

/** As many towns as can be played, the largest first. The place that the GM asked for is always among them. */
export function townsIn(survey: Survey, density: Density): Settlement[] {
  const { grid, globe } = survey;
  const isAskedFor = ({ at }: Settlement): boolean => sameHex(at, globe.at);
  const crowded = { A: new Set<number>(), B: new Set<number>(), C: new Set<number>() };
  // It comes after the cities, so that a suburb does not push out its own.
  const inTurn = rankBy(candidates(survey), (town) =>
    town.size !== 'C' ? 0 : isAskedFor(town) ? 1 : 2,
  );
  return inTurn.filter((town) => {
    // A small town on the very edge is as likely as not the suburb of a city beyond it.
    const marginal = town.size === 'C' && neighbours(grid, town.at).length < 6;
    if ((marginal || crowded[town.size].has(hexKey(town.at))) && !isAskedFor(town)) return false;
    for (const size of TOWN_SIZES) {
      const near = within(town.at, SPACING[density][size] - 1, (hex) => neighbours(grid, hex));
      for (const hex of near) crowded[size].add(hexKey(hex));
    }
    return true;
  });
}
