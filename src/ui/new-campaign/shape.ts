import { isGridSize, MAX_SIDE } from '../../hex';
import type { Grid } from '../../hex';
import { check, km as kmSchema, newCampaign, rowsOf } from '../../rules';
import type { Campaign, Terrain } from '../../rules';

/** A map's grid and scale as typed into the form, so possibly invalid. */
export interface Shape extends Grid {
  km: number;
}

export const USUAL_SHAPE: Shape = {
  cols: 40,
  rows: 26,
  km: 10,
  orientation: 'flat',
  stagger: 'odd',
};

export function problemsWith({ cols, rows, km }: Shape): string[] {
  if (!isGridSize({ cols, rows }))
    return [`Columns and rows are whole numbers from 1 to ${MAX_SIDE.toLocaleString('en')}.`];
  return 'value' in check(kmSchema, km)
    ? []
    : ['The scale is a distance in km, such as 10 or 2.5.'];
}

export function blankCampaign(shape: Shape, terrain: Terrain): Campaign {
  const { orientation, stagger, km } = shape;
  return newCampaign({ map: { orientation, stagger, km, rows: rowsOf(shape, () => terrain) } });
}
