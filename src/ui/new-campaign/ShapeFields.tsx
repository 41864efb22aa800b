import type { ReactElement } from 'react';
import { MAX_GRID_SIDE } from '../../hex';
import { integer, km as kmSchema } from '../../rules';
import { NumberField, SelectField } from '../controls/Field';
import type { MapShape } from './shape';

const SIDE = integer(1, MAX_GRID_SIDE);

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
      <NumberField
        label="Columns"
        span={2}
        whole
        schema={SIDE}
        value={shape.cols || null}
        onCommit={(cols) => onChange({ cols })}
      />
      <NumberField
        label="Rows"
        span={2}
        whole
        schema={SIDE}
        value={shape.rows || null}
        onCommit={(rows) => onChange({ rows })}
      />
      <NumberField
        label="Km a hex"
        span={2}
        schema={kmSchema}
        value={shape.km}
        onCommit={(km) => onChange({ km })}
      />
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
