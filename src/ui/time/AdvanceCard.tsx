import { FastForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { addMonths, HAPPENINGS } from '../../rules';
import type { Day, Happening } from '../../rules';
import { run, setPreference, usePreferences, useTable } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Card, Muted, Section } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { Check, Fields } from '../controls/Field';
import { Form } from '../controls/Form';

const STOPS: Record<Happening, string> = {
  contact: 'Forces make contact',
  battle: 'A battle is fought',
  arrival: 'A march arrives',
  hunger: 'A unit goes hungry',
  revolt: 'A town revolts',
  mutiny: 'A unit mutinies',
  event: 'One of my events comes up',
};

/** How far "until something happens" looks, if nothing does. */
const LONGEST_WAIT_MONTHS = 12;

// Kept for the whole visit, since a GM runs to the next thing again and again.
const useStops = create<{ until: Happening[]; to: Day | null }>(() => ({
  until: ['contact', 'revolt', 'mutiny', 'event'],
  to: null,
}));

export function runUntilSomethingHappens(): void {
  const to = addMonths(useTable.getState().campaign.date, LONGEST_WAIT_MONTHS);
  void run({
    do: 'advance',
    to,
    until: useStops.getState().until,
    fight: usePreferences.getState().fight,
  });
}

export function runTo(to: Day): void {
  void run({ do: 'advance', to, fight: usePreferences.getState().fight });
}

export function AdvanceCard(): ReactElement {
  const today = useTable(({ campaign }) => campaign.date);
  const { fight, realDice } = usePreferences();
  const { until, to } = useStops();
  const goal = to && to > today ? to : addMonths(today, 3);
  const tick = (happening: Happening, on: boolean): void =>
    useStops.setState({
      until: HAPPENINGS.filter((each) => (each === happening ? on : until.includes(each))),
    });
  return (
    <Card title="Let time run" subtitle="It can be stopped, and is one undo step.">
      <Section title="Until">
        {HAPPENINGS.map((happening) => (
          <Check
            key={happening}
            checked={until.includes(happening)}
            onChange={(on) => tick(happening, on)}
          >
            {STOPS[happening]}
          </Check>
        ))}
        <Buttons>
          <Button
            look="primary"
            icon={FastForward}
            disabled={until.length === 0}
            onClick={runUntilSomethingHappens}
          >
            Run until something happens
          </Button>
        </Buttons>
      </Section>
      <Section title="Or to a date">
        <Form onSubmit={() => runTo(goal)}>
          <Fields>
            <DateField
              label="The morning of"
              span={4}
              value={goal}
              onCommit={(day) => useStops.setState({ to: day })}
            />
          </Fields>
          {to && to <= today && <Muted>Time only runs forward.</Muted>}
          <Buttons>
            <Button type="submit" icon={FastForward}>
              Run to that date
            </Button>
          </Buttons>
        </Form>
      </Section>
      <Section title="Meanwhile">
        <Check checked={fight} onChange={(on) => setPreference('fight', on)}>
          Fight contacts without me
        </Check>
        <Muted>Otherwise they are left for you. Next month always fights them.</Muted>
        <Check checked={realDice} onChange={(on) => setPreference('realDice', on)}>
          Ask for my own dice
        </Check>
        <Muted>
          For revolts, mutinies and plans, a shift or a day at a time. A run rolls its own.
        </Muted>
      </Section>
    </Card>
  );
}
