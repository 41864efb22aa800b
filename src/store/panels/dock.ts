import { create } from 'zustand';
import { useAppStore } from '../state';
import type { AppState } from '../state';

export type ListName = 'units' | 'towns' | 'factions' | 'warnings';

/** The sections of a unit's card that are left out in a campaign that does not use them. */
export type OptionalSection = 'blind' | 'elements' | 'seen-by';

interface DockState {
  /** Whether the roster replaces the journal below the map. */
  roster: boolean;
  /** The unit that the roster has been asked to scroll to, until it has. */
  rosterTarget: string | null;
  /** The list that the inspector shows while nothing is selected. */
  list: ListName;
  /** Matters only where the inspector is below the map, and can be collapsed to its tabs. */
  listOpen: boolean;
  /** The campaign in which the GM last asked for each section. */
  askedFor: Partial<Record<OptionalSection, AppState['slot']>>;
}

/** Which panels are docked around the map. */
export const useDock = create<DockState>(() => ({
  roster: false,
  rosterTarget: null,
  list: 'units',
  listOpen: false,
  askedFor: {},
}));

export function askForSection(section: OptionalSection): void {
  const { slot } = useAppStore.getState();
  useDock.setState(({ askedFor }) => ({ askedFor: { ...askedFor, [section]: slot } }));
}

export function showRoster(): void {
  useDock.setState({ roster: true });
}

export function setRosterTarget(id: string | null): void {
  useDock.setState({ rosterTarget: id });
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
