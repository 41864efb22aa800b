import type { ReactElement } from 'react';
import { setPreference, usePreferences } from '../../store';
import { Checkbox } from './Field';

export function RealDiceCheckbox(): ReactElement {
  const realDice = usePreferences((preferences) => preferences.realDice);
  return (
    <Checkbox checked={realDice} onChange={(on) => setPreference('realDice', on)}>
      Ask for my own dice
    </Checkbox>
  );
}
