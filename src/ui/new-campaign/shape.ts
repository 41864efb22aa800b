import { isGridSize, MAX_GRID_SIDE } from '../../hex';
import type { Grid } from '../../hex';
import { km as kmSchema, newCampaign, rowsOf, validate } from '../../rules';
import type { Campaign, Terrain } from '../../rules';

/** A map's grid and scale as typed into the form, so possibly invalid. */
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

export function shapeProblems({ cols, rows, km }: MapShape): string[] {
  if (!isGridSize({ cols, rows }))
    return [`Columns and rows are whole numbers from 1 to ${MAX_GRID_SIDE.toLocaleString('en')}.`];
  return 'value' in validate(kmSchema, km)
    ? []
    : ['The scale is a distance in km, such as 10 or 2.5.'];
}

export function blankCampaign(shape: MapShape, terrain: Terrain): Campaign {
  const { orientation, stagger, km } = shape;
  return newCampaign({ map: { orientation, stagger, km, rows: rowsOf(shape, () => terrain) } });
}
