import { lookBack } from '../rules';
import type { Campaign } from '../rules';
import { NOTHING, SELECT, useTable } from './table';
import type { Table } from './table';

/** What the map shows: the campaign, or a glimpse of another day. */
export function onView({ glimpse, campaign }: Pick<Table, 'glimpse' | 'campaign'>): Campaign {
  return glimpse ?? campaign;
}

/** Shows the map as it stood after so many nights, with the trail of the selected unit. */
export function lookBackTo(nights: number): void {
  const { campaign, lookingBack, selection, progress } = useTable.getState();
  if (progress || campaign.chronicle.length === 0) return;
  const within = Math.max(1, Math.min(campaign.chronicle.length, nights));
  const trail = lookingBack
    ? lookingBack.trail
    : selection.kind === 'units'
      ? (selection.ids[0] ?? null)
      : null;
  useTable.setState({
    lookingBack: { nights: within, trail },
    glimpse: lookBack(campaign, within),
    viewer: null,
    tool: SELECT,
    selection: NOTHING,
  });
}

export function followTrail(trail: string | null): void {
  useTable.setState(({ lookingBack }) => ({
    lookingBack: lookingBack && { ...lookingBack, trail },
  }));
}

export function backToToday(): void {
  if (useTable.getState().lookingBack) useTable.setState({ lookingBack: null, glimpse: null });
}
