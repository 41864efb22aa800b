import type { Grid } from '../../hex';
import { newCampaign, rowsOf } from '../../rules';
import type { Campaign, Terrain } from '../../rules';

/** A map's grid and scale. */
export interface MapShape extends Grid {
  km: number;
}

export const DEFAULT_SHAPE: MapShape = {
  cols: 40,
  rows: 26,
  km: 10,
  orientation: 'flat',
  stagger: 'odd',
};

export function blankCampaign(shape: MapShape, terrain: Terrain): Campaign {
  const { orientation, stagger, km } = shape;
  return newCampaign({ map: { orientation, stagger, km, rows: rowsOf(shape, () => terrain) } });
}
