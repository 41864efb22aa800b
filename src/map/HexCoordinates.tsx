import { coordinatesText } from '../text';
import type { Hex } from '../hex';
import { coordinatesOf } from '../rules';
import type { PublicMap } from '../rules';

/**
 * A hex's latitude and longitude. Loaded lazily, to keep the projection library out of the first
 * load.
 */
export default function HexCoordinates({ map, hex }: { map: PublicMap; hex: Hex }): string | null {
  const coordinates = coordinatesOf(map, hex);
  return coordinates && ` · ${coordinatesText(coordinates)}`;
}
