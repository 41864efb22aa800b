import { coordinatesText } from '../text';
import type { Hex } from '../hex';
import { coordinatesOf } from '../rules';
import type { PublicMap } from '../rules';

/** Apart from the readout, so that the projection is not in the first load. */
export default function OnEarth({ map, hex }: { map: PublicMap; hex: Hex }): string | null {
  const coordinates = coordinatesOf(map, hex);
  return coordinates && ` · ${coordinatesText(coordinates)}`;
}
