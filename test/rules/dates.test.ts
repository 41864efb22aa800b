import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileNameOf, readCommands } from '../../src/files';
import { monthView, statusOf } from '../../src/reports';
import { calendarFile } from '../../src/reports/ics';
import {
  addDays,
  daysBetween,
  dayText,
  execute,
  isWinter,
  readDay,
  stepMonths,
  viewFor,
} from '../../src/rules';
import { weekdayNames, weekdayOf } from '../../src/rules/dates/dates';
import { seasonOf } from '../../src/rules/orders/season';
import { entryText } from '../../src/text';
import {
  bytes,
  campaign,
  days,
  entries,
  getTown,
  open,
  play,
  town,
  unit,
} from '../support/campaigns';

// Names that begin alike, contain one another or the era, or have figures, accents or filler words.
const NAMES = [
  ...[
    'Frost',
    'Frostfall',
    'Fall',
    'First Seed',
    'Second Seed',
    'Sun’s Dawn',
    'Thaw',
    'The Fading',
  ],
  ...[
    'Month 1',
    'Month 12',
    '2nd Rain',
    'Brumaire',
    'Nivôse',
    'Day of the Dead',
    'Март',
    'Yule-tide',
  ],
];
const WEEK = ['Sunsday', 'Moonday', 'Starday', 'Windsday', 'Restday', 'Marketday'];
const RUNS = { seed: 19, numRuns: 30 };

const monthsOf = (length, most) =>
  fc
    .tuple(
      fc.shuffledSubarray(NAMES, { minLength: length[0], maxLength: length[1] }),
      fc.array(
        fc.tuple(fc.oneof(fc.constant(1), fc.integer({ min: 2, max: most })), fc.boolean()),
        { minLength: 16, maxLength: 16 },
      ),
    )
    .map(([names, sizes]) =>
      names.map((name, index) => ({ name, days: sizes[index][0], winter: sizes[index][1] })),
    );
const thirteen = monthsOf([13, 13], 45);

const base = campaign({ rows: ['...', '...'] });
const setCalendar = (months, rest) => ({
  do: 'set-calendar',
  months,
  today: `1 ${months[0].name} 412`,
  ...rest,
});
/** Every day of one year, as the month that it is in and its number in that month. */
const yearOf = (months) =>
  months.flatMap((month) =>
    Array.from({ length: month.days }, (_, index) => ({ month, day: index + 1 })),
  );
const today = (state) => dayText(state, state.date);

const MONTHS = [
  { name: 'Thaw', days: 30 },
  { name: 'Thresher', days: 30 },
  { name: 'Harvest Feast', days: 1 },
  { name: 'Frostfall', days: 28, winter: true },
  { name: 'Nivôse', days: 10 },
];
const KINGDOM = {
  do: 'set-calendar',
  months: MONTHS,
  weekdays: WEEK,
  era: 'AR',
  today: '3 Frostfall 412',
};
const kingdom = play(base, KINGDOM);

describe('in any calendar', () => {
  test('every day is written by counting through its months, and read back as itself', () => {
    const eras = fc.constantFrom('', 'AR', 'After the Fall', 'D.R.');
    fc.assert(
      fc.property(
        monthsOf([1, 16], 9),
        eras,
        fc.integer({ min: -2, max: 9000 }),
        (months, era, year) => {
          const state = play(
            base,
            setCalendar(months, { era, weekdays: WEEK, today: `1 ${months[0].name} ${year}` }),
          );
          const all = yearOf(months);
          for (const [index, { month, day }] of all.entries())
            for (const later of [0, -1]) {
              const stored = addDays(base.date, index + later * all.length);
              const text = [month.days > 1 && day, month.name, `${year + later}`, era]
                .filter(Boolean)
                .join(' ');
              expect(dayText(state, stored)).toBe(text);
              expect(readDay(state, text)).toEqual({ day: stored });
            }
        },
      ),
      RUNS,
    );
  });

  test('every ordinary day of any year is the Gregorian one, and is read back as itself', () => {
    const format = new Intl.DateTimeFormat('en-GB', {
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    });
    fc.assert(
      fc.property(
        fc.integer({ min: -3000, max: 45_000 }),
        fc.integer({ min: -900, max: 900 }),
        (year, later) => {
          const yearText = (y) => (y < 1 ? `${1 - y} BC` : y < 100 ? `${y} AD` : `${y}`);
          const state = play(base, { do: 'set-calendar', today: `1 March ${yearText(year)}` });
          const real = new Date(0);
          real.setUTCFullYear(year, 2, 1 + later);
          const [stored, text] = [
            addDays(base.date, later),
            `${format.format(real)} ${yearText(real.getUTCFullYear())}`,
          ];
          expect(dayText(state, stored)).toBe(text);
          expect(readDay(state, text)).toEqual({ day: stored });
          expect(weekdayOf(state, stored)).toBe((real.getUTCDay() + 6) % 7);
        },
      ),
      { ...RUNS, numRuns: 200 },
    );
  });
});

describe('in a year of 13 months', () => {
  test('it is winter in just the months that are marked, in either hemisphere', () => {
    const south = campaign({ rows: ['.'], settings: { hemisphere: 'south' } });
    fc.assert(
      fc.property(thirteen, (months) => {
        const state = play(south, setCalendar(months));
        const twoYears = [...yearOf(months), ...yearOf(months)];
        expect(
          twoYears.map((_, index) => isWinter({ ...state, date: addDays(state.date, index) })),
        ).toEqual(twoYears.map(({ month }) => month.winter));
      }),
      RUNS,
    );
  });

  test('a draft comes back on the same day of the next year, and ill treatment lasts a quarter', () => {
    const start = campaign({
      towns: [town('t', 'blue', [1, 1])],
      units: [unit('u', 'blue', [1, 1])],
    });
    fc.assert(
      fc.property(thirteen, fc.nat(12), (months, index) => {
        const { name, days: length } = months[index];
        const state = play(
          start,
          setCalendar(months, { today: `${length} ${name} 412` }),
          { do: 'recruit', unit: 'u', men: 10 },
          { do: 'mistreat', town: 't', dice: [6] },
        );
        const { drafts, illTreatedUntil } = getTown(state, 't');
        expect(dayText(state, drafts[0].returns)).toBe(today(state).replace(/412$/, '413'));
        expect(daysBetween(state.date, illTreatedUntil)).toBe(
          Math.round(yearOf(months).length / 4),
        );
      }),
      RUNS,
    );
  });

  test('the month view turns through all 13, with each day under its weekday', () => {
    fc.assert(
      fc.property(thirteen, fc.integer({ min: 0, max: 6 }), (months, length) => {
        const state = play(base, setCalendar(months, { weekdays: WEEK.slice(0, length) }));
        let [chosen, passed] = [state.date, 0];
        for (const month of months) {
          const view = monthView(state, chosen);
          const inside = view.days.filter((day) => day >= view.first && day <= view.last);
          expect(view.title).toBe(`${month.name} 412`);
          expect(inside).toEqual(
            Array.from({ length: month.days }, (_, day) => addDays(state.date, passed + day)),
          );
          expect(view.days.indexOf(view.first)).toBe(length ? passed % length : 0);
          expect(monthView(state, monthView(state, view.after).before).title).toBe(view.title);
          [chosen, passed] = [view.after, passed + month.days];
        }
        expect(monthView(state, chosen).title).toBe(`${months[0].name} 413`);
      }),
      RUNS,
    );
  });
});

test('a run of a month passes over a festival, and stops at the end of a shorter month', () => {
  const from = readDay(kingdom, '30 Thresher 412').day;
  expect(dayText(kingdom, stepMonths(kingdom, from, 1))).toBe('28 Frostfall 412 AR');
  expect(dayText(kingdom, stepMonths(kingdom, from, 4))).toBe('30 Thresher 413 AR');
});

test('commanders see even a short winter coming, three weeks ahead', () => {
  const months = [
    { name: 'Sun', days: 40 },
    { name: 'Ice', days: 5, winter: true },
  ];
  const nearOn = (day) =>
    seasonOf(play(base, setCalendar(months, { today: `${day} Sun 1` }))).isWinterNear;
  expect([19, 20, 38].map(nearOn)).toEqual([false, true, true]);
});

describe('a typed date', () => {
  test.each([
    ['3rd of frostfall, 412', '3 Frostfall 412 AR'],
    ['Frostfall 9, 413 A.R.', '9 Frostfall 413 AR'],
    ['Moonday the 5th of Fro', '5 Frostfall 412 AR'],
    ['2 NIVOSE', '2 Nivôse 412 AR'],
    ['2 thr', '2 Thresher 413 AR'],
    ['harvest feast', 'Harvest Feast 413 AR'],
    ['1 Harvest 400', 'Harvest Feast 400 AR'],
    ['412-2-30', '30 Thresher 412 AR'],
  ])('"%s" is %s', (typed, meant) => {
    expect(dayText(kingdom, readDay(kingdom, typed).day)).toBe(meant);
  });

  test('with no year may look back instead', () => {
    expect(dayText(kingdom, readDay(kingdom, '2 Nivôse', 'last').day)).toBe('2 Nivôse 411 AR');
    expect(readDay(base, '29 Feb')).toEqual({ day: '2004-02-29' });
  });

  test.each([
    [kingdom, '29 Frostfall', 'Frostfall 412 AR has 28 days'],
    [kingdom, '3 March 412', 'names no month. They are Thaw, Thresher'],
    [kingdom, '3 Thaw 412 BC', 'has "bc"'],
    [base, '3 Ju 2000', 'could be in June or July'],
    [base, '1 Sep 39', 'needs its year in full'],
    [base, '1 March 0', 'The year before 1 AD is written 1 BC'],
    [base, '1 March 216 BC', 'before the first day that this campaign can hold'],
  ])('%#: is refused with its cause', (state, typed, cause) => {
    expect(readDay(state, typed).cause).toContain(cause);
  });

  test('in a file of commands is read in the calendar that is then in force', () => {
    let state = base;
    const lines = [KINGDOM, { do: 'advance', to: '5 frost' }, { do: 'advance', to: '2000-07-04' }];
    for (const { command } of readCommands(bytes(JSON.stringify(lines)), () => state))
      state = play(state, command);
    expect(today(state)).toBe('6 Frostfall 412 AR');
  });
});

describe('a year before 1', () => {
  const dated = (date) => campaign({ date });

  test.each(['2 August 216 BC', 'August 2nd, 216 B.C.E.'])('can be a file’s: %s', (date) => {
    expect(statusOf(open(dated(date))).dateText).toBe('2 August 216 BC');
  });

  test('is followed by 1 AD', () => {
    expect(today(play(dated('31 December 1 BC'), days(1)))).toBe('1 January 1 AD');
  });

  test('is not taken for a later one when it has a minus sign', () => {
    expect(() => dated('-0218-12-22')).toThrow('before the year 1');
  });

  test('leaves 3 March 412 to be stored as it is', () => {
    expect(dated('3 March 412')).toMatchObject({ date: '0412-03-03', calendar: null });
  });
});

describe('setting a calendar', () => {
  test('changes no stored day, and they count on as before', () => {
    const status = statusOf(open(play(kingdom, days(26))));
    expect(status).toMatchObject({ date: '2000-07-27', dateText: '1 Nivôse 412 AR' });
  });

  test('keeps today’s name and weekday when it is edited', () => {
    const named = play(kingdom, { do: 'set-calendar', weekday: 'restday' });
    const edited = play(named, {
      do: 'set-calendar',
      months: MONTHS.slice(1),
      era: 'of the Crown',
    });
    expect(today(edited)).toBe('3 Frostfall 412 of the Crown');
    expect(weekdayNames(edited)[weekdayOf(edited, edited.date)]).toBe('Restday');
    expect(today(play(edited, { do: 'set-calendar', today: '2 Nivôse' }))).toBe(
      '2 Nivôse 412 of the Crown',
    );
  });

  test('can be taken off again', () => {
    expect(play(kingdom, { do: 'set-calendar', months: null }).calendar).toBeNull();
  });

  test.each([
    [{ months: MONTHS }, 'Say which day today is'],
    [{ ...KINGDOM, today: '3 Frostfall' }, 'needs a year'],
    [{ ...KINGDOM, months: [...MONTHS, { name: 'nivose', days: 3 }] }, 'Two months are called'],
    [{ ...KINGDOM, weekday: 'Friday' }, 'Friday is not one of'],
    [{ era: 'AR' }, 'months of its own'],
  ])('%#: is refused with its cause', (fields, cause) => {
    expect(execute(base, { do: 'set-calendar', ...fields }).reason).toContain(cause);
  });

  test('reaches the journal, views, file names and the .ics text', () => {
    const state = play(campaign({ name: 'March', units: [unit('u', 'blue', [0, 0])] }), KINGDOM, {
      do: 'march',
      unit: 'u',
      via: [[1, 0]],
    });
    const view = viewFor(state, 'blue');
    expect(entryText(state, entries(state, 'ordered')[0]).details[0]).toContain('3 Frostfall 412');
    expect(dayText(view, view.date)).toBe('3 Frostfall 412 AR');
    expect(fileNameOf(state)).toBe('March 3 Frostfall 412 AR.json');
    expect(calendarFile(state, new Date(0))).toContain('SUMMARY:1 Nivôse 412 AR: Summer begins');
  });
});

test('figures of another script are read or refused, and never passed over', () => {
  const today = campaign();
  expect(readDay(today, '３ March 2001')).toEqual({ day: '2001-03-03' });
  expect(readDay(today, '٣ March 5').cause).toContain('has "٣", which is no part of a date');
});
