import { create } from 'zustand';

export type ListName = 'Units' | 'Towns' | 'Factions' | 'Warnings';

/** What stands round the map: the roster or the journal below it, and which list beside it. */
export const useDock = create<{ roster: boolean; list: ListName; listOpen: boolean }>(() => ({
  roster: false,
  list: 'Units',
  // Only a phone ever folds the list away.
  listOpen: false,
}));

export function toggleRoster(): void {
  useDock.setState(({ roster }) => ({ roster: !roster }));
}
