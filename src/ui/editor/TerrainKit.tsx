import type { ReactElement } from 'react';
import { capital } from '../../text';
import { TERRAINS } from '../../rules';
import { setEditor, useEditor } from '../../store';
import { Muted, Section } from '../controls/Card';
import { Choices } from '../controls/Choices';
import type { Choice } from '../controls/Choices';
import { TerrainSign } from '../controls/TerrainSign';

const CHOICES = TERRAINS.map((terrain) => ({
  value: terrain,
  label: capital(terrain),
  sign: <TerrainSign terrain={terrain} size={46} />,
}));

const BRUSHES: Choice<number | 'fill'>[] = [
  { value: 0, label: '1 hex' },
  { value: 1, label: '7 hexes' },
  { value: 2, label: '19 hexes' },
  { value: 'fill', label: 'Fill' },
];

export function TerrainKit(): ReactElement {
  const { terrain, radius: reach, filling } = useEditor();
  return (
    <Section title="Terrain">
      <Choices
        label="Kind"
        look="tiles"
        value={terrain}
        choices={CHOICES}
        onChange={(to) => setEditor({ terrain: to })}
      />
      <Choices<number | 'fill'>
        label="Brush"
        look="tiles"
        value={filling ? 'fill' : reach.terrain}
        choices={BRUSHES}
        onChange={(to) =>
          setEditor(
            to === 'fill'
              ? { filling: true }
              : { filling: false, radius: { ...reach, terrain: to } },
          )
        }
      />
      <Muted>
        {filling
          ? 'Click a hex to fill it, and all that are joined to it by the same terrain.'
          : 'Click or drag on the map.'}
        {terrain === 'water' && ' Water goes round towns and units.'}
        {terrain === 'river' &&
          ' This marks single hexes. To lead a river along a course, draw it under Lines.'}
      </Muted>
    </Section>
  );
}
