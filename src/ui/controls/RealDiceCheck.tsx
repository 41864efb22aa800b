import type { ReactElement } from 'react';
import { setPreference, usePreferences } from '../../store';
import { Check } from './Field';

export function RealDiceCheck(): ReactElement {
  const realDice = usePreferences((preferences) => preferences.realDice);
  return (
    <Check checked={realDice} onChange={(on) => setPreference('realDice', on)}>
      Ask for my own dice
    </Check>
  );
}
