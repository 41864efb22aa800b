import { contains, hexAt, hexKey, neighbours, sameHex, within } from '../hex';
import type { Hex } from '../hex';
import { rankBy } from '../util';
import { TOWN_SIZES } from '../rules';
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

/** A class C town of this size is known far enough to be spaced as a city is. */
const WELL_KNOWN = 25_000;
/** A place is a suburb if it lies within two hexes of one so many times its size. */
const OVERSHADOWED = 2.5;

/** How many hexes a town keeps from every larger one. */
const SPACING = {
  few: { A: 3, B: 5, C: 7 },
  some: { A: 2, B: 3, C: 5 },
  many: { A: 2, B: 2, C: 3 },
} satisfies Record<string, Record<TownSize, number>>;

interface Candidate extends Settlement {
  population: number;
}

export type Density = keyof typeof SPACING;
export const DENSITIES = Object.keys(SPACING) as Density[];

function sizeOf(population: number): TownSize {
  return population >= POPULATIONS.A ? 'A' : population >= POPULATIONS.B ? 'B' : 'C';
}

/** The largest place of each hex, the largest first. */
function candidates({ tiles, grid, toMap }: Survey): Map<number, Candidate> {
  const largest = new Map<number, Candidate>();
  for (const [name, lat, lon, population] of rankBy(
    tiles.flatMap(({ places }) => places),
    // A capital goes before a suburb that has outgrown it.
    (place) => -place[3] * (place[4] ? 2 : 1),
  )) {
    const at = hexAt(grid, toMap({ lat: lat / PER_DEGREE, lon: lon / PER_DEGREE }));
    if (contains(grid, at) && !largest.has(hexKey(at)))
      largest.set(hexKey(at), { name, at, size: sizeOf(population), population });
  }
  return largest;
}

/** As many towns as can be played, the largest first. The place that the GM asked for is always among them. */
export function townsIn(survey: Survey, density: Density): Settlement[] {
  const { grid, globe } = survey;
  const largest = candidates(survey);
  const round = (at: Hex, reach: number): number[] =>
    within(at, reach, (hex) => neighbours(grid, hex)).map(hexKey);
  const isAskedFor = ({ at }: Settlement): boolean => sameHex(at, globe.at);
  const crowded = { A: new Set<number>(), B: new Set<number>(), C: new Set<number>() };
  const names = new Set<string>();

  function fits({ name, at, size, population }: Candidate): boolean {
    const spacedAs = size === 'C' && population >= WELL_KNOWN ? 'B' : size;
    if (crowded[spacedAs].has(hexKey(at)) || names.has(name)) return false;
    if (spacedAs !== 'C') return true;
    // A small town on the very edge is as likely as not the suburb of a city beyond it.
    return (
      neighbours(grid, at).length === 6 &&
      round(at, 2).every((key) => (largest.get(key)?.population ?? 0) <= OVERSHADOWED * population)
    );
  }

  // It comes after the cities, so that a suburb does not push out its own.
  const inTurn = rankBy([...largest.values()], (town) =>
    town.size !== 'C' ? 0 : isAskedFor(town) ? 1 : 2,
  );
  return inTurn.flatMap((town) => {
    if (!isAskedFor(town) && !fits(town)) return [];
    const { name, at, size } = town;
    names.add(name);
    for (const each of TOWN_SIZES)
      for (const key of round(at, SPACING[density][each] - 1)) crowded[each].add(key);
    return [{ name, at, size }];
  });
}
