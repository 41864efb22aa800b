import { distanceFrom, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { minOf } from '../../util';
import { factionById } from '../factions';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { Place } from '../orders/options';
import type { Picture } from '../orders/picture';
import { hexesInDays } from '../orders/scale';

/** The frontier is this many days' march deep, and the enemy can soon reach twice as far. */
const FRONTIER_DAYS = 0.75;

export interface Frontier {
  /** The hexes to the nearest enemy town, or to the place that the aim names. */
  depthOf: (hex: Hex) => number;
  /** The greatest depth that is on the frontier. Infinite if there is none. */
  front: number;
  isExposed: (hex: Hex) => boolean;
}

/** Whether a town is any concern of a staff's. One that only defends leaves its allies' to them. */
export function isConcernOf({ known, faction }: Picture, { owner, holder }: Town): boolean {
  const { aim } = factionById(known, faction);
  return aim?.goal !== 'defend' || !!aim.at || owner === faction || holder === faction;
}

export function townsToProtect(picture: Picture): Town[] {
  return picture.friendlyTowns().filter((town) => isConcernOf(picture, town));
}

/** Returns a function that gives the hexes to the nearest of these places: infinity if there are none. */
export function distanceToNearest(
  { known }: Picture,
  places: readonly Place[],
): (hex: Hex) => number {
  const { grid } = groundOf(known.map);
  const keys = places.map(({ at }) => hexKey(at));
  const answers = new Map<number, number>();
  function measure(hex: Hex): number {
    const away = distanceFrom(grid, hex);
    let nearest = Infinity;
    for (const key of keys) nearest = Math.min(nearest, away(key));
    answers.set(hexKey(hex), nearest);
    return nearest;
  }
  return (hex) => answers.get(hexKey(hex)) ?? measure(hex);
}

export function frontierOf(picture: Picture, focus: Hex | null): Frontier {
  const depthOf = distanceToNearest(picture, focus ? [{ at: focus }] : picture.enemyTowns());
  const band = hexesInDays(picture.known, FRONTIER_DAYS);
  const front = minOf(townsToProtect(picture), ({ at }) => depthOf(at)) + band;
  return { depthOf, front, isExposed: (hex) => front < Infinity && depthOf(hex) <= front + band };
}

/** The garrison of an exposed town: twice the usual one, if the town can feed it in winter. */
export function garrisonInForce({ settings }: Campaign, { size }: Town): number {
  const { garrison, supports, winterPercent } = settings;
  const fed = Math.floor((supports[size] * winterPercent) / 100);
  return Math.max(1, garrison[size], Math.min(2 * garrison[size], fed));
}
