import {
  centreOf,
  cheapestPath,
  distance,
  hexKey,
  linkKey,
  neighbours,
  sameHex,
  steps,
  within,
} from '../hex';
import type { Grid, Hex } from '../hex';
import { lowest, rankBy } from '../util';
import type { Terrain } from '../rules';
import { Net } from './net';
import type { Survey } from './survey';

// Real roads, drawn hex for hex, make a tangle in some lands and miss the towns in others.
// So ways are planned from town to town, and it is cheapest to follow a real one.

/** What a step costs along a way that is planned already, along a real one, and across country. */
const BUILT = 0.62;
const REAL = { least: 0.85, perRank: 0.03, overWater: 1.5, junction: 1.7 };
const ACROSS: Record<Terrain, number> = {
  open: 2,
  woods: 2.3,
  river: 2.6,
  rubble: 2.3,
  hills: 2.8,
  swamp: 4,
  mountains: 4.5,
  water: Infinity,
};

/** An island is bridged across water hexes that are partly land, unless the hexes are large. */
const BRIDGE = { km: 10, drySpots: 2, cost: 12 };

/** In hexes: how far apart the ways that leave the map are kept. */
const BETWEEN_EXITS = 9;
/** How many steps of a main line may leave the real one, to call at a town. */
const MOST_ASTRAY = 2;
const KEEP_TO_REAL = 4;

type Cost = (from: Hex, to: Hex) => number;

interface Works {
  grid: Grid;
  terrain: (hex: Hex) => Terrain;
  net: Net;
  /** The rank of each link that a real way follows. */
  real: Map<number, number>;
  /** The hexes that real ways run through. Where two lie side by side, the ways are taken to meet. */
  served: Set<number>;
  /** The hexes at which real ways leave the map, the greatest first. */
  exits: Hex[];
}

function worksOn(survey: Survey, kind: 'roads' | 'rails', terrain: Works['terrain']): Works {
  const { grid, tiles } = survey;
  const real = new Map<number, number>();
  const exits: Hex[] = [];
  const served = new Set<number>();
  const isExit = (hex: Hex): boolean =>
    neighbours(grid, hex).length < 6 &&
    terrain(hex) !== 'water' &&
    exits.every((exit) => distance(grid, exit, hex) >= BETWEEN_EXITS);
  for (const [rank, course] of rankBy(
    tiles.flatMap((tile) => tile[kind]),
    ([each]) => each,
  )) {
    for (const chain of survey.chainsOf(course)) {
      for (const link of steps(chain))
        if (!real.has(linkKey(...link))) real.set(linkKey(...link), rank);
      for (const hex of chain) served.add(hexKey(hex));
      for (const end of [chain[0], chain.at(-1)]) if (end && isExit(end)) exits.push(end);
    }
  }
  return { grid, terrain, net: new Net(grid), real, served, exits };
}

/** `reluctance` multiplies the cost of leaving the real ways. Only they cross water. */
function costIn({ terrain, net, real, served }: Works, reluctance: number): Cost {
  return (from, to) => {
    if (net.has(from, to)) return BUILT;
    const rank = real.get(linkKey(from, to));
    if (rank !== undefined)
      return REAL.least + REAL.perRank * rank + (terrain(to) === 'water' ? REAL.overWater : 0);
    if (terrain(from) === 'water' || terrain(to) === 'water') return Infinity;
    return served.has(hexKey(from)) && served.has(hexKey(to))
      ? REAL.junction
      : reluctance * ACROSS[terrain(to)];
  };
}

function wayBetween(works: Works, [from, to]: [Hex, Hex], reluctance: number): Hex[] | null {
  const { grid } = works;
  const longest = 1.5 * distance(grid, from, to) + 2;
  return cheapestPath({
    from,
    isGoal: (hex) => sameHex(hex, to),
    next: (hex) =>
      neighbours(grid, hex).filter(
        (each) => distance(grid, from, each) + distance(grid, each, to) <= longest,
      ),
    cost: costIn(works, reluctance),
    estimate: (hex) => BUILT * distance(grid, hex, to),
  });
}

/** Each of `from` with its nearest few of `to`, the shortest pairs first. */
function pairs(grid: Grid, from: Hex[], to: Hex[], few: number): [Hex, Hex][] {
  const ends = to.map((hex) => ({ hex, ...centreOf(grid, hex) }));
  const found = new Map<number, [Hex, Hex]>();
  for (const hex of from) {
    const { x, y } = centreOf(grid, hex);
    // No hex is paired with itself.
    const away = (end: (typeof ends)[number]): number =>
      (end.x - x) ** 2 + (end.y - y) ** 2 || Infinity;
    for (const end of lowest(ends, few, away)) found.set(linkKey(hex, end.hex), [hex, end.hex]);
  }
  return rankBy([...found.values()], (pair) => distance(grid, ...pair));
}

function followsReal({ served, net }: Works, way: Hex[]): boolean {
  const astray = steps(way).filter(
    (link) => !link.every((hex) => served.has(hexKey(hex))) && !net.has(...link),
  );
  return astray.length <= Math.min(MOST_ASTRAY, (way.length - 1) / 2);
}

/** Between the chief towns, and out over the map's edge, wherever a real way runs. */
function layMainLines(works: Works, chief: Hex[]): void {
  const { grid, exits, net } = works;
  const outward =
    chief.length > 1 ? pairs(grid, exits, chief, 1) : pairs(grid, exits, [...chief, ...exits], 2);
  for (const pair of [...pairs(grid, chief, chief, 4), ...outward]) {
    const way = wayBetween(works, pair, KEEP_TO_REAL);
    if (way && followsReal(works, way)) net.add(way);
  }
}

/** Joins every part of the net, and every stop, to the rest, wherever `accept` allows a way. */
function joinUp(works: Works, stops: Hex[], cost: Cost, accept: (way: Hex[]) => boolean): void {
  const { grid, net } = works;
  const stopKeys = new Set(stops.map(hexKey));
  const done = new Set<number>();
  for (const from of stops) {
    while (!done.has(hexKey(from))) {
      const part = new Set([from, ...within(from, Infinity, net.next)].map(hexKey));
      const way = cheapestPath({
        from,
        isGoal: (hex) =>
          !part.has(hexKey(hex)) && (stopKeys.has(hexKey(hex)) || net.next(hex).length > 0),
        next: (hex) => neighbours(grid, hex),
        cost: (a, b) => (net.has(a, b) ? 0 : cost(a, b)),
      });
      if (way && accept(way)) net.add(way);
      else for (const key of part) done.add(key);
    }
  }
}

/** `towns` come the largest first. */
function chiefOf(towns: Hex[]): Hex[] {
  return towns.slice(0, Math.max(8, towns.length / 3));
}

/** Every town has a road to every other that it shares dry land with. */
export function roadsBetween(survey: Survey, terrain: Works['terrain'], towns: Hex[]): Hex[][] {
  const works = worksOn(survey, 'roads', terrain);
  layMainLines(works, chiefOf(towns));
  for (const pair of pairs(survey.grid, towns, towns, 4))
    works.net.add(wayBetween(works, pair, 1) ?? []);
  const overland = costIn(works, 1);
  const isNarrow = (hex: Hex): boolean =>
    survey.km <= BRIDGE.km && survey.spotsIn(hex).filter(survey.isLand).length >= BRIDGE.drySpots;
  const bridging: Cost = (from, to) =>
    Math.min(overland(from, to), terrain(to) !== 'water' || isNarrow(to) ? BRIDGE.cost : Infinity);
  joinUp(works, towns, bridging, () => true);
  return works.net.chains();
}

/** No railway is invented. */
export function railsBetween(survey: Survey, terrain: Works['terrain'], towns: Hex[]): Hex[][] {
  const works = worksOn(survey, 'rails', terrain);
  const onLine = (hex: Hex): boolean =>
    [hex, ...neighbours(survey.grid, hex)].some((each) => works.served.has(hexKey(each)));
  const stations = towns.filter(onLine).slice(0, Math.max(8, towns.length / 3));
  layMainLines(works, stations);
  joinUp(
    works,
    stations.filter((hex) => works.net.next(hex).length > 0),
    costIn(works, KEEP_TO_REAL),
    (way) => followsReal(works, way),
  );
  return works.net.chains();
}
