import { distance, distanceFrom, hexKey, steps } from '../../hex';
import type { Hex } from '../../hex';
import { once, sum } from '../../util';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import { mediumOf } from './medium';
import { offRoadStepsTo } from './off-road';
import { hostileHexes, routesToEach } from './routes';
import { LONGEST_DETOUR, waypointsBetween } from './waypoints';

// One search from each end of a march gives a route by way of every waypoint at once.

/** The keys along a route. A march through the same waypoints may take another of the same cost. */
export interface Sketch {
  via: [Hex, ...Hex[]];
  roads: boolean;
  keys: number[];
}

export interface Sketches {
  /** Those that leave the road little more than the march must, and are not too long. */
  byRoad: Sketch[];
  /** The rest, which take searches of all the country, and are seldom wanted where roads are many. */
  others: () => Sketch[];
}

/** A plan keeps to the roads, unless that is much longer than going direct. */
export function isRoadShortEnough(byRoad: Sketch, direct: number): boolean {
  return byRoad.keys.length <= direct * 1.4 + 1;
}

/** No route is shorter than a straight line, so the direct one need seldom be searched for. */
export function isRoadSurelyShortEnough({ map }: Campaign, from: Hex, byRoad: Sketch): boolean {
  return isRoadShortEnough(
    byRoad,
    sum(steps([from, ...byRoad.via]), (leg) => distance(map, ...leg)),
  );
}

/** Returns a test for the hexes that a route can pass only by leaving the road much more than it must. */
function farOffTheRoads({ map }: Campaign, from: Hex, to: Hex): (key: number) => boolean {
  const [behind, ahead] = [offRoadStepsTo(map, from, to), offRoadStepsTo(map, to, from)];
  const most = ahead(hexKey(from)) * LONGEST_DETOUR;
  return (key) => behind(key) + ahead(key) > most;
}

/** Routes to a hex by way of other places, within the country that `longest` steps could cross. */
export function sketchDetours(
  campaign: Campaign,
  unit: PlacedUnit,
  to: Hex,
  longest: number,
): Sketches {
  const waypoints = waypointsBetween(campaign, unit, to);
  const medium = mediumOf(campaign.settings, unit);
  const held = hostileHexes(campaign, unit.faction);
  const [behind, ahead] = [distanceFrom(campaign.map, unit.at), distanceFrom(campaign.map, to)];
  const isTooFar = (key: number): boolean => behind(key) + ahead(key) > longest;

  /** A route for each waypoint, or null where there is none. */
  function sketch(roads: boolean, isClosed: (key: number) => boolean): (Sketch | null)[] {
    const options = {
      medium,
      roads,
      avoid: { has: (key: number) => isClosed(key) || held.has(key) },
    };
    const fromStart = routesToEach(campaign, unit.at, waypoints, options);
    const fromGoal = routesToEach(campaign, to, waypoints, options);
    return waypoints.map((hex, index) => {
      const [out, back] = [fromStart[index], fromGoal[index]];
      if (!out || !back) return null;
      return { via: [hex, to], roads, keys: out.concat(back.reverse().slice(1), hexKey(to)) };
    });
  }

  if (medium !== 'land')
    return { byRoad: [], others: once(() => sketch(false, isTooFar).filter((each) => !!each)) };
  const byRoad = sketch(true, farOffTheRoads(campaign, unit.at, to)).map((each) =>
    each && isRoadSurelyShortEnough(campaign, unit.at, each) ? each : null,
  );
  function others(): Sketch[] {
    const roads = sketch(true, isTooFar);
    return sketch(false, isTooFar).flatMap((direct, index) => {
      const road = roads[index];
      if (!direct || byRoad[index]) return [];
      return road && isRoadShortEnough(road, direct.keys.length) ? road : direct;
    });
  }
  return { byRoad: byRoad.filter((each) => !!each), others: once(others) };
}
