import { addDays } from '../calendar';
import type { Day } from '../calendar';
import { ownMonths } from '../dates/dates';
import type { Campaign } from '../model/campaign';
import { isWinter } from '../supply/support';

/** How long before winter a unit starts to look for quarters. */
const WINTER_NOTICE_DAYS = 21;

/** The time of year, as all commanders see it on one night. */
export interface Season {
  /** Whether it is winter, or time to prepare for it. */
  isWinterNear: boolean;
  isWinterNearIn: (days: number) => boolean;
  /** The date by which to judge a place to stay: a winter's day if winter is near, or else today. */
  date: Day;
  /** The day so many days from now, or the day on which the season turns if that comes first. */
  dayAfterWaiting: (days: number) => Day;
}

/** This day if it is in winter, or else a day of the coming winter if that is near, or else null. */
function nearWinterDay({ settings, calendar }: Campaign, date: Day): Day | null {
  // A winter of the GM's own may be shorter than the notice, so no day can be skipped.
  const step = ownMonths({ calendar }) ? 1 : WINTER_NOTICE_DAYS;
  for (let days = 0; days <= WINTER_NOTICE_DAYS; days += step) {
    const day = addDays(date, days);
    if (isWinter({ settings, calendar, date: day })) return day;
  }
  return null;
}

export function seasonOf(campaign: Campaign): Season {
  const today = campaign.date;
  const winterDay = nearWinterDay(campaign, today);
  const isWinterNear = winterDay !== null;
  const answers = [isWinterNear];
  const isWinterNearIn = (days: number): boolean =>
    (answers[days] ??= nearWinterDay(campaign, addDays(today, days)) !== null);
  function dayAfterWaiting(days: number): Day {
    for (let day = 1; day < days; day++)
      if (isWinterNearIn(day) !== isWinterNear) return addDays(today, day);
    return addDays(today, days);
  }
  return { isWinterNear, isWinterNearIn, date: winterDay ?? today, dayAfterWaiting };
}
