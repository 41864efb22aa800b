import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { supplyReport } from '../../src/text';
import { sameHex } from '../../src/hex';
import { areFriendly, execute, groundOf, supplyTonight, supportOf } from '../../src/rules';
import { supplyNet } from '../../src/rules/supply/lines';
import {
  along,
  campaign,
  days,
  entries,
  get,
  getTown,
  play,
  sourceOf,
  town,
  unit,
} from '../support/campaigns';
import { anyCampaign, runs } from '../support/random';

/** One road, with Blue's base at its west end and unit u six hexes out. */
function onRoad({ card, units = [], towns = [], ...rest } = {}) {
  return campaign({
    roads: [along(2, 0, 12)],
    towns: [town('base', 'blue', [0, 2]), ...towns],
    units: [unit('u', 'blue', [6, 2], card), ...units],
    ...rest,
  });
}
const inCamp = (card, rest) =>
  campaign({ units: [unit('u', 'blue', [0, 0], { encamped: true, ...card })], ...rest });
const report = (state) => supplyReport(state, get(state, 'u'));

describe('what a hex supports', () => {
  const map = (date, settings) =>
    campaign({
      date,
      settings,
      rows: ['~.x.wrshmx~'],
      towns: [...'ABC'].map((size, col) => town(size, null, [col, 0], { size })),
    });
  const supported = (state) => [...state.map.rows[0]].map((_, col) => supportOf(state, [col, 0]));
  const SUMMER = [5000, 3000, 400, 200, 200, 200, 100, 100, 100, 25, 0];
  const WINTER = [2500, 1500, 200, 100, 100, 100, 50, 50, 50, 12, 0];

  test.each([
    ['2000-06-01', SUMMER, WINTER],
    ['2000-11-30', SUMMER, WINTER],
    ['2000-12-01', WINTER, SUMMER],
    ['2001-05-31', WINTER, SUMMER],
  ])('on %s, north and south', (date, north, south) => {
    expect(supported(map(date))).toEqual(north);
    expect(supported(map(date, { hemisphere: 'south' }))).toEqual(south);
  });
});

describe('the hex', () => {
  test('a friendly town feeds all in it, up to what it supports', () => {
    const inBase = (men) =>
      onRoad({ card: { at: [0, 2] }, units: [unit('guest', 'grey', [0, 2], { men })] });
    expect([sourceOf(inBase(300), 'u'), sourceOf(inBase(301), 'u')]).toEqual(['base', null]);
  });

  test('open country feeds only a camp, and moving ends the camp', () => {
    expect(sourceOf(inCamp({ encamped: false }), 'u')).toBeNull();
    expect(sourceOf(inCamp(), 'u')).toBe('camp');
    expect(sourceOf(play(inCamp(), { do: 'move', unit: 'u', to: [1, 0] }), 'u')).toBeNull();
  });

  test('a unit in a crowded town looks past it to the next', () => {
    expect(
      sourceOf(
        onRoad({
          card: { men: 401, at: [0, 2] },
          towns: [town('city', 'blue', [9, 2], { size: 'B' })],
        }),
        'u',
      ),
    ).toBe('city');
  });

  test('tonight’s source allows for the towns that change hands at nightfall', () => {
    expect(sourceOf(onRoad({ towns: [town('theirs', 'red', [6, 2])] }), 'u')).toBe('theirs');
    expect(
      sourceOf(onRoad({ towns: [town('left', 'red', [5, 2], { holder: 'blue' })] }), 'u'),
    ).toBeNull();
  });
});

describe('a line', () => {
  test('follows drawn links, road or rail, and does not jump between them', () => {
    expect(sourceOf(onRoad({ roads: [along(2, 0, 3)], rails: [along(2, 3, 9)] }), 'u')).toBe(
      'base',
    );
    expect(sourceOf(onRoad({ roads: [along(2, 0, 3), along(2, 4, 9)] }), 'u')).toBeNull();
    expect(sourceOf(onRoad({ card: { at: [6, 3] } }), 'u')).toBeNull();
  });

  test.each([
    ['an enemy', { units: [unit('x', 'red', [3, 2])] }, null],
    ['a neutral', { units: [unit('x', 'grey', [3, 2])] }, null],
    ['a neutral in the source', { units: [unit('x', 'grey', [0, 2])] }, null],
    ['nobody’s town', { towns: [town('x', null, [3, 2])] }, null],
    ['an ally', { units: [unit('x', 'green', [3, 2])] }, 'base'],
    ['an enemy beside the road', { units: [unit('x', 'red', [3, 3])] }, 'base'],
    ['a neutral town in its own hex', { towns: [town('x', 'grey', [6, 2])] }, 'base'],
  ])('with %s', (_, parts, source) => {
    expect(sourceOf(onRoad(parts), 'u')).toBe(source);
  });

  test('leads to the nearest town, then the first in the file', () => {
    expect(sourceOf(onRoad({ towns: [town('ally', 'green', [11, 2])] }), 'u')).toBe('ally');
    expect(sourceOf(onRoad({ towns: [town('ally', 'green', [12, 2])] }), 'u')).toBe('base');
  });

  test('feeds standing units whole and in file order, after those in the town', () => {
    const units = [
      unit('big', 'blue', [2, 2], { men: 151 }),
      unit('fits', 'green', [3, 2], { men: 150 }),
      unit('garrison', 'blue', [0, 2], { men: 150 }),
    ];
    // The city has room, but no farther town is tried.
    const state = onRoad({ units, towns: [town('city', 'blue', [12, 2], { size: 'A' })] });
    expect(['u', 'big', 'fits', 'garrison'].map((id) => sourceOf(state, id))).toEqual([
      'base',
      null,
      'base',
      'base',
    ]);
    expect(supplyTonight(state).loads.get('base')).toEqual({ men: 400, supports: 400 });
  });

  test('feeds any number who moved that day, and only that day', () => {
    const moved = play(onRoad({ card: { men: 9000 } }), { do: 'move', unit: 'u', to: [7, 2] });
    expect([1, 2].map((count) => get(play(moved, days(count)), 'u').supplies)).toEqual([2, 1]);
  });

  test('one search for a faction finds what a search from each unit would', () => {
    function searchFrom(state, { at, faction }) {
      const blocked = (hex) =>
        state.units.some(
          (each) => sameHex(each.at, hex) && !areFriendly(state, faction, each.faction),
        ) ||
        state.towns.some(
          (each) => sameHex(each.at, hex) && !areFriendly(state, faction, each.holder),
        );
      const seen = new Set([String(at)]);
      for (let [edge, steps] = [[at], 1]; edge.length > 0; steps++) {
        edge = edge
          .flatMap(groundOf(state.map).links)
          .filter((hex) => !blocked(hex) && !seen.has(String(hex)) && seen.add(String(hex)));
        const found = state.towns.find((each) => edge.some((hex) => sameHex(hex, each.at)));
        if (found) return [found.id, steps];
      }
      return null;
    }
    fc.assert(
      fc.property(anyCampaign, (state) => {
        // Searches are kept, so the same map is asked again as its units leave and come back.
        const halves = [0, 1].map((half) => state.units.filter((_, index) => index % 2 === half));
        for (const now of [...halves, state.units].map((units) => ({ ...state, units })))
          for (const each of now.units) {
            const line = supplyNet(now, each.faction).lineFrom(each.at);
            expect(line && [line.source.id, line.path.length - 1]).toEqual(searchFrom(now, each));
          }
      }),
      runs(300),
    );
  });
});

describe('stores and hunger', () => {
  const cut = onRoad({ units: [unit('raiders', 'red', [3, 2], { encamped: true })] });
  const night = (state, count) => {
    const { supplies, hungry, mutiny } = get(play(state, days(count)), 'u');
    return [supplies, hungry, mutiny];
  };

  test('a unit cut off with full stocks is first hungry on the third night', () => {
    expect([1, 2, 3, 4].map((count) => night(cut, count))).toEqual([
      [1, false, 12],
      [0, false, 12],
      [0, true, 11],
      [0, true, 10],
    ]);
    expect(entries(play(cut, days(4)), 'cut-off')).toMatchObject([
      { cause: 'blocked', by: [{ id: 'raiders' }] },
    ]);
  });

  test('fed nights give back the points lost to hunger, and no others', () => {
    const starved = play(cut, { do: 'edit-unit', unit: 'u', set: { mutiny: 8 } }, days(4), {
      do: 'remove-unit',
      unit: 'raiders',
    });
    expect([1, 2, 3].map((count) => night(starved, count)[2])).toEqual([7, 8, 8]);
  });

  test('a crowded hex gives its share before the unit eats, and scraps are kept', () => {
    const crowded = inCamp({ men: 800, supplies: 1 });
    expect([1, 2, 3, 4].map((count) => night(crowded, count).slice(0, 2))).toEqual([
      [0.25, false],
      [0.5, true],
      [0.75, true],
      [0, false],
    ]);
  });

  test('tenths of a day add up to a day', () => {
    const state = inCamp({ men: 2000, morale: 6, supplies: 0 });
    expect([night(state, 9)[1], night(state, 10)[1]]).toEqual([true, false]);
  });

  test('an overcrowded unit is first hungry when its share and its stocks make less than a day', () => {
    // 400 men in a hex that feeds 200 use up half a day's stocks each night.
    const state = inCamp({ men: 400, supplies: 1.5 });
    expect([night(state, 3)[1], night(state, 4)[1]]).toEqual([false, true]);
  });

  test.each([
    [cut, 'Cut off: 2 days of supplies', 'raiders block the line to base.'],
    [
      onRoad({ card: { at: [6, 5], supplies: 0.5 } }),
      'Cut off: 0.5 days of supplies',
      'No road or railway runs through its hex.',
    ],
    [
      onRoad({ card: { men: 401 } }),
      'Cut off: 2 days of supplies',
      'base, the nearest friendly town, has no room',
    ],
    [inCamp({ men: 400 }), 'Overcrowded: 2 days of supplies', '200 ÷ 400 = 0.5 of a day'],
  ])('the GM is told why (%#)', (state, headline, detail) => {
    expect(report(state).headline).toBe(headline);
    expect(report(state).details.join(' ')).toContain(detail);
  });
});

describe('foraging', () => {
  const forage = { do: 'forage', unit: 'u' };

  test.each([
    [400, 0, 0.5],
    [50, 0, 2],
    [200, 1.5, 2],
  ])('%i men with %d days have %d after it', (men, supplies, expected) => {
    expect(get(play(inCamp({ men, supplies }), forage), 'u').supplies).toBe(expected);
  });

  test('spends the hex until the 15th, for camps too', () => {
    const spent = play(inCamp({ morale: 6 }), forage, days(13));
    expect(sourceOf(spent, 'u')).toBeNull();
    expect(execute(spent, forage)).toMatchObject({
      rule: 'supply',
      reason: expect.stringContaining('15 July 2000'),
    });
    expect(sourceOf(play(spent, days(1)), 'u')).toBe('camp');
  });

  test('a hex that a file says yields again today is not spent', () => {
    const start = campaign({
      units: [unit('u', 'blue', [3, 6])],
      spent: [{ at: [3, 6], yieldsAgain: '2000-07-01' }],
    });
    expect(execute(start, forage).status).toBe('done');
  });

  test.each([
    [1, 0],
    [0.9, 1],
  ])(
    'a unit that lives off the land, with %d days, forages %i times tonight',
    (supplies, times) => {
      const orders = { task: 'hold', forage: true };
      const start = campaign({
        units: [unit('u', 'blue', [3, 6], { men: 300, supplies, orders })],
      });
      expect(entries(play(start, days(1)), 'foraged')).toHaveLength(times);
    },
  );

  test('in a town is ill treatment', () => {
    expect(getTown(play(onRoad({ card: { at: [0, 2] } }), forage), 'base')).toMatchObject({
      illTreated: true,
      revoltFactor: 1,
    });
  });
});
