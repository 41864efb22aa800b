import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/hex';
import { execute } from '../../../src/rules';
import { campaign, days, entries, get, play, shifts, unit } from '../../support/campaigns';

const off = (ruling) => ({ settings: { rulings: { [ruling]: false } } });
const HOLD = { orders: { task: 'hold' } };

/** The defender's strength is 406, so an attacker of 300 men has 3:1, and one of 500 has 5:1. */
const facing = (men, defender = {}, attacker = {}, rest = {}) =>
  campaign({
    units: [
      unit('a', 'blue', [4, 4], { men, orders: { task: 'hold', odds: '1:1' }, ...attacker }),
      unit('d', 'red', [5, 4], defender),
    ],
    ...rest,
  });
const fight = (state, ...dice) => play(state, shifts(1, { fight: true, dice }));
const kinds = (state) => entries(state).map(({ kind }) => kind);

describe('slipping away', () => {
  test('takes the defenders back one hex, with no battle', () => {
    const after = fight(facing(300), 3);
    expect(kinds(after)).toEqual(['slipped']);
    expect([distance(after.map, get(after, 'd').at, [5, 4]), get(after, 'd').mutiny]).toEqual([
      1, 12,
    ]);
  });

  test.each([
    ['as fast', {}, {}, 3],
    ['faster', { travel: 'motorized' }, {}, 4],
    ['slower', {}, { travel: 'motorized' }, 2],
  ])('with a CCR of 3, for defenders who are %s', (_, defender, attacker, needed) => {
    const fights = (die) => kinds(fight(facing(300, defender, attacker), die)).includes('round');
    expect([fights(needed), fights(needed + 1)]).toEqual([false, true]);
  });

  test('goes by the best CCR and the slowest unit', () => {
    const second = {
      do: 'add-unit',
      unit: unit('e', 'red', [5, 4], { ccr: 5, travel: 'motorized' }),
    };
    expect(entries(fight(play(facing(600), second), 5), 'slipped')).toMatchObject([
      { ccr: 5, bonus: 0 },
    ]);
  });

  test.each([
    ['at 2:1', facing(240)],
    ['against orders to hold', facing(300, HOLD)],
    ['from the post of a garrison', facing(300, { orders: { task: 'garrison', post: [5, 4] } })],
    [
      'by a unit that refuses to move',
      facing(300, { state: 'refusing', mutiny: 0, rollsAgain: '2000-08-01' }),
    ],
    ['if the ruling is off', facing(300, {}, {}, off('slippingAway'))],
  ])('is not tried %s', (_, start) => {
    expect(kinds(fight(start))[0]).toBe('round');
  });
});

describe('surrender', () => {
  test('at 5:1 gives the victor prisoners and a victory', () => {
    const after = fight(facing(500, HOLD, { mutiny: 5 }));
    expect(kinds(after)).toEqual(['surrendered', 'battle-ended']);
    expect(after.units).toMatchObject([{ id: 'a', men: 500, prisoners: 100, mutiny: 6 }]);
    expect(after.stragglers).toEqual([]);
  });

  test('follows a failure to slip away, or having no way out', () => {
    expect(kinds(fight(facing(500), 4))).toEqual(['slipped', 'surrendered', 'battle-ended']);
    const rows = Array(9).fill('~'.repeat(14)).with(4, '~~~~..~~~~~~~~');
    expect(kinds(fight(facing(500, {}, {}, { rows })))[0]).toBe('surrendered');
  });

  test.each([
    ['at 4:1', facing(400, HOLD)],
    ['at morale 5', facing(700, { ...HOLD, morale: 5 })],
    ['if the ruling is off', facing(500, HOLD, {}, off('surrender'))],
  ])('does not happen %s', (_, start) => {
    expect(kinds(fight(start))[0]).toBe('round');
  });

  test('and slipping away are no part of the GM’s own battle', () => {
    expect(kinds(play(facing(500), { do: 'battle', attackers: ['a'], defenders: ['d'] }))[0]).toBe(
      'round',
    );
  });

  test('leaves prisoners that a merge adds up and a split does not copy', () => {
    const split = play(fight(facing(500, HOLD)), { do: 'split', unit: 'a', men: 50 });
    expect(split.units.map(({ prisoners }) => prisoners)).toEqual([100, 0]);
    expect(
      play(split, { do: 'merge', unit: 'a', into: split.units[1].id }).units[0].prisoners,
    ).toBe(100);
  });
});

describe('stragglers', () => {
  const overrun = (rest) =>
    play(
      facing(2000, { men: 102 }, { orders: null }, rest),
      { do: 'battle', attackers: ['a'], defenders: ['d'] },
      { do: 'place', unit: 'a', to: [0, 0] },
    );
  const arrives = (faction, card) => ({
    do: 'add-unit',
    unit: unit('g', faction, [5, 4], { men: 52, ...card }),
  });
  const gather = { do: 'gather', unit: 'g' };

  test('are a quarter of the men, and join a friend at morale 1', () => {
    const after = play(overrun(), arrives('red'), gather);
    expect([get(after, 'g').men, get(after, 'g').morale, after.stragglers]).toEqual([78, 3, []]);
  });

  test('join no enemy, and nobody if the ruling is off', () => {
    expect(execute(play(overrun(), arrives('blue')), gather).reason).toContain(
      'no friendly stragglers',
    );
    expect(execute(play(overrun(off('stragglers')), arrives('red')), gather).status).toBe(
      'refused',
    );
  });

  test('remain for 30 days', () => {
    const empty = play(overrun(), { do: 'remove-unit', unit: 'a' });
    expect([29, 30].map((count) => play(empty, days(count)).stragglers.length)).toEqual([1, 0]);
  });

  test('are gathered by a commander who is under strength', () => {
    const menAfter = (recruitTo) =>
      get(play(overrun(), arrives('red', { orders: { task: 'hold', recruitTo } }), days(1)), 'g')
        .men;
    expect([menAfter(100), menAfter(52)]).toEqual([78, 52]);
  });
});

describe('a guarded unit', () => {
  const guarded = { guarded: true };
  const run = (state, rest) => play(state, days(2, { fight: true, until: ['guarded'], ...rest }));

  test.each([
    ['attacks', facing(150, {}, guarded)],
    ['defends', facing(150, guarded)],
    ['would slip away', facing(300, { ...guarded, ccr: 6 })],
    ['would surrender', facing(500, { ...guarded, ...HOLD })],
  ])('that %s stops the run, with the battle unfought', (_, start) => {
    const after = run(start);
    expect([after.date, after.shift, kinds(after)]).toEqual(['2000-07-01', 2, ['battle-waits']]);
    expect(after.units.map(({ men, at }) => [men, at])).toEqual(
      start.units.map(({ men, at }) => [men, at]),
    );
  });

  test('stops a run that fights no battles, too', () => {
    expect(run(facing(150, guarded), { fight: false }).shift).toBe(2);
  });

  test('is reported once for a battle, and again when a new enemy joins it', () => {
    const waited = run(run(facing(150, guarded)));
    expect([waited.date, entries(waited, 'battle-waits').length]).toEqual(['2000-07-03', 1]);
    const more = unit('b', 'blue', [6, 4], { orders: { task: 'hold', odds: '1:1' } });
    expect(entries(run(play(waited, { do: 'add-unit', unit: more })), 'battle-waits')).toHaveLength(
      2,
    );
  });

  test.each([
    [
      'has been fought',
      { do: 'battle', attackers: ['a'], defenders: ['d'], result: { losses: { a: 5 } } },
    ],
    ['has moved', { do: 'move', unit: 'd', to: [4, 5] }],
  ])('stops the run again for the same enemy, once the battle %s', (_, command) => {
    const again = run(play(run(facing(150, guarded)), command));
    expect([again.date, entries(again, 'battle-waits').length]).toEqual(['2000-07-02', 2]);
  });

  test('fights when the GM says so', () => {
    expect(
      kinds(play(facing(150, guarded), { do: 'battle', attackers: ['a'], defenders: ['d'] })),
    ).toContain('round');
  });
});
