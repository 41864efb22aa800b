import type { ReactElement } from 'react';
import { GOALS } from '../../rules';
import type { Aim, Goal } from '../../rules';
import { capitalize } from '../../text';
import { Fields, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';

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

export function AimFields({
  aim,
  onChange,
}: {
  aim: Aim | null;
  onChange: (aim: Aim | null) => void;
}): ReactElement {
  return (
    <Fields>
      <SelectField
        label="Aim"
        span={aim ? 3 : 6}
        value={aim?.goal ?? null}
        options={GOAL_OPTIONS}
        onChange={(goal) => onChange(goal && { goal, at: null })}
      />
      {aim && (
        <PlaceField
          {...PLACE_FIELDS[aim.goal]}
          value={aim.at}
          onCommit={(at) => onChange({ goal: aim.goal, at })}
          onClear={() => onChange({ goal: aim.goal, at: null })}
        />
      )}
    </Fields>
  );
}
