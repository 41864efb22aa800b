import { useState } from 'react';
import type { ReactElement } from 'react';
import type { Hex } from '../../hex';
import { blindForce, placeName } from '../../rules';
import type { Unit } from '../../rules';
import { dispatch, select, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Callout, InspectorCard, Section } from '../controls/Card';
import { Form } from '../controls/Form';
import { BlindField } from './Blind';
import { UnitFields } from './UnitFields';
import { newUnitDraft, withChange } from './drafts';

export function NewUnit({ at }: { at: Hex }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [unit, setUnit] = useState(() => newUnitDraft(campaign, at));

  function add(card: Unit): void {
    // The rules derive the mutiny factor from the final morale and CCR.
    const outcome = dispatch({
      do: 'add-unit',
      unit: { ...card, at, mutiny: undefined, mutinyCeiling: undefined },
    });
    const added = outcome.status === 'done' && outcome.campaign.units.at(-1);
    if (added) select({ kind: 'units', ids: [added.id] });
  }

  return (
    <InspectorCard
      title="New unit"
      subtitle={`At ${placeName(campaign, at)}. Click the map to change that.`}
    >
      <Section>
        {unit && campaign.factions.some(({ id }) => id === unit.faction) ? (
          <Form onSubmit={() => add(unit)}>
            <UnitFields
              unit={unit}
              isNew
              onChange={(set) => setUnit(withChange(unit, set))}
              more={
                <BlindField
                  value={unit.blind}
                  onChange={(blind) =>
                    setUnit({
                      ...unit,
                      blind,
                      ...(blind !== null && blindForce(campaign.settings, blind)),
                    })
                  }
                />
              }
            />
            <Buttons>
              <Button look="primary" type="submit">
                Add the unit
              </Button>
            </Buttons>
          </Form>
        ) : (
          <Callout tone="warning" title="A unit needs a faction">
            Close this card, and add one under Factions.
          </Callout>
        )}
      </Section>
    </InspectorCard>
  );
}
