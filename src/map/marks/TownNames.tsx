import type { ReactElement } from 'react';
import { indexByHex, supplyTonight } from '../../rules';
import type { Campaign, SupplyLoad } from '../../rules';
import {
  displayedCampaign,
  townsOf,
  useAppStore,
  useWinterQuarters,
  visibleOverlay,
} from '../../store';
import type { AppState } from '../../store';
import { Painting } from '../Painting';
import { paintNames } from './names';

function supplyLoads(campaign: Campaign, overlay: AppState['overlay']): Map<string, SupplyLoad> {
  if (overlay?.kind !== 'supply') return new Map();
  const { loads, netOf } = supplyTonight(campaign);
  const sources = new Set(netOf(overlay.faction).sources.map(({ id }) => id));
  return new Map([...loads].filter(([id]) => sources.has(id)));
}

/**
 * Town names and map labels. While an overlay is shown, each town also has a gauge of the men that
 * it feeds.
 */
export function TownNames(): ReactElement {
  const campaign = useAppStore(displayedCampaign);
  const overlay = useAppStore(visibleOverlay);
  const loads = useWinterQuarters()?.loads ?? supplyLoads(campaign, overlay);
  const named = {
    map: campaign.map,
    towns: townsOf(campaign).map((town, index) => ({
      ...town,
      load: loads.get(campaign.towns[index]?.id ?? ''),
    })),
    stacks: [...indexByHex(campaign.units).values()].flatMap((stack) => stack.slice(0, 1)),
    party: campaign.party?.at ?? null,
  };
  return <Painting paint={(context) => paintNames(context, named)} />;
}
