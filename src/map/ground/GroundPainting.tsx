import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { displayedCampaign, pictureOf, townsOf, useAppStore, useBitmaps } from '../../store';
import { Painting } from '../Painting';
import { groundSteps } from './ground';
import type { TownSite } from './towns';
import { useTerritories } from './use-territories';

/** The same list until a town is added, moved, resized or removed. */
function useTownSites(): TownSite[] {
  const towns = useAppStore(({ campaign }) => campaign.towns);
  const sites = useMemo(() => JSON.stringify(towns.map(({ at, size }) => ({ at, size }))), [towns]);
  return useMemo(() => JSON.parse(sites) as TownSite[], [sites]);
}

export function GroundPainting(): ReactElement {
  const map = useAppStore(({ campaign }) => campaign.map);
  const towns = useTownSites();
  const bitmaps = useBitmaps(pictureOf(map));
  const territories = useTerritories(map, townsOf(useAppStore(displayedCampaign)));
  // A new element would repaint the whole ground.
  return useMemo(
    () => <Painting paint={groundSteps({ map, towns }, { bitmaps, territories })} />,
    [map, towns, bitmaps, territories],
  );
}
