import type { Coordinates, Hex } from '../hex';
import { fractionOf } from '../rules';
import { sum } from '../util';
import type { Terrain } from '../rules';
import type { Survey } from './survey';

/** In metres of relief. */
const HILLS = 135;
const MOUNTAINS = 345;
/** Darker than this, a satellite picture's green is likely to be forest. */
const FOREST_GREEN = 70;
/** The picture is coarse, so the edge of a forest is frayed by so much. */
const FRAY = 6;
/** Of a hex's seven spots. Water is favoured, or fjords and straits would be broken into ponds. */
const LEAST_DRY = 5;
/** A smaller hex is no larger than the cells, so its centre speaks for it. */
const COARSE_KM = 15;

function landAt(survey: Survey, spots: Coordinates[]): Terrain {
  const [spot = { lat: 0, lon: 0 }] = spots;
  const mean = (raster: 'relief' | 'green'): number =>
    sum(spots, (each) => survey.measure(raster, each)) / spots.length;
  const relief = 10 * mean('relief');
  if (relief >= MOUNTAINS) return 'mountains';
  if (relief >= HILLS) return 'hills';
  if (survey.nameAt('regions', spot)?.wetland) return 'swamp';
  const fray = FRAY * (2 * fractionOf(`${spot.lat.toFixed(3)} ${spot.lon.toFixed(3)}`) - 1);
  return mean('green') + fray <= FOREST_GREEN ? 'woods' : 'open';
}

/** `settled` keeps a hex dry, however little of it is land. */
export function terrainAt(survey: Survey, hex: Hex, settled: boolean): Terrain {
  const spots = survey.spotsIn(hex);
  const dry = spots.filter(survey.isLand);
  if (dry.length < LEAST_DRY && !settled) return 'water';
  return landAt(
    survey,
    (dry.length > 0 ? dry : spots).slice(0, survey.km > COARSE_KM ? undefined : 1),
  );
}
