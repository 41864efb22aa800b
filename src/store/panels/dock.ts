import { create } from 'zustand';

export type ListName = 'units' | 'towns' | 'factions' | 'warnings';

interface DockState {
  /** Whether the roster replaces the journal below the map. */
  roster: boolean;
  /** The list that the inspector shows while nothing is selected. */
  list: ListName;
  /** Matters only on a phone, where the list can be collapsed to its tabs. */
  listOpen: boolean;
}

/** Which panels are docked around the map. */
export const useDock = create<DockState>(() => ({ roster: false, list: 'units', listOpen: false }));

export function showRoster(): void {
  useDock.setState({ roster: true });
}

export function toggleRoster(): void {
  useDock.setState(({ roster }) => ({ roster: !roster }));
}

export function showList(list: ListName): void {
  useDock.setState({ list, listOpen: true });
}

/** Shows a list, or collapses it if it is the one that is open. */
export function toggleList(list: ListName): void {
  useDock.setState((dock) => ({ list, listOpen: list !== dock.list || !dock.listOpen }));
}
