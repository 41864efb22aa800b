import {
  centreOf,
  cheapestPath,
  distance,
  HEX_RADIUS,
  hexKey,
  neighbours,
  sameHex,
  within,
} from '../../hex';
import type { Grid, Hex } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import type { Ground } from '../ground';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit, Unit } from '../model/unit';
import { isPlaced, travelMode } from '../units';

// A step costs 1. The small weights only break ties: the most road first, then the straightest.
const OFF_ROAD = 1e-4;
const DRIFT = 1e-10;
// On a march that keeps to the roads, one step across country outweighs any detour.
const OFF_ROAD_WHEN_KEEPING_TO_ROADS = 1e4;

export interface RouteOptions {
  roads?: boolean;
  /** The keys of hexes to go round. A leg may still end in one. */
  avoid: Set<number>;
}

export function speedOf(campaign: Campaign, unit: Unit): number {
  return travelMode(campaign.settings, unit.travel).speed;
}

export function hexesLeft(campaign: Campaign, unit: Unit): number {
  return Math.max(0, speedOf(campaign, unit) - unit.hexesMoved);
}

export function hostileHexes(campaign: Campaign, faction: string): Set<number> {
  const enemies = factionsThatAre(campaign, 'hostile', faction);
  const units = campaign.units.filter(isPlaced).filter((unit) => enemies.has(unit.faction));
  return new Set(units.map(({ at }) => hexKey(at)));
}

/** Water is closed, except along a drawn road or railway. */
function openFrom(ground: Ground, from: Hex): Hex[] {
  const links = ground.links(from);
  if (ground.terrain(from) === 'water' && links.length > 0) return links;
  return neighbours(ground.grid, from).filter(
    (to) => ground.terrain(to) !== 'water' || links.some((hex) => sameHex(hex, to)),
  );
}

/** How far a hex lies from the straight line between two others, in hex radii. */
function driftFrom(grid: Grid, from: Hex, to: Hex): (hex: Hex) => number {
  const a = centreOf(grid, from);
  const b = centreOf(grid, to);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const scale = HEX_RADIUS * Math.sqrt(dx * dx + dy * dy);
  return (hex) => {
    const { x, y } = centreOf(grid, hex);
    return Math.abs(dx * (y - a.y) - dy * (x - a.x)) / scale;
  };
}

function leg(ground: Ground, from: Hex, to: Hex, { roads, avoid }: RouteOptions): Hex[] | null {
  const offRoad = roads ? OFF_ROAD_WHEN_KEEPING_TO_ROADS : OFF_ROAD;
  const drift = driftFrom(ground.grid, from, to);
  return cheapestPath({
    from,
    isGoal: (hex) => sameHex(hex, to),
    next: (hex) =>
      openFrom(ground, hex).filter((each) => !avoid.has(hexKey(each)) || sameHex(each, to)),
    cost: (a, b) => 1 + (ground.byRoad(a, b) ? 0 : offRoad) + DRIFT * drift(b),
    estimate: (hex) => distance(ground.grid, hex, to),
  });
}

/** The hexes to enter, through each waypoint in turn, or null if there is no way. */
export function routeVia(
  campaign: Campaign,
  from: Hex,
  via: Hex[],
  options: RouteOptions,
): Hex[] | null {
  const ground = groundOf(campaign.map);
  const route: Hex[] = [];
  for (const waypoint of via) {
    const hexes = leg(ground, route.at(-1) ?? from, waypoint, options);
    if (!hexes) return null;
    route.push(...hexes.slice(1));
  }
  return route;
}

/** The unit's route, planned round the hostile units where they stand now. */
export function routeFor(
  campaign: Campaign,
  unit: PlacedUnit,
  via: Hex[],
  roads: boolean = false,
): Hex[] | null {
  return routeVia(campaign, unit.at, via, { roads, avoid: hostileHexes(campaign, unit.faction) });
}

/** Where all of these units can still move in this shift. */
export function reachOf(campaign: Campaign, units: PlacedUnit[]): Hex[] {
  const ground = groundOf(campaign.map);
  const [first = [], ...others] = units.map((unit) => {
    const avoid = hostileHexes(campaign, unit.faction);
    const next = (hex: Hex): Hex[] => openFrom(ground, hex).filter((to) => !avoid.has(hexKey(to)));
    return within(unit.at, hexesLeft(campaign, unit), next);
  });
  const keys = others.map((reach) => new Set(reach.map(hexKey)));
  return first.filter((hex) => keys.every((reach) => reach.has(hexKey(hex))));
}
