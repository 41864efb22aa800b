/** A calendar day, as `2000-07-01`. Date arithmetic is in UTC, so time zones have no effect. */
export type Day = string;

export interface Moment {
  date: Day;
  shift: 1 | 2;
}

export const SHIFTS_A_DAY = 2;
export const LAST_DAY: Day = '9999-12-31';

export const MONTHS = [
  ...['January', 'February', 'March', 'April', 'May', 'June'],
  ...['July', 'August', 'September', 'October', 'November', 'December'],
];

const DAY_MS = 86_400_000;

// Caches: parsing and formatting dates is slow, and each night needs the same few days for every
// unit.
const midnights = new Map<Day, number>();
const daysAt = new Map<number, Day>();

function midnight(day: Day): number {
  return midnights.get(day) ?? Date.parse(`${day}T00:00:00Z`);
}

const [FIRST_MIDNIGHT, LAST_MIDNIGHT] = [midnight('0000-01-01'), midnight(LAST_DAY)];

export function isDay(text: string): boolean {
  // Date.parse lets 30 February through as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(midnight(text)) && addDays(text, 0) === text;
}

/** Stops at the ends of the calendar, since a year has four digits. */
export function addDays(day: Day, days: number): Day {
  const time = Math.max(FIRST_MIDNIGHT, Math.min(midnight(day) + days * DAY_MS, LAST_MIDNIGHT));
  let later = daysAt.get(time);
  if (later === undefined) {
    later = new Date(time).toISOString().slice(0, 10);
    daysAt.set(time, later);
    midnights.set(later, time);
  }
  return later;
}

export function daysBetween(from: Day, to: Day): number {
  return (midnight(to) - midnight(from)) / DAY_MS;
}

export function monthOf(day: Day): number {
  return Number(day.slice(5, 7));
}

export function addShifts({ date, shift }: Moment, shifts: number): Moment {
  const passed = shift - 1 + shifts;
  return {
    date: addDays(date, Math.floor(passed / SHIFTS_A_DAY)),
    shift: passed % SHIFTS_A_DAY === 0 ? 1 : 2,
  };
}

/** `1 July 2000` */
export function dayText(day: Day): string {
  return `${Number(day.slice(8))} ${MONTHS[monthOf(day) - 1]} ${Number(day.slice(0, 4))}`;
}

/** The same day of a later month, or the last day of that month if it is shorter. */
export function addMonths(day: Day, months: number): Day {
  const date = new Date(midnight(day));
  const wanted = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(wanted, date.getUTCDate()));
  return addDays(day, (date.getTime() - midnight(day)) / DAY_MS);
}

/** 0 for Monday, to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return (new Date(midnight(day)).getUTCDay() + 6) % 7;
}
