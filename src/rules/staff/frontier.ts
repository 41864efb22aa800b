import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { minOf } from '../../util';
import { factionById } from '../factions';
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

export function frontierOf(picture: Picture, focus: Hex | null): Frontier {
  const places: readonly Place[] = focus ? [{ at: focus }] : picture.enemyTowns();
  const depths = new Map<number, number>();
  function depthOf(hex: Hex): number {
    const depth = depths.get(hexKey(hex)) ?? minOf(places, ({ at }) => picture.between(hex, at));
    depths.set(hexKey(hex), depth);
    return depth;
  }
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
