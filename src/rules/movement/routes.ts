import {
  cheapestPath,
  contains,
  directionsTo,
  distanceFrom,
  distanceFromLine,
  hexesWithinCost,
  hexKey,
  hexOfKey,
  neighbours,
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
import { stepGraphOf } from './step-graph';

// The small weights only break ties: the most road first, then the straightest.
const OFF_ROAD = 1e-5;
const DRIFT = 1e-11;
// On a march that keeps to the roads, one step across country outweighs any detour.
const OFF_ROAD_WHEN_KEEPING_TO_ROADS = 1e4;

// A ship sails round a port that is on its way, if there is any water to do so.
const THROUGH_A_PORT = 1e3;

export interface RouteOptions {
  /** Land, unless stated. */
  medium?: Medium;
  roads?: boolean;
  /** The keys of hexes to avoid. The route may still end in one. */
  avoid: HexKeySet;
  /** For the GM's override: every hex is open, whatever the medium. */
  overWater?: boolean;
  /** Limits the search to hexes that a leg of at most this length could pass through. */
  longest?: number;
  /** What a step costs besides its movement, in hexes: off the road, and into each hex by key. */
  preferences?: { offRoad: number; risk: (key: number) => number };
}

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

/**
 * The fewest off-road steps that can end a leg. The search estimate needs this, or it would try
 * every road before leaving one.
 */
function finalOffRoadSteps({ map }: Country, from: Hex, to: Hex): number {
  const [{ grid }, { lines }] = [groundOf(map), stepGraphOf(map)];
  const path = cheapestPath({
    from: to,
    isGoal: (hex) => lines(hexKey(hex)) !== 0 || sameHex(hex, from),
    next: (hex) => neighbours(grid, hex),
    cost: () => 1,
  });
  return path ? path.length - 1 : 0;
}

/** Returns a function that prices a hex for one leg of a route, or finds that it is closed. */
function legPricer(
  campaign: Country,
  from: Hex,
  to: Hex,
  { medium = 'land', roads, avoid, longest, preferences }: RouteOptions,
  last: boolean,
): SearchTerms['price'] {
  const ground = groundOf(campaign.map);
  const { house, terrainCosts } = campaign.settings;
  const onLand = medium === 'land';
  const costs = onLand && house.terrainCosts ? { ...terrainCosts } : null;
  const cheapest = costs ? Math.min(...Object.values(costs)) : 1;
  const usualOffRoad = roads ? OFF_ROAD_WHEN_KEEPING_TO_ROADS : OFF_ROAD;
  const stretch = onLand && roads ? finalOffRoadSteps(campaign, from, to) : 0;
  const goal = hexKey(to);
  const drift = distanceFromLine(ground.grid, from, to);
  const behind = distanceFrom(ground.grid, from);
  const ahead = distanceFrom(ground.grid, to);
  const offRoad = preferences?.offRoad ?? (onLand ? usualOffRoad : 0);
  const shunsPorts = medium === 'water' && !preferences;

  return (key, price) => {
    const left = ahead(key);
    if (longest && behind(key) + left > longest) return false;
    if (avoid.has(key) && !(last && key === goal)) return false;
    const terrain = costs || shunsPorts ? ground.terrain(hexOfKey(key)) : 'open';
    const isPassedPort = shunsPorts && terrain !== 'water' && key !== goal;
    const extra = isPassedPort ? THROUGH_A_PORT : (preferences?.risk(key) ?? 0);
    const crookedness = DRIFT * drift(key);
    const acrossCountry = costs ? costs[terrain === 'water' ? 'open' : terrain] : 1;
    price.byRoad = (costs ? costs.road : 1) + extra + crookedness;
    price.offRoad = acrossCountry + (offRoad + extra) + crookedness;
    price.estimate = cheapest * left + usualOffRoad * Math.min(left, stretch);
    return true;
  };
}

function exitsByKey(campaign: Country, medium: Medium): SearchTerms['exits'] {
  const { onLand, anywhere, offsets } = stepGraphOf(campaign.map);
  if (medium !== 'water') return medium === 'land' ? onLand : anywhere;
  // A ship's steps depend on the towns, so the graph does not keep them.
  const sailings = exitsIn(campaign, 'water');
  return (key) => directionsTo(offsets, key, sailings(hexOfKey(key)));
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
  const price = legPricer(campaign, from, to, options, last);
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
