import { create } from 'zustand';

/** Whether the roster lies under the map, in the journal's place. */
export const useDock = create<{ roster: boolean }>(() => ({ roster: false }));

export function toggleRoster(): void {
  useDock.setState(({ roster }) => ({ roster: !roster }));
}
