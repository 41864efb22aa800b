import { lookBack } from '../rules';
import type { Campaign } from '../rules';
import { NOTHING, SELECT, useAppStore } from './table';
import type { AppState } from './table';

/** What the map shows: the campaign, or a glimpse of another day. */
export function onView({ glimpse, campaign }: Pick<AppState, 'glimpse' | 'campaign'>): Campaign {
  return glimpse ?? campaign;
}

/** Shows the map as it stood after so many nights, with the trail of the selected unit. */
export function lookBackTo(nights: number): void {
  const { campaign, lookingBack, selection, progress } = useAppStore.getState();
  if (progress || campaign.chronicle.length === 0) return;
  const within = Math.max(1, Math.min(campaign.chronicle.length, nights));
  const trail = lookingBack
    ? lookingBack.trail
    : selection.kind === 'units'
      ? (selection.ids[0] ?? null)
      : null;
  useAppStore.setState({
    lookingBack: { nights: within, trail },
    glimpse: lookBack(campaign, within),
    viewer: null,
    tool: SELECT,
    selection: NOTHING,
  });
}

export function followTrail(trail: string | null): void {
  useAppStore.setState(({ lookingBack }) => ({
    lookingBack: lookingBack && { ...lookingBack, trail },
  }));
}

export function backToToday(): void {
  if (useAppStore.getState().lookingBack)
    useAppStore.setState({ lookingBack: null, glimpse: null });
}
