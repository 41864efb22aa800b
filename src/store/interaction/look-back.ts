import { pastCampaign } from '../../rules';
import { useAppStore } from '../state';
import { changeMode } from './change-mode';
import { isRunning } from './mode-selectors';
import { NO_SELECTION } from './selection';

/** Shows the map as it stood after so many nights, with the trail of the selected unit. */
export function lookBackTo(wanted: number): void {
  const state = useAppStore.getState();
  const { campaign, selection } = state;
  if (isRunning(state) || campaign.chronicle.length === 0) return;
  const nights = Math.max(1, Math.min(campaign.chronicle.length, wanted));
  const trail = selection.kind === 'units' ? (selection.ids[0] ?? null) : null;
  changeMode(
    { type: 'look-back', nights, trail, preview: pastCampaign(campaign, nights) },
    { selection: NO_SELECTION },
  );
}

export function followTrail(trail: string | null): void {
  changeMode({ type: 'follow-trail', trail });
}

export function backToToday(): void {
  changeMode({ type: 'back-to-today' });
}
