import type { ReactElement } from 'react';
import { MAX_SIDE } from '../../hex';
import type { Grid } from '../../hex';
import { check, km as kmSchema, newCampaign, rowsOf } from '../../rules';
import type { Campaign, Terrain } from '../../rules';
import { SelectField } from '../controls/Field';
import { LiveNumber } from '../controls/LiveFields';

/** A map's grid and scale, as far as they have been typed. */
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
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!isSide(cols) || !isSide(rows))
    return [`Columns and rows are whole numbers from 1 to ${MAX_SIDE.toLocaleString('en')}.`];
  return 'value' in check(kmSchema, km)
    ? []
    : ['The scale is a distance in km, such as 10 or 2.5.'];
}

export function blankCampaign(shape: Shape, terrain: Terrain): Campaign {
  const { orientation, stagger, km } = shape;
  return newCampaign({ map: { orientation, stagger, km, rows: rowsOf(shape, () => terrain) } });
}

export function ShapeFields({
  shape,
  onChange,
}: {
  shape: Shape;
  onChange: (set: Partial<Shape>) => void;
}): ReactElement {
  const flat = shape.orientation === 'flat';
  return (
    <>
      <LiveNumber
        label="Columns"
        span={2}
        value={shape.cols}
        onChange={(cols) => onChange({ cols })}
      />
      <LiveNumber
        label="Rows"
        span={2}
        value={shape.rows}
        onChange={(rows) => onChange({ rows })}
      />
      <LiveNumber label="Km a hex" span={2} value={shape.km} onChange={(km) => onChange({ km })} />
      <SelectField<Shape['orientation']>
        label="Hexes"
        value={shape.orientation}
        options={[
          ['flat', 'Flat top'],
          ['pointy', 'Pointy top'],
        ]}
        onChange={(orientation) => onChange({ orientation })}
      />
      <SelectField<Shape['stagger']>
        label={flat ? 'The second column lies' : 'The second row lies'}
        value={shape.stagger}
        options={[
          ['odd', flat ? 'Lower' : 'Farther right'],
          ['even', flat ? 'Higher' : 'Farther left'],
        ]}
        onChange={(stagger) => onChange({ stagger })}
      />
    </>
  );
}
