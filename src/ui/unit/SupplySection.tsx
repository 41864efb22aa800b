import { Flag, Tent, Wheat } from 'lucide-react';
import type { ReactElement } from 'react';
import { days, figure, supplyReport } from '../../text';
import { friendly, suppliesAfterForaging, supportOf, townAt } from '../../rules';
import { idsOf } from '../../util';
import type { PlacedUnit } from '../../rules';
import { dispatch, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Callout, Section } from '../controls/Card';

export function SupplyCallout({
  unit,
  named,
}: {
  unit: PlacedUnit;
  named?: boolean;
}): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const { fed, headline, details } = supplyReport(campaign, unit);
  return (
    <Callout tone={fed ? 'good' : 'danger'} title={named ? `${unit.name} · ${headline}` : headline}>
      <p>
        {details.join(' ')}
        {unit.hungry && ' It went hungry last night.'}
      </p>
    </Callout>
  );
}

export function CampButton({ units }: { units: PlacedUnit[] }): ReactElement {
  const encamped = units.every((unit) => unit.encamped);
  return (
    <Button
      icon={Tent}
      tip="A camp is fed by its own hex, until the unit moves."
      onClick={() => dispatch({ do: encamped ? 'decamp' : 'encamp', unit: idsOf(units) })}
    >
      {encamped ? 'Break camp' : 'Encamp'}
    </Button>
  );
}

export function SupplySection({ unit }: { unit: PlacedUnit }): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const town = townAt(campaign, unit.at);
  const forageTip = [
    `${figure(supportOf(campaign, unit.at))} ÷ ${figure(unit.men)} men: supplies ${figure(unit.supplies)} → ${days(suppliesAfterForaging(campaign, unit))}.`,
    `It spends the hex for ${days(campaign.settings.spentDays)}${town ? ', and is ill treatment of the town' : ''}.`,
  ];
  return (
    <Section title="Supply">
      <SupplyCallout unit={unit} />
      <Buttons>
        <CampButton units={[unit]} />
        <Button
          icon={Wheat}
          tip={forageTip.join('\n')}
          onClick={() => dispatch({ do: 'forage', unit: unit.id })}
        >
          Forage
        </Button>
        {town && !friendly(campaign, unit.faction, town.holder) && (
          <Button icon={Flag} onClick={() => dispatch({ do: 'take', unit: unit.id })}>
            Take {town.name}
          </Button>
        )}
      </Buttons>
    </Section>
  );
}
