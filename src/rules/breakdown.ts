import { sameHex } from '../hex';
import type { Hex } from '../hex';
import type { Order } from './commands';
import type { Context } from './context';
import { assign, logEdit } from './edits/changes';
import { groundOf, requireOnMap, townAt } from './ground';
import { roundHalfUp } from './lists';
import { COVERS, openShare } from './model/breakdown';
import type { Breakdown } from './model/breakdown';
import type { Campaign } from './model/campaign';

const HIGHEST_RATING = 4;

/** A town's class replaces its terrain. */
function usualBreakdown(campaign: Campaign, at: Hex): Breakdown {
  return campaign.settings.breakdowns[
    townAt(campaign, at)?.size ?? groundOf(campaign.map).terrain(at)
  ];
}

export function ownBreakdown({ map }: Campaign, at: Hex): Breakdown | undefined {
  return map.breakdowns.find((each) => sameHex(each.at, at))?.shares;
}

export function breakdownAt(campaign: Campaign, at: Hex): Breakdown {
  return ownBreakdown(campaign, at) ?? usualBreakdown(campaign, at);
}

/** From 0, if all is open, to 4, if none is. */
export function terrainRating(breakdown: Breakdown): number {
  return roundHalfUp((HIGHEST_RATING * (100 - openShare(breakdown))) / 100);
}

export function isFortified({ map }: Campaign, at: Hex): boolean {
  return map.fortified.some((hex) => sameHex(hex, at));
}

export function editGround(context: Context, { at, set }: Order<'edit-ground'>): void {
  const { campaign } = context;
  const { map } = campaign;
  requireOnMap(campaign, at);
  const usual = usualBreakdown(campaign, at);
  const shares = set.breakdown === undefined ? breakdownAt(campaign, at) : (set.breakdown ?? usual);
  const hex = { ...breakdownAt(campaign, at), fortified: isFortified(campaign, at) };
  const changes = assign(hex, { ...shares, fortified: set.fortified });
  if (changes.length === 0) return;

  const isUsual = COVERS.every((cover) => shares[cover] === usual[cover]);
  map.breakdowns = [
    ...map.breakdowns.filter((each) => !sameHex(each.at, at)),
    ...(isUsual ? [] : [{ at, shares }]),
  ];
  map.fortified = [
    ...map.fortified.filter((each) => !sameHex(each, at)),
    ...(hex.fortified ? [at] : []),
  ];
  logEdit(context, 'map', { name: 'The map', at }, changes);
}
