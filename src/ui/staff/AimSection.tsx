import type { ReactElement } from 'react';
import { GOALS } from '../../rules';
import type { Aim, Faction, Goal } from '../../rules';
import { dispatch } from '../../store';
import { capitalize } from '../../text';
import { Section } from '../controls/Card';
import { Fields, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';
import { OperationSummary } from './OperationSummary';

const GOAL_OPTIONS: SelectOption<Goal | null>[] = [
  [null, 'None: the GM gives the orders'],
  ...GOALS.map((goal): SelectOption<Goal> => [goal, capitalize(goal)]),
];

/** What the aim's place means for each goal, and what holds without one. */
const PLACE_FIELDS: Record<Goal, { label: string; placeholder: string }> = {
  conquer: { label: 'Towards', placeholder: 'Anywhere' },
  defend: { label: 'Above all', placeholder: 'All its towns' },
  escape: { label: 'To', placeholder: 'Its home' },
  plunder: { label: 'Round', placeholder: 'Anywhere' },
};

/** A faction's aim and, once it has one, what its staff is doing about it. */
export function AimSection({ faction }: { faction: Faction }): ReactElement {
  const { aim } = faction;
  const setAim = (to: Aim | null): void =>
    void dispatch({ do: 'edit-faction', faction: faction.id, set: { aim: to } });
  return (
    <Section>
      <Fields>
        <SelectField
          label="Aim"
          span={aim ? 3 : 6}
          value={aim?.goal ?? null}
          options={GOAL_OPTIONS}
          onChange={(goal) => setAim(goal && { goal, at: null })}
        />
        {aim && (
          <PlaceField
            {...PLACE_FIELDS[aim.goal]}
            value={aim.at}
            onCommit={(at) => setAim({ goal: aim.goal, at })}
            onClear={() => setAim({ goal: aim.goal, at: null })}
          />
        )}
      </Fields>
      {aim && <OperationSummary faction={faction} />}
    </Section>
  );
}
