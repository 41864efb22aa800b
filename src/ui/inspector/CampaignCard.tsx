import type { ReactElement } from 'react';
import { NUMBER_STYLES } from '../../hex';
import type { NumberStyle } from '../../hex';
import { groundOf } from '../../rules';
import type { Command } from '../../rules';
import { dispatch, useTable } from '../../store';
import { Card, Muted, Section } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { Fields, SelectField, TextField } from '../controls/Field';
import type { Option } from '../controls/Field';

function edit(set: Extract<Command, { do: 'edit-campaign' }>['set']): void {
  dispatch({ do: 'edit-campaign', set });
}

export function CampaignCard(): ReactElement {
  const { name, date, map } = useTable((table) => table.campaign);
  const { cols, rows } = groundOf(map).grid;
  const styles = NUMBER_STYLES.map((style): Option<NumberStyle> => [style, style]);
  return (
    <Card title="Campaign" subtitle={`${cols} × ${rows} hexes of ${map.km} km`}>
      <Section>
        <Fields>
          <TextField label="Name" span={6} value={name} onCommit={(text) => edit({ name: text })} />
          <DateField label="Date" value={date} onCommit={(day) => edit({ date: day })} />
          <SelectField
            label="Hex numbers"
            value={map.numbering.style}
            options={styles}
            onChange={(style) => edit({ numbering: { style } })}
          />
        </Fields>
        <Muted>Setting the date lets no time pass: nobody marches and nobody eats.</Muted>
      </Section>
      {map.credit && (
        <Section title="Map data">
          <Muted>{map.credit}</Muted>
        </Section>
      )}
    </Card>
  );
}
