import { centreOf, projectionOf } from '../../hex';
import type { Coordinates, Hex } from '../../hex';
import type { PublicMap } from '../model/hex-map';

/** A hex's latitude and longitude, if the map lies on real ground. */
export function coordinatesOf(map: PublicMap, hex: Hex): Coordinates | null {
  return map.globe && projectionOf(map, map.km, map.globe).toEarth(centreOf(map, hex));
}
