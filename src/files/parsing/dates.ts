import { dayText, isDay, MONTHS } from '../../rules';
import type { Day } from '../../rules';

function dayOf(year: string, month: string | number, day: string): Day {
  return `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** Every date that the text could mean. Some may not exist in the calendar. */
function possibleDays(text: string): Day[] {
  const dateOnly = text.trim().replace(/[T ]\d{1,2}:\d\d.*$/i, '');
  const numbers = dateOnly.match(/\d+/g) ?? [];
  const words = dateOnly.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const month = MONTHS.findIndex((name) =>
    words.some((word) => name.toLowerCase().startsWith(word)),
  );
  const [a = '', b = '', c = ''] = /^\d{8}$/.test(dateOnly)
    ? [dateOnly.slice(0, 4), dateOnly.slice(4, 6), dateOnly.slice(6)]
    : numbers;

  if (month >= 0) {
    if (numbers.length !== 2) return [];
    return [a.length === 4 ? dayOf(a, month + 1, b) : dayOf(b, month + 1, a)];
  }
  if (numbers.length > 3) return [];
  if (a.length === 4) return [dayOf(a, b, c)];
  // With dots the day comes first everywhere; with slashes it depends on the country.
  return dateOnly.includes('.') ? [dayOf(c, b, a)] : [dayOf(c, b, a), dayOf(c, a, b)];
}

/** Reads a date as people spell it. A time of day is dropped: dates are plain calendar days. */
export function readDay(text: string): { day: Day } | { cause: string } {
  const [day, other] = new Set(possibleDays(text).filter(isDay));
  const quoted = JSON.stringify(text);
  if (!day)
    return {
      cause: `must be a real day with a four-figure year, such as 2000-07-01, not ${quoted}`,
    };
  if (!other) return { day };
  return {
    cause: `${quoted} could be ${dayText(day)} or ${dayText(other)}; write ${day} or ${other}`,
  };
}
