import {
  cheapestPath,
  contains,
  directionsTo,
  hexesWithinCost,
  hexKey,
  hexOfKey,
  sameHex,
} from '../../hex';
import type { Hex, HexKeySet, SearchTerms } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import { PARTY } from '../model/faction';
import type { PlacedUnit } from '../model/unit';
import { indexByHex } from '../hex-index';
import type { Medium } from '../model/settings';
import { exitsIn, mediumOf } from './medium';
import { hexesLeft, SLACK, stepCostFor } from './pace';
import type { Country } from './pace';
import { hexPricer, legPricer, OFF_ROAD } from './route-prices';
import type { RouteOptions } from './route-prices';
import { stepGraphOf } from './step-graph';

export function hostileHexes(campaign: Campaign, faction: string): HexKeySet {
  // Nothing bars the party's way.
  if (faction === PARTY) return new Set();
  const [enemies, stacks] = [
    factionsThatAre(campaign, 'hostile', faction),
    indexByHex(campaign.units),
  ];
  return { has: (key) => !!stacks.get(key)?.some((unit) => enemies.has(unit.faction)) };
}

function stepsOpenTo(campaign: Campaign, unit: PlacedUnit): (hex: Hex) => Hex[] {
  const exits = exitsIn(campaign, mediumOf(campaign.settings, unit));
  const avoid = hostileHexes(campaign, unit.faction);
  return (hex) => exits(hex).filter((to) => !avoid.has(hexKey(to)));
}

function exitsByKey(campaign: Country, medium: Medium): SearchTerms['exits'] {
  const { onLand, anywhere, offsets } = stepGraphOf(campaign.map);
  const table = medium === 'land' ? onLand : anywhere;
  if (medium !== 'water') return (key) => table[key] as number;
  // A ship's steps depend on the towns, so the graph does not keep them.
  const sailings = exitsIn(campaign, 'water');
  const isOpenSea = (key: number): boolean => onLand[key] === 0;
  return (key) =>
    isOpenSea(key)
      ? (anywhere[key] as number)
      : directionsTo(offsets, key, sailings(hexOfKey(key)));
}

/** The hexes to enter on the way from one waypoint to the next. */
function routeLeg(
  campaign: Country,
  from: Hex,
  to: Hex,
  options: RouteOptions,
  last: boolean,
): Hex[] | null {
  if (sameHex(from, to)) return [];
  const { grid } = groundOf(campaign.map);
  if (!contains(grid, from) || !contains(grid, to)) return null;
  const graph = stepGraphOf(campaign.map);
  const medium = options.overWater ? 'air' : (options.medium ?? 'land');
  if (medium === 'land' && graph.areApart(hexKey(from), hexKey(to))) return null;
  // A route may end in a hex that it would avoid, but not pass through one.
  if (!last && options.avoid.has(hexKey(to))) return null;
  const price = legPricer(campaign, from, to, options);
  graph.search.run({ exits: exitsByKey(campaign, medium), price }, hexKey(from), hexKey(to));
  const keys = graph.search.pathTo(hexKey(to));
  if (!keys && medium === 'land') graph.survey(hexKey(from));
  return keys && keys.map(hexOfKey);
}

/** The hexes to enter, through each waypoint in turn, or null if there is no way. */
export function routeVia(
  campaign: Country,
  from: Hex,
  via: Hex[],
  options: RouteOptions,
): Hex[] | null {
  const route: Hex[] = [];
  for (const [index, waypoint] of via.entries()) {
    const hexes = routeLeg(
      campaign,
      route.at(-1) ?? from,
      waypoint,
      options,
      index === via.length - 1,
    );
    if (!hexes) return null;
    route.push(...hexes);
  }
  return route;
}

/**
 * The keys along a route to each of many hexes, or null where there is none, from a single search.
 * Each is as cheap as `routeVia`'s, but of several such it need not be the straightest.
 */
export function routesToEach(
  campaign: Country,
  from: Hex,
  goals: Hex[],
  options: Pick<RouteOptions, 'medium' | 'roads' | 'avoid'>,
): (number[] | null)[] {
  const { search } = stepGraphOf(campaign.map);
  const exits = exitsByKey(campaign, options.medium ?? 'land');
  search.run({ exits, price: hexPricer(campaign, options) }, hexKey(from));
  return goals.map((goal) => search.pathTo(hexKey(goal)));
}

/** The unit's route, avoiding the hexes that hostile units are in now. */
export function routeFor(
  campaign: Campaign,
  unit: PlacedUnit,
  via: Hex[],
  roads: boolean = false,
): Hex[] | null {
  const medium = mediumOf(campaign.settings, unit);
  const avoid = hostileHexes(campaign, unit.faction);
  return routeVia(campaign, unit.at, via, { medium, roads, avoid });
}

export function routeToNearest(
  campaign: Campaign,
  unit: PlacedUnit,
  isGoal: (hex: Hex) => boolean,
): Hex[] | null {
  const [{ byRoad }, cost] = [groundOf(campaign.map), stepCostFor(campaign, unit)];
  const path = cheapestPath({
    from: unit.at,
    isGoal,
    next: stepsOpenTo(campaign, unit),
    cost: (a, b) => cost(a, b) + (byRoad(a, b) ? 0 : OFF_ROAD),
  });
  return path && path.slice(1);
}

/** Where all of these units can still move in this shift. */
export function reachableHexes(campaign: Campaign, units: PlacedUnit[]): Hex[] {
  const [first = [], ...others] = units.map((unit) =>
    unit.state === 'ready'
      ? hexesWithinCost(
          unit.at,
          hexesLeft(campaign, unit) + SLACK,
          stepsOpenTo(campaign, unit),
          stepCostFor(campaign, unit),
        )
      : [],
  );
  const keys = others.map((reach) => new Set(reach.map(hexKey)));
  return first.filter((hex) => keys.every((reach) => reach.has(hexKey(hex))));
}
