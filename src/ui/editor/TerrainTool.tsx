import type { ReactElement } from 'react';
import { capitalize } from '../../text';
import { TERRAINS } from '../../rules';
import { setEditor, useEditor } from '../../store';
import { Muted, Section } from '../controls/Card';
import { Choices } from '../controls/Choices';
import type { Choice } from '../controls/Choices';
import { TerrainIcon } from '../controls/TerrainIcon';

const CHOICES = TERRAINS.map((terrain) => ({
  value: terrain,
  label: capitalize(terrain),
  sign: <TerrainIcon terrain={terrain} size={46} />,
}));

const BRUSHES: Choice<number | 'fill'>[] = [
  { value: 0, label: '1 hex' },
  { value: 1, label: '7 hexes' },
  { value: 2, label: '19 hexes' },
  { value: 'fill', label: 'Fill' },
];

export function TerrainTool(): ReactElement {
  const { terrain, radius, filling } = useEditor();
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
        value={filling ? 'fill' : radius.terrain}
        choices={BRUSHES}
        onChange={(to) =>
          setEditor(
            to === 'fill'
              ? { filling: true }
              : { filling: false, radius: { ...radius, terrain: to } },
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
