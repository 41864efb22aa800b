import { describe, expect, test } from 'vitest';
import { execute, moraleOf, recruitsLeft, relationOf } from '../../src/rules';
import { campaign, days, entries, get, getTown, play, town, unit } from '../support/campaigns';

const inTown = (card = {}, place = {}, rest = {}) =>
  campaign({
    towns: [town('t', 'blue', [2, 2], place)],
    units: [unit('u', 'blue', [2, 2], card)],
    ...rest,
  });
const recruit = (men, rest) => ({ do: 'recruit', unit: 'u', men, ...rest });
const to = (date) => ({ do: 'advance', to: date });
const left = (state) => recruitsLeft(state, getTown(state, 't'));
const mistreat = (...dice) => ({ do: 'mistreat', town: 't', dice });

describe('recruiting', () => {
  test.each([
    ['A', 500],
    ['B', 400],
    ['C', 300],
  ])('a class %s town gives %i men, and no more', (size, men) => {
    const emptied = play(inTown({}, { size }), recruit(men));
    expect(execute(emptied, recruit(1)).reason).toBe('t is tapped out until 1 July 2001.');
  });

  test('volunteers bring morale 2 and pressed men 1, and the ceiling stays', () => {
    expect(get(play(inTown(), recruit(100)), 'u')).toMatchObject({
      men: 200,
      morale: 3,
      mutinyCeiling: 12,
    });
    expect(get(play(inTown(), recruit(100, { pressed: true, dice: [6] })), 'u').morale).toBe(2.5);
  });

  test('many small drafts that end on an exact half round up', () => {
    for (const size of [1, 2, 3, 5, 6, 10, 25]) {
      const after = play(inTown(), ...Array(300 / size).fill(recruit(size)));
      expect(moraleOf(get(after, 'u'))).toBe(3);
    }
  });

  test('each draft comes back after its own year', () => {
    const drawn = play(inTown({}, { size: 'B' }), recruit(100), to('2000-10-01'), recruit(50));
    expect(
      ['2001-06-30', '2001-07-01', '2001-10-01'].map((date) => left(play(drawn, to(date)))),
    ).toEqual([250, 350, 400]);
  });

  test('an emptied pool gives nothing for a year from that day', () => {
    const drawn = play(inTown({}, { size: 'B' }), recruit(100), to('2000-10-01'), recruit(300));
    expect(
      ['2001-07-01', '2001-09-30', '2001-10-01'].map((date) => left(play(drawn, to(date)))),
    ).toEqual([0, 0, 400]);
  });

  test('a draft of 29 February comes back on the 28th', () => {
    expect(
      getTown(play(inTown({}, {}, { date: '2004-02-29' }), recruit(5)), 't').drafts[0].returns,
    ).toBe('2005-02-28');
  });

  test('only in a friendly town', () => {
    expect(execute(inTown({}, { owner: 'grey' }), recruit(5)).rule).toBe('towns');
    expect(execute(inTown({ at: [0, 0] }), recruit(5)).reason).toContain(
      'does not stand in a town',
    );
  });
});

test.each([
  ['one man of its holder’s', 'blue', 1, 'blue'],
  ['an ally of its holder', 'green', 100, 'blue'],
  ['only a neutral', 'grey', 100, 'red'],
])('an occupied town with %s in it at night', (_, faction, men, holder) => {
  const start = inTown({ faction, men }, { owner: 'red', holder: 'blue' });
  expect(getTown(play(start, days(1)), 't').holder).toBe(holder);
});

describe('the revolt factor', () => {
  test('adds one for each of the four grievances', () => {
    const start = inTown(
      { men: 50 },
      { owner: 'red', holder: 'blue' },
      { units: [unit('u', 'blue', [2, 2], { men: 50 }), unit('n', 'grey', [2, 2], { men: 400 })] },
    );
    const after = play(start, recruit(10, { pressed: true, dice: [6] }), mistreat(5));
    expect(entries(after, 'unrest').map(({ factor }) => factor)).toEqual([3, 4]);
  });

  test('calls for a roll when it changes, down as well as up, and not otherwise', () => {
    const start = play(inTown({ men: 401 }), mistreat(6), days(3));
    expect(entries(start, 'unrest')).toHaveLength(1);
    const eased = play(
      start,
      { do: 'edit-town', town: 't', set: { illTreated: false } },
      days(1, { dice: [6] }),
    );
    expect(entries(eased, 'unrest').map(({ factor }) => factor)).toEqual([2, 1]);
  });

  test.each([
    [400, 0],
    [401, 1],
  ])('for %i men in a town that supports 400 is %i', (men, factor) => {
    expect(getTown(play(inTown({ men }), days(1)), 't').revoltFactor).toBe(factor);
  });

  test('forgets pressed men after a year', () => {
    const pressed = play(inTown(), recruit(1, { pressed: true, dice: [6] }));
    expect(
      ['2001-07-01', '2001-07-02'].map(
        (date) => getTown(play(pressed, to(date)), 't').revoltFactor,
      ),
    ).toEqual([1, 0]);
  });
});

describe('a revolt', () => {
  test('raises a year’s recruits on foot, against the holder, with orders', () => {
    const after = play(inTown(), recruit(300), mistreat(1, 5));
    const rebels = after.units.at(-1);
    expect(rebels).toMatchObject({
      at: [2, 2],
      men: 300,
      morale: 1,
      travel: 'foot',
      commander: { ccr: 5 },
      orders: { task: 'garrison' },
    });
    expect(relationOf(after, rebels.faction, 'blue')).toBe('hostile');
  });

  test('is against the holder’s allies too, who are its garrison', () => {
    const after = play(inTown({ faction: 'green' }), mistreat(1), days(1));
    expect([getTown(after, 't').holder, relationOf(after, 'rebels', 'green')]).toEqual([
      'blue',
      'hostile',
    ]);
  });

  test('in an occupied town belongs to its owner', () => {
    expect(
      play(inTown({}, { owner: 'red', holder: 'blue' }), mistreat(1)).units.at(-1).faction,
    ).toBe('red');
  });

  test('stops further checks for as long as its unit lives', () => {
    const settings = { rulings: { risingPause: false } };
    const risen = play(inTown({}, {}, { settings }), mistreat(1));
    const press = recruit(1, { pressed: true });
    expect(entries(play(risen, press), 'unrest')).toHaveLength(1);
    expect(
      entries(play(risen, { do: 'remove-unit', unit: risen.units.at(-1).id }, press), 'unrest'),
    ).toHaveLength(2);
  });

  test('in an empty town takes it that very night', () => {
    const after = play(inTown({ at: [9, 7] }), mistreat(1), days(1));
    expect(getTown(after, 't').holder).toBe('rebels');
  });
});
