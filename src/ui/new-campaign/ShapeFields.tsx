import type { ReactElement } from 'react';
import { SelectField } from '../controls/Field';
import { LiveNumber } from '../controls/LiveFields';
import type { MapShape } from './shape';

export function ShapeFields({
  shape,
  onChange,
}: {
  shape: MapShape;
  onChange: (set: Partial<MapShape>) => void;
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
      <SelectField<MapShape['orientation']>
        label="Hexes"
        value={shape.orientation}
        options={[
          ['flat', 'Flat top'],
          ['pointy', 'Pointy top'],
        ]}
        onChange={(orientation) => onChange({ orientation })}
      />
      <SelectField<MapShape['stagger']>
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
