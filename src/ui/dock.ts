import { create } from 'zustand';

export type ListName = 'Units' | 'Towns' | 'Factions' | 'Warnings';

/** What stands round the map: the roster or the journal below it, and which list beside it. */
export const useDock = create<{ roster: boolean; list: ListName }>(() => ({
  roster: false,
  list: 'Units',
}));

export function toggleRoster(): void {
  useDock.setState(({ roster }) => ({ roster: !roster }));
}
