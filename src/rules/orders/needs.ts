import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import { placeName, townAt } from '../ground';
import { sortBy, takeLowest } from '../../util';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import { isWinter, spentUntil, supportOf } from '../supply/support';
import { recruitsLeft } from '../towns/recruiting';
import type { Objective, Surroundings } from './surroundings';
import type { Day } from '../calendar';

// The needs that take priority over a unit's task: food, winter quarters and recruits.

/** How long before winter a unit starts to look for quarters. */
const WINTER_NOTICE_DAYS = 14;
const CAMP_RANGE = 3;
const NEAREST_TOWNS = 12;
/** Below this fraction of `recruitTo`, a unit leaves its task to find recruits. */
const UNDER_STRENGTH = 0.7;

/**
 * Returns `date` if it is in winter, or else the day `WINTER_NOTICE_DAYS` later if that is, or else
 * null.
 */
export function nearWinterDay({ settings }: Campaign, date: Day): Day | null {
  if (isWinter({ settings, date })) return date;
  const ahead = addDays(date, WINTER_NOTICE_DAYS);
  return isWinter({ settings, date: ahead }) ? ahead : null;
}

/**
 * The campaign with its date in the current or approaching winter, or null if winter is not near.
 */
export function campaignInNearWinter(campaign: Campaign): Campaign | null {
  const date = nearWinterDay(campaign, campaign.date);
  return date === null ? null : { ...campaign, date };
}

/** The fraction of the unit's food that a hex would provide on the date of `season`, at most 1. */
function foodShareAt({ unit, crowd }: Surroundings, season: Campaign, hex: Hex): number {
  if (spentUntil(season, hex)) return 0;
  return Math.min(1, supportOf(season, hex) / (crowd(hex) + unit.men));
}

/** Places that would feed the unit better than where it is: the best fed first, then the nearest. */
export function quartersObjectives(
  surroundings: Surroundings,
  season: Campaign,
  purpose: string,
): Objective[] {
  const { campaign, unit, friendlyTowns, around, away, safe } = surroundings;
  const here = foodShareAt(surroundings, season, unit.at);
  if (here === 1) return [];
  const towns = takeLowest(friendlyTowns(), NEAREST_TOWNS, ({ at }) => away(at)).map(
    ({ at }) => at,
  );
  const camps = around(unit.at, CAMP_RANGE).filter((hex) => !townAt(campaign, hex));
  const places = [...towns, ...camps]
    .map((hex) => ({ hex, foodShare: foodShareAt(surroundings, season, hex) }))
    .filter(({ hex, foodShare }) => foodShare > here + 0.1 && !sameHex(hex, unit.at) && safe(hex));
  // The cost is in hexes of marching. Missing food costs most, then overcrowding a town, which may
  // revolt, and then camping in the open.
  const cost = ({ hex, foodShare }: (typeof places)[number]): number =>
    away(hex) + (1 - foodShare) * 40 + (townAt(campaign, hex) ? (foodShare < 1 ? 20 : 0) : 4);
  const ranked = sortBy(places, cost);
  return ranked
    .filter((place) => ranked[0] && cost(place) <= cost(ranked[0]) + 6)
    .map(({ hex }) => ({ name: `${purpose} at ${placeName(campaign, hex)}`, via: [hex], stay: 6 }));
}

/** Nearby hexes that have not been foraged, those with the most to spare first. */
export function foragingObjectives(surroundings: Surroundings): Objective[] {
  const { campaign, unit, around, safe, crowd } = surroundings;
  const fresh = around(unit.at, 2).filter(
    (hex) => !spentUntil(campaign, hex) && !townAt(campaign, hex) && safe(hex),
  );
  return sortBy(fresh, (hex) => crowd(hex) - supportOf(campaign, hex)).map((hex) => ({
    name: `Forage at ${placeName(campaign, hex)}`,
    via: [hex],
    stay: 0,
  }));
}

export function recruitingObjectives(surroundings: Surroundings): Objective[] {
  const { campaign, unit, friendlyTowns, away, safe, crowd } = surroundings;
  const wanted = (unit.orders.recruitTo ?? 0) - unit.men;
  if (unit.men >= (unit.orders.recruitTo ?? 0) * UNDER_STRENGTH) return [];
  const suits = (town: Town): boolean => {
    const room = supportOf(campaign, town.at) - crowd(town.at) - unit.men;
    return (
      away(town.at) > 0 &&
      Math.min(room, recruitsLeft(campaign, town)) >= Math.min(wanted, 50) &&
      safe(town.at)
    );
  };
  const ranked = sortBy(friendlyTowns(), ({ at }) => away(at));
  const nearest = ranked.find(suits);
  return ranked
    .filter((town) => nearest && away(town.at) <= away(nearest.at) + 4 && suits(town))
    .map(({ name, at }) => ({ name: `Recruit at ${name}`, via: [at], stay: 10 }));
}
