import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { capital, sizeText } from '../../text';
import { TERRAINS } from '../../rules';
import type { Terrain } from '../../rules';
import { Muted } from '../controls/Card';
import { Fields, SelectField } from '../controls/Field';
import { Problems } from '../controls/Problems';
import { Workbench } from '../controls/Workbench';
import { Begin } from './Begin';
import { Preview } from './Preview';
import { blankCampaign, problemsWith, USUAL_SHAPE } from './shape';
import { ShapeFields } from './ShapeFields';

export function BlankWay(): ReactElement {
  const [shape, setShape] = useState({ ...USUAL_SHAPE, cols: 30, rows: 20 });
  const [terrain, setTerrain] = useState<Terrain>('open');
  const campaign = useMemo(
    () => (problemsWith(shape).length > 0 ? null : blankCampaign(shape, terrain)),
    [shape, terrain],
  );
  return (
    <Workbench
      stage={<Preview campaign={campaign} />}
      caption={campaign && sizeText(campaign.map)}
      footer={<Begin campaign={campaign} />}
    >
      <Fields>
        <ShapeFields shape={shape} onChange={(set) => setShape({ ...shape, ...set })} />
        <SelectField
          label="All of it is"
          value={terrain}
          options={TERRAINS.filter((each) => each !== 'river').map((each) => [each, capital(each)])}
          onChange={setTerrain}
        />
      </Fields>
      <Problems title="No such map" problems={problemsWith(shape)} />
      <Muted>The map editor opens next. The map can grow at any edge later.</Muted>
    </Workbench>
  );
}
