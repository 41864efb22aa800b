import { useState } from 'react';
import type { ReactElement } from 'react';
import type { Hex } from '../../hex';
import { completeUnit, freeId, placeName, townAt, unitsAt, unitSchema } from '../../rules';
import type { Campaign, Unit } from '../../rules';
import { dispatch, select, useTable } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Callout, Card, Section } from '../controls/Card';
import { CardFields } from './CardFields';
import type { CardChange } from './CardFields';

/** A company of whoever is in the hex already. */
function firstDraft(campaign: Campaign, at: Hex): Unit | null {
  const faction =
    unitsAt(campaign, at)[0]?.faction ?? townAt(campaign, at)?.holder ?? campaign.factions[0]?.id;
  if (!faction) return null;
  const card = {
    id: freeId(campaign.units, 'UNIT'),
    name: 'New unit',
    faction,
    at,
    men: 100,
    morale: 4,
    commander: { ccr: 3 },
  };
  return completeUnit(
    unitSchema.parse({ ...card, travel: campaign.settings.travel[0]?.id }),
    campaign.settings,
  );
}

export function NewUnit({ at }: { at: Hex }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const [unit, setUnit] = useState(() => firstDraft(campaign, at));

  function change({ commander, ...set }: CardChange): void {
    if (unit) setUnit({ ...unit, ...set, commander: { ...unit.commander, ...commander } });
  }

  function add(card: Unit): void {
    // The mutiny factor is left for the rules to work out from the finished card.
    const outcome = dispatch({
      do: 'add-unit',
      unit: { ...card, at, mutiny: undefined, mutinyCeiling: undefined },
    });
    const added = outcome.status === 'done' && outcome.campaign.units.at(-1);
    if (added) select({ kind: 'units', ids: [added.id] });
  }

  return (
    <Card title="New unit" subtitle={`At ${placeName(campaign, at)}`}>
      <Section>
        {unit && campaign.factions.some(({ id }) => id === unit.faction) ? (
          <>
            <CardFields unit={unit} isNew onChange={change} />
            <Buttons>
              <Button look="primary" onClick={() => add(unit)}>
                Add the unit
              </Button>
            </Buttons>
          </>
        ) : (
          <Callout tone="warning" title="A unit needs a faction">
            Close this card, and add one under Factions.
          </Callout>
        )}
      </Section>
    </Card>
  );
}
