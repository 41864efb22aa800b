import { describe, expect, test } from 'vitest';
import { writeCampaign } from '../../src/files';
import { calendarOf } from '../../src/reports';
import { execute, relationOf } from '../../src/rules';
import { entryText } from '../../src/text';
import { campaign, days, entries, get, open, play, shifts, town, unit } from '../support/campaigns';

const event = (commands, rest) => ({
  id: 'e',
  date: '2000-07-03',
  title: 'The plot',
  commands,
  ...rest,
});
const war = (...events) =>
  campaign({
    towns: [town('Mill', 'blue', [12, 2])],
    units: [unit('u', 'blue', [2, 2], { name: 'Guards' }), unit('r', 'red', [2, 7])],
    events,
  });
const schedule = (...parts) => ({ do: 'schedule', event: event(...parts) });
const MARCH = { do: 'march', unit: 'u', via: [[12, 2]] };
const PEACE = { do: 'relate', faction: 'blue', to: 'red', relation: 'neutral' };
const AIM = { do: 'edit-faction', faction: 'grey', set: { aim: { goal: 'defend', at: [12, 2] } } };
const reasons = (state) =>
  entries(state, 'event-refused').map(({ number, reason }) => [number, reason]);

describe('an event’s commands', () => {
  test('are carried out on its morning, once, and logged after it', () => {
    const start = war(event([MARCH, PEACE, AIM]));
    expect(get(play(start, shifts(3)), 'u').march).toBeNull();
    const after = play(start, days(3));
    expect([get(after, 'u').at, relationOf(after, 'blue', 'red')]).toEqual([
      expect.arrayContaining([6]),
      'neutral',
    ]);
    const morning = after.journal.find(({ date }) => date === '2000-07-03').entries;
    expect(morning.slice(0, 4).map(({ kind }) => kind)).toEqual([
      'event',
      'ordered',
      'related',
      'aim',
    ]);
    expect(entries(after, 'related')).toHaveLength(1);
  });

  test('can order the event’s own reinforcements, and change the settings and the map', () => {
    const { at, ...card } = unit('new', 'blue', [0, 0]);
    const commands = [
      { ...MARCH, unit: 'new' },
      { do: 'edit-settings', set: { supplyDays: 9 } },
      { do: 'paint', terrain: 'woods', hexes: [[0, 0]] },
    ];
    const after = play(war(event(commands, { at, units: [card] })), days(3));
    expect([reasons(after), get(after, 'new').march.via]).toEqual([[], [[12, 2]]]);
    expect([after.settings.supplyDays, after.map.rows[0][0]]).toEqual([9, 'w']);
  });

  test('give the same campaign in a run in parts, with a save between, as in a whole run', () => {
    const commands = [
      MARCH,
      { do: 'split', unit: 'u', men: 30 },
      { do: 'move', unit: 'r', to: [2, 5] },
    ];
    let parts = war(event(commands));
    for (let shift = 0; shift < 8; shift++)
      parts = open(JSON.parse(writeCampaign(play(parts, shifts(1)))));
    expect(parts).toEqual(play(war(event(commands)), days(4)));
  });

  test('leave nothing half done if refused, and the rest go on', () => {
    const halfValid = { do: 'edit-unit', unit: 'u', set: { id: 'renamed', faction: 'nobody' } };
    const after = play(war(event([halfValid, { do: 'dance' }, PEACE])), days(2));
    expect(reasons(after)).toEqual([
      [1, 'No faction has the id "nobody".'],
      [2, expect.stringContaining('do must be one of')],
    ]);
    expect([get(after, 'u').name, after.retiredCodes, relationOf(after, 'blue', 'red')]).toEqual([
      'Guards',
      [],
      'neutral',
    ]);
    expect(entryText(after, entries(after, 'event-refused')[0]).headline).toBe(
      'Command 1 of “The plot” is refused, and changes nothing.',
    );
  });

  test.each([
    ['advance', days(1), 'cannot make time pass'],
    ['change the date', { do: 'edit-campaign', set: { date: '1999-01-01' } }, 'change the date'],
    ['resize the map', { do: 'resize-map', north: 1 }, 'cannot resize'],
    ['schedule for the same day', schedule([PEACE]), 'only for a later day'],
  ])('cannot %s', (_, command, reason) => {
    expect(execute(war(), schedule([PEACE, command])).reason).toMatch(
      new RegExp(`^Command 2 of the event: .*${reason}`),
    );
    const after = play(war(event([command])), days(3));
    expect([after.date, reasons(after)]).toEqual([
      '2000-07-04',
      [[1, expect.stringContaining(reason)]],
    ]);
  });

  test('can schedule a later event', () => {
    const start = war(event([schedule([PEACE], { id: 'later', date: '2000-07-05' })]));
    expect([3, 4].map((count) => relationOf(play(start, days(count)), 'blue', 'red'))).toEqual([
      'hostile',
      'neutral',
    ]);
  });

  test('happen at once if the event is today, and not again when it is edited', () => {
    const split = [{ do: 'split', unit: 'u', men: 30 }];
    const today = { date: '2000-07-01' };
    const once = play(war(), schedule(split, today));
    expect(once.units).toHaveLength(3);
    expect(play(once, schedule(split, { ...today, title: 'Edited' }), days(1)).units).toHaveLength(
      3,
    );
  });

  test('follow a unit’s new code, and the hexes of a map that grows', () => {
    const after = play(
      war(event([MARCH, AIM])),
      { do: 'edit-unit', unit: 'u', set: { id: 'G-1' } },
      { do: 'resize-map', west: 2 },
    );
    expect(after.events[0].commands).toMatchObject([
      { unit: 'G-1', via: [[14, 2]] },
      { set: { aim: { at: [14, 2] } } },
    ]);
  });

  test('are not cropped away without a warning', () => {
    const start = war(event([{ ...MARCH, via: [[13, 2]] }]));
    expect(execute(start, { do: 'resize-map', east: -1 }).reason).toBe(
      'That would take places from the orders of 1 coming event.',
    );
  });

  test('are put into words on the calendar', () => {
    const commands = [
      MARCH,
      { do: 'orders', unit: ['u', 'r'], orders: { task: 'garrison', post: [12, 2] } },
      AIM,
      PEACE,
      { do: 'edit-unit', unit: 'u', set: { faction: 'red' } },
      { do: 'halt', unit: 'u' },
      { do: 'march' },
    ];
    expect(calendarOf(war(event(commands)), '2000-07-03', '2000-07-03')[0].details).toEqual([
      'Guards will march to Mill.',
      'New orders for Guards and r: Garrison Mill.',
      'A new aim for Grey: Defend Mill.',
      'Blue and Red will be neutral.',
      'Guards will go over to Red.',
      'The command “halt”.',
      'A command that cannot be read, and will be refused.',
    ]);
  });
});
