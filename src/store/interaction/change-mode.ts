import { useAppStore } from '../state';
import type { AppState } from '../state';
import { transition } from './mode';
import type { ModeEvent } from './mode';

/** Applies an event to the mode. Any `other` fields change in the same update. */
export function changeMode(event: ModeEvent, other: Partial<Omit<AppState, 'mode'>> = {}): void {
  useAppStore.setState(({ mode }) => ({ ...other, mode: transition(mode, event) }));
}
