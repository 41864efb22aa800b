import type { ReactElement } from 'react';
import { figure, hexes, men, supplyReport } from '../../formats';
import { inStacks, isPlaced, menIn, placeName, strengthOf, sum } from '../../rules';
import type { Unit } from '../../rules';
import { useTable } from '../../store';
import { Buttons } from '../controls/Button';
import { Card, Muted, Section } from '../controls/Card';
import { UnitRow } from '../controls/Row';
import { Explained } from '../controls/Tip';
import { Fighting } from './Fighting';
import { Orders } from './Orders';
import { StandingOrders } from './StandingOrders';
import { CampButton, SupplyCallout } from './SupplySection';

export function StackCard({ units }: { units: [Unit, ...Unit[]] }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const placed = units.filter(isPlaced);
  const stacks = inStacks(placed);
  const strengths = units.map((unit) => strengthOf(campaign.settings, unit));
  const total = figure(sum(strengths, Number));
  const unfed = placed.filter((unit) => !supplyReport(campaign, unit).fed);
  return (
    <Card
      title={`${units.length} units${stacks.length === 1 && placed[0] ? ` at ${placeName(campaign, placed[0].at)}` : `, in ${hexes(stacks.length)}`}`}
      subtitle={
        <>
          {men(menIn(units))} · strength{' '}
          <Explained sum={`${strengths.map(figure).join(' + ')} = ${total}`}>{total}</Explained>
        </>
      }
    >
      <Fighting units={placed} />
      <Section>
        <div>
          {units.map((unit) => (
            <UnitRow key={unit.id} unit={unit} />
          ))}
        </div>
        <Muted>
          Choose a unit for its card. To split the stack, drag a counter out of the fan.
        </Muted>
      </Section>
      <Section title="Supply">
        {(unfed.length > 0 ? unfed : stacks.map(([top]) => top)).map((unit) => (
          <SupplyCallout key={unit.id} unit={unit} named={unfed.length > 0 || stacks.length > 1} />
        ))}
        <Buttons>
          <CampButton units={placed} />
        </Buttons>
      </Section>
      <Orders units={placed} />
      <StandingOrders units={units} />
    </Card>
  );
}
