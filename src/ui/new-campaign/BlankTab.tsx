import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { capitalize, mapSizeText } from '../../text';
import { TERRAINS } from '../../rules';
import type { Terrain } from '../../rules';
import { Muted } from '../controls/Card';
import { Fields, SelectField } from '../controls/Field';
import { Problems } from '../controls/Problems';
import { PreviewLayout } from '../controls/PreviewLayout';
import { CreateFooter } from './CreateFooter';
import { MapPreview } from './MapPreview';
import { blankCampaign, shapeProblems, DEFAULT_SHAPE } from './shape';
import { ShapeFields } from './ShapeFields';

export function BlankTab(): ReactElement {
  const [shape, setShape] = useState({ ...DEFAULT_SHAPE, cols: 30, rows: 20 });
  const [terrain, setTerrain] = useState<Terrain>('open');
  const campaign = useMemo(
    () => (shapeProblems(shape).length > 0 ? null : blankCampaign(shape, terrain)),
    [shape, terrain],
  );
  return (
    <PreviewLayout
      preview={<MapPreview campaign={campaign} />}
      caption={campaign && mapSizeText(campaign.map)}
      footer={<CreateFooter campaign={campaign} />}
    >
      <Fields>
        <ShapeFields shape={shape} onChange={(set) => setShape({ ...shape, ...set })} />
        <SelectField
          label="All of it is"
          value={terrain}
          options={TERRAINS.filter((each) => each !== 'river').map((each) => [
            each,
            capitalize(each),
          ])}
          onChange={setTerrain}
        />
      </Fields>
      <Problems title="No such map" problems={shapeProblems(shape)} />
      <Muted>The map editor opens next. The map can grow at any edge later.</Muted>
    </PreviewLayout>
  );
}
