import { distanceFrom, distanceFromLine, hexKey, hexOfKey } from '../../hex';
import type { Hex, HexKeySet, SearchTerms } from '../../hex';
import { groundOf } from '../ground';
import type { Medium, Settings } from '../model/settings';
import { offRoadStepsTo } from './off-road';
import type { Country } from './pace';

// What makes one route better than another.

// The small weights only break ties: the most road first, then the straightest.
export const OFF_ROAD = 1e-5;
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

function terrainCostsIn(
  { settings }: Country,
  { medium = 'land' }: RouteOptions,
): Settings['terrainCosts'] | null {
  return medium === 'land' && settings.house.terrainCosts ? { ...settings.terrainCosts } : null;
}

/** Returns a function that prices a hex, or finds that it is closed. A goal is always open. */
export function hexPricer(
  campaign: Country,
  options: RouteOptions,
  goal?: number,
): SearchTerms['price'] {
  const { medium = 'land', roads, avoid, preferences } = options;
  const ground = groundOf(campaign.map);
  const costs = terrainCostsIn(campaign, options);
  const usualOffRoad = roads ? OFF_ROAD_WHEN_KEEPING_TO_ROADS : OFF_ROAD;
  const offRoad = preferences?.offRoad ?? (medium === 'land' ? usualOffRoad : 0);
  const shunsPorts = medium === 'water' && !preferences;

  return (key, price) => {
    if (avoid.has(key) && key !== goal) return false;
    const terrain = costs || shunsPorts ? ground.terrain(hexOfKey(key)) : 'open';
    const isPassedPort = shunsPorts && terrain !== 'water' && key !== goal;
    const extra = isPassedPort ? THROUGH_A_PORT : (preferences?.risk(key) ?? 0);
    const acrossCountry = costs ? costs[terrain === 'water' ? 'open' : terrain] : 1;
    price.byRoad = (costs ? costs.road : 1) + extra;
    price.offRoad = acrossCountry + (offRoad + extra);
    return true;
  };
}

/** `hexPricer` for one leg of a route, which should be straight and may be limited in length. */
export function legPricer(
  campaign: Country,
  from: Hex,
  to: Hex,
  options: RouteOptions,
): SearchTerms['price'] {
  const { medium = 'land', roads, longest, overWater } = options;
  const { grid } = groundOf(campaign.map);
  const costs = terrainCostsIn(campaign, options);
  const cheapest = costs ? Math.min(...Object.values(costs)) : 1;
  // Without this in its estimate, the search would try every road before it left one.
  const offRoadAhead =
    medium === 'land' && roads ? offRoadStepsTo(campaign.map, to, from, overWater) : null;
  const priceHex = hexPricer(campaign, options, hexKey(to));
  const drift = distanceFromLine(grid, from, to);
  const behind = distanceFrom(grid, from);
  const ahead = distanceFrom(grid, to);

  return (key, price) => {
    const left = ahead(key);
    if ((longest && behind(key) + left > longest) || !priceHex(key, price)) return false;
    const crookedness = DRIFT * drift(key);
    price.byRoad += crookedness;
    price.offRoad += crookedness;
    price.estimate = cheapest * left + OFF_ROAD_WHEN_KEEPING_TO_ROADS * (offRoadAhead?.(key) ?? 0);
    return true;
  };
}
