import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaign, days, get, getTown, open, play, town, unit } from '../support/campaigns';
import { anyCampaign, anyCommands, playAny, runs } from '../support/random';

const setDate = (date) => ({ do: 'edit-campaign', set: { date } });

const start = play(
  campaign({
    towns: [town('t', 'blue', [0, 0])],
    units: [
      unit('a', 'blue', [0, 0]),
      unit('b', 'blue', [5, 5], { orders: { restUntil: '2000-07-20' } }),
    ],
    events: [{ id: 'e', date: '2000-07-09', title: 'Fair' }],
  }),
  { do: 'recruit', unit: 'a', men: 50 },
  { do: 'forage', unit: 'b' },
  days(5),
);

test('what was due in some days still is, and the past stays in order', () => {
  // 6 July becomes 1 September.
  const after = play(start, setDate('1939-09-01'), days(1));
  expect(after.events[0].date).toBe('1939-09-04');
  expect(after.spent[0].yieldsAgain).toBe('1939-09-10');
  expect(get(after, 'b').orders.restUntil).toBe('1939-09-15');
  expect(getTown(after, 't').drafts[0].returns).toBe('1940-08-26');
  const nights = ['08-27', '08-28', '08-29', '08-30', '08-31', '09-01'].map((day) => `1939-${day}`);
  expect(after.chronicle.map(({ date }) => date)).toEqual(nights);
  expect(after.journal.map(({ date }) => date)).toEqual(nights);
});

test('the dates in an event’s commands move too', () => {
  const rest = { do: 'orders', unit: 'a', orders: { restUntil: '2000-07-30' } };
  const later = { id: 'later', date: '2000-07-20', title: 'Rest', commands: [rest] };
  const event = {
    id: 'e',
    date: '2000-07-10',
    title: 'Plan',
    commands: [{ do: 'schedule', event: later }],
  };
  const { commands } = play(start, { do: 'schedule', event }, setDate('2000-07-07')).events[0];
  expect(commands[0].event).toMatchObject({
    date: '2000-07-21',
    commands: [{ orders: { restUntil: '2000-07-31' } }],
  });
});

test.each(['0000-01-01', '9999-12-31'])('a campaign that is set to %s still opens', (date) => {
  expect(open(play(start, setDate(date))).date).toBe(date);
});

test('in any war, every date in the campaign moves by the same number of days', () => {
  const datesIn = (state) =>
    JSON.stringify(state)
      .match(/(?<=")\d{4}-\d\d-\d\d(?=")/g)
      .map(Date.parse);
  const WEEK = 7 * 864e5;
  fc.assert(
    fc.property(anyCampaign, anyCommands, (war, commands) => {
      const before = play(playAny(war, commands), days(3, { fight: true }), {
        do: 'edit-campaign',
        set: { name: 'Today' },
      });
      const earlier = new Date(Date.parse(before.date) - WEEK).toISOString().slice(0, 10);
      const after = structuredClone(play(before, setDate(earlier)));
      // The last entry records the change itself.
      after.journal.at(-1).entries.pop();
      expect(datesIn(after)).toEqual(datesIn(before).map((time) => time - WEEK));
    }),
    runs(4),
  );
});
