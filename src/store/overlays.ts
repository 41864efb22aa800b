import { isPlaced } from '../rules';
import { selectedUnits } from './selection';
import { useAppStore } from './table';
import type { AppState } from './table';
import { viewerOnShow } from './views';

export function showOverlay(overlay: AppState['overlay']): void {
  useAppStore.setState({ overlay });
}

/** Shows the net of the selected unit's faction, or else of the first. */
export function toggleSupplyNet(): void {
  const { campaign, selection, overlay } = useAppStore.getState();
  const [unit] = selectedUnits(campaign, selection).filter(isPlaced);
  const faction = unit?.faction ?? campaign.factions[0]?.id;
  showOverlay(overlay?.kind === 'supply' || !faction ? null : { kind: 'supply', faction });
}

export function toggleWinterQuarters(): void {
  showOverlay(useAppStore.getState().overlay?.kind === 'winter' ? null : { kind: 'winter' });
}

/** The overlay, unless it is of a faction that is gone, or the map shows another day or another's view. */
export function overlayOnView(table: AppState): AppState['overlay'] {
  const { overlay, campaign, glimpse } = table;
  const stale =
    overlay?.kind === 'supply' && !campaign.factions.some(({ id }) => id === overlay.faction);
  return stale || glimpse || viewerOnShow(table) ? null : overlay;
}
