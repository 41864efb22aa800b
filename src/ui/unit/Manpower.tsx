import { useState } from 'react';
import type { ReactElement } from 'react';
import { formatNumber } from '../../text';
import { pluralize } from '../../util';
import { areFriendly, recruitsLeft, roomAt, townAt, unitsAt } from '../../rules';
import type { PlacedUnit, Town } from '../../rules';
import { dispatch, select, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { CollapsibleSection, Muted } from '../controls/Card';
import { Fields, NumberField, TextField } from '../controls/Field';
import { Form } from '../controls/Form';

function Recruit({ unit, town }: { unit: PlacedUnit; town: Town }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const left = recruitsLeft(campaign, town);
  const room = roomAt(campaign, town.at);
  const [men, setMen] = useState(Math.max(1, Math.min(50, left)));
  const { volunteers, pressed } = campaign.settings.recruitMorale;
  const recruit = (isPressed: boolean): void =>
    void dispatch({ do: 'recruit', unit: unit.id, men, pressed: isPressed });
  return (
    <Form onSubmit={() => recruit(false)}>
      <Muted>
        {town.name} has {pluralize(left, 'recruit')} left, and{' '}
        {room > 0 ? `food for ${formatNumber(room)} more men` : 'no food for more men'}.
      </Muted>
      <Fields>
        <NumberField label="Recruits" span={2} whole value={men} onCommit={setMen} />
      </Fields>
      <Buttons>
        <Button type="submit" tip={`They have morale ${volunteers}.`}>
          Take volunteers
        </Button>
        <Button
          tip={`They have morale ${pressed}, and the town may revolt.`}
          onClick={() => recruit(true)}
        >
          Press them
        </Button>
      </Buttons>
    </Form>
  );
}

function Split({ unit }: { unit: PlacedUnit }): ReactElement {
  const [detachment, setDetachment] = useState({
    name: `${unit.name} Detachment`,
    men: Math.floor(unit.men / 2),
    afvs: 0,
  });

  function split(): void {
    const outcome = dispatch({ do: 'split', unit: unit.id, ...detachment });
    const created = outcome.status === 'done' && outcome.campaign.units.at(-1);
    if (created) select({ kind: 'units', ids: [created.id] });
  }

  return (
    <Form onSubmit={split}>
      <Fields>
        <TextField
          label="Detachment"
          span={4}
          value={detachment.name}
          onCommit={(name) => setDetachment({ ...detachment, name })}
        />
        <NumberField
          label="Its men"
          span={1}
          whole
          value={detachment.men}
          onCommit={(men) => setDetachment({ ...detachment, men })}
        />
        <NumberField
          label="Its AFVs"
          span={1}
          whole
          value={detachment.afvs}
          onCommit={(afvs) => setDetachment({ ...detachment, afvs })}
        />
      </Fields>
      <Buttons>
        <Button type="submit">Split it off</Button>
      </Buttons>
    </Form>
  );
}

export function Manpower({ unit }: { unit: PlacedUnit }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const town = townAt(campaign, unit.at);
  const partners = unitsAt(campaign, unit.at).filter(
    (other) => other !== unit && areFriendly(campaign, unit.faction, other.faction),
  );

  function mergeInto({ id }: PlacedUnit): void {
    if (dispatch({ do: 'merge', unit: unit.id, into: id }).status === 'done')
      select({ kind: 'units', ids: [id] });
  }

  return (
    <>
      <CollapsibleSection
        id="recruit"
        title="Recruit"
        summary={
          town
            ? `${pluralize(recruitsLeft(campaign, town), 'recruit')} in ${town.name}`
            : 'Only in a town'
        }
      >
        {town ? (
          <Recruit unit={unit} town={town} />
        ) : (
          <Muted>Recruits are drawn in a friendly town.</Muted>
        )}
      </CollapsibleSection>
      <CollapsibleSection
        id="split-or-merge"
        title="Split or merge"
        summary={partners.length > 0 ? `${pluralize(partners.length, 'other unit')} here` : ''}
      >
        <Split unit={unit} />
        {partners.map((other) => (
          <Button key={other.id} onClick={() => mergeInto(other)}>
            Merge into {other.name}
          </Button>
        ))}
      </CollapsibleSection>
    </>
  );
}
