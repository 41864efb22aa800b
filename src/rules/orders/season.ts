import { addDays } from '../calendar';
import type { Day } from '../calendar';
import { ownMonths } from '../dates/dates';
import type { Campaign } from '../model/campaign';
import { isWinter } from '../supply/support';

/** How long before winter a unit starts to look for quarters. */
const WINTER_NOTICE_DAYS = 21;

/** The time of year, as all commanders see it on one night. */
export interface Season {
  isWinter: boolean;
  /** Whether it is winter, or time to prepare for it. */
  isWinterNear: boolean;
  isWinterNearIn: (days: number) => boolean;
  /** The day so many days from now, or the day on which the season turns if that comes first. */
  dayAfterWaiting: (days: number) => Day;
}

function isWinterNearOn({ settings, calendar }: Campaign, date: Day): boolean {
  // A winter of the GM's own may be shorter than the notice, so no day can be skipped.
  const step = ownMonths({ calendar }) ? 1 : WINTER_NOTICE_DAYS;
  for (let days = 0; days <= WINTER_NOTICE_DAYS; days += step)
    if (isWinter({ settings, calendar, date: addDays(date, days) })) return true;
  return false;
}

export function seasonOf(campaign: Campaign): Season {
  const today = campaign.date;
  const answers: boolean[] = [];
  const isWinterNearIn = (days: number): boolean =>
    (answers[days] ??= isWinterNearOn(campaign, addDays(today, days)));
  const isWinterNear = isWinterNearIn(0);
  function dayAfterWaiting(days: number): Day {
    let waited = Math.min(1, days);
    while (waited < days && isWinterNearIn(waited) === isWinterNear) waited++;
    return addDays(today, waited);
  }
  return { isWinter: isWinter(campaign), isWinterNear, isWinterNearIn, dayAfterWaiting };
}
