import { addDays, fractionOf, LAST_DAY, placeName } from '../rules';
import type { Campaign, Day } from '../rules';
import { calendarOf } from './calendar';
import type { CalendarItem } from './calendar';

// iCalendar, as RFC 5545 has it.

const LINE_BYTES = 75;
/** Versions count seconds from here, and fit the 31 bits that they have until 2093. */
const EPOCH = Date.UTC(2025, 0);
const FIRST_DAY: Day = '0001-01-01';

function escaped(text: string): string {
  return text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n|\r|\n/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');
}

/** A line is measured in bytes, and broken only between characters. */
function folded(line: string): string {
  const parts = [''];
  let room = LINE_BYTES;
  for (const character of line) {
    const point = character.codePointAt(0) ?? 0;
    const size = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (size > room) {
      parts.push(' ');
      room = LINE_BYTES - 1;
    }
    parts[parts.length - 1] += character;
    room -= size;
  }
  return parts.join('\r\n');
}

/** A campaign has no id, but its seed is its own, unless that is the one that all hand-written files share. */
function uidOf({ seed, name }: Campaign, id: string): string {
  const key = `${seed === 1 ? name : seed} ${id}`;
  const halves = ['a', 'b'].map((salt) =>
    Math.floor(fractionOf(salt + key + salt) * 2 ** 32)
      .toString(16)
      .padStart(8, '0'),
  );
  return `${halves.join('')}@cantonment`;
}

/** All that has happened and all that is due, with the seasons for a year ahead, as all-day events. */
export function calendarFile(campaign: Campaign, now: Date): string {
  const { name, date } = campaign;
  const compact = (day: Day): string => day.replaceAll('-', '');
  // A calendar keeps the later of two versions of an event.
  const version = Math.max(0, Math.floor((now.getTime() - EPOCH) / 1000));
  const stamp = now.toISOString().replace(/[-:]|\.\d+/g, '');
  const seasons: [Day, Day] = [campaign.chronicle[0]?.date ?? date, addDays(date, 366)];
  const items = new Map(
    calendarOf(campaign, FIRST_DAY, LAST_DAY, seasons).map((item) => [item.id, item]),
  );
  const heading = `Today in ${name}`;
  const today: CalendarItem = {
    id: 'today',
    date,
    kind: 'season',
    title: heading,
    text: heading,
    at: null,
  };
  const events = [today, ...items.values()].flatMap(
    ({ id, date: day, title, text, at, event, kind }) => [
      'BEGIN:VEVENT',
      `UID:${uidOf(campaign, id)}`,
      `DTSTAMP:${stamp}`,
      `SEQUENCE:${version}`,
      `DTSTART;VALUE=DATE:${compact(day)}`,
      ...(day < LAST_DAY ? [`DTEND;VALUE=DATE:${compact(addDays(day, 1))}`] : []),
      `SUMMARY:${escaped(event || kind === 'season' ? title : text)}`,
      `DESCRIPTION:${escaped([text === title ? '' : text, event?.notes].filter(Boolean).join('\n\n'))}`,
      ...(at ? [`LOCATION:${escaped(placeName(campaign, at))}`] : []),
      `CATEGORIES:${kind}`,
      'TRANSP:TRANSPARENT',
      'END:VEVENT',
    ],
  );
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Cantonment//Campaign calendar//EN',
    `X-WR-CALNAME:${escaped(name)}`,
    ...events,
    'END:VCALENDAR',
  ];
  return `${lines.map(folded).join('\r\n')}\r\n`;
}
