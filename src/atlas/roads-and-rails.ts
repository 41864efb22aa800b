import {
  centreOf,
  cheapestPath,
  distance,
  hexesWithinCost,
  hexKey,
  linkKey,
  neighbours,
  sameHex,
  steps,
} from '../hex';
import type { Grid, Hex } from '../hex';
import { sortBy, takeLowest } from '../util';
import type { Terrain } from '../rules';
import { LineNetwork } from './line-network';
import type { AtlasArea } from './area';

// Copying real roads hex for hex gives a tangle in some countries and misses the towns in others.
// So routes are planned from town to town, with costs that favour following a real road or railway.

/**
 * The cost of a step along a route that is already planned, along a real line, and across country.
 */
const PLANNED_COST = 0.62;
const REAL_COST = { base: 0.85, perRank: 0.03, overWater: 1.5, junction: 1.7 };
const OFF_ROAD_COST: Record<Terrain, number> = {
  open: 2,
  woods: 2.3,
  river: 2.6,
  rubble: 2.3,
  hills: 2.8,
  swamp: 4,
  mountains: 4.5,
  water: Infinity,
};

/**
 * To reach an island, a road may bridge water hexes that are partly land, on maps with hexes of up
 * to `km`.
 */
const BRIDGE = { km: 10, minLandSamples: 2, cost: 12 };

/** The least distance, in hexes, between two places where routes leave the map. */
const MIN_EXIT_DISTANCE = 9;
/** How many steps of a main line may leave the real line, in order to reach a town. */
const MAX_DETOUR_STEPS = 2;
const MAIN_LINE_OFF_ROAD_FACTOR = 4;

type Cost = (from: Hex, to: Hex) => number;

interface Planner {
  grid: Grid;
  terrain: (hex: Hex) => Terrain;
  network: LineNetwork;
  /** The rank of the real line along each link, by link key. */
  realRanks: Map<number, number>;
  /** The hexes that real lines run through. Lines in adjacent hexes are assumed to meet. */
  realHexes: Set<number>;
  /** The hexes where real lines leave the map, most important first. */
  exits: Hex[];
}

function createPlanner(
  area: AtlasArea,
  kind: 'roads' | 'rails',
  terrain: Planner['terrain'],
): Planner {
  const { grid, tiles } = area;
  const realRanks = new Map<number, number>();
  const exits: Hex[] = [];
  const realHexes = new Set<number>();
  const isExit = (hex: Hex): boolean =>
    neighbours(grid, hex).length < 6 &&
    terrain(hex) !== 'water' &&
    exits.every((exit) => distance(grid, exit, hex) >= MIN_EXIT_DISTANCE);
  for (const [rank, course] of sortBy(
    tiles.flatMap((tile) => tile[kind]),
    ([each]) => each,
  )) {
    for (const chain of area.chainsOf(course)) {
      for (const link of steps(chain))
        if (!realRanks.has(linkKey(...link))) realRanks.set(linkKey(...link), rank);
      for (const hex of chain) realHexes.add(hexKey(hex));
      for (const end of [chain[0], chain.at(-1)]) if (end && isExit(end)) exits.push(end);
    }
  }
  return { grid, terrain, network: new LineNetwork(grid), realRanks, realHexes, exits };
}

/**
 * The cost function for routes. `offRoadFactor` multiplies the cost of leaving real lines. Only
 * real lines cross water.
 */
function stepCost(
  { terrain, network, realRanks, realHexes }: Planner,
  offRoadFactor: number,
): Cost {
  return (from, to) => {
    if (network.has(from, to)) return PLANNED_COST;
    const rank = realRanks.get(linkKey(from, to));
    if (rank !== undefined)
      return (
        REAL_COST.base +
        REAL_COST.perRank * rank +
        (terrain(to) === 'water' ? REAL_COST.overWater : 0)
      );
    if (terrain(from) === 'water' || terrain(to) === 'water') return Infinity;
    return realHexes.has(hexKey(from)) && realHexes.has(hexKey(to))
      ? REAL_COST.junction
      : offRoadFactor * OFF_ROAD_COST[terrain(to)];
  };
}

function findRoute(planner: Planner, [from, to]: [Hex, Hex], offRoadFactor: number): Hex[] | null {
  const { grid } = planner;
  const longest = 1.5 * distance(grid, from, to) + 2;
  return cheapestPath({
    from,
    isGoal: (hex) => sameHex(hex, to),
    next: (hex) =>
      neighbours(grid, hex).filter(
        (each) => distance(grid, from, each) + distance(grid, each, to) <= longest,
      ),
    cost: stepCost(planner, offRoadFactor),
    estimate: (hex) => PLANNED_COST * distance(grid, hex, to),
  });
}

/** Pairs each hex of `from` with the nearest `count` hexes of `to`, shortest pairs first. */
function nearestPairs(grid: Grid, from: Hex[], to: Hex[], count: number): [Hex, Hex][] {
  const ends = to.map((hex) => ({ hex, ...centreOf(grid, hex) }));
  const found = new Map<number, [Hex, Hex]>();
  for (const hex of from) {
    const { x, y } = centreOf(grid, hex);
    // No hex is paired with itself.
    const away = (end: (typeof ends)[number]): number =>
      (end.x - x) ** 2 + (end.y - y) ** 2 || Infinity;
    for (const end of takeLowest(ends, count, away))
      found.set(linkKey(hex, end.hex), [hex, end.hex]);
  }
  return sortBy([...found.values()], (pair) => distance(grid, ...pair));
}

function followsReal({ realHexes, network }: Planner, route: Hex[]): boolean {
  const detours = steps(route).filter(
    (link) => !link.every((hex) => realHexes.has(hexKey(hex))) && !network.has(...link),
  );
  return detours.length <= Math.min(MAX_DETOUR_STEPS, (route.length - 1) / 2);
}

/** Adds routes between the main towns and to the map's edge, but only where a real line runs. */
function layMainLines(planner: Planner, mainTowns: Hex[]): void {
  const { grid, exits, network } = planner;
  const outward =
    mainTowns.length > 1
      ? nearestPairs(grid, exits, mainTowns, 1)
      : nearestPairs(grid, exits, [...mainTowns, ...exits], 2);
  for (const pair of [...nearestPairs(grid, mainTowns, mainTowns, 4), ...outward]) {
    const route = findRoute(planner, pair, MAIN_LINE_OFF_ROAD_FACTOR);
    if (route && followsReal(planner, route)) network.add(route);
  }
}

/** Connects every stop to the rest of the network, wherever `accept` allows the route. */
function connectAll(
  planner: Planner,
  stops: Hex[],
  cost: Cost,
  accept: (route: Hex[]) => boolean,
): void {
  const { grid, network } = planner;
  const stopKeys = new Set(stops.map(hexKey));
  const done = new Set<number>();
  for (const from of stops) {
    while (!done.has(hexKey(from))) {
      const part = new Set([from, ...hexesWithinCost(from, Infinity, network.next)].map(hexKey));
      const route = cheapestPath({
        from,
        isGoal: (hex) =>
          !part.has(hexKey(hex)) && (stopKeys.has(hexKey(hex)) || network.next(hex).length > 0),
        next: (hex) => neighbours(grid, hex),
        cost: (a, b) => (network.has(a, b) ? 0 : cost(a, b)),
      });
      if (route && accept(route)) network.add(route);
      else for (const key of part) done.add(key);
    }
  }
}

/** `towns` must be sorted largest first. */
function mainTownsOf(towns: Hex[]): Hex[] {
  return towns.slice(0, Math.max(8, towns.length / 3));
}

/** Plans roads so that all towns on the same land mass are connected. */
export function roadsBetween(area: AtlasArea, terrain: Planner['terrain'], towns: Hex[]): Hex[][] {
  const planner = createPlanner(area, 'roads', terrain);
  layMainLines(planner, mainTownsOf(towns));
  for (const pair of nearestPairs(area.grid, towns, towns, 4))
    planner.network.add(findRoute(planner, pair, 1) ?? []);
  const overland = stepCost(planner, 1);
  const isNarrow = (hex: Hex): boolean =>
    area.km <= BRIDGE.km &&
    area.samplePoints(hex).filter(area.isLand).length >= BRIDGE.minLandSamples;
  const bridging: Cost = (from, to) =>
    Math.min(overland(from, to), terrain(to) !== 'water' || isNarrow(to) ? BRIDGE.cost : Infinity);
  connectAll(planner, towns, bridging, () => true);
  return planner.network.chains();
}

/** Plans railways. Unlike roads, they run only where a real one does. */
export function railsBetween(area: AtlasArea, terrain: Planner['terrain'], towns: Hex[]): Hex[][] {
  const planner = createPlanner(area, 'rails', terrain);
  const onLine = (hex: Hex): boolean =>
    [hex, ...neighbours(area.grid, hex)].some((each) => planner.realHexes.has(hexKey(each)));
  const stations = towns.filter(onLine).slice(0, Math.max(8, towns.length / 3));
  layMainLines(planner, stations);
  connectAll(
    planner,
    stations.filter((hex) => planner.network.next(hex).length > 0),
    stepCost(planner, MAIN_LINE_OFF_ROAD_FACTOR),
    (route) => followsReal(planner, route),
  );
  return planner.network.chains();
}
