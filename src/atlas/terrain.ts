import type { Coordinates, Hex } from '../hex';
import { hashFraction } from '../rules';
import { sum } from '../util';
import type { Terrain } from '../rules';
import type { AtlasArea } from './area';

/** The least relief, in metres, for hills and for mountains. */
const HILLS = 135;
const MOUNTAINS = 345;
/** Where the satellite picture's green is darker than this, the ground is probably forest. */
const FOREST_GREEN = 70;
/** The picture is coarse, so this much noise is added to roughen the edges of forests. */
const FOREST_NOISE = 6;
/**
 * How many of a hex's seven sample points must be land. Water is favoured, or fjords and straits
 * would break into ponds.
 */
const MIN_LAND_SAMPLES = 5;
/** A hex up to this size is no larger than a raster cell, so one sample point is enough. */
const COARSE_KM = 15;

function landAt(area: AtlasArea, samples: Coordinates[]): Terrain {
  const [first = { lat: 0, lon: 0 }] = samples;
  const mean = (raster: 'relief' | 'green'): number =>
    sum(samples, (each) => area.measure(raster, each)) / samples.length;
  const relief = 10 * mean('relief');
  if (relief >= MOUNTAINS) return 'mountains';
  if (relief >= HILLS) return 'hills';
  if (area.nameAt('regions', first)?.wetland) return 'swamp';
  const noise =
    FOREST_NOISE * (2 * hashFraction(`${first.lat.toFixed(3)} ${first.lon.toFixed(3)}`) - 1);
  return mean('green') + noise <= FOREST_GREEN ? 'woods' : 'open';
}

/** A hex with a town is never water, however little of it is land. */
export function terrainAt(area: AtlasArea, hex: Hex, hasTown: boolean): Terrain {
  const samples = area.samplePoints(hex);
  const onLand = samples.filter(area.isLand);
  if (onLand.length < MIN_LAND_SAMPLES && !hasTown) return 'water';
  return landAt(
    area,
    (onLand.length > 0 ? onLand : samples).slice(0, area.km > COARSE_KM ? undefined : 1),
  );
}
