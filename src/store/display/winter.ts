import { useMemo } from 'react';
import { winterQuarters } from '../../rules';
import type { Campaign, Unit, WinterQuarters } from '../../rules';
import { visibleOverlay } from '../interaction/overlays';
import { selectedUnits } from '../interaction/selection';
import type { Selection } from '../interaction/selection';
import { useAppStore } from '../state';
import { useLookAhead } from '../workers/look-ahead';

/** Whom the winter overlay answers for: the selected units or faction, or else the first faction. */
export function winterGuests(
  campaign: Campaign,
  selection: Selection,
): { faction: string; units: Unit[] } {
  const selected = selectedUnits(campaign, selection);
  const chosen = selection.kind === 'faction' ? selection.id : selected[0]?.faction;
  const faction = chosen ?? campaign.factions[0]?.id ?? '';
  return { faction, units: selected.filter((unit) => unit.faction === faction) };
}

/** What the winter overlay shows. Null while it is off, or its answer is not yet in. */
export function useWinterQuarters(): WinterQuarters | null {
  const selection = useAppStore((state) =>
    visibleOverlay(state)?.kind === 'winter' ? state.selection : null,
  );
  const winter = useLookAhead(({ ahead }) => ahead?.winter, selection !== null);
  return useMemo(() => {
    if (!winter || !selection) return null;
    const { campaign } = useAppStore.getState();
    return winterQuarters(campaign, winter, winterGuests(campaign, selection));
  }, [winter, selection]);
}
