import { dateOf, ownMonths } from '../dates/dates';
import type { Hex } from '../../hex';
import { memo } from '../../util';
import type { Day } from '../calendar';
import { groundOf, townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Terrain } from '../model/hex-map';
import type { Settings } from '../model/settings';
import type { TownSize } from '../model/town';
import { itemsAt } from '../hex-index';
import { menToFeed } from '../units';

export type HexClass = 'A' | 'B' | 'C' | 'D' | 'E' | 'F';

const CLASS_OF_TERRAIN: Record<Terrain, HexClass | null> = {
  open: 'D',
  woods: 'D',
  river: 'D',
  swamp: 'E',
  hills: 'E',
  mountains: 'E',
  rubble: 'F',
  water: null,
};

/** For each month of the ordinary calendar, counted from 1, whether it is winter. */
const wintersOf = memo(({ hemisphere, winterMonths }: Settings) =>
  Array.from({ length: 13 }, (_, month) =>
    winterMonths.includes(hemisphere === 'north' ? month : ((month + 5) % 12) + 1),
  ),
);

/** Winter and spring, when the land feeds fewer men. */
export function isWinter(campaign: Pick<Campaign, 'date' | 'settings' | 'calendar'>): boolean {
  const { month } = dateOf(campaign, campaign.date);
  const months = ownMonths(campaign);
  return !!(months ? months[month - 1]?.winter : wintersOf(campaign.settings)[month]);
}

export function hexClassOf(campaign: Campaign, hex: Hex): HexClass | null {
  return townAt(campaign, hex)?.size ?? CLASS_OF_TERRAIN[groundOf(campaign.map).terrain(hex)];
}

/** The men that a hex of this class feeds in winter, or in summer. */
export function supportIn(
  { supports, winterPercent }: Settings,
  hexClass: HexClass | null,
  inWinter: boolean,
): number {
  const men = hexClass ? supports[hexClass] : 0;
  return inWinter ? Math.floor((men * winterPercent) / 100) : men;
}

/** The men that a hex of this class feeds in this season. */
export function supportOfClass(campaign: Campaign, hexClass: HexClass | null): number {
  return supportIn(campaign.settings, hexClass, isWinter(campaign));
}

/** `supportOfClass` for each size of town, for a rule that visits every town. */
export function townSupports(campaign: Campaign): Record<TownSize, number> {
  const of = (size: TownSize): number => supportOfClass(campaign, size);
  return { A: of('A'), B: of('B'), C: of('C') };
}

export function supportOf(campaign: Campaign, hex: Hex): number {
  return supportOfClass(campaign, hexClassOf(campaign, hex));
}

/** The day on which a foraged hex yields again, or null if it is not spent. */
export function spentUntil({ spent, date }: Campaign, hex: Hex): Day | null {
  if (spent.length === 0) return null;
  const found = itemsAt(spent, hex).find(({ yieldsAgain }) => yieldsAgain > date);
  return found?.yieldsAgain ?? null;
}

/** How many more men a hex would feed than are in it. Below 0 it is overcrowded. */
export function roomAt(campaign: Campaign, hex: Hex): number {
  return supportOf(campaign, hex) - menToFeed(itemsAt(campaign.units, hex));
}
