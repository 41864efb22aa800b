import type { ReactElement } from 'react';
import { mapSizeText } from '../../text';
import type { Command } from '../../rules';
import { dispatch, useAppStore } from '../../store';
import { ACTIONS } from '../actions';
import { Button, Buttons } from '../controls/Button';
import { InspectorCard, Muted, Section } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { Fields, TextField } from '../controls/Field';

function edit(set: Extract<Command, { do: 'edit-campaign' }>['set']): void {
  dispatch({ do: 'edit-campaign', set });
}

export function CampaignCard(): ReactElement {
  const { name, date, map } = useAppStore((state) => state.campaign);

  return (
    <InspectorCard title="Campaign" subtitle={mapSizeText(map)}>
      <Section>
        <Fields>
          <TextField
            label="Name"
            span={6}
            autoFocus
            value={name}
            onCommit={(text) => edit({ name: text })}
          />
          <DateField label="Date" value={date} onCommit={(day) => edit({ date: day })} />
        </Fields>
        <Muted>
          Setting the date lets no time pass: nobody marches and nobody eats. The journal, your
          events and all else that has a date move with it.
        </Muted>
        <Buttons>
          <Button onClick={ACTIONS.grid.run}>Size, scale and hex numbers</Button>
        </Buttons>
      </Section>
      {map.credit && (
        <Section title="Map data">
          <Muted>{map.credit}</Muted>
        </Section>
      )}
    </InspectorCard>
  );
}
