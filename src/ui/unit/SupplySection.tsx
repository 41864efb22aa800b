import type { ReactElement } from 'react';
import { supplyReport } from '../../text';
import type { PlacedUnit } from '../../rules';
import { useAppStore } from '../../store';
import { Buttons } from '../controls/Button';
import { Callout, Section } from '../controls/Card';
import { CardButtons } from '../controls/CardButtons';

export function SupplyCallout({
  unit,
  named,
}: {
  unit: PlacedUnit;
  named?: boolean;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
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

export function SupplySection({ unit }: { unit: PlacedUnit }): ReactElement {
  return (
    <Section title="Supply">
      <SupplyCallout unit={unit} />
      <Buttons>
        <CardButtons row="supply" units={[unit]} />
      </Buttons>
    </Section>
  );
}
