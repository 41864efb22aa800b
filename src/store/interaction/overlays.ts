import { isPlaced } from '../../rules';
import { useAppStore } from '../state';
import type { AppState, Overlay } from '../state';
import { activeViewer, isPreviewing } from './mode-selectors';
import { selectedUnits } from './selection';

export function showOverlay(overlay: Overlay | null): void {
  useAppStore.setState({ overlay });
}

/** Shows the supply net of the selected unit's faction, or else of the first faction. */
export function toggleSupplyNet(): void {
  const { campaign, selection, overlay } = useAppStore.getState();
  const [unit] = selectedUnits(campaign, selection).filter(isPlaced);
  const faction = unit?.faction ?? campaign.factions[0]?.id;
  showOverlay(overlay?.kind === 'supply' || !faction ? null : { kind: 'supply', faction });
}

export function toggleWinterQuarters(): void {
  showOverlay(useAppStore.getState().overlay?.kind === 'winter' ? null : { kind: 'winter' });
}

/** Null if the overlay's faction is gone, or if the map shows another day or a side's view. */
export function visibleOverlay(state: AppState): Overlay | null {
  const { overlay, campaign } = state;
  const isStale =
    overlay?.kind === 'supply' && !campaign.factions.some(({ id }) => id === overlay.faction);
  return isStale || isPreviewing(state) || activeViewer(state) ? null : overlay;
}
