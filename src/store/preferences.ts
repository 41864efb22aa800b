import { create } from 'zustand';
import { readPreference, writePreference } from '../storage';

export type Theme = 'light' | 'dark';

interface Preferences {
  theme: Theme;
  hints: boolean;
}

function firstTheme(): Theme {
  const chosen = readPreference('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return globalThis.matchMedia?.('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

export const usePreferences = create<Preferences>(() => ({
  theme: firstTheme(),
  hints: readPreference('hints') !== 'off',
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
