import { create } from 'zustand';
import { STOP_REASONS } from '../../rules';
import type { StopReason } from '../../rules';
import { readPreference, writePreference } from '../../storage';

export type Theme = 'light' | 'dark';

interface Preferences {
  theme: Theme;
  hints: boolean;
  /** Ask for the dice of revolts, mutinies and plans, instead of rolling them. */
  realDice: boolean;
  /** Whether a run fights its battles automatically, or leaves them for the GM. */
  fight: boolean;
  /** What a run stops for. */
  until: StopReason[];
}

function initialTheme(): Theme {
  const chosen = readPreference('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return globalThis.matchMedia?.('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

export const usePreferences = create<Preferences>(() => ({
  theme: initialTheme(),
  hints: readPreference('hints') !== 'off',
  realDice: readPreference('realDice') === 'on',
  fight: readPreference('fight') === 'on',
  until: STOP_REASONS.filter((each) =>
    (readPreference('until') ?? 'contact revolt mutiny event').includes(each),
  ),
}));

export function toggleTheme(): void {
  const theme = usePreferences.getState().theme === 'light' ? 'dark' : 'light';
  usePreferences.setState({ theme });
  writePreference('theme', theme);
}

export function dismissHints(): void {
  usePreferences.setState({ hints: false });
  writePreference('hints', 'off');
}

export function setPreference(name: 'realDice' | 'fight', on: boolean): void {
  usePreferences.setState({ [name]: on });
  writePreference(name, on ? 'on' : 'off');
}

export function setStops(until: StopReason[]): void {
  usePreferences.setState({ until });
  writePreference('until', until.join(' '));
}
