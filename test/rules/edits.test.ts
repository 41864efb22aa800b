import { describe, expect, test } from 'vitest';
import { execute, relationOf } from '../../src/rules';
import {
  campaign,
  days,
  entries,
  FACTIONS,
  get,
  getTown,
  play,
  shifts,
  town,
  unit,
} from '../support/campaigns';

const start = campaign({
  factions: [...FACTIONS, { id: 'bandits', marauders: true }],
  towns: [town('t', 'red', [3, 3], { holder: 'blue' })],
  units: [unit('u', 'blue', [3, 3]), unit('e', 'red', [9, 3])],
});
const edit = (set, rest) => ({ do: 'edit-unit', unit: 'u', set, ...rest });

describe('units', () => {
  test.each([
    [4, 3, 12, 12],
    [4, 2, 11, 12],
    [1, 1, 2, 3],
  ])(
    'morale %i under a CCR of %i starts at a mutiny factor of %i',
    (morale, ccr, mutiny, mutinyCeiling) => {
      const after = play(start, {
        do: 'add-unit',
        unit: unit('n', 'red', [0, 0], { morale, ccr }),
      });
      expect(get(after, 'n')).toMatchObject({ mutiny, mutinyCeiling, supplies: 2 });
    },
  );

  test('an edit changes only what it names, and is journalled', () => {
    const after = play(start, edit({ men: 80, morale: 6, commander: { ccr: 5 } }));
    expect(get(after, 'u')).toEqual({
      ...get(start, 'u'),
      men: 80,
      morale: 6,
      commander: { name: 'Captain u', ccr: 5 },
    });
    expect(entries(after)[0].changes).toContainEqual({ field: 'men', from: 100, to: 80 });
  });

  test('an edit that changes nothing gives the same campaign', () => {
    expect(play(start, edit({ men: 100 }))).toBe(start);
  });

  test.each([
    [{ supplies: 5 }, 'supply'],
    [{ mutiny: 20 }, 'mutiny'],
  ])('%j needs an override, and then stands', (set, rule) => {
    expect(execute(start, edit(set)).rule).toBe(rule);
    expect(get(play(start, edit(set, { override: true }), days(1)), 'u')).toMatchObject(set);
  });

  test.each([
    [edit({ men: 0 }), 'men must be at least 1, not 0'],
    [edit({ id: 'e' }), 'already stands for'],
    [edit({ faction: 'pink' }), 'No faction has the id "pink"'],
    [edit({ travel: 'camel' }), 'there are: foot, motorized'],
    [{ do: 'add-town', town: town('n', null, [3, 3]) }, 'is in hex 0404 already'],
    [{ do: 'advance' }, 'one of "shifts", "days" and "to"'],
    [days(3661), 'days must be at most 3660'],
    [{ do: 'forage', unit: 'u', hex: 1 }, 'has no field "hex"'],
    [{ do: 'dance' }, 'do must be one of: move'],
  ])('%j is refused for good', (command, reason) => {
    expect(execute(start, { ...command, override: true })).toEqual({
      status: 'refused',
      rule: null,
      reason: expect.stringContaining(reason),
    });
  });
});

describe('factions', () => {
  test.each([
    ['red', 'blue', 'hostile'],
    ['green', 'blue', 'friendly'],
    ['green', 'red', 'neutral'],
    ['grey', 'bandits', 'hostile'],
    ['bandits', 'bandits', 'friendly'],
  ])('%s and %s start %s', (a, b, relation) => {
    expect([relationOf(start, a, b), relationOf(start, b, a)]).toEqual([relation, relation]);
  });

  test.each(['friendly', 'neutral', 'hostile'])('any two can be made %s', (relation) => {
    for (const faction of ['red', 'green', 'grey', 'bandits']) {
      expect(
        relationOf(play(start, { do: 'relate', faction, to: 'blue', relation }), 'blue', faction),
      ).toBe(relation);
    }
  });

  test('one with forces goes only by override, and leaves nothing dangling', () => {
    const remove = { do: 'remove-faction', faction: 'blue' };
    expect(execute(start, remove).reason).toContain('1 unit and 1 town');
    const after = play(start, { ...remove, override: true });
    expect([get(after, 'u'), getTown(after, 't').holder]).toEqual([undefined, 'red']);
  });
});

describe('time', () => {
  test.each([
    ['2000-02-28', shifts(3), '2000-02-29', 2],
    ['2100-02-28', days(1), '2100-03-01', 1],
    ['2000-10-28', days(2), '2000-10-30', 1],
    ['0099-12-31', days(1), '0100-01-01', 1],
  ])('from %s, %j', (from, command, date, shift) => {
    expect(play(campaign({ date: from }), command)).toMatchObject({ date, shift });
  });

  test('the night is written under the day that is ending', () => {
    expect(play(start, days(1)).journal).toMatchObject([{ date: '2000-07-01' }]);
  });

  test('an advance leaves the map and idle units shared with the step before', () => {
    const after = play(start, days(1));
    expect(after.map).toBe(start.map);
    expect(get(after, 'u')).toBe(get(start, 'u'));
  });
});

test('a unit is added or placed in an enemy’s hex only by an override', () => {
  const war = campaign({ units: [unit('enemy', 'red', [2, 2]), unit('u', 'blue', [0, 0])] });
  for (const command of [
    { do: 'add-unit', unit: unit('new', 'blue', [2, 2]), strict: true },
    { do: 'place', unit: 'u', to: [2, 2], strict: true },
  ]) {
    expect(execute(war, command)).toMatchObject({ status: 'refused', rule: 'movement' });
    expect(execute(war, { ...command, override: true }).status).toBe('done');
    expect(execute(war, { ...command, strict: false }).status).toBe('done');
  }
  expect(
    execute(war, { do: 'add-unit', strict: true, unit: unit('n', 'grey', [2, 2]) }).status,
  ).toBe('done');
});

test('fewer days of supplies cut every stock at once, and more do not fill it', () => {
  const war = campaign({
    units: [unit('a', 'blue', [0, 0]), unit('b', 'blue', [0, 0], { supplies: 0.5 })],
  });
  const stocks = (supplyDays) =>
    play(war, { do: 'edit-settings', set: { supplyDays } }).units.map(({ supplies }) => supplies);
  expect([stocks(1), stocks(5)]).toEqual([
    [1, 0.5],
    [2, 0.5],
  ]);
});

test('a paused battle takes up a change to its units’ morale', () => {
  const paused = play(campaign({ units: [unit('a', 'blue', [0, 0]), unit('b', 'red', [1, 0])] }), {
    do: 'battle',
    attackers: ['a'],
    defenders: ['b'],
    rounds: 0,
  });
  for (const command of [
    { do: 'edit-unit', unit: 'a', set: { morale: 1 } },
    { do: 'muster', units: [{ id: 'a', morale: 1 }] },
  ])
    expect(play(paused, command).battles).toMatchObject([
      { attacker: { morale: 1 }, defender: { morale: 4 } },
    ]);
});
