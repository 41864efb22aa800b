import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { men } from '../../text';
import type { CalendarEvent, Day, Reinforcement, Unit } from '../../rules';
import { dispatch, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { CollapsibleSection, Muted } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { Fields, TextField } from '../controls/Field';
import { Form } from '../controls/Form';
import { PlaceField } from '../controls/PlaceField';
import { UnitFields } from '../unit/UnitFields';
import { asUnit, newUnitDraft, withChange } from '../unit/drafts';
import { OrdersFields } from '../unit/StandingOrders';

function toReinforcement({
  id,
  name,
  faction,
  men,
  afvs,
  morale,
  commander,
  travel,
  type,
  echelon,
  notes,
  orders,
}: Unit): Reinforcement {
  return { id, name, faction, men, afvs, morale, commander, travel, type, echelon, notes, orders };
}

export function EventForm({
  event,
  onDone,
}: {
  event: CalendarEvent;
  onDone: (date: Day) => void;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [draft, setDraft] = useState(event);
  const [units, setUnits] = useState(() => event.units.map((card) => asUnit(campaign, card)));
  const change = (set: Partial<CalendarEvent>): void => setDraft({ ...draft, ...set });
  const isSaved = campaign.events.some(({ id }) => id === event.id);
  const arrived = event.happened && event.units.length > 0;
  const nextUnit = newUnitDraft({ ...campaign, units: [...campaign.units, ...units] }, draft.at);

  function save(): void {
    const outcome = dispatch({
      do: 'schedule',
      event: { ...draft, units: units.map(toReinforcement) },
    });
    if (outcome.status === 'done') onDone(draft.date);
  }

  function remove(): void {
    dispatch({ do: 'unschedule', event: event.id });
    onDone(event.date);
  }

  return (
    <Form onSubmit={save}>
      <Fields>
        <TextField
          label="What happens"
          span={6}
          autoFocus
          value={draft.title}
          onCommit={(title) => change({ title })}
        />
        <DateField label="On" value={draft.date} onCommit={(date) => change({ date })} />
        <PlaceField
          label="At"
          placeholder="Town or hex"
          value={draft.at}
          onCommit={(at) => change({ at })}
          onClear={() => change({ at: null })}
        />
        <TextField
          label="Your notes"
          span={6}
          multiline
          value={draft.notes}
          onCommit={(notes) => change({ notes })}
        />
      </Fields>
      {arrived && <Muted>Its reinforcements have come already.</Muted>}
      {!arrived && (
        <>
          {units.map((unit, index) => (
            <CollapsibleSection
              key={index}
              title={unit.name}
              summary={men(unit.men)}
              open={index >= event.units.length}
            >
              <UnitFields
                unit={unit}
                onChange={(set) => setUnits(units.with(index, withChange(unit, set)))}
              />
              <OrdersFields
                unit={{ ...unit, at: draft.at }}
                onChange={(orders) => setUnits(units.with(index, { ...unit, orders }))}
              />
              <Button onClick={() => setUnits(units.toSpliced(index, 1))}>
                Leave this unit out
              </Button>
            </CollapsibleSection>
          ))}
          {units.length > 0 && !draft.at && (
            <Muted>With no place, they will wait off the map.</Muted>
          )}
          {nextUnit && (
            <Button icon={Plus} onClick={() => setUnits([...units, nextUnit])}>
              Add a reinforcement
            </Button>
          )}
        </>
      )}
      <Buttons>
        <Button look="primary" type="submit">
          Save the event
        </Button>
        <Button onClick={() => onDone(event.date)}>Cancel</Button>
        {isSaved && <Button look="danger" icon={Trash2} tip="Remove the event" onClick={remove} />}
      </Buttons>
    </Form>
  );
}
