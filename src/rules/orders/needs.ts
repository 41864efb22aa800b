import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import { placeName, townAt } from '../ground';
import { lowest, rankBy } from '../../util';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import { isWinter, spentUntil, supportOf } from '../supply/support';
import { recruitsLeft } from '../towns/recruiting';
import type { Idea, Survey } from './survey';
import type { Day } from '../calendar';

// What comes before a unit's task: food, winter quarters, and men.

/** How long before winter a unit starts to look for quarters. */
const WINTER_NOTICE_DAYS = 14;
const CAMP_RANGE = 3;
const NEAREST_TOWNS = 12;
/** Under this part of its strength, a unit leaves its task to find recruits. */
const UNDER_STRENGTH = 0.7;

/** That day if it is in winter, or else a day of a winter that is near, or else null. */
export function winterDay({ settings }: Campaign, date: Day): Day | null {
  if (isWinter({ settings, date })) return date;
  const ahead = addDays(date, WINTER_NOTICE_DAYS);
  return isWinter({ settings, date: ahead }) ? ahead : null;
}

/** The campaign on a day of the winter that is here or near, or null if none is. */
export function comingWinter(campaign: Campaign): Campaign | null {
  const date = winterDay(campaign, campaign.date);
  return date === null ? null : { ...campaign, date };
}

/** The part of its food that the unit would get from a hex in this season, up to all of it. */
function livingAt({ unit, crowd }: Survey, season: Campaign, hex: Hex): number {
  if (spentUntil(season, hex)) return 0;
  return Math.min(1, supportOf(season, hex) / (crowd(hex) + unit.men));
}

/** Places that would feed the unit better than where it is: the best fed first, then the nearest. */
export function quarters(survey: Survey, season: Campaign, purpose: string): Idea[] {
  const { campaign, unit, friendlyTowns, around, away, safe } = survey;
  const here = livingAt(survey, season, unit.at);
  if (here === 1) return [];
  const towns = lowest(friendlyTowns(), NEAREST_TOWNS, ({ at }) => away(at)).map(({ at }) => at);
  const camps = around(unit.at, CAMP_RANGE).filter((hex) => !townAt(campaign, hex));
  const places = [...towns, ...camps]
    .map((hex) => ({ hex, living: livingAt(survey, season, hex) }))
    .filter(({ hex, living }) => living > here + 0.1 && !sameHex(hex, unit.at) && safe(hex));
  // A roof is worth a few hexes' march, and a full belly many. A town that it overcrowds may revolt.
  const price = ({ hex, living }: (typeof places)[number]): number =>
    away(hex) + (1 - living) * 40 + (townAt(campaign, hex) ? (living < 1 ? 20 : 0) : 4);
  const ranked = rankBy(places, price);
  return ranked
    .filter((place) => ranked[0] && price(place) <= price(ranked[0]) + 6)
    .map(({ hex }) => ({ name: `${purpose} at ${placeName(campaign, hex)}`, via: [hex], stay: 6 }));
}

/** A unit that lives off the land moves on to ground that is not yet spent. */
export function freshGround(survey: Survey): Idea[] {
  const { campaign, unit, around, safe, crowd } = survey;
  const fresh = around(unit.at, 2).filter(
    (hex) => !spentUntil(campaign, hex) && !townAt(campaign, hex) && safe(hex),
  );
  return rankBy(fresh, (hex) => crowd(hex) - supportOf(campaign, hex)).map((hex) => ({
    name: `Forage at ${placeName(campaign, hex)}`,
    via: [hex],
    stay: 0,
  }));
}

export function recruitingGrounds(survey: Survey): Idea[] {
  const { campaign, unit, friendlyTowns, away, safe, crowd } = survey;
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
  const ranked = rankBy(friendlyTowns(), ({ at }) => away(at));
  const nearest = ranked.find(suits);
  return ranked
    .filter((town) => nearest && away(town.at) <= away(nearest.at) + 4 && suits(town))
    .map(({ name, at }) => ({ name: `Recruit at ${name}`, via: [at], stay: 10 }));
}
