import { sameHex } from '../hex';
import type { Hex } from '../hex';
import { groundOf, townAt } from './ground';
import { roundHalfUp } from '../util';
import { openShare } from './model/breakdown';
import type { Breakdown } from './model/breakdown';
import type { Campaign } from './model/campaign';

export const HIGHEST_RATING = 4;

/**
 * The default breakdown of a hex: by the size of its town if it has one, or else by its terrain.
 */
export function usualBreakdown(campaign: Campaign, at: Hex): Breakdown {
  return campaign.settings.breakdowns[
    townAt(campaign, at)?.size ?? groundOf(campaign.map).terrain(at)
  ];
}

/** The breakdown that the GM has set for this hex, if any. */
export function ownBreakdown({ map }: Campaign, at: Hex): Breakdown | undefined {
  return map.breakdowns.find((each) => sameHex(each.at, at))?.shares;
}

export function breakdownAt(campaign: Campaign, at: Hex): Breakdown {
  return ownBreakdown(campaign, at) ?? usualBreakdown(campaign, at);
}

/** How rough a hex is: from 0 if it is all open ground to 4 if none of it is. */
export function terrainRating(breakdown: Breakdown): number {
  return roundHalfUp((HIGHEST_RATING * (100 - openShare(breakdown))) / 100);
}

export function isFortified({ map }: Campaign, at: Hex): boolean {
  return map.fortified.some((hex) => sameHex(hex, at));
}
